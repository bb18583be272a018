use ninefold_comparison::{
    Chart, Class, Contender, Figure, Measurement, Run, Table, csv, remarks, svg,
};
use ninefold_grid::{Cell, Digit, Grid};
use ninefold_step::Level;

const EASY: Class = Class::Proper(Level::Easy);
const BUDGET: u64 = 5000;

/// A puzzle of its own for each. Every method needs the nodes given, but Plain has a budget.
fn measured(puzzles: &[(Class, u64)]) -> Vec<Measurement> {
    let measurement = |(cell, &(class, nodes)): (Cell, &(Class, u64))| {
        let run = |contender| {
            let out_of_budget = nodes > BUDGET && contender == Contender::ALL[0];
            Run { contender, nodes, backtracks: nodes / 2, micros: 1500.0, out_of_budget }
        };
        let puzzle = Grid::from_fn(|other| Digit::new(1).filter(|_| other == cell));
        let runs = Contender::EXPORTED.into_iter().filter(|_| class != Class::RepeatedDigit);
        Measurement { puzzle, class, runs: runs.map(run).collect() }
    };
    Cell::all().zip(puzzles).map(measurement).collect()
}

fn rows(table: &Table, method: &str) -> Vec<String> {
    let rows = table.rows.iter().filter(|row| row.iter().any(|cell| cell == method));
    rows.map(|row| row.join("|")).collect()
}

#[test]
fn the_spread_shows_what_the_mean_hides() {
    let puzzles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 955].map(|nodes| (EASY, nodes));
    let table = Table::spread(&measured(&puzzles), Figure::Nodes);
    assert_eq!(rows(&table, "Norvig"), ["Norvig|5.5|100|955|96%|10"]);
}

#[test]
fn a_run_over_budget_is_shown_and_never_averaged() {
    let all = measured(&[(EASY, 10), (EASY, 9990)]);
    let summary = Table::summary(&all);
    assert_eq!(rows(&summary, "Plain")[0], "Easy|Plain|1 (1 over budget)|1.5 ms|10|5|1.5 ms|10|5");
    assert!(rows(&summary, "MRV")[0].starts_with("Easy|MRV|2|1.5 ms|5,000|"));
    assert_eq!(rows(&Table::spread(&all[1..], Figure::Nodes), "Plain ↑"), ["Plain ↑|–|–|–|–|0"]);
    assert!(remarks(&all)[0].starts_with("Over budget: Plain on 1 puzzle."));
    assert!(csv(&all).lines().nth(9).unwrap().ends_with(",easy,plain,9990,4995,1500.0,true"));
    for draw in [Chart::spread, Chart::by_level] {
        assert!(svg(&draw(&all, Figure::Nodes)).contains("budget"));
        assert!(!svg(&draw(&all[..1], Figure::Nodes)).contains("budget"));
    }
}

#[test]
fn a_puzzle_without_exactly_one_solution_is_counted_apart() {
    let improper = [Class::NoSolution, Class::SeveralSolutions, Class::RepeatedDigit];
    let all = measured(&[&[(EASY, 10)][..], &improper.map(|class| (class, 900))].concat());
    let summary = rows(&Table::summary(&all), "MRV");
    assert!(summary[1].starts_with("Improper|MRV|0 (2 improper)|1.5 ms|900|"));
    assert!(summary[2].starts_with("All|MRV|1|1.5 ms|10|"));
    assert_eq!(Table::spread(&all, Figure::Nodes), Table::spread(&all[..1], Figure::Nodes));
    assert_eq!(Chart::spread(&all, Figure::Nodes), Chart::spread(&all[..1], Figure::Nodes));
    let listed = Table::per_puzzle(&all, Figure::Nodes);
    assert_eq!(listed.rows[3].join("|"), "4|Repeated digit|–|–|–|–|–|–|–|–");
    let remark = "Counted apart: 1 puzzle with no solution, 1 puzzle with several solutions and \
                  1 puzzle with a digit twice in a row, column or box.";
    assert_eq!(remarks(&all), [remark]);
}

#[test]
fn copies_of_a_puzzle_are_pointed_out() {
    let once = measured(&[(EASY, 10)]);
    assert_eq!(remarks(&once), [""; 0]);
    assert!(remarks(&[&once[..]; 3].concat())[0].starts_with("2 puzzles are copies"));
}

#[test]
fn a_chart_names_every_method_and_keeps_its_words_in_view() {
    for puzzles in [&[][..], &[(EASY, 0)], &[(EASY, 0), (Class::Proper(Level::Hard), 100_000_000)]]
    {
        for (draw, figure) in [Chart::spread, Chart::by_level]
            .into_iter()
            .flat_map(|draw| Figure::ALL.map(|figure| (draw, figure)))
        {
            let chart = draw(&measured(puzzles), figure);
            let size: Vec<i32> = chart.view_box().split(' ').flat_map(str::parse).collect();
            for label in &chart.labels {
                assert!((0..size[2]).contains(&label.x) && (0..size[3]).contains(&label.y));
            }
            for contender in Contender::ALL {
                assert!(chart.labels.iter().any(|label| label.text == contender.label()));
            }
        }
    }
}
