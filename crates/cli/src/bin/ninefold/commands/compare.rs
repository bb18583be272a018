use std::{io::Write, sync::Mutex, time::Instant};

use anyhow::Result;
use ninefold_comparison::{Chart, Class, Figure, Measurement, Run, Table, csv, remarks, svg};
use ninefold_engine::generate::Bank;
use ninefold_grid::Grid;
use ninefold_lab::{Trial, bank_trials};
use ninefold_step::Level;
use serde::Serialize;

use crate::{
    args::Compare,
    batch::{self, Pace},
    input::{Chunk, Source},
    json, output, replacement,
    report::Report,
    show,
    status::Status,
};

#[derive(Serialize)]
struct Compared {
    puzzle: Grid,
    level: Option<Level>,
    verdict: &'static str,
    method: &'static str,
    nodes: u64,
    backtracks: u64,
    micros: f64,
    out_of_budget: bool,
}

pub fn run(args: &Compare, is_json: bool) -> Result<Status> {
    let mut out = output::stdout(is_json);
    let started = Instant::now();
    // Each is keyed by its place in the input, so that they can be sorted.
    let measured = Mutex::new(Vec::new());
    let measure = |place: (usize, usize), trial: &Trial, report: &mut Report| {
        let measurement = trial.run(args.budget, &|| started.elapsed().as_secs_f64() * 1000.0);
        for run in measurement.runs.iter().filter(|_| is_json) {
            report.line(json::line(&compared(&measurement, run)));
        }
        if measurement.runs.iter().any(|run| run.out_of_budget) {
            report.status = report.status.max(Status::Unsolved);
        }
        measured.lock().expect("no job panics").push((place, measurement));
    };

    let mut status = Status::Done;
    if args.inputs.is_empty() {
        let items: Vec<_> =
            bank_trials(Bank::BUILT_IN, args.count.into()).into_iter().enumerate().collect();
        let size = items.len();
        let job = |(index, trial): &(usize, Trial), report: &mut Report| {
            measure((0, *index), trial, report);
        };
        status = batch::each(
            [Ok(Chunk { items, size })].into_iter(),
            Some(size as u64),
            Pace::Slow,
            &mut out,
            job,
        )?;
    }
    let mut inputs = Vec::new();
    for (index, input) in args.inputs.iter().enumerate() {
        let mut source = Source::open(Some(input))?;
        if let Some(path) = &args.svg {
            inputs.extend(source.file.take());
            replacement::ensure_no_input(path, &inputs)?;
        }
        status = status.max(batch::each_puzzle(source, Pace::Slow, &mut out, |puzzle, report| {
            measure((index, puzzle.entry.line), &Trial::new(&puzzle.entry.setup), report);
        })?);
    }

    let mut measured = measured.into_inner().expect("no job panics");
    measured.sort_by_key(|&(place, _)| place);
    let measured: Vec<Measurement> = measured.into_iter().map(|(_, it)| it).collect();
    let figure = if args.chart == "time" { Figure::Time } else { Figure::Nodes };
    if let Some(path) = args.svg.as_ref().filter(|_| !measured.is_empty()) {
        let draw = if args.spread { Chart::spread } else { Chart::by_level };
        replacement::replace(path, &inputs, &(svg(&draw(&measured, figure)) + "\n"))?;
    }
    if args.csv {
        out.write_all(csv(&measured).as_bytes())?;
    } else if !is_json && !measured.is_empty() {
        out.write_all(text(args, &measured, figure).as_bytes())?;
    }
    Ok(status)
}

fn text(args: &Compare, measured: &[Measurement], figure: Figure) -> String {
    let has_boards = args.boards || !(args.inputs.is_empty() || args.spread);
    let totals =
        if args.spread { Table::spread(measured, figure) } else { Table::summary(measured) };
    let tables = has_boards.then(|| Table::per_run(measured)).into_iter().chain([totals]);
    let remarks = remarks(measured).into_iter().map(|remark| remark + "\n");
    Vec::from_iter(tables.map(table).chain(remarks)).join("\n")
}

fn compared(&Measurement { puzzle, class, .. }: &Measurement, run: &Run) -> Compared {
    let Run { contender, nodes, backtracks, micros, out_of_budget } = *run;
    let verdict = match class {
        Class::Proper(_) => "unique",
        Class::SeveralSolutions => "multiple",
        Class::NoSolution | Class::RepeatedDigit => "none",
    };
    let (level, method) = (class.level(), contender.id());
    Compared { puzzle, level, verdict, method, nodes, backtracks, micros, out_of_budget }
}

/// Labels are set to the left, and figures to the right.
fn table(Table { headings, labels, mut rows }: Table) -> String {
    rows.insert(0, headings.iter().map(|&heading| heading.to_owned()).collect());
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |(number, row): (usize, &Vec<String>)| {
        let cell = |(column, (cell, &width)): (usize, (&String, &usize))| match column < labels {
            true => format!("{cell:<width$}"),
            false => format!("{cell:>width$}"),
        };
        let line = row.iter().zip(&widths).enumerate().map(cell).collect::<Vec<_>>().join("  ");
        (if number == 0 { show::styled(show::STRONG, line) } else { line }) + "\n"
    };
    rows.iter().enumerate().map(line).collect()
}
