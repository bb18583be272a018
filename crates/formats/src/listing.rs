//! As many of an input's puzzles as a person would choose from, and what was not read.

use std::{
    io::{self, Read},
    ops::ControlFlow,
};

use ninefold_grid::{CandidateSet, Setup};
use serde::{Deserialize, Serialize};

use crate::{assembler::Stream, entry::Entry, error::ReadError, limits};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub puzzles: Vec<Listed>,
    pub errors: Tally,
    pub passed_over: Tally,
    /// Whether the input has more than was read.
    pub is_cut_short: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub setup: Setup,
    pub notes: CandidateSet,
    pub title: Option<String>,
}

/// The first of some messages, and how many there are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub first: Option<String>,
    pub count: usize,
}

impl Listing {
    /// Input is read only this far.
    pub const MOST_BYTES: usize = 2 * limits::MOST_BYTES;
    /// A longer list is no use for choosing by hand, and the command line takes any number.
    const MOST_PUZZLES: usize = 2000;

    /// Lists what `read` finds in a file, or in the first [`Self::MOST_BYTES`] of one.
    pub fn of(bytes: &[u8], read: Stream) -> Self {
        let mut listing = Self::default();
        let start = &bytes[..bytes.len().min(Self::MOST_BYTES)];
        let mut source = start.chain(End { is_cut: start.len() == Self::MOST_BYTES });
        let outcome = read(&mut source, &mut |result| listing.add(result));
        listing.is_cut_short |= outcome.is_err();
        listing
    }

    fn add(&mut self, result: Result<Entry, ReadError>) -> ControlFlow<()> {
        if self.puzzles.len() == Self::MOST_PUZZLES {
            self.is_cut_short = true;
            return ControlFlow::Break(());
        }
        match result {
            Ok(entry) => {
                entry.passed_over.iter().for_each(|remark| self.passed_over.add(remark));
                let notes = entry.notes();
                self.puzzles.push(Listed { setup: entry.setup, notes, title: entry.title });
            }
            Err(error) => self.errors.add(&error),
        }
        ControlFlow::Continue(())
    }
}

impl Tally {
    fn add(&mut self, message: &ReadError) {
        self.first.get_or_insert_with(|| message.to_string());
        self.count += 1;
    }
}

/// A cut is an error, so that half a puzzle before it is not taken for a damaged one.
struct End {
    is_cut: bool,
}

impl Read for End {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if self.is_cut { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(0) }
    }
}
