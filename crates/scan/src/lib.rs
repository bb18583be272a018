//! Reads a printed sudoku from a photograph or a screenshot.
//!
//! Outlines that might be a grid are proposed, and a mesh of lines is fitted inside each. A small
//! network reads the cells of the best mesh, and the rules of sudoku decide between unclear
//! readings.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod blobs;
pub mod cell;
mod file;
mod geometry;
mod mesh;
pub mod network;
mod outlines;
mod plane;
mod reading;

#[cfg(feature = "decode")]
pub use file::decode;
pub use file::{MOST_BYTES, ScanError, check_size};
pub use geometry::Point;
use geometry::Quad;
use mesh::Mesh;
pub use plane::Plane;
use plane::Pyramid;
pub use reading::Reading;

/// A mesh with a lower score is not taken for a grid.
const LEAST_SCORE: f32 = 0.4;
/// At most this many meshes are read, best first, until one gives a puzzle with one solution.
const MOST_READ: usize = 3;

/// Finds the grid and reads it.
pub fn scan(picture: &Plane) -> Result<Reading, ScanError> {
    let pyramid = Pyramid::new(picture);
    let mut meshes: Vec<Mesh> =
        outlines::find(&pyramid).into_iter().filter_map(|quad| Mesh::fit(&pyramid, quad)).collect();
    meshes.retain(|mesh| mesh.score > LEAST_SCORE);
    // Larger grids are preferred, as a page may also print an earlier puzzle's solution, much
    // smaller.
    let merit = |mesh: &Mesh| mesh.score + 0.1 * mesh.outline().side().ln();
    meshes.sort_by(|a, b| merit(b).total_cmp(&merit(a)));

    let mut first = None;
    for mesh in meshes.iter().take(MOST_READ) {
        let refitted = Mesh::fit(&pyramid, mesh.outline()).filter(|new| new.score >= mesh.score);
        let reading = Reading::of(&pyramid, refitted.as_ref().unwrap_or(mesh));
        if reading.is_proper {
            return Ok(reading);
        }
        first = first.or(Some(reading).filter(Reading::is_plausible));
    }
    first.ok_or(ScanError::NoGrid)
}

/// Reads the grid between four corners, given in order round it.
pub fn scan_within(picture: &Plane, corners: [Point; 4]) -> Result<Reading, ScanError> {
    let pyramid = Pyramid::new(picture);
    let mesh = Mesh::fit(&pyramid, Quad::new(corners)).ok_or(ScanError::BadCorners)?;
    Ok(Reading::of(&pyramid, &mesh))
}
