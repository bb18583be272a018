//! Runs as tables. In each, the first row is the header.

use ninefold_step::Level;

use crate::{Contender, Run};

/// The runs of one method at one level.
pub(crate) struct Group {
    pub finished: usize,
    pub over_budget: usize,
    /// Microseconds, nodes and backtracks, over the runs that finished.
    pub totals: [f64; 3],
}

impl Group {
    pub const TIME: usize = 0;
    pub const NODES: usize = 1;

    pub fn of(runs: &[Run], is_member: impl Fn(&Run) -> bool) -> Self {
        let mut group = Self { finished: 0, over_budget: 0, totals: [0.0; 3] };
        for run in runs.iter().filter(|run| is_member(run)) {
            if run.out_of_budget {
                group.over_budget += 1;
            } else {
                let figures = [run.micros, run.nodes as f64, run.backtracks as f64];
                group.totals = std::array::from_fn(|index| group.totals[index] + figures[index]);
                group.finished += 1;
            }
        }
        group
    }

    pub fn mean(&self, index: usize) -> Option<f64> {
        (self.finished > 0).then(|| self.totals[index] / self.finished as f64)
    }
}

fn level_name(level: Option<Level>) -> &'static str {
    level.map_or("Improper", Level::name)
}

fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.to_owned()).collect()
}

pub(crate) fn count(mean: f64) -> String {
    ninefold_step::grouped(mean.round() as u64)
}

/// Such as "4.2 ms".
pub(crate) fn time(micros: f64) -> String {
    let (value, unit) = match micros {
        ..999.5 => (micros, "µs"),
        ..999_500.0 => (micros / 1e3, "ms"),
        _ => (micros / 1e6, "s"),
    };
    match (value * 10.0).round() as u64 {
        tenths @ ..100 if tenths % 10 != 0 => format!("{}.{} {unit}", tenths / 10, tenths % 10),
        _ => format!("{} {unit}", count(value)),
    }
}

/// Averages and totals for each level and method, and then for all levels together. Runs that hit
/// the budget are counted apart.
pub fn summary(runs: &[Run]) -> Vec<Vec<String>> {
    let mut table = vec![row(&[
        "Level",
        "Method",
        "Solved",
        "Mean time",
        "Mean nodes",
        "Mean backtracks",
        "Total time",
        "Total nodes",
        "Total backtracks",
    ])];
    let levels = Level::ALL.into_iter().map(Some).chain([None]).map(level_name);
    for (level, contender) in levels.chain(["All"]).flat_map(|l| Contender::ALL.map(|c| (l, c))) {
        let is_in_level = |run: &Run| level == "All" || level_name(run.level) == level;
        let group = Group::of(runs, |run| run.contender == contender && is_in_level(run));
        let solved = match (group.finished, group.over_budget) {
            (0, 0) => continue,
            (finished, 0) => finished.to_string(),
            (finished, over) => format!("{finished} ({over} over budget)"),
        };
        let write = |index, value| if index == Group::TIME { time(value) } else { count(value) };
        let means = (0..3).map(|index| group.mean(index).map(|mean| write(index, mean)));
        let totals =
            (0..3).map(|index| group.mean(index).map(|_| write(index, group.totals[index])));
        let figures = means.chain(totals).map(|figure| figure.unwrap_or_else(|| "–".to_owned()));
        table.push(row(&[level, contender.name(), &solved]).into_iter().chain(figures).collect());
    }
    table
}

pub fn per_board(runs: &[Run]) -> Vec<Vec<String>> {
    let header = row(&["Board", "Level", "Method", "Time", "Nodes", "Backtracks"]);
    let line = |(index, run): (usize, &Run)| {
        let number = (index / Contender::ALL.len() + 1).to_string();
        let nodes =
            if run.out_of_budget { "over budget".to_owned() } else { count(run.nodes as f64) };
        let finished = |figure: String| if run.out_of_budget { "–".to_owned() } else { figure };
        let (time, backtracks) =
            (finished(time(run.micros)), finished(count(run.backtracks as f64)));
        row(&[&number, level_name(run.level), run.contender.name(), &time, &nodes, &backtracks])
    };
    [header].into_iter().chain(runs.iter().enumerate().map(line)).collect()
}

pub fn csv(runs: &[Run]) -> String {
    let mut csv = "puzzle,level,method,nodes,backtracks,micros,out_of_budget\n".to_owned();
    for &Run { puzzle, level, contender, nodes, backtracks, micros, out_of_budget } in runs {
        let (level, method) = (level.map_or("", Level::id), contender.id());
        let tenths = (micros * 10.0).round() as u64;
        let micros = format!("{}.{}", tenths / 10, tenths % 10);
        csv +=
            &format!("{puzzle},{level},{method},{nodes},{backtracks},{micros},{out_of_budget}\n");
    }
    csv
}
