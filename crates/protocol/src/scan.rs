//! The scanner's job.

use ninefold_grid::{CellSet, Setup};
use serde::{Deserialize, Serialize};

/// Each corner's x and y, as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

/// Reads a picture. The file travels beside this message, for the browser to decode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    /// Without them, the scanner looks for the grid.
    pub corners: Option<Corners>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScanResult {
    /// At least one, and the likeliest first.
    Found(Vec<ScannedGrid>),
    /// The picture is sound, and the user may show where the grid is. This says what went wrong.
    Missed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScannedGrid {
    pub setup: Setup,
    /// The cells whose pencil marks were read.
    pub marked: CellSet,
    /// Why the picture's pencil marks were not read, if it has any.
    pub left_out: Option<String>,
    pub doubtful: CellSet,
    /// Whether the clues have exactly one solution.
    pub is_proper: bool,
    pub corners: Corners,
    /// The grid in the picture, upright and square, as a PNG file.
    pub flattened: Vec<u8>,
}
