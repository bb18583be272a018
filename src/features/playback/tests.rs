use ninefold_grid::Cell;
use ninefold_step::{EXAMPLE, StepKind};

use super::{
    narration::{StepText, announcement, caption},
    scene::scene,
    state::{Action, Stepper},
};
use crate::{
    model::{Move, Place, Scene},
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

#[test]
fn choosing_a_line_lights_its_part_and_choosing_it_again_ends_that() {
    let tab = solved(EXAMPLE);
    let steps = tab.playback().unwrap().sequence().steps.clone();
    tab.go_to_step(steps.iter().position(|step| step.technique == "xy-wing").unwrap());
    let first_choice = || {
        let text = tab.model(|model| StepText::new(model, &scene(model).unwrap())).unwrap();
        text.lines.into_iter().find_map(|line| line.choice).unwrap()
    };
    for is_chosen in [true, false] {
        tab.send::<Stepper>(Action::Move(Move::Choose(first_choice().path)));
        assert_eq!(first_choice().is_chosen, is_chosen);
        assert_eq!(shown(&tab).lit.is_empty(), !is_chosen);
    }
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
