use ninefold_grid::Setup;

/// The puzzles that came together in a file or a paste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    /// Each after its name, such as "2. Grid 02 · 30 clues".
    pub puzzles: Vec<(String, Setup)>,
}
