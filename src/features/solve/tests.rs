use ninefold_step::{EXAMPLE, FAMOUS, StepKind, catalogue};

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
    assert!(
        words(EXAMPLE).contains("It takes 56 steps: 52 singles, 3 Medium steps and 1 key step.")
    );
    assert!(words(crate::testing::AT_XY_WING).contains("| From here it takes"));
    assert!(words(&scene(&solved(SINGLES)).digits.to_string()).contains("full and correct"));
    assert!(words(&".".repeat(81)).starts_with("More than one solution"));
}

#[test]
fn a_solve_by_backtracking_claims_no_level() {
    let tab = Tab::open();
    let off = Vec::from_iter(catalogue::ALL.iter().map(|technique| technique.id.to_owned()));
    tab.change(|model| model.change_settings(|settings| settings.choices.off = off));
    assert_eq!(tab.press("s").read(Solver::status).headline, "Solved");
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
    let remedy =
        tab.model(remedies).into_iter().find(|it| it.label().to_string() == "Change r1c1 to 5");
    assert_eq!(tab.send::<Solver>(Action::Remedy(remedy.unwrap())).line(), SINGLES);
    assert!(tab.read(Solver::status).facts.starts_with("one solution"));
}

#[test]
fn the_players_mistakes_are_taken_back() {
    let tab = Tab::with_puzzle(SINGLES);
    let [remedy] = tab.write("r1c3=4 r1c4=2").press("s").model(remedies)[..] else { panic!() };
    assert_eq!(tab.read(Solver::status).headline, "Mistake");
    assert!(said(tab.model(conclusion).unwrap()).starts_with("There is a mistake"));
    assert_eq!(&tab.send::<Solver>(Action::Remedy(remedy)).line()[..4], "534.");
    assert_eq!(tab.playback(), None, "the solution is not given away");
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
    assert!(tab.read(Solver::status).detail.contains("SE at least 9.0"));
    let at_once = solved(FAMOUS[0].cells).playback().unwrap();
    assert_eq!(playback.sequence().steps, at_once.sequence().steps);
}

#[test]
fn a_time_is_never_zero() {
    let shown = [0, 49, 100, 9_940, 9_960, 1_234_567].map(duration);
    assert_eq!(shown, ["under 1 ms", "under 1 ms", "0.1 ms", "9.9 ms", "10 ms", "1235 ms"]);
}

fn labels(tab: &Tab) -> Vec<String> {
    tab.model(remedies).into_iter().map(|remedy| remedy.label().to_string()).collect()
}

#[test]
fn a_typo_that_leaves_several_solutions_is_corrected_with_one_press() {
    let tab = solved(&EXAMPLE.replacen('6', "1", 1));
    let offered = ["Change r1c6 to 6", "Change r1c6 to 9", "Show solution 1", "Show solution 2"];
    assert_eq!(labels(&tab), offered);
    assert_eq!(tab.send::<Solver>(Action::Remedy(tab.model(remedies)[0])).line(), EXAMPLE);
}

#[test]
fn every_correction_is_offered_and_only_the_likeliest_are_marked() {
    use ninefold_step::{Role, Shape};

    let typed = "........868.7.1..31....376..6.......94.3.8.17.......8..271....43..6.5.714........";
    let tab = solved(typed);
    assert!(labels(&tab)[..3].contains(&"Change r6c8 to 9".to_owned()));
    let marked = [("r2c6", Role::Clash), ("r4c2 r6c8", Role::Extra)]
        .map(|(cells, role)| Shape::cells(cells.parse::<ninefold_grid::CellSet>().unwrap(), role));
    assert_eq!(scene(&tab).shapes, marked);
    assert_eq!(labels(&tab).len(), 13);
    for remedy in tab.model(remedies) {
        let status = solved(typed).send::<Solver>(Action::Remedy(remedy)).read(Solver::status);
        assert!(status.facts.starts_with("one solution"), "{}", remedy.label());
    }
}

#[test]
fn the_solutions_follow_three_corrections_unless_a_missing_clue_is_likelier() {
    let place = |cells: &str| {
        let tab = solved(cells);
        let labels = labels(&tab);
        assert!(labels.len() > 5, "{labels:?}");
        let words = said(tab.model(conclusion).unwrap());
        let place = labels.iter().position(|label| label == "Show solution 1").unwrap();
        (place, words.contains("a clue is probably missing"))
    };
    let typo = "2.4...3.9...46..........1..1....8453.8.....9.4327....8..3..........41...6.5...9.2";
    let lost = "....4...9...6.2.8..5..9...7..8..9.25.........54.1..6..1......5..3.4.1...4...3....";
    assert_eq!(place(typo), (3, false));
    assert_eq!(place(lost), (0, true));
}

