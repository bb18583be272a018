//! The forms in which work is stored and exported. `docs/saved-work.md` describes them.

mod bundle;
mod decode;
mod file;
mod format1;

pub use bundle::{Bundle, TabState};
pub use decode::Unreadable;
pub use file::GamesFile;
