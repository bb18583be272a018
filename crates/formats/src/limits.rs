//! How much input the reader takes without finding a puzzle before it gives up.

pub const MOST_BYTES: usize = 4 << 20;
pub const MOST_LINES: usize = 100_000;
pub const MOST_ERRORS: usize = 1000;
