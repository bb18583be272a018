//! The forms in which work is stored and exported. `docs/saved-work.md` describes them.

mod bundle;
mod file;
mod format1;

pub use bundle::{Board, Bundle, Unreadable};
pub use file::GamesFile;

/// The format that this version writes.
const VERSION: u32 = 2;
