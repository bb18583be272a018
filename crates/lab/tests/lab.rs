use std::cell::Cell;

use ninefold_comparison::{BUDGET, Class, Contender, Measurement};
use ninefold_engine::{
    generate::{Bank, Puzzle, Random},
    search::textbook::{Method, Search},
};
use ninefold_grid::{Grid, Position};
use ninefold_lab::{Trial, bank_trials};
use ninefold_step::{EXAMPLE, Level};

/// On a clock that gains 5 ms at each reading, so that every run takes 10 ms.
fn measure(line: &str, budget: u64) -> Measurement {
    let now = Cell::new(0.0);
    let trial = Trial::new(&format!("{line:.<81}").parse::<Grid>().unwrap().into());
    trial.run(budget, &|| now.replace(now.get() + 5.0))
}

#[test]
fn every_puzzle_is_classed_and_none_is_dropped() {
    let measured = |line| {
        let Measurement { class, runs, .. } = measure(line, BUDGET);
        (class, runs.len())
    };
    assert_eq!(measured(EXAMPLE), (Class::Proper(Level::Hard), 8));
    assert_eq!(measured("1234567..........9"), (Class::NoSolution, 8));
    assert_eq!(measured("1"), (Class::SeveralSolutions, 8));
    assert_eq!(measured("11"), (Class::RepeatedDigit, 0));
}

#[test]
fn a_run_has_its_time_and_stops_at_the_budget() {
    let measurement = measure(EXAMPLE, 1000);
    let run = |method| {
        let run = measurement.run(Contender::Textbook(method)).unwrap();
        (run.nodes, run.out_of_budget, run.micros)
    };
    assert_eq!(run(Method::Plain), (1000, true, 10_000.0));
    assert_eq!(run(Method::Mrv), (229, false, 10_000.0));
}

#[test]
fn the_bank_gives_puzzles_of_each_level() {
    let now = Cell::new(0.0);
    let class = |trial: &Trial| trial.run(1, &|| now.replace(now.get() + 5.0)).class;
    let classes: Vec<Class> = bank_trials(Bank::BUILT_IN, 1).iter().map(class).collect();
    assert_eq!(classes, Level::ALL.map(Class::Proper));
}

/// An independent prototype found about 19,900, 200, 19,300 and 165 on puzzles of this kind.
#[test]
fn median_nodes_on_minimal_puzzles_are_of_the_expected_size() {
    let puzzles: Vec<Position> = (0..100)
        .map(|job| Puzzle::random(&mut Random::for_job(1, job), false).position())
        .collect();
    let medians = [Method::Plain, Method::Mrv, Method::Lcv, Method::MrvLcv].map(|method| {
        let nodes = |puzzle| {
            let mut search = Search::new(puzzle, method);
            search.run(100_000);
            search.counts().nodes
        };
        let mut nodes: Vec<u64> = puzzles.iter().map(nodes).collect();
        nodes.sort();
        nodes[50]
    });
    for (median, expected) in medians.into_iter().zip([19_900, 200, 19_300, 165]) {
        assert!((expected / 2..expected * 2).contains(&median), "{medians:?}");
    }
}
