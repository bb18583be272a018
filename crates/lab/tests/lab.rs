use std::cell::Cell;

use ninefold_comparison::{Axis, Chart, Run, Table, csv, svg};
use ninefold_engine::{
    generate::{Bank, Puzzle, Random},
    search::textbook::{Method, Search},
};
use ninefold_grid::{Grid, Position};
use ninefold_lab::{Trial, Watch, bank_trials};

const PUZZLE: &str =
    "75...6.......8..456.8..4..3.......28.6.938.1.87.......5..2..4.992..4.......8...51";

fn position() -> Position {
    Position::try_from(PUZZLE.parse::<Grid>().unwrap()).unwrap()
}

/// On a clock that gains 5 ms at each reading, so that every run takes 10 ms.
fn run(trial: &Trial, budget: u64) -> [Run; 6] {
    let now = Cell::new(0.0);
    trial.run(budget, &|| now.replace(now.get() + 5.0))
}

#[test]
fn a_search_in_slices_does_what_it_does_in_one_go() {
    for method in Method::ALL {
        let (mut whole, mut watch) =
            (Search::new(&position(), method), Watch::new(&position(), method));
        whole.run(Search::BUDGET);
        while !watch.is_over {
            watch.advance(&position(), 7, Search::BUDGET);
        }
        assert_eq!((watch.counts, &watch.grid), (whole.counts(), whole.grid()));
        assert_eq!(watch.heat()[0], 0, "a clue is never tried");
    }
}

#[test]
fn each_move_is_told() {
    let told = |method, moves| {
        let mut watch = Watch::new(&position(), method);
        watch.advance(&position(), moves, 3);
        watch.words
    };
    let opening =
        "Choose r1c3, which is the next empty cell. It will try 1, 2, 3, 4 and 9, in that order.";
    assert_eq!(told(Method::Plain, 1), opening);
    assert_eq!(told(Method::Plain, 2), "Try 1 in r1c3.");
    assert!(told(Method::Mrv, 1).contains("fewest digits"));
    assert!(told(Method::Lcv, 1).contains("options from other cells"));
    assert_eq!(told(Method::Plain, 99), "Stopped at the budget of 3 nodes, with no solution yet.");
}

#[test]
fn a_run_over_budget_is_shown_and_never_averaged() {
    let trial = Trial::new(position());
    let runs = [run(&trial, 10), run(&trial, 1_000_000)].concat();
    let plain = &Table::summary(&runs).rows[0];
    assert_eq!(plain[..4], ["Hard", "Plain", "1 (1 over budget)", "10 ms"]);
    assert_eq!(plain[4].replace(',', ""), runs[6].nodes.to_string());
    assert_eq!(Table::summary(&runs[..6]).rows[0][2..5], ["0 (1 over budget)", "–", "–"]);
    assert!(csv(&runs).lines().nth(1).unwrap().ends_with(",true"));
    assert!(svg(&Chart::new(&runs, Axis::Nodes)).contains("hit the budget"));
}

#[test]
fn the_chart_has_a_named_line_for_each_method() {
    let runs: Vec<Run> =
        bank_trials(Bank::BUILT_IN, 1).iter().flat_map(|trial| run(trial, 1 << 30)).collect();
    let svg = svg(&Chart::new(&runs, Axis::Nodes));
    assert_eq!(svg.matches("stroke-dasharray").count(), 6);
    assert!(svg.contains(">MRV+LCV<") && !svg.contains("budget"));
    assert_eq!(Table::summary(&runs).rows.len(), 6 * 6);
}

/// An independent prototype found about 19,900, 200, 19,300 and 165 on puzzles of this kind.
#[test]
fn median_nodes_on_minimal_puzzles_are_of_the_expected_size() {
    let puzzles: Vec<Position> = (0..100)
        .map(|job| Puzzle::random(&mut Random::for_job(1, job), false).position())
        .collect();
    let medians = Method::ALL.map(|method| {
        let nodes = |puzzle| {
            let mut search = Search::new(puzzle, method);
            search.run(100_000);
            search.counts().nodes
        };
        let mut nodes: Vec<u64> = puzzles.iter().map(nodes).collect();
        nodes.sort();
        nodes[50]
    });
    println!("{medians:?}");
    for (median, expected) in medians.into_iter().zip([19_900, 200, 19_300, 165]) {
        assert!((expected / 2..expected * 2).contains(&median), "{medians:?}");
    }
}
