//! What the release of format 2 wrote.

use std::collections::BTreeMap;

use ninefold_step::catalogue::Key;

use crate::{
    model::{GamesFile, MarkRule, Standing, Theme},
    route::Route,
    testing::{Storage, Tab},
};

/// All of localStorage.
const SAVED: &str = include_str!("../../../../tests/released/saved-2.json");
/// The bundle in that tab's sessionStorage, a little later.
const OWN_COPY: &str = include_str!("../../../../tests/released/tab-2.json");
const EXPORTED: &str = include_str!("../../../../tests/released/puzzles-2.json");
const LINK: &str = include_str!("../../../../tests/released/link-2.txt");
const LAB_LINK: &str = include_str!("../../../../tests/released/lab-link-2.txt");

const CHAIN: &str = "(1=9)r1c5 - r2c6";

fn opened() -> Tab {
    let items: BTreeMap<String, String> = serde_json::from_str(SAVED).unwrap();
    Tab::with_storage(Storage { items, ..Storage::default() })
}

fn assert_has_position(tab: &Tab) {
    let link = tab.game().link();
    assert_eq!((link.setup.placed().len(), link.setup.removed().len()), (13, 7));
    assert_eq!(link.corner.to_string(), "r2c1=1");
    assert_eq!(link.colours.map(|it| it.to_string()), ["r2c1=1", "", "r2c2=9", "", "", ""]);
    assert!(tab.game().has_automatic_marks());
}

fn assert_has_games_and_progress(tab: &Tab) {
    let [_, by_hand] = tab.played()[..] else { panic!("two games have work") };
    assert_eq!(by_hand.rule(), MarkRule::Candidates);
    assert_eq!(by_hand.marks().to_string(), "r1c4=3 r1c4=9");
    for key in [Key::HiddenSingle, Key::Pointing, Key::XyWing] {
        assert_ne!(tab.model(|it| it.progress.of(key.technique()).standing()), Standing::New);
    }
}

/// Its path, the move that waits for Redo, and its five moves.
fn assert_has_history(tab: &Tab) {
    let path = tab.press("y").playback().unwrap().sequence().clone();
    assert_eq!((&*path.steps[0].name, &*path.remarks[0]), ("XY-Wing", "your own"));
    assert_eq!(&tab.press("escape,ctrl+y").line()[..5], "75439");
    assert_eq!(tab.model(|model| model.games.history().moves_made()), 6);
}

#[test]
fn the_storage_opens_whole() {
    let tab = opened();
    assert_has_position(&tab);
    assert_has_games_and_progress(&tab);
    tab.model(|model| {
        let settings = model.settings();
        assert_eq!(settings.theme, Theme::Dark);
        assert!(settings.workbench && settings.timer && settings.choices.unabridged);
        assert_eq!(String::from(model.filter), "3ts");
        assert_eq!(model.activity().chain(), Some(CHAIN));
        assert!(model.games.stopwatch().seconds() >= 13, "the timer runs on");
    });
    assert_has_history(tab.press("escape"));
}

#[test]
fn a_reloaded_tab_has_its_scratch_layer() {
    let tab = opened();
    tab.browser.own.replace(Storage::holding(OWN_COPY));
    let tab = tab.reload();
    assert_has_position(&tab);
    let scratch = tab.model(|model| model.activity().scratch().map(<[_]>::to_vec));
    assert_eq!(scratch.unwrap(), [("r1c5=1".parse().unwrap(), true)]);
}

#[test]
fn the_exported_file_opens_whole() {
    let tab = Tab::at_workbench(crate::testing::SINGLES);
    let file = GamesFile::read(EXPORTED.as_bytes()).unwrap();
    tab.change(move |model| {
        model.progress.import(&file.progress);
        model.games.add(file.games);
    });
    assert_has_games_and_progress(&tab);
    let is_latest = |(_, saved): &(_, crate::model::SavedGame)| !saved.game().colours().is_empty();
    let (id, _) = tab.saved().into_iter().find(is_latest).unwrap();
    assert_has_position(tab.change(move |model| model.resume(id)));
    assert_has_history(&tab);
}

#[test]
fn the_links_open_whole() {
    let tab = Tab::open_at(LINK.trim());
    assert_has_position(&tab);
    tab.model(|model| {
        assert_eq!(String::from(model.filter), "3ts");
        assert_eq!(model.activity().chain(), Some(CHAIN));
        assert_eq!(model.games.stopwatch().seconds(), 13);
    });
    let lab = Tab::open_at(LAB_LINK.trim());
    assert_eq!(lab.model(|model| model.route().clone()), Route::Lab);
    assert_eq!(lab.model(|model| model.address().to_string()), LAB_LINK.trim());
}
