mod workbench;

use ninefold_grid::Cell;
use ninefold_step::EXAMPLE;

use super::{action::Action, state::Editor};
use crate::{
    model::{InputMode, Scene},
    testing::{NEEDS_XY_WING, SINGLES, Tab, said},
};

fn scene(tab: &Tab) -> Scene {
    tab.read(Editor::scene)
}

#[test]
fn typing_advances_and_undo_returns_to_the_change() {
    let tab = Tab::open();
    assert_eq!(
        &tab.send::<Editor>(Action::Clear).press("1,.,3, ,5,backspace").line()[..6],
        "1.3..."
    );
    assert_eq!(&tab.press("ctrl+z,ctrl+z,ctrl+z").line()[..6], "1.....");
    assert_eq!(tab.model(|model| model.cursor), Cell::at(0, 2));
    assert_eq!(&tab.press("shift+ctrl+z").line()[..6], "1.3...");
}

#[test]
fn the_cursor_wraps_at_the_edges() {
    assert_eq!(Tab::open().press("arrowup,arrowleft").model(|model| model.cursor), Cell::at(8, 8));
}

#[test]
fn marks_that_a_step_switches_on_are_accounted_for_until_the_next_move() {
    let is_told = |tab: &Tab| said(tab.read(Editor::caption)).starts_with("Auto marks came on");
    let tab = Tab::with_puzzle(NEEDS_XY_WING);
    assert!(is_told(tab.play_singles().press("h,h,h,h")));
    assert!(!is_told(tab.press("h,h,h,h")));
    assert!(!tab.press("ctrl+z,ctrl+z").game().has_automatic_marks());
    assert!(!is_told(&tab) && !is_told(tab.press("a")));
}

#[test]
fn clashes_are_marked() {
    let tab = Tab::open();
    tab.send::<Editor>(Action::Clear).press("4,0,4");
    assert_eq!(scene(&tab).clashing.to_string(), "r1c1 r1c3");
}

#[test]
fn the_players_digits_are_apart_from_the_clues() {
    let tab = Tab::with_puzzle(SINGLES);
    assert_eq!(&tab.write("r1c3=4 r1c1=9").line()[..3], "534");
    assert_eq!(scene(&tab).entered.to_string(), "r1c3");
    assert!(tab.problem().contains("is a clue"));
    assert_eq!(&tab.write("r1c3=4").line()[..3], "53.");
}

#[test]
fn marks_are_tidied_by_a_digit_and_return_when_it_goes() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.press("m").write("r2c2=4 r2c2=7").press("d").write("r1c3=4");
    assert_eq!(scene(&tab).candidates.to_string(), "r2c2=7");
    assert_eq!(scene(tab.press("delete")).candidates.len(), 2);
}

#[test]
fn a_mark_that_cannot_be_is_refused_with_its_reason() {
    let tab = Tab::with_puzzle(SINGLES);
    assert!(tab.write("r1c3=4").press("m").write("r1c3=1").problem().contains("is filled"));
    assert!(tab.write("r1c4=5").problem().contains("already sees"));
}

#[test]
fn the_last_digit_is_picked_out_until_another_game_is_loaded() {
    let tab = Tab::with_puzzle(SINGLES);
    assert!(!scene(tab.write("r1c3=4")).shapes.is_empty());
    assert!(scene(tab.send::<Editor>(Action::LoadExample)).shapes.is_empty());
}

#[test]
fn beside_a_hint_only_the_board_takes_digits() {
    let tab = Tab::with_puzzle(SINGLES);
    assert!(!tab.press("h,h,h").press_without_waiting("4", false));
    assert_eq!(tab.write("r1c3=4").playback(), None);
}

#[test]
fn no_key_writes_on_a_solution() {
    let tab = Tab::open();
    tab.press("c,s,n");
    for key in [" ", "0", "4", "delete", "backspace", "a"] {
        assert!(!tab.press_without_waiting(key, true), "{key}");
    }
    // The clues have proved sound, so the next digit is the player's.
    assert_eq!(tab.press("escape").write("r1c3=4").game().givens().to_string(), EXAMPLE);
}

#[test]
fn space_never_takes_a_players_digit() {
    assert!(!Tab::open().write("r1c3=4").press_without_waiting(" ", true));
}

#[test]
fn a_first_visit_is_for_playing_the_example() {
    assert_eq!(Tab::open().write("r1c3=4").game().setup().placed().to_string(), "r1c3");
}

