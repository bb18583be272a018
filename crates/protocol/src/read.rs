//! The reader's job.

use serde::{Deserialize, Serialize};

/// Lists the puzzles of a file, or of pasted markup, that the page cannot read by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadFile {
    pub bytes: Vec<u8>,
}
