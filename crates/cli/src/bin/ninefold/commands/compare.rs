use std::{io::Write, sync::Mutex, time::Instant};

use anyhow::Result;
use ninefold_comparison::{Axis, Chart, Run, Table, csv, svg};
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
    method: &'static str,
    nodes: u64,
    backtracks: u64,
    micros: f64,
    out_of_budget: bool,
}

pub fn run(args: &Compare, is_json: bool) -> Result<Status> {
    let mut out = output::stdout(is_json);
    let started = Instant::now();
    // Each puzzle's runs, keyed by its place in the input so that they can be sorted.
    let measured = Mutex::new(Vec::new());
    let measure = |place: (usize, usize), trial: &Trial, report: &mut Report| {
        let runs = trial.run(args.budget, &|| started.elapsed().as_secs_f64() * 1000.0);
        runs.iter().filter(|_| is_json).for_each(|run| report.line(json::line(&compared(run))));
        if runs.iter().any(|run| run.out_of_budget) {
            report.status = report.status.max(Status::Unsolved);
        }
        measured.lock().expect("no job panics").push((place, runs));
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
            measure((index, puzzle.entry.line), &Trial::new(puzzle.position.clone()), report);
        })?);
    }

    let mut measured = measured.into_inner().expect("no job panics");
    measured.sort_by_key(|&(place, _)| place);
    let runs: Vec<Run> = measured.into_iter().flat_map(|(_, runs)| runs).collect();
    if let Some(path) = &args.svg {
        let axis = if args.chart == "time" { Axis::Time } else { Axis::Nodes };
        replacement::replace(path, &inputs, &(svg(&Chart::new(&runs, axis)) + "\n"))?;
    }
    if args.csv {
        out.write_all(csv(&runs).as_bytes())?;
    } else if !is_json && !runs.is_empty() {
        if args.boards || !args.inputs.is_empty() {
            writeln!(out, "{}", table(Table::per_board(&runs)))?;
        }
        write!(out, "{}", table(Table::summary(&runs)))?;
    }
    Ok(status)
}

fn compared(
    &Run { puzzle, level, contender, nodes, backtracks, micros, out_of_budget }: &Run,
) -> Compared {
    let micros = (micros * 10.0).round() / 10.0;
    Compared { puzzle, level, method: contender.id(), nodes, backtracks, micros, out_of_budget }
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