#[test]
fn only_backspace_steps_back_and_only_over_what_has_just_been_typed() {
    let tab = Tab::open();
    tab.send::<Editor>(Action::Clear).press("1,2,3").press_without_waiting(",", true);
    assert_eq!(&tab.press("5,backspace,backspace,backspace").line()[..5], "12...");
    assert_eq!(&tab.press("3,delete").line()[..5], "123..");
    assert_eq!(&tab.press("arrowright,arrowleft,backspace").line()[..5], "123..");
}

#[test]
fn an_82nd_key_is_refused_until_a_cell_is_selected() {
    let tab = Tab::open();
    tab.send::<Editor>(Action::Clear);
    EXAMPLE.chars().for_each(|cell| _ = tab.press(&cell.to_string()));
    assert_eq!(tab.press("7,7").line(), EXAMPLE);
    assert!(tab.problem().contains("last cell"));
    assert!(tab.send::<Editor>(Action::Select(Cell::at(8, 8))).press("7").line().ends_with("57"));
}

#[test]
fn switching_automatic_marks_loses_nothing_and_leaves_the_setting() {
    let tab = Tab::with_puzzle(SINGLES);
    let struck = tab.press("m").write("r2c2=4").press("a").write("r1c3=1").game();
    assert!(!tab.model(|model| model.settings().automatic_marks));
    assert_eq!(tab.press("a").game().marks().to_string(), "r2c2=4");
    assert_eq!(tab.game().setup().removed().to_string(), "r1c3=1");
    assert_eq!(tab.reload().press("a").game(), struck);
}

#[test]
fn the_last_digit_is_greeted() {
    let tab = Tab::with_puzzle(
        "53.678912672195348198342567859761423426853791713924856961537284287419635345286179",
    );
    assert!(said(tab.read(Editor::caption)).starts_with("How it works"));
    assert!(said(tab.write("r1c3=4").read(Editor::caption)).starts_with("You finished it"));
}

#[test]
fn undoing_past_a_loaded_game_leaves_it_in_the_list() {
    // The second has the clues that are already on the board.
    for cells in [SINGLES, EXAMPLE] {
        let tab = Tab::open();
        let loaded = tab.visit(&format!("#p={cells}&n=113")).game();
        assert!(!tab.press("a,ctrl+z,ctrl+z,a").model(|model| model.games.can_redo()));
        assert_eq!(tab.played(), [loaded]);
    }
}

#[test]
fn marks_on_an_empty_board_are_work_too() {
    let tab = Tab::open();
    tab.send::<Editor>(Action::Clear).press("m,5").send::<Editor>(Action::LoadExample);
    assert_eq!(tab.played()[0].marks().to_string(), "r1c1=5");
}

#[test]
fn a_game_that_undo_or_redo_brings_back_gets_the_mode_that_suits_it() {
    let tab = Tab::with_puzzle(SINGLES);
    let mode_after = |action| tab.send::<Editor>(action).model(|model| model.input_mode);
    assert_eq!(mode_after(Action::Clear), InputMode::Clues);
    assert_eq!(mode_after(Action::Undo), InputMode::Digits);
    assert_eq!(mode_after(Action::Redo), InputMode::Clues);
}

#[test]
fn a_puzzle_that_is_typed_to_its_last_cell_is_then_played() {
    let tab = Tab::open();
    tab.send::<Editor>(Action::Clear);
    SINGLES.chars().for_each(|cell| _ = tab.press(&cell.to_string()));
    tab.send::<Editor>(Action::Select(Cell::at(0, 2))).press("4");
    assert_eq!(tab.game().setup().placed().to_string(), "r1c3");
}

#[test]
fn a_clue_is_not_typed_over_the_players_digit() {
    let tab = Tab::open();
    let played = tab.write("r1c3=4").game();
    assert_eq!(tab.press("c,4,0").game(), played);
    assert!(tab.problem().contains("your own"));
}

#[test]
fn undo_says_when_it_has_gone_back_to_another_game() {
    let tab = Tab::open();
    let words = |tab: &Tab| said(tab.read(Editor::caption));
    assert!(words(tab.write("r1c3=4").load(SINGLES).press("ctrl+z")).contains("had before"));
    assert!(!words(tab.press("ctrl+z")).contains("had before"));
}
