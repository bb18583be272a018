//! Makes entries of the parts that the readers find, in order and in bounded memory.

use std::{io, mem, ops::ControlFlow};

use crate::{
    entry::{Entry, WrittenStep},
    error::{Cause, ReadError},
    grid::{Block, GridResult},
    limits,
    merge::{self, Merger},
    part::Part,
    role::Role,
    title,
};

/// More about one puzzle would only repeat the advice to check it.
const MOST_REMARKS: usize = 5;

/// Gets each puzzle in order, and an error in the place of each that cannot be read.
pub type EntrySink<'a> = &'a mut dyn FnMut(Result<Entry, ReadError>) -> ControlFlow<()>;

/// A way of reading. It fails only if the source does.
pub type Stream = fn(&mut dyn io::Read, EntrySink) -> io::Result<()>;

pub struct Assembler<'a> {
    out: Out<'a>,
    block: Block,
    merger: Merger,
    /// The last line of prose, if no puzzle has come since.
    heading: Option<String>,
    follows_grid: bool,
    has_results: bool,
    puzzles: usize,
    /// What was passed over while there was no puzzle to tell it with.
    remarks: Vec<ReadError>,
    /// A likely cause of any errors to come.
    suspicion: Option<ReadError>,
    /// The last suspicion that was reported, which need not be again.
    reported: Option<ReadError>,
    /// The error to report if the input ends with no results.
    fallback_error: Option<ReadError>,
    /// The bytes and lines since the last puzzle.
    spent: (usize, usize),
}

struct Out<'a> {
    sink: EntrySink<'a>,
    is_done: bool,
}

impl Out<'_> {
    fn send(&mut self, result: Result<Entry, ReadError>) {
        self.is_done = self.is_done || (self.sink)(result).is_break();
    }
}

impl<'a> Assembler<'a> {
    pub fn new(sink: EntrySink<'a>) -> Self {
        Self {
            out: Out { sink, is_done: false },
            block: Block::default(),
            merger: Merger::default(),
            heading: None,
            follows_grid: false,
            has_results: false,
            puzzles: 0,
            remarks: Vec::new(),
            suspicion: None,
            reported: None,
            fallback_error: None,
            spent: (0, 0),
        }
    }

    /// Whether further input would be ignored: the sink has had enough, or a limit was passed.
    pub fn is_done(&self) -> bool {
        self.out.is_done
    }

    pub fn puzzles(&self) -> usize {
        self.puzzles
    }

    pub fn is_inside_grid(&self) -> bool {
        self.block.is_inside_grid()
    }

    /// Whether the last thing that was found is a puzzle.
    pub fn is_after_puzzle(&mut self) -> bool {
        self.merger.pending().is_some() || self.block.has_whole_grid()
    }

    /// Counts some input against the limits. Returns whether to read it.
    pub fn spend(&mut self, bytes: usize, line: usize) -> bool {
        self.spent = (self.spent.0 + bytes, self.spent.1 + 1);
        if self.spent.0 > limits::MOST_BYTES || self.spent.1 > limits::MOST_LINES {
            self.close_block();
        }
        // The rows that were waiting may have been puzzles.
        if self.spent.0 > limits::MOST_BYTES || self.spent.1 > limits::MOST_LINES {
            self.give_up(Cause::TooLong.at(line));
        }
        !self.is_done()
    }

    /// `text` is what the part was found in, which may be the title of what follows.
    pub fn take(&mut self, part: Part, line: usize, text: &str) {
        match part {
            Part::Row(row) => {
                let results = self.block.push(row, line);
                self.accept(results);
            }
            Part::Gap => {
                let results = self.block.end_paragraph();
                self.accept(results);
                if text.contains(char::is_alphabetic) {
                    self.set_heading(text);
                }
            }
            Part::Prose => {
                self.close_block();
                self.set_heading(text);
            }
            Part::Step => {
                self.close_block();
                self.set_heading("");
                if let Some(entry) = self.merger.pending() {
                    entry.steps.push(WrittenStep { line, text: text.trim().to_owned() });
                }
            }
            Part::Address => {
                self.close_block();
                self.fallback_error = Some(Cause::Link("this link holds no puzzle").at(line));
            }
            Part::Grid(role, Ok(entry)) => self.take_puzzle(entry, line, role),
            Part::Grid(_, Err(Cause::TooLong)) => self.give_up(Cause::TooLong.at(line)),
            Part::Grid(_, Err(cause)) => {
                self.close_block();
                self.fail(cause.at(line));
                self.follows_grid = false;
            }
            Part::Move(change) => {
                self.close_block();
                if !self.merger.play(change) {
                    let what = format!("“{}”, a move that would change a clue", text.trim());
                    self.remark(Cause::PassedOver(what).at(line));
                }
                self.fallback_error.get_or_insert(Cause::NoPuzzle.into());
                self.follows_grid = false;
            }
            Part::PassedOver(cause) => self.remark(cause.at(line)),
        }
    }

