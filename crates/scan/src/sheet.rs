//! A grid, cut out of its picture and flattened.

use std::array::from_fn;

use ninefold_grid::Cell;

use crate::{
    geometry::{Point, Quad},
    mesh::Mesh,
    patch::{CELL, MARGIN, Patch},
    picture::Picture,
};

const SIDE: usize = 9 * CELL + 2 * MARGIN;

#[derive(Clone)]
pub struct Sheet {
    /// The cells as squares of [`CELL`] pixels, with a [`MARGIN`] round the grid.
    pub pixels: Picture,
    /// Where it is in the picture, from the sheet's own top left.
    pub(crate) outline: Quad,
    /// Of each cell in the picture, by row and column.
    areas: [[f32; 9]; 9],
}

impl Sheet {
    pub(crate) fn flatten(picture: &Picture, mesh: &Mesh) -> Self {
        let outline = mesh.outline();
        // Several samples to a pixel, so that no thin stroke falls between them.
        let samples = (outline.side() / (9.0 * 1.4 * CELL as f32)).ceil().clamp(1.0, 4.0) as usize;
        let in_cells = |at: usize, part: usize| {
            (at as f32 + (part as f32 + 0.5) / samples as f32 - MARGIN as f32) / CELL as f32
        };
        let share = 1.0 / (samples * samples) as f32;
        let pixels = Picture::from_fn(SIDE, SIDE, |x, y| {
            let mut sum = [0.0; 3];
            for (across, down) in (0..samples).flat_map(|a| (0..samples).map(move |b| (a, b))) {
                let rgb = picture.sample(mesh.point(in_cells(x, across), in_cells(y, down)));
                sum = from_fn(|channel| sum[channel] + rgb[channel]);
            }
            sum.map(|channel| (channel * share + 0.5) as u8)
        });
        let areas = from_fn(|row| from_fn(|column| mesh.cell(row, column).side().powi(2)));
        Self { pixels, outline, areas }
    }

    /// The same sheet, a quarter turn anticlockwise.
    pub(crate) fn turned(&self) -> Self {
        let mut outline = self.outline;
        outline.0.rotate_left(1);
        let pixels = Picture::from_fn(SIDE, SIDE, |x, y| self.pixels.at(SIDE - 1 - y, x));
        let areas = from_fn(|row| from_fn(|column| self.areas[column][8 - row]));
        Self { pixels, outline, areas }
    }

    pub fn patches(&self) -> Vec<Patch> {
        let cut = |cell: Cell| {
            let (row, column) = (cell.row().offset(), cell.column().offset());
            let mut patch = Patch::cut(|x, y| self.pixels.at(column * CELL + x, row * CELL + y));
            patch.area = self.areas[row][column];
            patch
        };
        Cell::all().map(cut).collect()
    }

    /// The middle of a cell, in [`Self::pixels`].
    pub fn centre(cell: Cell) -> Point {
        let middle = |offset: usize| (MARGIN + offset * CELL + CELL / 2) as f32;
        Point::new(middle(cell.column().offset()), middle(cell.row().offset()))
    }

    /// The pixels without their margin.
    pub(crate) fn cropped(&self) -> Picture {
        Picture::from_fn(9 * CELL, 9 * CELL, |x, y| self.pixels.at(x + MARGIN, y + MARGIN))
    }
}

/// The contrast of a grid's clearest digits. A puzzle has at least 17 clues, so the twelfth
/// strongest cell holds one.
pub fn usual_contrast(patches: &[Patch]) -> f32 {
    let mut contrasts: Vec<f32> = patches.iter().map(Patch::contrast).collect();
    *contrasts.select_nth_unstable_by(11, |a, b| b.total_cmp(a)).1
}
