//! The worker's side of the Lab.

use ninefold_comparison::{Axis, Chart, Run, Table, csv, svg};
use ninefold_engine::search::textbook::{Method, Search};
use ninefold_grid::{Position, Setup};
use ninefold_lab::{BUDGET, Trial, Watch};

use crate::{Comparison, Frame, News, decode, encode};

/// Milliseconds between reports.
const PATIENCE: f64 = 400.0;
/// The rows of the table of single boards. The CSV has them all.
const MOST_ROWS: usize = 600;

pub fn watch(position: &Position, searches: &[(usize, Vec<u8>)], moves: u32) -> News {
    let frame = |(method, state): &(usize, Vec<u8>)| {
        let fresh = || Watch::new(position, Method::ALL[method % Method::ALL.len()]);
        let mut watch = decode(state).unwrap_or_else(fresh);
        watch.advance(position, moves, Search::BUDGET);
        let (state, heat) = (encode(&watch), watch.heat());
        let Watch { grid, cell, words, depth, counts, is_over, .. } = watch;
        let figures = [depth as u32, counts.nodes as u32, counts.backtracks as u32];
        Frame { state, grid, cell, words, figures, heat, is_over }
    };
    News::Watched(searches.iter().map(frame).collect())
}

pub fn compare(
    own: &[Setup],
    bank: Vec<Trial>,
    clock: &dyn Fn() -> f64,
    tell: &mut dyn FnMut(News),
) -> News {
    let positions: Vec<Position> = own.iter().flat_map(Position::new).collect();
    let total = positions.len() + bank.len();
    let (mut runs, mut due) = (Vec::new(), clock());
    for (done, trial) in positions.into_iter().map(Trial::new).chain(bank).enumerate() {
        if clock() >= due {
            tell(report(&runs, done, total));
            due = clock() + PATIENCE;
        }
        runs.extend(trial.run(BUDGET, clock));
    }
    report(&runs, total, total)
}

fn report(runs: &[Run], done: usize, total: usize) -> News {
    News::Compared(Box::new(Comparison {
        done,
        total,
        summary: rows(Table::summary(runs)),
        boards: rows(Table::per_board(&runs[..runs.len().min(MOST_ROWS)])),
        charts: [Axis::Nodes, Axis::Time]
            .map(|axis| svg(&Chart::new(runs, axis)).replace("white", "none"))
            .concat(),
        csv: csv(runs),
    }))
}

fn rows(table: Table) -> Vec<Vec<String>> {
    let headings = table.headings.iter().map(|&heading| heading.to_owned()).collect();
    [vec![headings], table.rows].concat()
}
