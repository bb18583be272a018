use ninefold_grid::Setup;

/// A puzzle that was read. It may repeat a digit, so that the player can see and correct that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub setup: Setup,
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// The text of the heading above it.
    pub title: Option<String>,
}