/// Its easiest path has several steps above Medium, where two will do.
const HAS_A_SHORTCUT: &str =
    "1..5....2.2.7...3...3.6.1..........8.4..5..9.6.2........6...4...5...3.7.8....4..9";

fn shown_key_steps(tab: &Tab) -> usize {
    ninefold_step::key_steps(&tab.playback().unwrap().sequence().steps)
}

/// Chooses the shortest path, and lets the worker get as far as the search for it.
fn searching(cells: &str) -> Tab {
    let tab = Tab::with_puzzle(cells);
    tab.change(|model| model.change_settings(|settings| settings.choices.shortest = true));
    tab.press_without_waiting("s", false);
    while tab.read(Solver::search_percent).is_none() {
        tab.browser.advance(&tab.browser.jobs()[0]);
    }
    tab
}

#[test]
fn the_shortest_path_takes_the_place_of_the_easiest_and_says_what_it_saved() {
    let tab = solved(HAS_A_SHORTCUT);
    let easiest = shown_key_steps(&tab);
    assert!(easiest > 2 && tab.read(Solver::offers_paths));

    tab.send::<Solver>(Action::TakeShortest(true));
    assert_eq!((shown_key_steps(&tab), tab.place()), (2, Some(Place::End)));
    let remark = tab.read(|solver: &Solver, _| solver.shortest_remark());
    assert_eq!(remark.unwrap(), format!("The easiest has {easiest} key steps."));
    assert!(tab.read(Solver::status).detail.contains("SE 8."));

    assert_eq!(shown_key_steps(tab.send::<Solver>(Action::TakeShortest(false))), easiest);
}

#[test]
fn there_is_no_choice_of_paths_where_it_could_make_no_difference() {
    assert!(!solved(SINGLES).read(Solver::offers_paths));
    let tab = solved(&".".repeat(81));
    assert!(!tab.send::<Solver>(Action::TakeShortest(true)).read(Solver::offers_paths));
    assert!(said(tab.model(conclusion).unwrap()).starts_with("More than one solution"));
}

#[test]
fn the_easiest_path_can_be_read_while_the_shortest_is_sought() {
    let tab = searching(HAS_A_SHORTCUT);
    assert!(shown_key_steps(&tab) > 2);
    tab.press_without_waiting("n", false);
    let reading = tab.playback().unwrap().step().cloned();
    assert_eq!(tab.wait().playback().unwrap().step().cloned(), reading);
    assert_eq!(shown_key_steps(&tab), 2);
}

#[test]
fn cancelling_the_search_keeps_the_easiest_path_and_the_place_in_it() {
    let tab = searching(HAS_A_SHORTCUT);
    tab.press_without_waiting("n", false);
    let before = tab.playback();
    // The second press of a double tap finds nothing to cancel.
    tab.send::<Solver>(Action::Cancel).send::<Solver>(Action::Cancel);
    assert!(tab.browser.jobs().is_empty() && tab.read(Solver::search_percent).is_none());
    assert_eq!(tab.playback(), before);
    assert!(!tab.model(|model| model.link().shortest));
}

#[test]
fn a_link_opens_the_step_that_it_numbers_on_the_path_that_it_names() {
    let sender = solved(HAS_A_SHORTCUT);
    let steps = |tab: &Tab| tab.playback().unwrap().sequence().steps.clone();
    let easiest = steps(&sender);
    let shortest = steps(sender.send::<Solver>(Action::TakeShortest(true)));
    let index = shortest.iter().position(|step| step.level.is_key()).unwrap();
    assert!(sender.model(|model| model.address().to_string()).ends_with("&path=shortest"));

    let reader = Tab::open();
    for (path, steps) in [("&path=shortest", &shortest), ("", &easiest)] {
        let link = format!("#p={HAS_A_SHORTCUT}{path}&step={}", index + 1).parse().unwrap();
        reader.change(move |model| model.open_link(&link));
        assert_eq!(reader.wait().playback().unwrap().step(), Some(&steps[index]), "{path}");
    }
}
