use std::{
    io::Write,
    time::{Duration, Instant},
};

use anyhow::Result;
use ninefold_engine::{
    Assessment,
    search::{
        count_grid,
        textbook::{Counts, Method, Outcome, Search},
    },
};
use ninefold_formats::{Entry, Format};
use ninefold_grid::Grid;
use ninefold_step::{Verdict, counted};
use serde::Serialize;

use crate::{
    args::{LOCAL_APP, Solve},
    batch::{self, Pace, Puzzle},
    checks,
    input::is_standard_stream,
    json::{self, Assessed},
    output,
    replacement::Replacement,
    report::Report,
    show,
    status::Status,
};

pub fn run(args: &Solve, is_json: bool) -> Result<Status> {
    let form = args.to.or(args.output.as_ref().map(|_| Format::Line));
    let job = |puzzle: &Puzzle, report: &mut Report| {
        let solving = Solving::of(puzzle, args.method, args.budget, report);
        match (form, solving.solution()) {
            _ if is_json => report.line(solving.to_json(puzzle)),
            (Some(form), Some(&solution)) => report.puzzle(form, &solution.into(), LOCAL_APP),
            (Some(_), None) => {}
            (None, _) => report.line(solving.to_text(puzzle)),
        }
    };
    // The usual large batch needs no candidates and no diagnosis, which cost more than the search.
    let is_bare = form == Some(Format::Line) && !is_json && args.method.is_none();
    let short_cut = |entry: &Entry, report: &mut Report| {
        let found =
            (is_bare && entry.setup.is_unplayed()).then(|| count_grid(entry.setup.digits(), 2));
        let Some([Some(solution), None]) = found.map(|found| found.examples) else { return false };
        report.line(solution);
        true
    };
    let pace = if args.method.is_some() { Pace::Slow } else { Pace::Quick };
    let source = args.input.open()?;
    let Some(path) = args.output.as_deref().filter(|path| !is_standard_stream(path)) else {
        let mut out = output::stdout(is_json || form.is_some());
        return batch::each_puzzle_unless(short_cut, source, pace, &mut out, job);
    };

    let mut replacement = Replacement::begin(path, source.file.as_slice())?;
    let started = Instant::now();
    let status = batch::each_puzzle_unless(short_cut, source, pace, replacement.file(), job)?;
    if !replacement.is_empty() {
        replacement.commit()?;
        if !is_json {
            let time = show::duration(started.elapsed());
            writeln!(output::styled(), "Wrote {} in {time}.", path.display())?;
        }
    }
    Ok(status)
}

pub struct Solving {
    assessment: Assessment,
    /// A textbook search runs only on a puzzle that is known to have one solution.
    textbook: Option<(Method, Outcome, Counts)>,
    time: Duration,
}

#[derive(Serialize)]
struct Effort {
    method: &'static str,
    micros: f64,
    #[serde(flatten)]
    counts: Option<Counts>,
    out_of_budget: bool,
}

impl Solving {
    pub fn of(puzzle: &Puzzle, method: Option<Method>, budget: u64, report: &mut Report) -> Self {
        let mut started = Instant::now();
        let assessment = checks::assess_and_report(puzzle, report);
        let textbook = method.filter(|_| assessment.verdict.solution().is_some()).map(|method| {
            started = Instant::now();
            let mut search = Search::new(&puzzle.position, method);
            (method, search.run(budget), search.counts())
        });
        if let Some((method, Outcome::OutOfBudget, _)) = textbook {
            let cause = format!(
                "{} stopped at its budget of {budget} nodes; try another method, or raise --budget",
                method.name()
            );
            report.fail(Status::Unsolved, puzzle.complaint(cause));
        }
        Self { assessment, textbook, time: started.elapsed() }
    }

    pub fn solution(&self) -> Option<&Grid> {
        match &self.textbook {
            Some((_, Outcome::Solved(solution), _)) => Some(solution),
            Some(_) => None,
            None => self.assessment.verdict.solution(),
        }
    }

    fn is_out_of_budget(&self) -> bool {
        matches!(self.textbook, Some((_, Outcome::OutOfBudget, _)))
    }

    pub fn to_json(&self, puzzle: &Puzzle) -> String {
        let effort = Effort {
            method: self.textbook.as_ref().map_or("fast", |(method, ..)| method.id()),
            micros: self.time.as_nanos() as f64 / 1000.0,
            counts: self.textbook.as_ref().map(|&(.., counts)| counts),
            out_of_budget: self.is_out_of_budget(),
        };
        let mut record = Assessed::new(&puzzle.entry.setup, &self.assessment, effort);
        record.solution = self.solution().copied();
        json::line(&record)
    }

    pub fn to_text(&self, puzzle: &Puzzle) -> String {
        let time = show::duration(self.time);
        let Some((method, _, Counts { nodes, backtracks, .. })) = self.textbook else {
            let verb = if self.assessment.verdict == Verdict::None { "shown" } else { "found" };
            let verdict = show::verdict(&self.assessment, &format!(", {verb} in {time}"));
            return format!("{}\n{verdict}\n", show::boards(puzzle.entry, &self.assessment));
        };
        let [nodes, backtracks] =
            [(nodes, "node"), (backtracks, "backtrack")].map(|(n, noun)| counted(n as usize, noun));
        let effort = format!("{time}, with {nodes} and {backtracks}");
        if self.is_out_of_budget() {
            return format!("Not solved: {} gave up after {effort}.\n", method.name());
        }
        let verdict =
            show::verdict(&self.assessment, &format!(", found by {} in {effort}", method.name()));
        format!("{}\n{verdict}\n", show::boards(puzzle.entry, &self.assessment))
    }
}
