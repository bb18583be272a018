use ninefold_grid::Digit;

use super::state::{Action, ChainChecker};
use crate::{
    model::{Activity, Event, Tap},
    testing::{AT_XY_WING, SINGLES, Tab, said},
};

const XY_WING: &str = "(6=4)r6c9 - (4=1)r6c4 - (1=6)r8c4";

fn opened() -> Tab {
    let tab = Tab::at_workbench(AT_XY_WING);
    tab.press("l");
    tab
}

fn words(tab: &Tab) -> String {
    tab.read(ChainChecker::caption).map(said).unwrap_or_default()
}

fn text(tab: &Tab) -> String {
    tab.read(ChainChecker::text)
}

fn write<'a>(tab: &'a Tab, text: &str) -> &'a Tab {
    tab.send::<ChainChecker>(Action::Write(text.to_owned()))
}

/// A finger on each cell, at the place of the digit after it.
fn touch<'a>(tab: &'a Tab, taps: &[(&str, u8)]) -> &'a Tab {
    for &(cell, place) in taps {
        let tap = Tap {
            cell: cell.parse().unwrap(),
            digit: Digit::new(place),
            is_finger: true,
            adds: false,
        };
        tab.announce(Event::BoardTapped(tap));
    }
    tab
}

#[test]
fn a_chain_is_built_with_the_keys_and_applied_as_one_move() {
    let tab = opened();
    let before = tab.game();
    assert!(words(tab.write("r6c9=6 r6c9=4 r6c4=4")).starts_with("So far, so good"));
    tab.write("r6c4=1 r8c4=1 r8c4=6");
    assert!(words(&tab).starts_with("XY-Wing | Every link holds, so r8c9 cannot be 6."));
    assert_eq!((text(&tab), tab.game()), (XY_WING.to_owned(), before));
    let gone = before.marks() - tab.press("enter").game().marks();
    assert_eq!((gone.to_string(), words(&tab)), ("r8c9=6".to_owned(), String::new()));
    assert_eq!(text(tab.press("ctrl+z,l")), "");
    assert_eq!(tab.game(), before);
}

#[test]
fn a_finger_need_only_hit_the_first_candidate() {
    let wide = [("r6c9", 6), ("r6c9", 5), ("r6c4", 1), ("r6c4", 5), ("r8c4", 9), ("r8c4", 9)];
    assert_eq!(text(touch(&opened(), &wide)), XY_WING);
    // A miss only selects the cell, and pressing the digit that a tap has added does no harm.
    let tab = opened();
    assert_eq!(text(touch(&tab, &[("r6c9", 2)])), "");
    assert_eq!(text(touch(&tab, &[("r6c9", 6)]).write("r6c9=6")), "6r6c9");
}

#[test]
fn typing_and_tapping_edit_the_same_chain_and_undo_steps_back_through_both() {
    let tab = opened();
    write(write(&tab, "(6=4)r6"), "(6=4)r6c9 - (4=1)r6c4");
    assert_eq!(text(tab.write("r8c4=1 r8c4=6")), XY_WING);
    assert_eq!(text(tab.press("backspace,backspace")), "(6=4)r6c9 - (4=1)r6c4");
    assert_eq!(text(tab.press("delete")), "");
    assert_eq!(text(tab.press("ctrl+z")), "(6=4)r6c9 - (4=1)r6c4");
    assert_eq!(text(tab.press("ctrl+z")), "");
}

#[test]
fn a_broken_chain_is_explained_on_the_board_and_cannot_be_applied() {
    let tab = opened();
    let before = tab.game();
    let told = words(write(&tab, "6r8c4 = r8c9 => r8c9<>6"));
    assert!(told.starts_with("It does not hold | Row 8 has"), "{told}");
    assert!(tab.read(ChainChecker::scene).unwrap().shapes.len() > 3);
    assert_eq!(tab.press("enter").game(), before);
    assert!(words(write(&tab, "6r8c4 = r8x")).starts_with("Not read | At character 9"));
    assert!(tab.write("r6c9=7").problem().contains("no candidate 7 in r6c9"));
}

#[test]
fn the_verdict_does_not_look_at_the_solution() {
    // r1c3 is 4, so this position has no solution, and yet the chain holds in it.
    let tab = Tab::at_workbench(&format!("{SINGLES}&x=413"));
    assert!(words(write(tab.press("l"), "4r2c2 = r2c3")).starts_with("Pointing"));
}

#[test]
fn a_verdict_that_is_out_of_date_is_not_applied() {
    let tab = opened();
    let before = write(&tab, XY_WING).game();
    let chain = tab.feature::<ChainChecker>();
    chain.send(Action::Write("6r8c4".to_owned()));
    chain.send(Action::Apply);
    assert_eq!(tab.wait().game(), before);
}

#[test]
fn a_chain_outlasts_a_reload_and_closing_but_not_its_game() {
    let tab = opened();
    let tab = tab.write("r6c9=6 r6c9=4").reload();
    assert_eq!(text(&tab), "(6=4)r6c9");
    assert_eq!(tab.travel(-1).model(|model| model.activity().clone()), Activity::Playing);
    assert_eq!(text(tab.press("l").write("r6c4=4")), "(6=4)r6c9 - 4r6c4");
    assert_eq!(text(tab.load(SINGLES).press("l")), "");
}

#[test]
fn no_key_writes_on_the_game_meanwhile() {
    let tab = opened();
    let before = tab.game();
    for key in ["a", "c", "0", "delete", "backspace", "ctrl+z", "ctrl+4", "shift+4", "v"] {
        tab.at("r6c9").press_without_waiting(key, true);
    }
    assert_eq!(tab.wait().game(), before);
    assert!(tab.model(|model| model.activity().chain().is_some()));
}
