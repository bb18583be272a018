use ninefold_grid::Cell;
use ninefold_step::{EXAMPLE, StepKind};

use super::{
    narration::{StepText, announcement, caption},
    scene::scene,
    state::{Action, Stepper},
};
use crate::{
    model::{LineMove, Move, Notation, Phrase, Place, Scene},
    route::Route,
    testing::{SINGLES, Tab},
};

fn solved(cells: &str) -> Tab {
    let tab = Tab::with_puzzle(cells);
    tab.press("s");
    tab
}

fn shown(tab: &Tab) -> Scene {
    tab.model(scene).unwrap()
}

fn after_a_pause(tab: &Tab) -> Option<Place> {
    tab.browser.fire_timers();
    tab.place()
}

#[test]
fn from_the_finished_board_next_begins_at_step_one() {
    let tab = solved(EXAMPLE);
    assert_eq!(tab.press("n").place(), Some(Place::Step(0)));
    assert_eq!(shown(&tab).digits.to_string(), EXAMPLE);
    assert_eq!(tab.press("b").place(), Some(Place::Start));
    assert_eq!(tab.press("shift+n").playback().unwrap().step().unwrap().kind, StepKind::Pattern);
    assert_eq!(tab.go_to_step(999).place(), Some(Place::End));
}

#[test]
fn autoplay_runs_to_the_end_and_any_other_move_stops_it() {
    let tab = solved(SINGLES);
    assert_eq!(tab.press("p").place(), Some(Place::Step(0)));
    assert_eq!(after_a_pause(&tab), Some(Place::Step(1)));
    assert_eq!(after_a_pause(tab.press("b")), Some(Place::Step(0)));
    assert_eq!(after_a_pause(tab.press("p").go_to_step(9)), Some(Place::Step(9)));
    assert_eq!(after_a_pause(tab.press("p").visit("#lab").press("escape")), Some(Place::Step(10)));

    tab.press("p");
    (0..60).for_each(|_| tab.browser.fire_timers());
    assert_eq!(tab.place(), Some(Place::End));
    assert!(!tab.read(|stepper: &Stepper, _| stepper.is_playing()));
}

#[test]
fn arrows_move_through_the_steps_unless_the_board_has_the_focus() {
    let tab = solved(SINGLES);
    for is_on_board in [false, false, true] {
        tab.press_without_waiting("arrowright", is_on_board);
    }
    assert_eq!(tab.place(), Some(Place::Step(1)));
    assert_eq!(tab.model(|model| model.cursor), Cell::at(0, 1));
}

/// Its first step is a net: suppose r1c3=6, then r3c8=6, r1c1=1 and so on.
const NET: &str =
    ".2.4.37.........32........4.4.2...7.8...5.........1...5.....9...3.9....7..1..86..";

fn text(tab: &Tab) -> StepText {
    tab.model(|model| StepText::new(model, &scene(model).unwrap())).unwrap()
}

fn supposed(tab: &Tab) -> Vec<String> {
    let digits = shown(tab).supposition.digits.into_iter();
    digits.map(|digit| format!("{}:{}", digit.number.unwrap(), digit.candidate)).collect()
}

#[test]
fn the_board_shows_the_supposition_as_it_stands_at_each_line() {
    let tab = solved(NET);
    assert!(shown(tab.press("n")).supposition.is_empty());
    assert_eq!(supposed(tab.press("j,j,j,j")), ["1:r1c3=6", "2:r3c8=6", "3:r1c1=1"]);
    let scene = shown(&tab);
    for faded in ["r1c9=6", "r1c5=9", "r4c1=1"] {
        assert!(scene.supposition.ruled_out.contains(faded.parse().unwrap()), "{faded}");
    }
    assert_eq!((scene.cited.to_string().as_str(), scene.effects.is_empty()), ("r1c1 r1c3", true));
    assert!(text(&tab).number.contains("line 5 of "));

    tab.press_without_waiting("arrowup", false);
    assert_eq!(supposed(tab.press("k")), ["1:r1c3=6", "2:r3c8=6"]);
    let told = tab.model(|model| announcement(model, &caption(model).unwrap()));
    assert!(told.starts_with("In box 3, 6 can go only") && told.contains("Line 3 of "), "{told}");
    assert!(shown(tab.press("n,b")).supposition.is_empty());
}

#[test]
fn a_folded_line_opens_by_key_and_a_second_tap_leaves_a_line() {
    let tab = solved(NET);
    let lines = text(tab.press("n")).lines;
    let path = lines.iter().find(|line| line.is_open == Some(false)).unwrap().path.clone().unwrap();
    let tap = || tab.send::<Stepper>(Action::Move(Move::Line(LineMove::Choose(path.clone()))));
    assert!(text(tap().press("w")).lines.len() > lines.len());
    assert_eq!(text(tab.press("j,w")).lines.len(), lines.len());
    assert!(!shown(&tab).supposition.is_empty());
    assert!(shown(tap()).supposition.is_empty());
}

#[test]
fn a_term_is_offered_once_and_the_shorthand_follows_the_setting() {
    let tab = solved(NET);
    tab.press("n").change(|model| model.change_settings(|it| it.notation = Notation::A1));
    let StepText { lines, shorthand, .. } = text(&tab);
    let phrases = lines.into_iter().flat_map(|line| line.phrases);
    let sees =
        phrases.filter(|it| matches!(it, Phrase::Term { text, .. } if text.starts_with("see")));
    assert_eq!(sees.count(), 1);
    assert!(shorthand.unwrap().ends_with("=> A3<>69"));
}

#[test]
fn a_screen_reader_is_told_the_step() {
    let told =
        solved(SINGLES).press("n").model(|model| announcement(model, &caption(model).unwrap()));
    assert!(told.starts_with("Step 1 of 51: Hidden Single. ") && told.len() > 60, "{told}");
}

#[test]
fn play_goes_on_from_any_step() {
    let tab = solved(EXAMPLE);
    let digits = shown(tab.go_to_step(9)).digits;
    assert_eq!(tab.send::<Stepper>(Action::PlayFromHere).playback(), None);
    assert_eq!((*tab.game().digits(), tab.game().givens().to_string()), (digits, EXAMPLE.into()));
}

#[test]
fn a_step_leads_to_its_lesson() {
    let tab = solved(SINGLES);
    tab.press("n").change(|model| model.messages.complain("About the puzzle"));
    assert_eq!(tab.send::<Stepper>(Action::LearnTechnique).problem(), "");
    assert_eq!(tab.model(|model| model.route().clone()), Route::Lesson("hidden-single".into()));
}

#[test]
fn the_key_for_autoplay_does_nothing_in_a_hint() {
    let tab = Tab::with_puzzle(crate::testing::AT_XY_WING);
    assert!(!tab.press("h,h,h").press_without_waiting("p", false));
    assert_eq!(tab.press("n").place(), Some(Place::Step(1)));
}
