//! One cell, as the network sees it. Training prepares its examples with this same code.

use std::ops::Range;

use crate::picture::{Colour, Rgb};

/// A cell is this many pixels each way.
pub const CELL: usize = 40;
/// Handwriting strays over the lines, so a patch takes in this much round its cell.
pub const MARGIN: usize = 4;
pub const SIDE: usize = CELL + 2 * MARGIN;
/// The network's inputs lie in this range, where paper is 0 and clear ink is about 1.
pub const INPUT: Range<f32> = -0.6..1.5;

/// Keeps the lines round a cell from being taken for its ink.
const INSET: usize = MARGIN + 4;
/// The ink's colour is the mean of this many pixels, the farthest from the paper's.
const INK_PIXELS: usize = 16;

#[derive(Clone)]
pub struct Patch {
    /// How far each pixel is from the paper towards the ink, whether that is dark, light or only
    /// another hue.
    ink: Vec<f32>,
    pub(crate) paper: Colour,
    pub(crate) ink_colour: Colour,
    /// The cell's size in the picture, in square pixels. The mesh stretches no two cells alike.
    pub(crate) area: f32,
}

impl Patch {
    /// `pixel` is asked about each x and y below [`SIDE`].
    pub fn cut(pixel: impl Fn(usize, usize) -> Rgb) -> Self {
        let pixels: Vec<Colour> =
            (0..SIDE * SIDE).map(|index| pixel(index % SIDE, index / SIDE).into()).collect();
        let paper = Colour::median(inside().map(|at| pixels[at]));
        // An app may put a disc behind a digit, and the corners outside it are not ink.
        let prominence = |index: usize| {
            let [x, y] = [index % SIDE, index / SIDE].map(|at| at as f32 + 0.5 - SIDE as f32 / 2.0);
            let is_central = x * x + y * y < (0.33 * CELL as f32).powi(2);
            (pixels[index] - paper).length() * if is_central { 1.0 } else { 0.4 }
        };
        let mut ranked: Vec<(f32, usize)> = inside().map(|at| (prominence(at), at)).collect();
        let (strongest, ..) = ranked.select_nth_unstable_by(INK_PIXELS, |a, b| b.0.total_cmp(&a.0));
        let ink_colour = Colour::mean(strongest.iter().map(|&(_, index)| pixels[index]));
        let direction = ink_colour - paper;
        let scale = 1.0 / direction.length().max(0.01);
        let ink = pixels.iter().map(|&pixel| (pixel - paper).dot(direction) * scale).collect();
        Self { ink, paper, ink_colour, area: (CELL * CELL) as f32 }
    }

    /// The strength of the ink, in grey levels.
    pub fn contrast(&self) -> f32 {
        (self.ink_colour - self.paper).length()
    }

    /// The ink's darkness and hue as ratios, which a shadow does not change.
    pub(crate) fn pigment(&self) -> Colour {
        let contrast = self.contrast().max(1.0);
        let light = self.paper.brightness().max(self.ink_colour.brightness()).max(1.0);
        let Colour([_, blue, red]) = (self.ink_colour - self.paper) * (3.0 / contrast);
        Colour([(contrast / light).ln(), blue, red])
    }

    /// How much ink there is, in the picture's pixels times grey levels.
    pub(crate) fn mass(&self) -> f32 {
        let floor = 0.1 * self.contrast();
        self.rows().flatten().filter(|&&ink| ink > floor).sum::<f32>() * self.area
            / (CELL * CELL) as f32
    }

    /// How many rows of pixels have ink.
    pub(crate) fn height(&self) -> f32 {
        let strongest = |row: &[f32]| row.iter().copied().fold(0.0, f32::max) / self.contrast();
        self.rows().map(|row| (4.0 * strongest(row) - 1.0).clamp(0.0, 1.0)).sum()
    }

    /// The part of the cell where a digit in type would be.
    fn rows(&self) -> impl Iterator<Item = &[f32]> {
        (INSET..SIDE - INSET).map(|y| &self.ink[y * SIDE..][INSET + 3..SIDE - INSET - 3])
    }

    /// `usual` is the contrast of the grid's clearest digits. Faint ink is raised only part of the
    /// way to it, so that the network can still tell pencil from what was rubbed out.
    pub fn input(&self, usual: f32) -> impl Iterator<Item = f32> {
        let full = self.contrast().max(0.06 * usual).max(2.0).powf(0.6) * usual.max(8.0).powf(0.4);
        self.ink.iter().map(move |ink| (ink / full).clamp(INPUT.start, INPUT.end))
    }
}

/// The indices of the pixels that are well inside the cell.
fn inside() -> impl Iterator<Item = usize> {
    (INSET..SIDE - INSET).flat_map(|y| (INSET..SIDE - INSET).map(move |x| y * SIDE + x))
}
