use ninefold_step::{EXAMPLE, FAMOUS, StepKind};

use super::{
    ending::{Remedy, conclusion, remedies},
    state::{Action, Solver},
    status::{duration, techniques},
};
use crate::{
    model::{Activity, Place, Scene},
    testing::{SINGLES, Tab, said},
};

fn solved(cells: &str) -> Tab {
    let tab = Tab::with_puzzle(cells);
    tab.send::<Solver>(Action::Solve);
    tab
}

fn scene(tab: &Tab) -> Scene {
    let mut scene = Scene::from(tab.playback().unwrap().position());
    tab.read(|solver: &Solver, model| solver.draw(model, &mut scene));
    scene
}

#[test]
fn the_example_ends_on_the_finished_board_and_teaches_a_wing() {
    let tab = solved(EXAMPLE);
    let sequence = tab.playback().unwrap().sequence().clone();
    assert!(scene(&tab).digits.is_solved());
    assert_eq!(sequence.count(StepKind::Search), 0);
    assert_eq!(techniques(&sequence.steps)[0].0, "XY-Wing");
    let status = tab.read(Solver::status);
    assert_eq!(status.headline, "Hard");
    assert!(status.detail.ends_with("no guessing · SE 4.2 (estimate)"));
}

#[test]
fn the_conclusion_fits_the_puzzle() {
    let words = |cells: &str| said(solved(cells).model(conclusion).unwrap());
    assert!(words(SINGLES).contains("| Singles alone solve this puzzle, in 51 steps."));
    assert!(words(&scene(&solved(SINGLES)).digits.to_string()).contains("full and correct"));
    assert!(words(&".".repeat(81)).starts_with("More than one solution"));
}

#[test]
fn a_repeated_digit_stops_a_solve() {
    let tab = solved(&format!("{:.<81}", "4.4"));
    assert_eq!(tab.model(|model| model.activity().clone()), Activity::Playing);
    assert!(tab.problem().starts_with("Duplicate 4 in row 1"));
}

#[test]
fn whatever_interrupts_a_solve_cancels_its_job() {
    for key in ["escape", "ctrl+z", "q"] {
        let tab = Tab::with_puzzle(SINGLES);
        tab.press_without_waiting("s", true);
        assert_eq!(tab.browser.jobs().len(), 1);
        tab.press_without_waiting(key, true);
        assert!(tab.browser.jobs().is_empty() && tab.playback().is_none(), "{key}");
    }
}

#[test]
fn a_worker_that_dies_is_reported_and_the_next_solve_works() {
    let tab = Tab::open();
    tab.press_without_waiting("s", true);
    tab.browser.finish(&tab.browser.jobs()[0], None);
    assert!(tab.problem().contains("solver stopped"));
    assert_eq!(tab.read(Solver::status).headline, "Ready");
    assert_eq!((tab.press("s").place(), tab.problem().as_str()), (Some(Place::End), ""));
}

#[test]
fn a_miscopied_clue_is_corrected_and_solved_again() {
    let tab = solved(&SINGLES.replacen('5', "2", 1));
    let remedy = tab.model(remedies).into_iter().find(|it| it.label() == "Change r1c1 to 5");
    assert_eq!(tab.send::<Solver>(Action::Remedy(remedy.unwrap())).line(), SINGLES);
    assert!(tab.read(Solver::status).facts.starts_with("one solution"));
}

#[test]
fn the_players_mistakes_are_taken_back() {
    let tab = Tab::with_puzzle(SINGLES);
    let [remedy] = tab.write("r1c3=4 r1c4=2").press("s").model(remedies)[..] else { panic!() };
    assert_eq!(&tab.send::<Solver>(Action::Remedy(remedy)).line()[..4], "534.");
    assert!(scene(&tab).digits.is_solved());
}

#[test]
fn an_ambiguous_puzzle_shows_each_solution_until_the_user_moves() {
    let tab =
        solved("349618572782359...651742389273895...195476238864231957527164893918523764436987125");
    let show =
        |index| scene(tab.send::<Solver>(Action::Remedy(Remedy::ShowSolution(index)))).digits;
    let [first, second] = [0, 1].map(show);
    assert!(first.is_solved() && second.is_solved() && first != second);
    assert!(!scene(tab.press("home,end")).digits.is_solved());
}

#[test]
fn a_slow_solve_can_be_read_while_it_runs() {
    let tab = Tab::with_puzzle(FAMOUS[0].cells);
    tab.browser.millis_per_reading.set(50.0);
    tab.press_without_waiting("s", false);
    (0..2).for_each(|_| tab.browser.advance(&tab.browser.jobs()[0]));
    assert_eq!(tab.read(Solver::status).headline, "Working…");
    assert!(scene(&tab).digits.is_solved());

    tab.press_without_waiting("n", false);
    let reading = tab.playback().unwrap().step().cloned().unwrap();
    let playback = tab.wait().playback().unwrap();
    assert_eq!(playback.step(), Some(&reading));
    assert!(tab.read(Solver::status).detail.contains("estimate"));
    let at_once = solved(FAMOUS[0].cells).playback().unwrap();
    assert_eq!(playback.sequence().steps, at_once.sequence().steps);
}

#[test]
fn a_time_is_never_zero() {
    let shown = [0, 49, 100, 9_940, 9_960, 1_234_567].map(duration);
    assert_eq!(shown, ["under 1 ms", "under 1 ms", "0.1 ms", "9.9 ms", "10 ms", "1235 ms"]);
}