    pub fn take_puzzle(&mut self, entry: Entry, line: usize, role: Role) {
        self.close_block();
        self.found(entry, line, role);
        self.follows_grid = false;
    }

    /// Names a fault that matters only if something cannot be read because of it.
    pub fn suspect(&mut self, error: ReadError) {
        if self.reported.as_ref() != Some(&error) {
            self.suspicion.get_or_insert(error);
        }
    }

    /// Ends the reading with this error.
    pub fn give_up(&mut self, error: ReadError) {
        self.suspicion = None;
        self.fail(error);
        self.out.is_done = true;
    }

    /// Passes on the last puzzle, and leaves any rows after it, which may be cut short.
    pub fn flush(&mut self) {
        self.merger.flush(&mut |entry, _| self.out.send(Ok(entry)));
    }

    /// Ends the input. If it had no results, the sink gets the likeliest reason.
    pub fn finish(&mut self) {
        let mut unsaid = self.finish_quietly();
        if !self.has_results {
            let error = self.suspicion.take().or(unsaid.pop()).or(self.fallback_error.take());
            unsaid.push(error.unwrap_or(Cause::Empty.into()));
        }
        unsaid.into_iter().for_each(|error| self.out.send(Err(error)));
    }

    /// Ends the input, and returns what was passed over with no puzzle to tell it with.
    pub fn finish_quietly(&mut self) -> Vec<ReadError> {
        self.close_block();
        self.flush();
        mem::take(&mut self.remarks)
    }

    fn remark(&mut self, remark: ReadError) {
        let remarks = self.merger.pending().map_or(&mut self.remarks, |it| &mut it.passed_over);
        if remarks.len() < MOST_REMARKS && !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }

    fn set_heading(&mut self, text: &str) {
        self.heading = title::of_line(text).or(self.heading.take()).or(Some(String::new()));
        self.fallback_error.get_or_insert(Cause::NoPuzzle.into());
    }

    fn close_block(&mut self) {
        if self.block.is_empty() {
            return;
        }
        if !self.has_results {
            self.fallback_error = Some(self.block.pending_error());
        }
        let results = self.block.close();
        self.accept(results);
    }

    fn accept(&mut self, results: Vec<GridResult>) {
        for result in results {
            let is_unlabelled = self.follows_grid && self.heading.is_none();
            let role = if is_unlabelled { Role::Unlabelled } else { Role::Puzzle };
            self.follows_grid = result.is_ok();
            match result {
                Ok((setup, line)) => {
                    // A full grid that breaks a rule is no solution, and may be someone's attempt.
                    let is_attempt = merge::is_full(&setup) && !setup.digits().is_solved();
                    self.found(setup.into(), line, if is_attempt { Role::Puzzle } else { role });
                }
                Err(error) => self.fail(error),
            }
        }
    }

    fn found(&mut self, mut entry: Entry, line: usize, mut role: Role) {
        entry.line = line;
        entry.passed_over.append(&mut self.remarks);
        if let Some(heading) = self.heading.take().filter(|heading| !heading.is_empty()) {
            role = Role::named(&heading).filter(|_| role == Role::Puzzle).unwrap_or(role);
            entry.title.get_or_insert(heading);
        }
        self.merger.push(entry, role, &mut |entry, _| self.out.send(Ok(entry)));
        self.has_results = true;
        self.puzzles += 1;
        self.spent = (0, 0);
    }

    fn fail(&mut self, error: ReadError) {
        self.flush();
        let suspicion = self.suspicion.take();
        // What the loose reader makes of thousands of brackets would only distract.
        let is_explained =
            suspicion.as_ref().is_some_and(|it| matches!(it.cause(), Cause::TooDeep(_)));
        if let Some(suspicion) = suspicion {
            self.reported = Some(suspicion.clone());
            self.out.send(Err(suspicion));
        }
        if !is_explained {
            self.out.send(Err(error));
        }
        self.has_results = true;
        self.heading = None;
    }
}
