//! Totals, means and quantiles of runs, and how they are written.

use ninefold_step::grouped;

use crate::measurement::{Class, Contender, Measurement, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Time,
    Nodes,
    Backtracks,
}

impl Figure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Nodes, Self::Backtracks];

    /// For the middle of a sentence.
    pub fn name(self) -> &'static str {
        ["time", "nodes", "backtracks"][self as usize]
    }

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
            Self::Nodes | Self::Backtracks => number(value),
        }
    }
}

/// One method's runs on some puzzles. Those that hit the budget are counted, and left out of every
/// figure.
pub struct Group<'a> {
    pub finished: Vec<&'a Run>,
    pub over_budget: usize,
}

impl<'a> Group<'a> {
    pub fn of(
        measurements: &'a [Measurement],
        contender: Contender,
        is_member: &dyn Fn(Class) -> bool,
    ) -> Self {
        let members = measurements.iter().filter(|measurement| is_member(measurement.class));
        let runs = members.filter_map(|measurement| measurement.run(contender));
        let (cut_short, finished): (Vec<_>, _) = runs.partition(|run| run.out_of_budget);
        Self { finished, over_budget: cut_short.len() }
    }

    pub fn total(&self, figure: Figure) -> Option<f64> {
        self.finished.iter().map(|run| figure.of(run)).reduce(|sum, value| sum + value)
    }

    pub fn mean(&self, figure: Figure) -> Option<f64> {
        Some(self.total(figure)? / self.finished.len() as f64)
    }

    pub fn spread(&self, figure: Figure) -> Option<Spread> {
        let mut sorted: Vec<f64> = self.finished.iter().map(|run| figure.of(run)).collect();
        sorted.sort_by(f64::total_cmp);
        Some(Spread { mean: self.mean(figure)?, sorted })
    }
}

/// One figure of one run or more.
pub struct Spread {
    pub sorted: Vec<f64>,
    pub mean: f64,
}

impl Spread {
    /// The value at a share of the way from the least to the most. Between two runs it is
    /// interpolated, as a spreadsheet's is.
    pub fn quantile(&self, share: f64) -> f64 {
        let place = share * (self.sorted.len() - 1) as f64;
        let [below, above] = [place.floor(), place.ceil()].map(|it| self.sorted[it as usize]);
        below + (above - below) * place.fract()
    }

    /// How much of the total is due to the worst tenth of the runs, if there are ten.
    pub fn share_of_worst_tenth(&self) -> Option<f64> {
        let count = self.sorted.len();
        let worst: f64 = self.sorted.iter().rev().take(count / 10).sum();
        (worst > 0.0).then(|| worst / (self.mean * count as f64))
    }
}

/// A small number keeps its tenths.
fn number(value: f64) -> String {
    match (value * 10.0).round() as u64 {
        tenths @ ..100 if tenths % 10 != 0 => format!("{}.{}", tenths / 10, tenths % 10),
        _ => grouped(value.round() as u64),
    }
}

/// Such as "4.2 ms".
fn time(micros: f64) -> String {
    let (value, unit) = match micros {
        ..999.5 => (micros, "µs"),
        ..999_500.0 => (micros / 1e3, "ms"),
        _ => (micros / 1e6, "s"),
    };
    format!("{} {unit}", number(value))
}
