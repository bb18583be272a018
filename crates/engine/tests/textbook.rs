//! The four textbook searches.

mod support;

use ninefold_engine::search::textbook::{Method, Move, Outcome, Search};
use support::{position, puzzles, sketch};

#[test]
fn each_method_finds_the_solution_and_its_counts_add_up() {
    let mut totals = [0; 4];
    for puzzle in puzzles(11, 12) {
        for (method, total) in Method::ALL.into_iter().zip(&mut totals) {
            let mut search = Search::new(&puzzle.position(), method);
            assert_eq!(search.run(Search::BUDGET), Outcome::Solved(puzzle.solution));
            let counts = search.counts();
            assert_eq!(counts.nodes - counts.backtracks, puzzle.position().open().len() as u64);
            *total += counts.nodes;
        }
    }
    let [plain, mrv, lcv, both] = totals;
    assert!(mrv.max(both) * 10 < plain.min(lcv), "{totals:?}");
}

#[test]
fn the_heuristics_choose_the_cell_and_the_digit() {
    // 7 is gone from one peer of r5c5, so it constrains less than 3 does.
    let position = sketch("r5c5:37 r5c1:12345689 r1c2:23456789");
    let opening = |method| {
        let mut search = Search::new(&position, method);
        search.advance();
        let Move::Try(candidate) = search.advance() else { panic!("a try follows a choice") };
        candidate.to_string()
    };
    assert_eq!(Method::ALL.map(opening), ["r1c1=1", "r5c5=3", "r1c1=1", "r5c5=7"]);
}

#[test]
fn a_search_stops_at_its_budget_and_can_go_on() {
    let puzzle = puzzles(12, 1).next().unwrap();
    let mut whole = Search::new(&puzzle.position(), Method::Lcv);
    let mut paused = whole.clone();
    assert_eq!((paused.run(20), paused.counts().nodes), (Outcome::OutOfBudget, 20));
    assert_eq!(paused.run(u64::MAX), whole.run(u64::MAX));
    assert_eq!(paused.counts(), whole.counts());
}

#[test]
fn a_search_with_no_way_on_is_exhausted() {
    let stuck = position(&format!("{:.<81}", "1234567..........9"));
    for method in Method::ALL {
        assert_eq!(Search::new(&stuck, method).run(1000), Outcome::NoSolution);
    }
}
