use ninefold_grid::Setup;

/// A puzzle that was read. It may repeat a digit, for such a grid can still be drawn and mended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub setup: Setup,
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The words that stood above it.
    pub title: Option<String>,
}
