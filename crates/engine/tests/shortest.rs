//! Paths with as few key steps as can be found.

mod support;

use ninefold_engine::{
    Argument, Assessment, Judgement, Path, ProvedStep, Techniques, assess, conclusions,
    generate::Bank,
};
use ninefold_grid::Position;
use ninefold_proof::{Proof, check};
use ninefold_step::{FAMOUS, Level, catalogue::Family};
use support::{along, position};

fn bank(level: Level, count: usize) -> impl Iterator<Item = Assessment> {
    Bank::BUILT_IN.puzzles(level).take(count).map(|grid| assess(&Position::try_from(grid).unwrap()))
}

fn largest_net(path: &Path) -> usize {
    let nets = path.steps.iter().filter(|it| it.step.technique().family == Family::Forcing);
    nets.filter_map(|net| net.proof.as_ref()).map(Proof::placements).max().unwrap_or(0)
}

/// Checks all that holds of any shortest path, and gives the key steps of the usual one and of it.
fn compared(puzzle: &Assessment, techniques: &Techniques, max_level: Option<Level>) -> [usize; 2] {
    let name = puzzle.position.digits();
    let (usual, shortest) =
        (puzzle.explain(techniques), puzzle.explain_shortest(techniques, max_level));
    assert_eq!(shortest.unsound, [], "{name}");
    assert!(shortest.key_steps() < usual.key_steps() || shortest == usual, "{name}");
    assert!(Some(shortest.level()) <= max_level.max(Some(usual.level())), "{name}");
    assert!(largest_net(&shortest) <= largest_net(&usual).max(8), "{name}");

    let mut end = puzzle.position.clone();
    for (position, ProvedStep { step, proof, .. }) in along(&puzzle.position, &shortest.steps) {
        assert!(techniques.contains(step.technique()), "{name}: {}", step.name);
        assert!(check(&position, proof.as_ref().unwrap(), &conclusions(&step.effects)).is_ok());
        if step.is_argument() {
            let judged = step.notation().parse::<Argument>().unwrap().check(&position);
            assert!(matches!(judged, Ok(Judgement::Proves(_))), "{name}: {}", step.notation());
        }
        step.effects.apply(&mut end);
    }
    assert_eq!(Some(end.digits()), puzzle.verdict.solution(), "{name}");
    [usual.key_steps(), shortest.key_steps()]
}

fn totals(counts: impl Iterator<Item = [usize; 2]>) -> [usize; 2] {
    counts.fold([0; 2], |[usual, shortest], more| [usual + more[0], shortest + more[1]])
}

#[test]
fn a_shortest_path_is_proved_no_harder_and_much_shorter() {
    let puzzles =
        bank(Level::Hard, 30).chain(bank(Level::Expert, 30)).chain(bank(Level::Master, 5));
    let [usual, shortest] = totals(puzzles.map(|it| compared(&it, &Techniques::default(), None)));
    assert!(shortest * 3 < usual * 2, "{shortest} of {usual}");
}

#[test]
fn a_higher_level_saves_more_steps() {
    let [own, master] = [None, Some(Level::Master)].map(|level| {
        totals(bank(Level::Expert, 20).map(|it| compared(&it, &Techniques::default(), level)))[1]
    });
    assert!(master < own, "{master} against {own}");
}

#[test]
fn it_keeps_to_the_techniques_that_are_switched_on() {
    for family in [Family::Singles, Family::Subsets, Family::Chains] {
        let techniques = Techniques::default()
            .filter(|it| it.family != family || matches!(it.id, "hidden-single" | "hidden-triple"));
        bank(Level::Expert, 6).for_each(|puzzle| _ = compared(&puzzle, &techniques, None));
    }
}

#[test]
fn a_published_one_step_solution_is_matched() {
    let urhegyi =
        "1..5....2.2.7...3...3.6.1..........8.4..5..9.6.2........6...4...5...3.7.8....4..9";
    assert_eq!(
        compared(&assess(&position(urhegyi)), &Techniques::default(), Some(Level::Master))[1],
        1
    );
}

#[test]
fn nested_nets_grow_no_larger() {
    let [usual, shortest] =
        compared(&assess(&position(FAMOUS[0].cells)), &Techniques::default(), None);
    assert!(shortest < usual);
}

#[test]
fn where_logic_fails_it_is_the_usual_path() {
    let easy = Techniques::default().filter(|technique| technique.level <= Level::Hard);
    let several =
        "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";
    let improper =
        [several, &format!("{:.<81}", "12345678.........9")].map(|it| assess(&position(it)));
    for puzzle in bank(Level::Master, 3).chain(improper) {
        assert_eq!(puzzle.explain_shortest(&easy, None), puzzle.explain(&easy));
    }
}

#[test]
fn a_search_in_stages_makes_progress_and_ends_where_one_in_a_run_does() {
    let techniques = Techniques::default();
    let puzzle = bank(Level::Master, 1).next().unwrap();
    let mut search = puzzle.explore(&techniques).shortest_search(None);
    let mut percents = vec![search.percent()];
    while search.advance() {
        percents.push(search.percent());
    }
    assert!(percents.is_sorted() && percents[0] < percents[percents.len() - 1], "{percents:?}");
    assert_eq!(search.path(), puzzle.explain_shortest(&techniques, None));
}
