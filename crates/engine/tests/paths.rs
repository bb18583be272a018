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
    assert_eq!(rating(easter_monster).unwrap(), "SE at least 9.0");
}

#[test]
fn a_puzzle_beyond_all_reason_ends_in_labelled_search_with_no_endless_step() {
    // A minimal sukaku from the test data of tdoku.
    let marks = concat!(
        ".23.567..12...67891...5....1....6.8..2.45.789.234....912345678912.4567.91..4.6789",
        "123456..9.234567..123.56.891234.6..9....567..1.34..7891..45.78.1.34567.9....5...9",
        "12.4...8912.45678.12345678..234.6..9..34...8912345.78.1.345678.12.4.67891234.6...",
        ".23.567891234.6..91.3.56.891.34567891.34567891.3456.....345....1.3.5.7.9123456..9",
        "12..5.7.9123.567891.3..678912.4567.9...45.78.1..4..7..1234..789.23.56789.2345678.",
        "12.456789.234.67.912.4....912.456789123.56789.2.4567.9123.....91..4..7.9123.5..8.",
        "123..67.912....7..12.45678.1234.678912345678.12.45.789123.5678.......7..12.456789",
        "1234.67.9123456.8.1234.6.8912345..8912345.78912...678912.45678912345.789123..67.9",
        ".23.567.9123..6..91.34.67..12.456789.23....8912345.78.12.4.67891...5.7...2..5.789",
    );
    let assessment = assess(&Position::new(&ninefold_formats::read_one(marks).unwrap()).unwrap());
    let path = assessment.explain(&Techniques::default());
    assert!(path.guessed() && path.unsound.is_empty());
    let mut position = assessment.position.clone();
    for ProvedStep { step, proof, .. } in &path.steps {
        assert!(proof.as_ref().is_none_or(|proof| proof.placements() <= 200));
        assert!(step.explanation.to_string().len() < 30_000, "{}", step.notation());
        step.effects.apply(&mut position);
    }
    assert!(position.is_solved());
    assert_eq!(assessment.rating().unwrap().label(), "SE at least 9.0");
}

#[test]
fn a_path_misses_no_easier_step_by_looking_only_at_what_changed() {
    let techniques = Techniques::default();
    let puzzles = [Level::Expert, Level::Master].map(|it| Bank::BUILT_IN.puzzles(it).take(15));
    for grid in puzzles.into_iter().flatten() {
        let assessment = assess(&Position::try_from(grid).unwrap());
        let path = assessment.explore(&techniques).unabridged();
        for (position, proved) in along(&assessment.position, &path.steps) {
            let easiest = assess(&position).next_step(&techniques).steps.remove(0).step;
            assert_eq!(proved.step.cost, easiest.cost, "{grid}: {}", easiest.notation());
        }
    }
}
