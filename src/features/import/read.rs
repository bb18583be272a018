//! Reads text or a file into the puzzles that it holds.

use ninefold_formats::{Entry, ReadError, Reader};
use ninefold_step::{counted, sentence};

use crate::model::Collection;

/// Input is read only this far.
pub const MOST_BYTES: usize = 2 * Reader::MOST_BYTES;
/// A longer list is no use for choosing by hand, and the command line takes any number.
const MOST_LISTED: usize = 2000;

#[derive(Default)]
pub struct Found {
    entries: Vec<Entry>,
    errors: Vec<ReadError>,
    is_cut_short: bool,
}

impl Found {
    pub fn among(bytes: &[u8]) -> Self {
        let mut found = Self::default();
        let mut reader = Reader::default();
        for piece in bytes[..bytes.len().min(MOST_BYTES)].chunks(1 << 16) {
            found.add(reader.feed(piece));
            if found.is_cut_short {
                return found;
            }
        }
        if bytes.len() < MOST_BYTES || reader.has_given_up() {
            found.add(reader.finish());
        } else {
            found.is_cut_short = true;
        }
        found
    }

    fn add(&mut self, results: Vec<Result<Entry, ReadError>>) {
        for result in results {
            match result {
                _ if self.entries.len() == MOST_LISTED => self.is_cut_short = true,
                Ok(entry) => self.entries.push(entry),
                Err(error) => self.errors.push(error),
            }
        }
    }

    pub fn collection(&self) -> Collection {
        let named = |(number, entry): (usize, &Entry)| {
            let title = entry.title.as_ref().map(|title| format!("{title} · ")).unwrap_or_default();
            let clues = counted(entry.setup.givens().filled().len(), "clue");
            (format!("{number}. {title}{clues}"), entry.setup)
        };
        Collection { puzzles: (1..).zip(&self.entries).map(named).collect() }
    }

    /// What could not be read, if anything.
    pub fn complaint(&self) -> Option<String> {
        let listed = counted(self.entries.len(), "puzzle");
        match self.errors.first().map(|error| sentence(error)) {
            Some(error) if self.entries.is_empty() => {
                Some(format!("{error} The board is unchanged."))
            }
            Some(error) => {
                Some(format!("Read {listed}, but not {} more. {error}", self.errors.len()))
            }
            None => self.is_cut_short.then(|| format!("Only the first {listed} are listed.")),
        }
    }
}
