//! Measurements as tables.

use ninefold_step::Level;

use crate::{
    figures::{Figure, Group, Spread},
    measurement::{Class, Contender, Measurement, Run},
};

const NO_FIGURE: &str = "–";
const IMPROPER: &str = "Improper";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub headings: Vec<&'static str>,
    /// How many columns say what a row is about. Figures follow them.
    pub labels: usize,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Means and totals for each level and method, and then for all levels together. Puzzles
    /// without exactly one solution have no level, and so are not in those last rows.
    pub fn summary(measurements: &[Measurement]) -> Self {
        let rows_of = |name: &str, is_member: &dyn Fn(Class) -> bool| {
            let row = |it| summary_row(name, it, &Group::of(measurements, it, is_member));
            Vec::from_iter(Contender::ALL.into_iter().filter_map(row))
        };
        let levels = Level::ALL.map(|it| rows_of(it.name(), &|class| class.level() == Some(it)));
        let improper = rows_of(IMPROPER, &|class| !class.is_proper());
        let rows = [levels.concat(), improper, rows_of("All", &Class::is_proper)].concat();
        let headings = vec![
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

    /// How one figure varies over the puzzles that have exactly one solution. An arrow marks a
    /// method whose figures would be higher with its runs that went over budget.
    pub fn spread(measurements: &[Measurement], figure: Figure) -> Self {
        let row = |contender: Contender| {
            let group = Group::of(measurements, contender, &Class::is_proper);
            let figures = group.spread(figure).map(|spread| spread_cells(&spread, figure));
            let figures = figures.unwrap_or([NO_FIGURE; 4].map(String::from));
            let method =
                format!("{}{}", contender.label(), if group.over_budget > 0 { " ↑" } else { "" });
            [&[method][..], &figures, &[group.finished.len().to_string()]].concat()
        };
        let headings = vec!["Method", "Median", "Mean", "Most", "Worst tenth", "Solved"];
        Self { headings, labels: 1, rows: Contender::ALL.map(row).into() }
    }

    /// A row for each run.
    pub fn per_run(measurements: &[Measurement]) -> Self {
        let mut rows = Vec::new();
        for (number, measurement) in (1_usize..).zip(measurements) {
            for run in Contender::ALL.into_iter().filter_map(|it| measurement.run(it)) {
                let labels = [&number.to_string(), measurement.class.name(), run.contender.label()];
                let figures = match run.out_of_budget {
                    true => [NO_FIGURE, "over budget", NO_FIGURE].map(String::from),
                    false => Figure::ALL.map(|figure| cell(run, figure)),
                };
                rows.push([labels.map(String::from), figures].concat());
            }
        }
        let headings = vec!["Puzzle", "Level", "Method", "Time", "Nodes", "Backtracks"];
        Self { headings, labels: 3, rows }
    }

    /// A row for each puzzle, with one figure of each method.
    pub fn per_puzzle(measurements: &[Measurement], figure: Figure) -> Self {
        let row = |(number, measurement): (usize, &Measurement)| {
            let figures = Contender::ALL.map(|contender| {
                measurement.run(contender).map_or(NO_FIGURE.to_owned(), |run| cell(run, figure))
            });
            [&[number.to_string(), measurement.class.name().to_owned()][..], &figures].concat()
        };
        let headings = [&["Puzzle", "Level"][..], &Contender::ALL.map(Contender::label)].concat();
        Self { headings, labels: 2, rows: (1..).zip(measurements).map(row).collect() }
    }
}

fn cell(run: &Run, figure: Figure) -> String {
    if run.out_of_budget { "over budget".to_owned() } else { figure.write(figure.of(run)) }
}

fn spread_cells(spread: &Spread, figure: Figure) -> [String; 4] {
    let [median, mean, most] =
        [spread.quantile(0.5), spread.mean, spread.quantile(1.0)].map(|value| figure.write(value));
    let percent = |share: f64| format!("{}%", (share * 100.0).round() as u32);
    [median, mean, most, spread.share_of_worst_tenth().map_or(NO_FIGURE.into(), percent)]
}

fn summary_row(name: &str, contender: Contender, group: &Group) -> Option<Vec<String>> {
    if group.finished.is_empty() && group.over_budget == 0 {
        return None;
    }
    // On an improper puzzle a search may find nothing, and Human stops where logic does.
    let improper = if name == IMPROPER { group.finished.len() } else { 0 };
    let apart = [(improper, "improper"), (group.over_budget, "over budget")];
    let apart = apart.iter().filter(|it| it.0 > 0).map(|(count, why)| format!("{count} {why}"));
    let mut solved = (group.finished.len() - improper).to_string();
    if let Some(apart) = apart.reduce(|first, second| format!("{first}, {second}")) {
        solved += &format!(" ({apart})");
    }
    let write = |figure: Figure, value: Option<f64>| {
        value.map_or(NO_FIGURE.into(), |value| figure.write(value))
    };
    let means = Figure::ALL.map(|figure| write(figure, group.mean(figure)));
    let totals = Figure::ALL.map(|figure| write(figure, group.total(figure)));
    Some([[name.into(), contender.label().into(), solved], means, totals].concat())
}

pub fn csv(measurements: &[Measurement]) -> String {
    let mut csv = "puzzle,level,method,nodes,backtracks,micros,out_of_budget\n".to_owned();
    for Measurement { puzzle, class, runs } in measurements {
        let level = class.level().map_or("", Level::id);
        for &Run { contender, nodes, backtracks, micros, out_of_budget } in runs {
            let method = contender.id();
            let tenths = (micros * 10.0).round() as u64;
            let micros = format!("{}.{}", tenths / 10, tenths % 10);
            csv += &format!(
                "{puzzle},{level},{method},{nodes},{backtracks},{micros},{out_of_budget}\n"
            );
        }
    }
    csv
}
