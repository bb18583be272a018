//! From format 1.

use ninefold_grid::Candidate;
use ninefold_step::{EXAMPLE, Level};
use serde_json::{Value, json};

use super::{is_full, stored};
use crate::{
    model::{Bundle, InputMode, Notation, Place, Theme},
    testing::{Storage, Tab, released},
};

/// The released file, with so many more games of one puzzle, each with a different note.
fn with_more_games(count: usize) -> String {
    let mut saved: Value = serde_json::from_str(released::SAVED).unwrap();
    let game = |index| {
        let setup = json!({ "digits": EXAMPLE, "placed": "", "removed": "" });
        json!({ "setup": setup, "notes": Candidate::from_index(index).to_string(), "automatic": false })
    };
    saved["recent"].as_array_mut().unwrap().extend((0..count).map(game));
    saved.to_string()
}

/// What the released file turns into when its tab makes the move that it can redo.
fn after_a_move() -> String {
    let mut saved: Value = serde_json::from_str(released::SAVED).unwrap();
    let board = &mut saved["board"];
    let change = board["future"].as_array_mut().unwrap().pop().unwrap();
    board["past"].as_array_mut().unwrap().push(change);
    board["present"]["setup"]["removed"] = json!("r1c4=1 r1c5=9");
    saved.to_string()
}

fn assert_has_released_board(tab: &Tab) {
    released::assert_is_whole(&tab.game());
    assert_eq!(tab.place(), Some(Place::Step(2)));
    assert_eq!(tab.model(|model| model.input_mode), InputMode::Marks);
    assert_eq!(tab.press("ctrl+y").game().setup().removed().len(), 2);
    // Five moves of this game, the change of puzzle, three moves there, and another change.
    let undone = Vec::from_iter((0..10).map(|_| tab.press("ctrl+z").game()));
    assert_eq!(undone[4].digits().to_string(), EXAMPLE);
    assert_eq!(undone[5].link().notes.to_string(), "r1c3=7 r1c3=9");
    assert_eq!(undone[8].summary(), "17 clues");
    assert_eq!(undone[9].digits().to_string(), EXAMPLE);
    assert!(!tab.model(|model| model.games.can_undo()));
    (0..9).for_each(|_| _ = tab.press("ctrl+y"));
    released::assert_is_whole(&tab.game());
}

#[test]
fn format_1_opens_whole_and_is_then_read_from_format_2() {
    let first = Tab::with_stored(released::SAVED);
    assert_eq!(stored(&first, "ninefold"), None);
    let tab = first.new_tab("");
    tab.model(|model| {
        let settings = model.settings();
        assert_eq!(settings.theme, Theme::Dark);
        assert_eq!(settings.level, Level::Hard);
        assert_eq!(settings.notation, Notation::A1);
        assert!(settings.automatic_marks && settings.choices.unabridged);
        assert_eq!(settings.choices.on, ["3d-medusa"]);
        assert_eq!(settings.choices.off, ["simple-colouring"]);
    });
    assert_eq!(tab.saved().len(), 2);
    assert_has_released_board(&tab);
}

#[test]
fn games_keep_their_order() {
    let played = Tab::with_stored(&with_more_games(30)).played();
    let notes = played[2..].iter().map(|game| game.link().notes.iter().next().unwrap().index());
    assert!(notes.eq(0..30));
}

#[test]
fn an_empty_cell_that_is_listed_as_the_players_migrates_as_empty() {
    let mut saved: Value = serde_json::from_str(&with_more_games(1)).unwrap();
    let last = saved["recent"].as_array_mut().unwrap().last_mut().unwrap();
    last["setup"]["placed"] = json!("r1c3");
    let decode = |text: &str| Bundle::decode(text).unwrap();
    assert_eq!(decode(&saved.to_string()), decode(&with_more_games(1)));
}

#[test]
fn a_storage_with_no_room_at_all_migrates() {
    let mut storage = Storage::holding(&with_more_games(300));
    storage.quota = Some(storage.size());
    let tab = Tab::with_storage(storage);
    assert!(!is_full(&tab) && stored(&tab, "ninefold").is_none());
    assert_eq!(tab.new_tab("").played().len(), 302);
}

#[test]
fn a_migration_that_is_cut_off_at_any_write_is_finished_by_the_next_visit() {
    let text = with_more_games(12);
    let whole = Tab::with_stored(&text).saved();
    for is_tight in [false, true] {
        for writes in 0.. {
            let mut storage = Storage::holding(&text);
            storage.quota = is_tight.then(|| storage.size());
            storage.writes_left = Some(writes);
            let killed = Tab::with_storage(storage);
            killed.storage().writes_left = None;
            let next = killed.new_tab("");
            assert_eq!((next.saved(), stored(&next, "ninefold")), (whole.clone(), None));
            assert_eq!(next.model(|model| model.settings().theme), Theme::Dark);
            assert_has_released_board(&next);
            if !is_full(&killed) {
                assert!(writes > whole.len());
                break;
            }
        }
    }
}

#[test]
fn tabs_that_migrate_at_the_same_moment_write_the_same_keys() {
    let [one, other] = [(); 2].map(|()| Tab::with_stored(&with_more_games(3)));
    assert_eq!(one.storage().items, other.storage().items);
}

#[test]
fn a_reloaded_tab_of_the_release_gets_its_own_board() {
    let other = Tab::with_stored(released::SAVED);
    other.load(EXAMPLE).write("r1c4=3");
    let tab = other.new_tab(released::LINK.trim());
    tab.browser.own.replace(Storage::holding(released::SAVED));
    tab.browser.history.borrow_mut().entries[1].recorded = Some(tab.game().link().to_string());
    let tab = tab.reload();
    assert_eq!(tab.saved().len(), 3);
    assert_has_released_board(&tab);
}

#[test]
fn moves_in_a_tab_of_the_release_that_is_still_open_are_taken_in() {
    let tab = Tab::with_stored(released::SAVED);
    let own = tab.load(EXAMPLE).write("r1c4=3").game();
    tab.storage().items.insert("ninefold".into(), after_a_move());
    let played = tab.catch_up().played();
    assert_eq!((tab.game(), played.len()), (own, 3));
    assert_eq!(played[1].setup().removed().to_string(), "r1c4=1 r1c5=9");
    assert_eq!((tab.new_tab("").played(), stored(&tab, "ninefold")), (played, None));
}

#[test]
fn a_tab_of_the_release_does_not_take_back_later_moves() {
    let tab = Tab::with_stored(released::SAVED);
    let played = tab.press("escape,d").write("r1c4=3").played();
    tab.storage().items.insert("ninefold".into(), released::SAVED.into());
    assert_eq!(tab.catch_up().played(), played);
}
