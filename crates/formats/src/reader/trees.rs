//! The stretches of input that a parser reads as a tree, on trial.

use std::io::BufRead;

use super::{
    Reader,
    values::{has_loose_puzzle, read_value},
};
use crate::{
    error::Cause,
    input::Input,
    json,
    part::Part,
    tree::{Builder, Search},
    trial::{Progress, Trial},
};

impl Reader<'_> {
    pub(super) fn json(&mut self, input: &mut Input, at: usize, name: &str) -> bool {
        self.tree(input, |source, builder| {
            source.consume(at);
            json::parse(source, name, builder)?;
            end_of_value(source)
        })
    }

    /// Lets a parser read a tree. If it fails early on, it has read nothing, and false is returned:
    /// the text may be code or prose, or damaged in a way that leaves its puzzles whole.
    pub fn tree(
        &mut self,
        input: &mut Input,
        parse: impl FnOnce(&mut Trial, &mut dyn Builder) -> Result<(), Cause>,
    ) -> bool {
        let (offset, first_line) = (input.offset, input.line);
        let progress = Progress::new(input);
        let depth = self.depth;
        let read_value = |text: &str| read_value(text, depth);
        let mut search = Search::new(&mut self.assembler, &progress, &read_value);
        let mut trial = Trial::new(input, &progress);
        let outcome = parse(&mut trial, &mut search);
        let is_data = search.has_names() || progress.line() > first_line + 40;
        let has_puzzle = (outcome.is_ok() || progress.is_committed()) && search.finish();
        // Bare lists with no puzzle may be the rows of one that goes on in the next lines, and an
        // odd structure may hold one that shows only in its text.
        let is_loose = || !is_data || has_loose_puzzle(trial.taken());
        let is_read = progress.is_committed() || outcome.is_ok() && (has_puzzle || !is_loose());
        if is_read {
            search.commit();
            trial.commit();
        } else {
            self.next_trial = offset + progress.bytes();
        }
        let line = progress.line();
        match outcome {
            _ if progress.is_at_limit() => self.assembler.give_up(Cause::TooLong.at(line)),
            Ok(()) if is_read && !has_puzzle => {
                self.assembler.take(Part::Prose, line, "");
                self.assembler.spend(progress.bytes(), line);
            }
            Err(_) if input.failure.is_some() => {}
            Err(cause) if is_read => self.assembler.take(Part::PassedOver(cause), line, ""),
            Err(cause) if is_data || matches!(cause, Cause::TooDeep(_)) => {
                self.assembler.suspect(cause.at(line));
            }
            _ => {}
        }
        is_read
    }
}

/// Only punctuation or the next value may follow a value on its line.
fn end_of_value(source: &mut Trial) -> Result<(), Cause> {
    loop {
        match source.fill_buf().ok().and_then(|rest| rest.first()) {
            Some(b' ' | b'\t' | b',' | b';') => source.consume(1),
            None | Some(b'\r' | b'\n' | b'{') => return Ok(()),
            Some(_) => {
                return Err(Cause::Damaged { format: "JSON", why: "text follows it".to_owned() });
            }
        }
    }
}
