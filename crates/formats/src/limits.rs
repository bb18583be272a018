//! How much input the reader takes before it gives up.

/// Without finding a puzzle.
pub const MOST_BYTES: usize = 4 << 20;
/// Without finding a puzzle.
pub const MOST_LINES: usize = 100_000;
/// Of lists, objects and elements. It is also serde_json's own limit.
pub const DEEPEST_NESTING: usize = 128;
