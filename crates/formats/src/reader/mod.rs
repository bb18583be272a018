//! Gives each stretch of the input to the parser for its structure, and the rest to the reader of
//! loose grids.

mod lines;
mod trees;
mod values;

use std::io::{self, Read};

use ninefold_grid::Setup;

use crate::{
    assembler::{Assembler, EntrySink},
    csv::Csv,
    error::{Cause, ReadError},
    input::Input,
    json,
    part::Part,
    role::Role,
    run,
    table::Table,
};

/// So much of a line shows whether a structure starts there.
const LINE_START: usize = 256;

/// Reads markup that starts with the next line. Returns false if it has read nothing.
pub type ReadMarkup = fn(&mut Reader, &mut Input) -> bool;

pub struct Reader<'a> {
    assembler: Assembler<'a>,
    csv: Csv,
    table: Table,
    /// How many values this input is inside.
    depth: u8,
    /// A parser has failed at this offset, so none is tried before it. That keeps the work linear.
    next_trial: usize,
}

impl<'a> Reader<'a> {
    pub fn new(sink: EntrySink<'a>) -> Self {
        let assembler = Assembler::new(sink);
        Self { assembler, csv: Csv::default(), table: Table::default(), depth: 0, next_trial: 0 }
    }

    /// Reads a stream of any length, in which some bytes may have been left undecoded.
    pub fn read(&mut self, source: &mut dyn Read, markup: Option<ReadMarkup>) -> io::Result<()> {
        let mut input = Input::new(source);
        while !self.is_done()
            && let Some(end) = input.line_end(0, LINE_START)
        {
            let start = &input.unread()[..end.text];
            if let (Some(grid), Some(next)) =
                (str::from_utf8(start).ok().and_then(run::plain), end.next)
            {
                self.assembler.take_puzzle(Setup::from(grid).into(), input.line, Role::Puzzle);
                input.advance(next, 1);
                continue;
            }
            let start = String::from_utf8_lossy(start).into_owned();
            let is_structure = input.offset >= self.next_trial
                && match (json::start(&start), markup) {
                    (_, Some(read)) if starts_markup(&start) => read(self, &mut input),
                    (Some((at, name)), _) => self.json(&mut input, at, name),
                    _ => false,
                };
            if !is_structure {
                self.next_lines(&mut input);
            }
        }
        let Some(failure) = input.failure else { return Ok(()) };
        self.assembler.flush();
        Err(failure)
    }

    /// Ends the input. If nothing was found, the sink is told why.
    pub fn finish(mut self) {
        self.assembler.finish();
    }

    /// Whether further input would be ignored: the sink has had enough, or the reader gave up.
    pub fn is_done(&self) -> bool {
        self.assembler.is_done()
    }

    /// Gives up on the whole input.
    pub fn refuse(&mut self, cause: Cause) {
        self.give_up(cause.into());
    }

    pub fn give_up(&mut self, error: ReadError) {
        self.assembler.give_up(error);
    }

    /// How many grids have been found.
    pub fn puzzles(&self) -> usize {
        self.assembler.puzzles()
    }

    /// Names a fault that is reported only if something cannot be read.
    pub fn suspect(&mut self, error: ReadError) {
        self.assembler.suspect(error);
    }

    /// Takes what another parser has found. `text` may be the title of what follows.
    pub fn take(&mut self, part: Part, line: usize, text: &str) {
        self.assembler.take(part, line, text);
    }
}

/// Whether a line starts with a tag, and not with an address or an arrow in angle brackets.
pub fn starts_markup(line: &str) -> bool {
    let Some(tag) = line.trim_start_matches([' ', '\t', '\u{FEFF}']).strip_prefix('<') else {
        return false;
    };
    let after_name =
        tag.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_:".contains(c));
    tag.starts_with(['?', '!'])
        || tag.starts_with(char::is_alphabetic)
            && !after_name.starts_with("//")
            && after_name.chars().next().is_none_or(|c| " \t/>".contains(c))
}
