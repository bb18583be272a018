use ninefold_step::EXAMPLE;

use super::{Action, Editor, scene};
use crate::{
    model::{InputMode, KeyPress, MarkLayout, MarkRule, Paint, Tap},
    testing::{SINGLES, Tab},
};

fn tap<'a>(tab: &'a Tab, cells: &str, adds: bool) -> &'a Tab {
    for cell in cells.split(' ').map(|cell| cell.parse().unwrap()) {
        tab.send::<Editor>(Action::Focus(cell))
            .send::<Editor>(Action::Tap(Tap { adds, ..cell.into() }));
    }
    tab
}

fn selected(tab: &Tab) -> String {
    scene(tab).selected.to_string()
}

#[test]
fn shift_and_ctrl_write_corner_and_centre_marks_in_any_mode() {
    let tab = Tab::with_puzzle(SINGLES);
    let game = tab.at("r1c3").press("shift+1,ctrl+2,ctrl+4").game();
    assert_eq!((game.corner_marks().to_string(), game.marks().len()), ("r1c3=1".into(), 2));
    assert_eq!(scene(&tab).layout, MarkLayout::Pencilled);
    assert_eq!(tab.reload().game(), game);
    assert!(!tab.press("ctrl+z,ctrl+z,ctrl+z").game().has_work());
}

#[test]
fn a_layout_that_needs_shift_for_a_digit_still_enters_one() {
    let tab = Tab::with_puzzle(SINGLES);
    let press =
        KeyPress { name: "4".into(), shift: true, is_shifted_digit: true, is_on_board: true };
    tab.at("r1c3").store.press(&press);
    assert_eq!(&tab.line()[..3], "534");
}

#[test]
fn only_centre_marks_can_be_candidates_and_only_when_the_player_says_so() {
    let tab = Tab::at_workbench(SINGLES);
    tab.at("r1c3").press("ctrl+1,ctrl+4").at("r1c4").press("shift+2");
    let removed =
        |rule| tab.send::<Editor>(Action::SetRule(rule)).game().setup().removed().to_string();
    assert_eq!(removed(MarkRule::Candidates), "r1c3=2");
    assert_eq!(removed(MarkRule::Notes), "");
    assert_eq!(removed(MarkRule::Candidates), "r1c3=2");
    assert_eq!(tab.reload().game(), tab.game());
    assert_eq!(removed(MarkRule::Automatic), "r1c3=2");
    // What is struck out among automatic marks stays in sight among those by hand.
    tab.at("r2c2").press("ctrl+2");
    assert_eq!(removed(MarkRule::Candidates), "r1c3=2 r2c2=2");
    assert_eq!(tab.game().marks().to_string(), "r1c3=1 r1c3=4 r2c2=4 r2c2=7");
    assert_eq!(tab.press("delete").game().setup().removed().to_string(), "r1c3=2");
}

#[test]
fn several_cells_are_selected_by_drag_by_keys_and_by_taps() {
    let tab = Tab::at_workbench(SINGLES);
    for (cell, adds) in [("r1c3", false), ("r2c3", true), ("r2c2", true)] {
        tab.send::<Editor>(Action::Drag { cell: cell.parse().unwrap(), adds });
    }
    assert_eq!(selected(&tab), "r1c3 r2c2 r2c3");
    assert_eq!(selected(tap(&tab, "r9c1 r2c3", true)), "r1c3 r2c2 r9c1");
    assert_eq!(
        selected(tap(&tab, "r5c5", false).press("shift+arrowup,shift+arrowleft")),
        "r4c4 r4c5 r5c5"
    );
    assert_eq!(selected(tab.press("arrowright")), "r4c5");
    assert_eq!(scene(tab.press("ctrl+a")).selected.len(), 81);

    tap(tab.press("u"), "r1c3 r9c1", false);
    assert_eq!(selected(tab.press("arrowright,enter,arrowright")), "r1c3 r9c1 r9c2");
    assert_eq!(selected(tap(tab.press("shift+1"), "r3c1", false)), "r3c1");
}

