//! Drives the stages over input that may arrive in pieces, in bounded memory.

use std::mem;

use ninefold_grid::{Grid, Setup};

use crate::{
    block::{Block, GridResult, Row},
    decode::Decoder,
    entry::Entry,
    error::{Cause, ReadError},
    limits, line,
    merge::Merger,
    normalize::normalize,
    part::{Part, Role},
};

const LONGEST_TITLE: usize = 80;

/// Reads a stream of any length. For input in memory, [`read`](crate::read) is simpler.
#[derive(Debug, Default)]
pub struct Reader {
    decoder: Decoder,
    lines: Lines,
}

#[derive(Debug, Default)]
struct Lines {
    number: usize,
    block: Block,
    merger: Merger,
    /// The last line of prose, if no puzzle has come since.
    heading: Option<String>,
    follows_grid: bool,
    results: Vec<Result<Entry, ReadError>>,
    has_results: bool,
    /// The error to report if the input ends with no results.
    fallback_error: Option<ReadError>,
    since_puzzle: Counts,
    has_given_up: bool,
}

#[derive(Debug, Default)]
struct Counts {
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
            lines.results.push(Err(lines.fallback_error.unwrap_or(Cause::Empty.into())));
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
        let counts = &mut self.since_puzzle;
        counts.bytes += text.len();
        counts.lines += 1;
        if counts.bytes > limits::MOST_BYTES
            || counts.lines > limits::MOST_LINES
            || counts.errors >= limits::MOST_ERRORS
        {
            self.give_up(Cause::TooLong.at(self.number));
        } else if let Some(grid) = plain_line(text) {
            self.take(Part::Grid(Role::Puzzle, Ok(grid.into())), text);
        } else if text.contains('\0') {
            self.give_up(Cause::Binary.into());
        } else {
            for text in text.split(['\u{85}', '\u{2028}', '\u{2029}', '\u{B}', '\u{C}']) {
                let text = normalize(text);
                line::parts(&text).into_iter().for_each(|part| self.take(part, &text));
            }
        }
    }

    fn take(&mut self, part: Part, text: &str) {
        match part {
            Part::Row(tokens) => self.block.push(Row { line: self.number, tokens }),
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
            Part::Address => {
                self.close_block();
                self.fallback_error =
                    Some(Cause::Link("this link holds no puzzle").at(self.number));
            }
            Part::Grid(role, result) => {
                self.close_block();
                match result {
                    Ok(setup) => self.found(setup, self.number, role),
                    Err(cause) => self.fail(cause.at(self.number)),
                }
                self.follows_grid = false;
            }
            Part::Removed(removed) => {
                self.close_block();
                self.merger.remove(removed);
                self.fallback_error.get_or_insert(Cause::NoPuzzle.into());
                self.follows_grid = false;
            }
        }
    }

    fn set_heading(&mut self, text: &str) {
        let is_markup = text.trim_start().starts_with('<');
        let words = text.trim_matches(|c: char| c.is_whitespace() || "#/,;=[]{}\":".contains(c));
        let title = words.chars().filter(|c| !c.is_control()).take(LONGEST_TITLE);
        self.heading = Some(if is_markup { String::new() } else { title.collect() });
        self.fallback_error.get_or_insert(Cause::NoPuzzle.into());
    }

    fn close_block(&mut self) {
        if !self.has_results {
            self.fallback_error = self.block.pending_error().or(self.fallback_error.take());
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
                Ok((setup, line)) => self.found(setup, line, role),
                Err(error) => self.fail(error),
            }
        }
    }

    fn found(&mut self, setup: Setup, line: usize, role: Role) {
        let title = self.heading.take().filter(|title| !title.is_empty());
        let named = title.as_deref().and_then(Role::named).filter(|_| role == Role::Puzzle);
        let results = &mut self.results;
        self.merger.push(Entry { setup, line, title }, named.unwrap_or(role), &mut |entry| {
            results.push(Ok(entry));
        });
        self.has_results = true;
        self.since_puzzle = Counts::default();
    }

    fn flush(&mut self) {
        self.merger.flush(&mut |entry| self.results.push(Ok(entry)));
    }

    fn fail(&mut self, error: ReadError) {
        self.flush();
        self.since_puzzle.errors += 1;
        if self.since_puzzle.errors <= limits::MOST_ERRORS {
            self.results.push(Err(error));
        }
        self.has_results = true;
        self.heading = None;
    }

    fn give_up(&mut self, error: ReadError) {
        self.since_puzzle.errors = 0;
        self.fail(error);
        self.has_given_up = true;
    }
}

/// The fast path for large batches: a line of exactly 81 cells. A row of a sukaku has the same
/// length, but there each digit `d` is in the `d`th of nine slots, so one must be out of place.
fn plain_line(text: &str) -> Option<Grid> {
    let is_out_of_place = |(index, byte)| byte > b'0' && usize::from(byte - b'1') != index % 9;
    text.parse().ok().filter(|_| text.bytes().enumerate().any(is_out_of_place))
}
