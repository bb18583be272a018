//! Reads a sudoku from a photograph or a screenshot, with the player's digits and marks.
//!
//! Outlines that might be a grid are proposed, and a mesh of lines is fitted inside each. A small
//! network reads the cells. Print, colour and weight tell the clues from the player's digits, and
//! the rules of sudoku decide between unclear readings.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod blobs;
mod clues;
mod entries;
mod file;
mod geometry;
mod hand;
mod locate;
mod looks;
mod marks;
mod mesh;
pub mod network;
mod outlines;
pub mod patch;
mod picture;
mod plane;
mod reading;
pub mod sheet;
mod statistics;
mod style;
mod upright;

#[cfg(feature = "decode")]
pub use file::decode;
pub use file::{MOST_BYTES, ScanError, check_size};
pub use geometry::Point;
use geometry::Quad;
pub use locate::clearest_grid;
pub use marks::LeftOut;
pub use picture::Picture;
pub use plane::Plane;
use plane::Pyramid;
pub use reading::Reading;
use sheet::Sheet;
use upright::Upright;

/// How many meshes may be read to no purpose before the search ends.
const MOST_FAILURES: usize = 6;

/// Finds the grids and reads them. There is at least one, and the likeliest is first.
pub fn scan(picture: &Picture) -> Result<Vec<Reading>, ScanError> {
    let pyramid = Pyramid::new(picture.grey());
    let mut found: Vec<Reading> = Vec::new();
    let mut failures = 0;
    for mesh in locate::meshes(&pyramid) {
        let outline = mesh.outline();
        let is_rival = |reading: &Reading| Quad(reading.corners).overlaps(&outline);
        if found.iter().any(|reading| reading.is_proper && is_rival(reading)) {
            continue;
        }
        let upright = Upright::new(Sheet::flatten(picture, &locate::refitted(&pyramid, mesh)));
        let reading = upright.has_digits().then(|| Reading::of(&upright));
        match reading.filter(Reading::is_plausible) {
            Some(reading) if reading.is_proper || !found.iter().any(is_rival) => {
                found.retain(|earlier| !is_rival(earlier));
                found.push(reading);
            }
            _ if failures + 1 == MOST_FAILURES => break,
            _ => failures += 1,
        }
    }
    found.sort_by(|a, b| likelihood(b, picture).total_cmp(&likelihood(a, picture)));
    if found.is_empty() { Err(ScanError::NoGrid) } else { Ok(found) }
}

/// Reads the grid between four corners, given in order round it.
pub fn scan_within(picture: &Picture, corners: [Point; 4]) -> Result<Reading, ScanError> {
    let sheet = locate::within(picture, corners).ok_or(ScanError::BadCorners)?;
    Ok(Reading::of(&Upright::new(sheet)))
}

/// How likely a grid is to be the one that was meant: large, sound, begun, and not the printed
/// solution to another. Of grids that are alike, it is the first in reading order.
fn likelihood(reading: &Reading, picture: &Picture) -> f32 {
    let outline = Quad(reading.corners);
    let is_solution = reading.setup.givens().filled().len() > 75;
    let Point { x, y } = outline.centre();
    outline.side().ln()
        + 0.3 * f32::from(reading.is_proper)
        + 0.2 * f32::from(!reading.setup.is_unplayed())
        - f32::from(is_solution)
        - 0.05 * x / picture.width() as f32
        - 0.15 * y / picture.height() as f32
}
