//! Totals and means of runs, and how they are written.

use ninefold_step::grouped;

use crate::run::Run;

#[derive(Clone, Copy)]
pub enum Figure {
    Time,
    Nodes,
    Backtracks,
}

impl Figure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Nodes, Self::Backtracks];

    pub fn of(self, run: &Run) -> f64 {
        match self {
            Self::Time => run.micros,
            Self::Nodes => run.nodes as f64,
            Self::Backtracks => run.backtracks as f64,
        }
    }

    pub fn write(self, value: f64) -> String {
        match self {
            Self::Time => time(value),
            Self::Nodes | Self::Backtracks => count(value),
        }
    }
}

/// Some runs together. Those that hit the budget are counted, and left out of every figure.
pub struct Group<'a> {
    pub finished: Vec<&'a Run>,
    pub over_budget: usize,
}

impl<'a> Group<'a> {
    pub fn of(runs: &'a [Run], is_member: impl Fn(&Run) -> bool) -> Self {
        let members = runs.iter().filter(|run| is_member(run));
        let (cut_short, finished): (Vec<_>, _) = members.partition(|run| run.out_of_budget);
        Self { finished, over_budget: cut_short.len() }
    }

    pub fn total(&self, figure: Figure) -> Option<f64> {
        self.finished.iter().map(|run| figure.of(run)).reduce(|sum, value| sum + value)
    }

    pub fn mean(&self, figure: Figure) -> Option<f64> {
        Some(self.total(figure)? / self.finished.len() as f64)
    }
}

fn count(value: f64) -> String {
    grouped(value.round() as u64)
}

/// Such as "4.2 ms".
fn time(micros: f64) -> String {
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
