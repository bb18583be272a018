//! Ten lines each way, followed cell by cell, so that they can bend with the page.

use crate::{
    geometry::{Point, Quad},
    plane::{Plane, Pyramid},
};

/// An outline is flattened to cells of this many pixels, with half a cell of margin.
const CELL: usize = 32;
/// How far a line may stray from where the outline puts it.
const REACH: usize = 11;
const OFFSETS: usize = 2 * REACH + 1;
/// The contrast, in grey levels, at which a piece of line scores one half.
const FAINT: f32 = 2.5;

#[derive(Clone)]
pub(crate) struct Mesh {
    /// Where the lines cross, by row and column.
    nodes: [[Point; 10]; 10],
    /// From 0 to 1: how clear and evenly spaced the lines are.
    pub score: f32,
}

/// A line's offset and contrast beside each of its nine cells.
#[derive(Clone, Copy)]
struct Line {
    offsets: [f32; 9],
    contrasts: [f32; 9],
}

impl Mesh {
    pub fn fit(pyramid: &Pyramid, outline: Quad) -> Option<Self> {
        if !outline.is_plausible() {
            return None;
        }
        let project = outline.projection();
        let level = pyramid.level(outline.side() / 9.0, 1.5 * CELL as f32);
        let to_picture = |x: f32, y: f32| project(Point::new(x, y) * (1.0 / (9 * CELL) as f32));
        let inside = |at: usize| at as f32 - (CELL / 2) as f32;
        let flat = Plane::from_fn(10 * CELL + 1, 10 * CELL + 1, |x, y| {
            level.sample(to_picture(inside(x), inside(y)))
        });
        let rows = lines(&|along, across| flat.at(along, across));
        let columns = lines(&|along, across| flat.at(across, along));
        let node = |row: usize, column: usize| {
            let x = (column * CELL) as f32;
            let y = (row * CELL) as f32;
            to_picture(x + columns[column].offset_at(row), y + rows[row].offset_at(column))
        };
        let nodes = std::array::from_fn(|row| std::array::from_fn(|column| node(row, column)));
        Some(Self { nodes, score: score(&rows).min(score(&columns)) })
    }

    pub fn outline(&self) -> Quad {
        Quad([self.nodes[0][0], self.nodes[0][9], self.nodes[9][9], self.nodes[9][0]])
    }

    pub fn cell(&self, row: usize, column: usize) -> Quad {
        Quad([(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, by)| self.nodes[row + down][column + by]))
    }

    /// The place in the picture of a point that is measured in cells.
    pub fn point(&self, x: f32, y: f32) -> Point {
        let row = (y as usize).min(8);
        let column = (x as usize).min(8);
        let along = |row: usize| {
            self.nodes[row][column].towards(self.nodes[row][column + 1], x - column as f32)
        };
        along(row).towards(along(row + 1), y - row as f32)
    }
}

impl Line {
    /// Where it meets a crossing line.
    fn offset_at(&self, crossing: usize) -> f32 {
        (self.offsets[crossing.saturating_sub(1)] + self.offsets[crossing.min(8)]) / 2.0
    }

    /// The path of greatest contrast, with a penalty for each sideways move (the Viterbi
    /// algorithm).
    fn follow(pixel: &impl Fn(usize, usize) -> f32, index: usize) -> Self {
        let contrasts: [[f32; OFFSETS]; 9] = std::array::from_fn(|cell| {
            std::array::from_fn(|offset| {
                contrast(pixel, cell, index * CELL + CELL / 2 + offset - REACH)
            })
        });
        let mut totals = [0.0; OFFSETS];
        let mut came_from = [[0; OFFSETS]; 9];
        for (contrasts, came_from) in contrasts.iter().zip(&mut came_from) {
            totals = std::array::from_fn(|offset| {
                let arrive =
                    |from: usize| totals[from] - 0.12 * (from.abs_diff(offset) as f32).powi(2);
                came_from[offset] = best(arrive);
                let gain =
                    (contrasts[offset] / FAINT).ln_1p() - 0.02 * offset.abs_diff(REACH) as f32;
                arrive(came_from[offset]) + gain
            });
        }
        let mut line = Self { offsets: [0.0; 9], contrasts: [0.0; 9] };
        let mut offset = best(|end| totals[end]);
        for cell in (0..9).rev() {
            line.offsets[cell] = offset as f32 - REACH as f32;
            line.contrasts[cell] = contrasts[cell][offset];
            offset = came_from[cell][offset];
        }
        line
    }
}

fn best(value: impl Fn(usize) -> f32) -> usize {
    (0..OFFSETS).max_by(|&a, &b| value(a).total_cmp(&value(b))).unwrap_or(REACH)
}

/// How much a row of pixels differs from those near it, all the way along one cell. The stroke of
/// a digit is too short to count.
fn contrast(pixel: &impl Fn(usize, usize) -> f32, cell: usize, across: usize) -> f32 {
    const PART: usize = 6;
    let ridge =
        |along| (pixel(along, across - 3) + pixel(along, across + 3)) / 2.0 - pixel(along, across);
    let parts: [f32; 4] = std::array::from_fn(|part| {
        let start = CELL / 2 + cell * CELL + 4 + part * PART;
        (start..start + PART).step_by(2).map(ridge).sum::<f32>() / (PART / 2) as f32
    });
    let [darker, lighter] =
        [1.0, -1.0].map(|sign| parts.iter().fold(f32::MAX, |least, part| least.min(part * sign)));
    darker.max(lighter).max(0.0)
}

fn lines(pixel: &impl Fn(usize, usize) -> f32) -> [Line; 10] {
    let mut lines: [Line; 10] = std::array::from_fn(|index| Line::follow(pixel, index));
    // An outer line may be missing, or lie beside a frame. The inner ones say where it belongs.
    for (outer, inner) in [(0, 1), (9, 8)] {
        for cell in 0..9 {
            let expected = lines[inner].offsets[cell];
            lines[outer].offsets[cell] =
                lines[outer].offsets[cell].clamp(expected - 4.0, expected + 4.0);
        }
    }
    lines
}

/// A line counts only as far as it lies evenly between its neighbours.
fn score(lines: &[Line; 10]) -> f32 {
    let evidence = |index: usize, cell: usize| {
        let [before, own, after] =
            [index.max(1) - 1, index, (index + 1).min(9)].map(|at| lines[at].offsets[cell]);
        let evenness = (1.5 - ((before + after) / 2.0 - own).abs() / 3.0).clamp(0.0, 1.0);
        let contrast = lines[index].contrasts[cell];
        evenness * contrast / (contrast + FAINT)
    };
    (0..90).map(|part| evidence(part / 9, part % 9)).sum::<f32>() / 90.0
}
