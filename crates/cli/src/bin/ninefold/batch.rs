//! Runs a job over a stream on every core, and keeps the stream's order.

use std::{fmt::Display, io::Write, sync::OnceLock, time::Duration};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use ninefold_formats::{Cause, Entry, ReadError};
use ninefold_grid::Position;
use ninefold_step::counted;
use rayon::prelude::*;

use crate::{
    input::{Chunk, Source},
    output::{self, WithoutLastGap},
    report::Report,
    show,
    status::Status,
};

/// A run that is over sooner shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);
/// Further complaints are only counted.
const MOST_COMPLAINTS: usize = 100;
/// The limit on complaints while no item has been readable.
const MOST_COMPLAINTS_OF_JUNK: usize = 5;
/// After this many items or bytes with nothing readable, the run gives up.
const MOST_JUNK: (usize, u64) = (20_000, 64 << 20);

const NOTES: &str = "passed over the player's notes, which rule nothing out; the app keeps them";

/// How many items are worked on before their output is written.
#[derive(Clone, Copy)]
pub enum Pace {
    Quick = 4096,
    Slow = 64,
}

/// A puzzle of the input that breaks no rule.
pub struct Puzzle<'a> {
    pub entry: &'a Entry,
    pub position: Position,
    source: &'a str,
}

impl Puzzle<'_> {
    /// The file and line, then the cause.
    pub fn complaint(&self, cause: impl Display) -> String {
        self.complaint_at(self.entry.line, cause)
    }

    pub fn complaint_at(&self, line: usize, cause: impl Display) -> String {
        located(self.source, line, cause)
    }
}

pub fn located(source: &str, line: usize, cause: impl Display) -> String {
    format!("{source}, line {line}: {cause}")
}

/// Runs a job on each puzzle that can be read, and complains of the others.
pub fn each_puzzle(
    source: Source,
    pace: Pace,
    out: &mut (dyn Write + Send),
    job: impl Fn(&Puzzle, &mut Report) + Sync,
) -> Result<Status> {
    each_puzzle_unless(|_, _| false, source, pace, out, job)
}

/// As [`each_puzzle`], but skips any entry for which `short_cut` returns true.
pub fn each_puzzle_unless(
    short_cut: impl Fn(&Entry, &mut Report) -> bool + Sync,
    source: Source,
    pace: Pace,
    out: &mut (dyn Write + Send),
    job: impl Fn(&Puzzle, &mut Report) + Sync,
) -> Result<Status> {
    let name = source.name.clone();
    let size = source.size;
    let gave_up = OnceLock::new();
    let on_result = |result: &Result<Entry, ReadError>, report: &mut Report| {
        if let Ok(entry) = result {
            entry.passed_over.iter().for_each(|remark| report.warn(described(&name, remark)));
            if entry.has_notes() {
                report.warn(located(&name, entry.line, NOTES));
            }
        }
        let complaint = match result {
            Ok(entry) if short_cut(entry, report) => return,
            Ok(entry) => match Position::new(&entry.setup) {
                Ok(position) => return job(&Puzzle { entry, position, source: &name }, report),
                Err(repeat) => located(&name, entry.line, show::repeat(repeat, &entry.setup)),
            },
            // It is the last item, and is said however many problems have been left unsaid.
            Err(error) if *error.cause() == Cause::TooLong => {
                gave_up.get_or_init(|| described(&name, error));
                return;
            }
            Err(error) => described(&name, error),
        };
        report.fail(Status::Unreadable, complaint);
    };
    let status = each(source.chunks(), size, pace, out, on_result)?;
    let Some(message) = gave_up.get() else { return Ok(status) };
    output::complain(message);
    Ok(Status::Unreadable)
}

fn described(source: &str, error: &ReadError) -> String {
    match error.line() {
        Some(line) => located(source, line, error.cause()),
        None => format!("{source}: {error}"),
    }
}

pub fn each<Item: Send + Sync>(
    mut chunks: impl Iterator<Item = Result<Chunk<Item>>> + Send,
    size: Option<u64>,
    pace: Pace,
    out: &mut (dyn Write + Send),
    job: impl Fn(&Item, &mut Report) + Sync,
) -> Result<Status> {
    let mut run = Run::new(out, size);
    let outcome = chunks.try_for_each(|chunk| run.work(&chunk?, pace, &job));
    if run.unshown > 0 {
        // With no separator of thousands, since a script may read the number.
        let more = counted(run.unshown, "more problem").replace(',', "");
        run.bar.suspend(|| output::complain(&format!("and {more}")));
    }
    outcome.map(|()| run.status)
}

struct Run<'a> {
    out: WithoutLastGap<&'a mut (dyn Write + Send)>,
    /// It draws only on a terminal.
    bar: ProgressBar,
    done: usize,
    progress: u64,
    shown: usize,
    unshown: usize,
    unreadable: usize,
    status: Status,
}

impl<'a> Run<'a> {
    fn new(out: &'a mut (dyn Write + Send), size: Option<u64>) -> Self {
        let (bar, template) = match size {
            Some(size) => (ProgressBar::new(size), "{wide_bar} {msg}, {eta} left"),
            None => (ProgressBar::new_spinner(), "{spinner} {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are well formed");
        let bar = bar.with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
        Self {
            out: WithoutLastGap::new(out),
            bar,
            done: 0,
            progress: 0,
            shown: 0,
            unshown: 0,
            unreadable: 0,
            status: Status::Done,
        }
    }

    fn is_all_junk(&self) -> bool {
        self.unreadable == self.done
    }

    fn work<Item: Sync>(
        &mut self,
        chunk: &Chunk<Item>,
        pace: Pace,
        job: &(impl Fn(&Item, &mut Report) + Sync),
    ) -> Result<()> {
        for items in chunk.items.chunks(pace as usize) {
            let add = |mut report, item| {
                job(item, &mut report);
                report
            };
            // Small shares keep the cores evenly loaded to the end of the batch.
            let shares = items.par_iter().with_max_len(pace as usize / 64);
            let reports: Vec<Report> = shares.fold(Report::default, add).collect();
            self.unreadable += reports.iter().map(|report| report.unreadable).sum::<usize>();
            self.advance(items.len(), chunk.size * items.len() / chunk.items.len());
            if self.bar.elapsed() < PROGRESS_DELAY {
                self.write(reports)?;
            } else {
                self.bar.clone().suspend(|| self.write(reports))?;
            }
            let is_hopeless = self.done > MOST_JUNK.0 || self.progress > MOST_JUNK.1;
            ensure!(
                !(self.is_all_junk() && is_hopeless),
                "gave up, and read no further: none of the first {} could be read",
                self.done
            );
        }
        Ok(())
    }

    fn write(&mut self, reports: Vec<Report>) -> Result<()> {
        let most = if self.is_all_junk() { MOST_COMPLAINTS_OF_JUNK } else { MOST_COMPLAINTS };
        for Report { text, status, complaints, .. } in reports {
            self.out.write_all(text.as_bytes())?;
            self.status = self.status.max(status);
            let shown = complaints.len().min(most.saturating_sub(self.shown));
            complaints[..shown].iter().for_each(|complaint| output::complain(complaint));
            self.shown += shown;
            self.unshown += complaints.len() - shown;
        }
        Ok(self.out.flush()?)
    }

    fn advance(&mut self, items: usize, size: usize) {
        self.done += items;
        self.progress += size as u64;
        if self.bar.elapsed() >= PROGRESS_DELAY {
            self.bar.set_message(counted(self.done, "puzzle"));
            self.bar.set_position(self.progress);
        }
    }
}
