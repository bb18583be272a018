//! Drives the stages over input that may arrive in pieces, in bounded memory.

use std::mem;

use ninefold_grid::{Grid, Setup};

use crate::{
    block::{Block, Outcome, Row},
    decode::Decoder,
    entry::Entry,
    error::{Cause, ReadError},
    fold::fold,
    limits, line,
    part::{Part, Role},
    stack::Stack,
};

const LONGEST_TITLE: usize = 80;

/// Reads a stream of any length. For text that is all at hand, [`read`](crate::read) is simpler.
#[derive(Debug, Default)]
pub struct Reader {
    decoder: Decoder,
    lines: Lines,
}

#[derive(Debug, Default)]
struct Lines {
    number: usize,
    block: Block,
    stack: Stack,
    /// The last words read, if no puzzle has come since.
    heading: Option<String>,
    follows_grid: bool,
    results: Vec<Result<Entry, ReadError>>,
    has_results: bool,
    /// What to say if the input ends with nothing found.
    excuse: Option<ReadError>,
    since_puzzle: Tally,
    has_given_up: bool,
}

#[derive(Debug, Default)]
struct Tally {
    bytes: usize,
    lines: usize,
    errors: usize,
}

impl Reader {
    /// The reader gives up after this many bytes without a puzzle.
    pub const MOST_BYTES: usize = limits::MOST_BYTES;

    /// Takes the next bytes, and returns the results that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
        for piece in bytes.chunks(1 << 16) {
            if self.lines.has_given_up {
                break;
            }
            self.decoder.feed(piece, false, &mut |line| self.lines.read(line));
            if self.decoder.backlog() > limits::MOST_BYTES {
                self.lines.give_up(Cause::TooLong.at(self.lines.number + 1));
            }
        }
        mem::take(&mut self.lines.results)
    }

    /// Whether further input would be ignored: it is not text, or a limit was passed.
    pub fn has_given_up(&self) -> bool {
        self.lines.has_given_up
    }

    /// Ends the input, and returns the last results.
    pub fn finish(self) -> Vec<Result<Entry, ReadError>> {
        let Self { mut decoder, mut lines } = self;
        decoder.feed(&[], true, &mut |line| lines.read(line));
        if !lines.has_given_up {
            lines.close_block();
            lines.flush();
        }
        if !lines.has_results {
            lines.results.push(Err(lines.excuse.unwrap_or(Cause::Empty.into())));
        }
        lines.results
    }
}

impl Lines {
    fn read(&mut self, text: &str) {
        if self.has_given_up {
            return;
        }
        self.number += 1;
        let tally = &mut self.since_puzzle;
        (tally.bytes, tally.lines) = (tally.bytes + text.len(), tally.lines + 1);
        if tally.bytes > limits::MOST_BYTES
            || tally.lines > limits::MOST_LINES
            || tally.errors >= limits::MOST_ERRORS
        {
            self.give_up(Cause::TooLong.at(self.number));
        } else if let Some(grid) = plain_line(text) {
            self.take(Part::Whole(Role::Puzzle, Ok(grid.into())), text);
        } else if text.contains('\0') {
            self.give_up(Cause::Binary.into());
        } else {
            for text in text.split(['\u{85}', '\u{2028}', '\u{2029}', '\u{B}', '\u{C}']) {
                let text = fold(text);
                line::parts(&text).into_iter().for_each(|part| self.take(part, &text));
            }
        }
    }

    fn take(&mut self, part: Part, text: &str) {
        match part {
            Part::Row(marks) => self.block.push(Row { line: self.number, marks }),
            Part::Gap => {
                let outcomes = self.block.pause();
                self.accept(outcomes);
                if text.contains(char::is_alphabetic) {
                    self.head(text);
                }
            }
            Part::Words => {
                self.close_block();
                self.head(text);
            }
            Part::Address => {
                self.close_block();
                self.excuse = Some(Cause::Link("this link holds no puzzle").at(self.number));
            }
            Part::Whole(role, result) => {
                self.close_block();
                match result {
                    Ok(setup) => self.found(setup, self.number, role),
                    Err(cause) => self.fail(cause.at(self.number)),
                }
                self.follows_grid = false;
            }
            Part::Removed(removed) => {
                self.close_block();
                self.stack.remove(removed);
                self.excuse.get_or_insert(Cause::NoPuzzle.into());
                self.follows_grid = false;
            }
        }
    }

    fn head(&mut self, text: &str) {
        let is_markup = text.trim_start().starts_with('<');
        let words = text.trim_matches(|c: char| c.is_whitespace() || "#/,;=[]{}\":".contains(c));
        let title = words.chars().filter(|c| !c.is_control()).take(LONGEST_TITLE);
        self.heading = Some(if is_markup { String::new() } else { title.collect() });
        self.excuse.get_or_insert(Cause::NoPuzzle.into());
    }

    fn close_block(&mut self) {
        if !self.has_results {
            self.excuse = self.block.slight_fault().or(self.excuse.take());
        }
        let outcomes = self.block.close();
        self.accept(outcomes);
    }

    fn accept(&mut self, outcomes: Vec<Outcome>) {
        for outcome in outcomes {
            let is_stacked = self.follows_grid && self.heading.is_none();
            let role = if is_stacked { Role::Unlabelled } else { Role::Puzzle };
            self.follows_grid = outcome.is_ok();
            match outcome {
                Ok((setup, line)) => self.found(setup, line, role),
                Err(error) => self.fail(error),
            }
        }
    }

    fn found(&mut self, setup: Setup, line: usize, role: Role) {
        let title = self.heading.take().filter(|title| !title.is_empty());
        let named = title.as_deref().and_then(Role::named).filter(|_| role == Role::Puzzle);
        let results = &mut self.results;
        self.stack.push(Entry { setup, line, title }, named.unwrap_or(role), &mut |entry| {
            results.push(Ok(entry));
        });
        self.has_results = true;
        self.since_puzzle = Tally::default();
    }

    fn flush(&mut self) {
        self.stack.flush(&mut |entry| self.results.push(Ok(entry)));
    }

    fn fail(&mut self, error: ReadError) {
        self.flush();
        self.since_puzzle.errors += 1;
        if self.since_puzzle.errors <= limits::MOST_ERRORS {
            self.results.push(Err(error));
        }
        (self.has_results, self.heading) = (true, None);
    }

    fn give_up(&mut self, error: ReadError) {
        self.since_puzzle.errors = 0;
        self.fail(error);
        self.has_given_up = true;
    }
}

/// The usual line of a large batch, which needs none of the stages. Its first digit out of
/// place shows that it is no row of a sukaku.
fn plain_line(text: &str) -> Option<Grid> {
    let is_out_of_place = |(index, byte)| byte > b'0' && usize::from(byte - b'1') != index % 9;
    text.parse().ok().filter(|_| text.bytes().enumerate().any(is_out_of_place))
}
