//! Runs as tables.

use ninefold_step::Level;

use crate::{
    figures::{Figure, Group},
    run::{Contender, Run},
};

const NO_FIGURE: &str = "–";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub headings: &'static [&'static str],
    /// How many columns say what a row is about. Figures follow them.
    pub labels: usize,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Means and totals for each level and method, and then for all levels together.
    pub fn summary(runs: &[Run]) -> Self {
        let mut rows = Vec::new();
        let levels = Level::ALL.into_iter().map(Some).chain([None]).map(level_name);
        for level in levels.chain(["All"]) {
            let is_in_level = |run: &Run| level == "All" || level_name(run.level) == level;
            for contender in Contender::ALL {
                let group = Group::of(runs, |run| run.contender == contender && is_in_level(run));
                rows.extend(summary_row(level, contender, &group));
            }
        }
        let headings = &[
            "Level",
            "Method",
            "Solved",
            "Mean time",
            "Mean nodes",
            "Mean backtracks",
            "Total time",
            "Total nodes",
            "Total backtracks",
        ];
        Self { headings, labels: 2, rows }
    }

    pub fn per_board(runs: &[Run]) -> Self {
        let row = |(index, run): (usize, &Run)| {
            let board = (index / Contender::ALL.len() + 1).to_string();
            let figures = match run.out_of_budget {
                true => [NO_FIGURE, "over budget", NO_FIGURE].map(String::from),
                false => Figure::ALL.map(|figure| figure.write(figure.of(run))),
            };
            [[board, level_name(run.level).into(), run.contender.name().into()], figures].concat()
        };
        let headings = &["Board", "Level", "Method", "Time", "Nodes", "Backtracks"];
        Self { headings, labels: 3, rows: runs.iter().enumerate().map(row).collect() }
    }
}

fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("Improper", Level::name)
}

fn summary_row(level: &str, contender: Contender, group: &Group) -> Option<Vec<String>> {
    let solved = match (group.finished.len(), group.over_budget) {
        (0, 0) => return None,
        (finished, 0) => finished.to_string(),
        (finished, over) => format!("{finished} ({over} over budget)"),
    };
    let write = |figure: Figure, value: Option<f64>| {
        value.map_or(NO_FIGURE.into(), |value| figure.write(value))
    };
    let means = Figure::ALL.map(|figure| write(figure, group.mean(figure)));
    let totals = Figure::ALL.map(|figure| write(figure, group.total(figure)));
    Some([[level.into(), contender.name().into(), solved], means, totals].concat())
}

pub fn csv(runs: &[Run]) -> String {
    let mut csv = "puzzle,level,method,nodes,backtracks,micros,out_of_budget\n".to_owned();
    for &Run { puzzle, level, contender, nodes, backtracks, micros, out_of_budget } in runs {
        let level = level.map_or("", Level::id);
        let method = contender.id();
        let tenths = (micros * 10.0).round() as u64;
        let micros = format!("{}.{}", tenths / 10, tenths % 10);
        csv +=
            &format!("{puzzle},{level},{method},{nodes},{backtracks},{micros},{out_of_budget}\n");
    }
    csv
}
