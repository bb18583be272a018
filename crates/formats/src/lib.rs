//! Reading and writing the forms that people keep puzzles in. `docs/formats.md` lists them.
//!
//! ```
//! use ninefold_formats::Format;
//!
//! let text = "Monday\n53__7____\n6__195___\n_98____6_\n8___6___3\n4__8_3__1\n\
//!             7___2___6\n_6____28_\n___419__5\n____8__79";
//! let entry = ninefold_formats::read(text.as_bytes()).remove(0)?;
//! assert_eq!(entry.title.as_deref(), Some("Monday"));
//! assert!(Format::Line.write(&entry.setup).starts_with("53..7....6..195"));
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

// Reading has five stages, and each sees only what the one before it made:
//
// 1. `decode` turns bytes into lines of text;
// 2. `normalize` gives look-alike characters one spelling;
// 3. `line` says what a line holds: prose, rows (`row`), or puzzles (`one_line`, `link`);
// 4. `block` gathers rows into grids;
// 5. `merge` joins a puzzle with its solution, progress and pencil marks.
mod block;
mod decode;
mod entry;
mod error;
pub mod fragment;
mod json;
mod limits;
mod line;
mod link;
mod merge;
mod normalize;
mod one_line;
mod part;
mod reader;
mod row;
mod token;
pub mod triples;
mod write;

use ninefold_grid::Setup;

pub use entry::Entry;
pub use error::{Cause, ReadError};
pub use reader::Reader;
pub use write::Format;

/// Every puzzle of a file in order, with an error in the place of each that cannot be read.
/// The list is never empty.
pub fn read(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    let mut reader = Reader::default();
    let mut results = reader.feed(bytes);
    results.extend(reader.finish());
    results
}

/// The text of a file, in any encoding that the reader knows, with `\n` after each line.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    let mut add = |line: &str| text.extend([line.trim_start_matches('\u{FEFF}'), "\n"]);
    decode::Decoder::default().feed(bytes, true, &mut add);
    text
}

/// Reads text that holds exactly one puzzle.
pub fn read_one(text: &str) -> Result<Setup, ReadError> {
    let entries: Vec<Entry> = read(text.as_bytes()).into_iter().collect::<Result<_, _>>()?;
    match entries.as_slice() {
        [only] => Ok(only.setup),
        several => Err(Cause::Several(several.len()).into()),
    }
}
