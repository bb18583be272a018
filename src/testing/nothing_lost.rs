//! Two tabs do random things. No position with work on it may get out of reach, unless a user
//! undoes it or removes its game.

use std::collections::HashSet;

use ninefold_grid::{Candidate, Cell, Digit};
use ninefold_step::EXAMPLE;
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use super::{SINGLES, Tab, released};
use crate::model::{Dialog, Game, GameId, GamesFile, SavedGame};

#[derive(Clone, Debug)]
enum MomentKind {
    Write(Candidate),
    Press(&'static str),
    Undo(&'static str),
    Load(&'static str),
    Visit(String),
    Travel(i32),
    Show(Option<Dialog>),
    Resume(Index),
    Remove(Index),
    ExportAndImportLater,
    Reload,
    CloseAndOpen,
    /// Hears of the other tab's writes. Until then it acts on what it knew.
    CatchUp,
}

fn deeds() -> impl Strategy<Value = MomentKind> {
    let select = prop::sample::select::<&str>;
    // With few cells and digits, different games often reach the same position.
    let entry = (2..4_usize, 2..4_usize).prop_map(|(cell, digit)| {
        MomentKind::Write(Candidate::new(Cell::from_index(cell), Digit::from_index(digit)))
    });
    let fragments = vec![
        format!("#p={SINGLES}"),
        format!("#p={SINGLES}&n=113"),
        format!("#p={}", &SINGLES[1..]),
        released::LINK.trim().to_owned(),
        "#lab".to_owned(),
        format!("#lab=watch&p={SINGLES}&methods=norvig&move=9"),
        "#learn=pointing".to_owned(),
        "#practice=pointing".to_owned(),
    ];
    let keys =
        vec!["a", "c", "d", "m", "delete", "h", "r", "s", "escape", "escape", "shift+3", "ctrl+4"];
    let dialogs = vec![None, Some(Dialog::MyPuzzles), Some(Dialog::Share)];
    prop_oneof![
        10 => entry,
        5 => select(keys).prop_map(MomentKind::Press),
        5 => select(vec!["ctrl+z", "ctrl+z", "ctrl+y"]).prop_map(MomentKind::Undo),
        3 => select(vec![SINGLES, EXAMPLE]).prop_map(MomentKind::Load),
        2 => prop::sample::select(fragments).prop_map(MomentKind::Visit),
        3 => (-2..=1).prop_map(MomentKind::Travel),
        1 => prop::sample::select(dialogs).prop_map(MomentKind::Show),
        2 => any::<Index>().prop_map(MomentKind::Resume),
        1 => any::<Index>().prop_map(MomentKind::Remove),
        1 => Just(MomentKind::ExportAndImportLater),
        2 => Just(MomentKind::Reload),
        1 => Just(MomentKind::CloseAndOpen),
        4 => Just(MomentKind::CatchUp),
    ]
}

#[derive(Default)]
struct Ledger {
    /// Every position that has been on a board, and that nobody has given up.
    owed: HashSet<Game>,
    exported: Option<String>,
}

impl Ledger {
    fn perform(&mut self, kind: MomentKind, tab: &mut Tab) {
        let before = tab.game();
        let moves_before = moves_made(tab);
        match kind {
            MomentKind::Write(Candidate { cell, digit }) => {
                tab.change(move |model| model.cursor = cell);
                tab.press_without_waiting(&digit.to_string(), true);
            }
            MomentKind::Press(key) => _ = tab.press_without_waiting(key, true),
            MomentKind::Undo(key) => {
                tab.press_without_waiting(key, true);
                if key == "ctrl+z" && moves_before > 0 {
                    self.owed.remove(&before);
                }
            }
            MomentKind::Load(cells) => _ = tab.load(cells),
            MomentKind::Visit(fragment) => _ = tab.visit(&fragment),
            MomentKind::Travel(entries) => _ = tab.travel(entries),
            MomentKind::Show(dialog) => _ = tab.show(dialog),
            MomentKind::Resume(index) => {
                let id = listed(tab, index);
                tab.change(move |model| id.into_iter().for_each(|id| model.resume(id)));
            }
            MomentKind::Remove(index) => {
                let id = listed(tab, index);
                for (_, saved) in tab.saved().iter().filter(|it| Some(it.0) == id) {
                    positions(saved).for_each(|position| _ = self.owed.remove(&position));
                }
                tab.change(move |model| _ = model.games.remove(id));
            }
            MomentKind::ExportAndImportLater => match self.exported.take() {
                None => {
                    self.exported =
                        Some(tab.model(|it| GamesFile::write(it.games.list(), &it.progress)));
                }
                Some(file) => {
                    let games = GamesFile::read(file.as_bytes()).unwrap().games;
                    assert_eq!(tab.change(|model| _ = model.games.add(games)).game(), before);
                }
            },
            MomentKind::Reload => {
                *tab = tab.reload();
                assert_eq!(tab.game(), before, "a reload has changed the board");
            }
            MomentKind::CloseAndOpen => *tab = tab.catch_up().new_tab(""),
            MomentKind::CatchUp => assert_eq!(tab.catch_up().game(), before),
        }
        if tab.wait().game() != before && tab.game().has_work() {
            self.owed.insert(tab.game());
        }
    }
}

fn moves_made(tab: &Tab) -> usize {
    tab.model(|model| model.games.history().moves_made())
}

fn listed(tab: &Tab, index: Index) -> Option<GameId> {
    let saved = tab.saved();
    (!saved.is_empty()).then(|| index.get(&saved).0)
}

fn positions(saved: &SavedGame) -> impl Iterator<Item = Game> {
    saved.history.so_far().chain(saved.history.future())
}

/// What a later visit could reach, by resuming a game and by Undo and Redo.
fn reachable(tab: &Tab) -> HashSet<Game> {
    let saved = Tab::with_storage(tab.storage().clone()).saved();
    saved.iter().flat_map(|(_, saved)| positions(saved)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_position_with_work_on_it_can_still_be_reached(
        starts_from_format_1: bool,
        deeds in vec((0..2_usize, deeds()), 1..60),
    ) {
        let first = if starts_from_format_1 { Tab::with_stored(released::SAVED) } else { Tab::open() };
        let mut ledger = Ledger { owed: first.played().into_iter().collect(), exported: None };
        let mut tabs = [first.new_tab(""), first];
        for (tab, kind) in deeds {
            ledger.perform(kind, &mut tabs[tab]);
            let reachable = reachable(&tabs[0]);
            let lost = ledger.owed.difference(&reachable).map(|&game| String::from(game));
            prop_assert_eq!(Vec::from_iter(lost), [""; 0]);
        }

        // Once both have heard everything, they agree, and each one's board is saved.
        for index in [0, 1, 0] {
            tabs[index].catch_up();
        }
        prop_assert_eq!(tabs[0].saved(), tabs[1].saved());
        for tab in tabs.iter().filter(|tab| tab.game().has_work()) {
            prop_assert!(reachable(tab).contains(&tab.game()));
        }
    }
}