#[test]
fn a_selection_does_not_come_back_after_another_feature_has_moved_the_cursor() {
    let tab = Tab::at_workbench(SINGLES);
    tab.at("r1c3").press("shift+arrowdown").at("r9c1");
    assert_eq!(selected(tap(&tab, "r9c2", true)), "r9c1 r9c2");
}

#[test]
fn a_mark_goes_to_every_selected_cell_that_can_take_it_as_one_move() {
    let tab = Tab::at_workbench(SINGLES);
    tap(&tab, "r2c2", false).press("ctrl+4");
    tap(&tab, "r1c1 r1c3 r3c1", true);
    assert_eq!(tab.press("ctrl+4").game().marks().to_string(), "r1c3=4 r2c2=4");
    assert!(tab.press("ctrl+4").game().marks().is_empty());
    assert_eq!(tab.press("ctrl+z").game().marks().len(), 2);
}

#[test]
fn with_digit_first_a_tap_writes_and_a_filled_cell_hands_its_digit_over() {
    let tab = Tab::at_workbench(SINGLES);
    assert!(!tab.press("e,4").game().has_work());
    assert_eq!(&tap(&tab, "r1c3 r2c1 r1c4", false).line()[..4], "5346");
    assert_eq!(&tap(&tab, "r1c3", false).line()[..4], "5346");
    assert_eq!(&tap(&tab, "r1c3", false).line()[..4], "53.6");
    assert_eq!(
        tab.press("x").at("r2c2").press("enter").game().corner_marks().to_string(),
        "r2c2=4"
    );
    assert_eq!(tab.problem(), "");
}

#[test]
fn cells_and_marks_take_colours_which_are_saved_linked_and_undone() {
    let tab = Tab::at_workbench(&format!("{SINGLES}&auto=1"));
    let game = tab.at("r1c1").press("v,1").at("r1c3").press("2,shift+4,3").game();
    let of_cell = |cell: &str| game.colours().of_cell(cell.parse().unwrap()).map(Paint::name);
    assert_eq!(["r1c1", "r1c3", "r1c4"].map(of_cell), [Some("blue"), Some("orange"), None]);
    assert_eq!(game.colours().of_mark("r1c3=4".parse().unwrap()).map(Paint::name), Some("green"));
    assert_eq!(tab.reload().game(), game);
    assert_eq!(Tab::open().visit(&game.link().to_string()).game(), game);
    assert!(tab.at("r1c4").press("1").problem().contains("no 4 marked there"));
    assert!(tab.send::<Editor>(Action::ClearColours).game().colours().is_empty());
    assert_eq!(tab.press("ctrl+z").game(), game);
}

#[test]
fn erase_takes_one_layer_at_a_time() {
    let tab = Tab::at_workbench(SINGLES);
    tab.at("r1c3").press("v,1,d,shift+1,ctrl+2,4");
    let left = |_| String::from(tab.press("delete").game())[81..].to_owned();
    assert_eq!([0; 4].map(left), ["n213c113p113", "c113p113", "p113", ""]);
}

#[test]
fn a_newcomer_meets_none_of_it() {
    let tab = Tab::with_puzzle(EXAMPLE);
    for key in ["x", "v", "u", "e", "f", "t", "g", "l", "i", "y", "enter", "ctrl+a"] {
        assert!(!tab.press_without_waiting(key, true), "{key}");
    }
    assert_eq!(selected(tap(&tab, "r1c3 r1c4", true)), "r1c4");
    let tab = Tab::at_workbench(EXAMPLE);
    tab.press("v").change(|model| model.change_settings(|it| it.workbench = false));
    assert_eq!(tab.model(|model| model.input_mode), InputMode::Digits);
}

#[test]
fn striking_a_digit_from_several_cells_brings_none_back() {
    let tab = Tab::at_workbench(SINGLES);
    tab.send::<Editor>(Action::SetRule(MarkRule::Automatic)).at("r1c3").press("ctrl+2");
    let removed = |keys| tab.press(keys).game().setup().removed().to_string();
    assert_eq!(removed("shift+arrowdown,ctrl+2"), "r1c3=2 r2c3=2");
    assert_eq!(removed("ctrl+2"), "");
}
