//! Reading and writing the forms that people keep puzzles in. `docs/formats.md` lists them.
//!
//! ```
//! use ninefold_formats::Format;
//!
//! let text = "Monday\n53__7____\n6__195___\n_98____6_\n8___6___3\n4__8_3__1\n\
//!             7___2___6\n_6____28_\n___419__5\n____8__79";
//! let entry = ninefold_formats::read(text).remove(0)?;
//! assert_eq!(entry.title.as_deref(), Some("Monday"));
//! assert!(Format::Line.write(&entry.setup).starts_with("53..7....6..195"));
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

// Reading has three stages, and each sees only what the one before it made:
//
// 1. `reader` gives each stretch of text to the parser for its structure: `json`, `csv`, or those of
//    `ninefold-files`. What has none goes to `text`, the reader of loose grids.
// 2. `tree`, `table`, `link` and `text` say what the values are: each `Part` is a row, a grid or so.
//    The grids that stand together in a `record` become one game.
// 3. `assembler` has `grid` gather rows into grids, and `merge` join a puzzle with what follows it.
mod assembler;
mod csv;
mod entry;
mod error;
pub mod fragment;
mod grid;
mod input;
mod json;
pub mod layers;
pub mod limits;
mod link;
mod listing;
mod merge;
mod part;
mod reader;
mod record;
mod role;
mod run;
mod symbols;
mod table;
mod text;
mod title;
mod token;
pub mod tree;
mod trial;
pub mod triples;
mod write;

use std::{
    io::{self, Read},
    ops::ControlFlow,
};

use ninefold_grid::Setup;

pub use assembler::{EntrySink, Stream};
pub use entry::{Entry, WrittenStep};
pub use error::{Cause, ReadError};
pub use input::Input;
pub use listing::{Listed, Listing};
pub use part::Part;
pub use reader::{Reader, starts_markup};
pub use role::Role;
pub use trial::{Progress, Trial};
pub use write::Format;

/// Every puzzle of a text in order, with an error in the place of each that cannot be read.
/// The list is never empty.
pub fn read(text: &str) -> Vec<Result<Entry, ReadError>> {
    collect(text.as_bytes(), stream)
}

/// Reads a stream of UTF-8 text, JSON or CSV. `ninefold-files` reads every other kind of file.
pub fn stream(source: &mut dyn Read, sink: EntrySink) -> io::Result<()> {
    let mut reader = Reader::new(sink);
    reader.read(source, None).map(|()| reader.finish())
}

/// All that a way of reading finds in some bytes.
pub fn collect(mut bytes: &[u8], read: Stream) -> Vec<Result<Entry, ReadError>> {
    let mut results = Vec::new();
    // Reading from memory cannot fail.
    _ = read(&mut bytes, &mut |result| {
        results.push(result);
        ControlFlow::Continue(())
    });
    results
}

/// Reads text that holds exactly one puzzle.
pub fn read_one(text: &str) -> Result<Setup, ReadError> {
    only(read(text))
}

pub fn only(results: Vec<Result<Entry, ReadError>>) -> Result<Setup, ReadError> {
    let entries: Vec<Entry> = results.into_iter().collect::<Result<_, _>>()?;
    match entries.as_slice() {
        [only] => Ok(only.setup),
        several => Err(Cause::Several(several.len()).into()),
    }
}
