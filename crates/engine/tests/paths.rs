//! Whole solves, and the puzzles that the generator makes for them.

mod support;

use ninefold_engine::{
    ProvedStep, Techniques, assess,
    generate::{Bank, Random, Wanted},
};
use ninefold_grid::Position;
use ninefold_proof::check;
use ninefold_step::{Level, StepKind, catalogue};
use support::{along, position, puzzles};

#[test]
fn a_path_ends_at_the_solution_and_every_step_changes_the_position() {
    for puzzle in puzzles(3, 200) {
        let path = puzzle.assessment().explain(&Techniques::default());
        assert_eq!(path.unsound, []);
        let mut position = puzzle.position();
        for proved in &path.steps {
            let before = position.clone();
            proved.step.effects.apply(&mut position);
            assert_ne!(position, before);
            assert_eq!(proved.proof.is_none(), proved.step.kind == StepKind::Search);
        }
        assert_eq!(*position.digits(), puzzle.solution);
    }
}

#[test]
fn backtracking_waits_until_logic_fails_and_logic_then_resumes() {
    let singles = Techniques::default().filter(|technique| technique.level == Level::Easy);
    let puzzle = Wanted::default().of_level(Level::Hard).generate(&mut Random::new(4)).unwrap();
    let path = puzzle.assessment().explain(&singles);
    assert!(path.guessed());
    assert_eq!(path.steps.last().unwrap().step.kind, StepKind::Single);
    for (position, proved) in along(&puzzle.position(), &path.steps) {
        let stuck = assess(&position).all_steps(&singles).steps.is_empty();
        assert_eq!(proved.step.kind == StepKind::Search, stuck);
    }
}

#[test]
fn with_several_solutions_the_path_stops_where_logic_does() {
    let start = position(
        "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.",
    );
    let path = assess(&start).explain(&Techniques::default());
    assert!(!path.steps.is_empty() && !path.guessed());
}

#[test]
fn every_puzzle_of_the_bank_has_one_solution_and_its_level_in_any_disguise() {
    let mut random = Random::new(5);
    for level in Level::ALL {
        assert_eq!(Bank::BUILT_IN.puzzles(level).count(), 100);
        let disguised = (0..20).map(|_| Bank::BUILT_IN.pick(level, &mut random).unwrap());
        for grid in Bank::BUILT_IN.puzzles(level).chain(disguised) {
            let assessment = assess(&Position::try_from(grid).unwrap());
            assert!(assessment.verdict.solution().is_some(), "{grid}");
            assert_eq!(assessment.explore(&Techniques::default()).level(), level, "{grid}");
            assert!(grid.filled().iter().all(|cell| grid[cell.opposite()].is_some()), "{grid}");
        }
    }
}

#[test]
fn the_bank_is_what_its_seeds_give() {
    for (seed, level) in (1..).zip(Level::ALL) {
        let first =
            Wanted::default().of_level(level).generate(&mut Random::for_job(seed, 0)).unwrap();
        assert_eq!(
            Bank::BUILT_IN.puzzles(level).next(),
            Some(first.givens),
            "run `cargo xtask bank`"
        );
    }
}

#[test]
fn the_catalogue_runs_from_easy_to_hard_with_no_id_twice() {
    assert!(catalogue::ALL.is_sorted_by_key(|technique| technique.cost));
    assert!(catalogue::ALL.is_sorted_by_key(|technique| technique.level));
    for technique in catalogue::ALL {
        assert!(std::ptr::eq(catalogue::by_id(technique.id).unwrap(), technique));
    }
}

/// How many patterns could go with every later proof still passing.
fn spare_steps(start: &Position, steps: &[ProvedStep]) -> usize {
    let holds = |(position, proved): (Position, &ProvedStep)| {
        let effects = proved.step.effects;
        let claims = ninefold_engine::conclusions(&effects);
        check(&position, proved.proof.as_ref().unwrap(), &claims).is_ok()
    };
    let is_spare = |&index: &usize| {
        steps[index].step.kind == StepKind::Pattern
            && along(start, &[&steps[..index], &steps[index + 1..]].concat()).all(holds)
    };
    (0..steps.len()).filter(is_spare).count()
}

#[test]
fn shortening_drops_spare_steps_and_adds_no_harder_one() {
    let techniques = Techniques::default();
    let mut spare = [0, 0];
    for grid in Bank::BUILT_IN.puzzles(Level::Expert).take(40) {
        let assessment = assess(&Position::try_from(grid).unwrap());
        let paths = [assessment.explore(&techniques).unabridged(), assessment.explain(&techniques)];
        assert!(paths[1].hardest().unwrap().cost <= paths[0].hardest().unwrap().cost);
        assert_eq!(paths[1].unsound, []);
        for (spare, path) in spare.iter_mut().zip(&paths) {
            *spare += spare_steps(&assessment.position, &path.steps);
        }
    }
    // A few stay because a later step would lose its named shape, though not its proof.
    assert!(spare[0] > 100 && spare[1] * 15 < spare[0], "{spare:?}");
}

#[test]
fn streamed_steps_are_the_unabridged_path() {
    let grid = Bank::BUILT_IN.puzzles(Level::Master).next().unwrap();
    let assessment = assess(&Position::try_from(grid).unwrap());
    let techniques = Techniques::default();
    let mut explorer = assessment.explore(&techniques);
    let mut streamed = Vec::new();
    while explorer.advance() {
        streamed.extend(explorer.fresh_steps().steps);
    }
    assert_eq!(streamed, explorer.unabridged().steps);
}

#[test]
fn famous_puzzles_need_no_guess() {
    for famous in ninefold_step::FAMOUS {
        let assessment = assess(&position(famous.cells));
        assert!(assessment.verdict.solution().is_some(), "{}", famous.name);
        let path = assessment.explain(&Techniques::default());
        assert!(!path.guessed() && path.unsound.is_empty(), "{}", famous.name);
    }
}

#[test]
fn uniqueness_is_not_assumed_where_there_are_several_solutions() {
    let rectangle = support::sketch("r1c1:12 r1c2:12 r4c1:12 r4c2:123");
    let found = assess(&rectangle).all_steps(&Techniques::named("uniqueness").unwrap());
    assert_eq!(found.steps, []);
}

#[test]
fn ratings_follow_the_scale() {
    let rating = |line: &str| assess(&position(line)).rating().map(|rating| rating.label());
    let nearly_full =
        "53467891267219534819834256785976142342685379171392485696153728428741963534528617.";
    assert_eq!(rating(nearly_full).unwrap(), "SE 1.0 (estimate)");
    assert_eq!(rating(&nearly_full.replace('.', "9")), None);
    assert_eq!(rating(&".".repeat(81)), None);
    let easter_monster =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    assert_eq!(rating(easter_monster).unwrap(), "SE 11.5 (coarse estimate)");
}
