//! Text inside a value, which gets a reader of its own.

use std::ops::ControlFlow;

use super::Reader;
use crate::{
    entry::Entry,
    error::{Cause, ReadError},
    part::Part,
    role::Role,
    run,
};

/// A value may be JSON with text in it, but no file nests its formats deeper.
const DEEPEST_VALUE: u8 = 3;

impl Reader<'_> {
    /// The puzzles in a value, which may be of any form that text has.
    pub fn read_value(&self, text: &str) -> Vec<Part> {
        read_value(text, self.depth)
    }
}

/// Whether the reader of loose grids would find a sound puzzle first.
pub fn has_loose_puzzle(mut text: &[u8]) -> bool {
    let mut is_found = false;
    let mut look = |result: Result<Entry, ReadError>| {
        is_found = result.is_ok_and(|entry| entry.setup.digits().first_repeat().is_none());
        ControlFlow::Break(())
    };
    let mut reader =
        Reader { next_trial: usize::MAX, depth: DEEPEST_VALUE, ..Reader::new(&mut look) };
    _ = reader.read(&mut text, None);
    reader.finish();
    is_found
}

/// The puzzles in a value that is inside `depth` others.
pub fn read_value(text: &str, depth: u8) -> Vec<Part> {
    if let Some(grid) = run::plain(text) {
        return vec![Part::puzzle(Ok(grid.into()))];
    }
    if depth == DEEPEST_VALUE || text.len() < 40 && !text.contains("://") {
        return Vec::new();
    }
    let mut parts = Vec::new();
    let mut keep = |result: Result<Entry, ReadError>| {
        match result {
            Ok(mut entry) => {
                let remarks = std::mem::take(&mut entry.passed_over);
                parts.push(Part::Grid(Role::Puzzle, Ok(entry)));
                parts.extend(remarks.iter().map(|it| Part::PassedOver(it.cause().clone())));
            }
            // So few cells are a row of a grid, or no cells at all.
            Err(error) => match error.cause() {
                Cause::CellCount(..run::SHORTEST) | Cause::Binary => {}
                cause => parts.push(Part::puzzle(Err(cause.clone()))),
            },
        }
        ControlFlow::Continue(())
    };
    let mut reader = Reader { depth: depth + 1, ..Reader::new(&mut keep) };
    // Reading from memory cannot fail.
    _ = reader.read(&mut text.as_bytes(), None);
    let remarks = reader.assembler.finish_quietly();
    parts.extend(remarks.iter().map(|remark| Part::PassedOver(remark.cause().clone())));
    parts
}
