//! One cell, as the network sees it. Training prepares its examples with this same code.

use crate::{geometry::Point, network::SIDE};

/// A cell's pixels, less its background. Ink is positive, whether it is dark or light.
#[derive(Clone)]
pub struct Patch {
    ink: [f32; SIDE * SIDE],
    /// The strength of the ink away from the edges, in grey levels.
    pub contrast: f32,
}

impl Patch {
    /// `brightness` is asked about points from (0, 0) to (1, 1), which are the cell's corners.
    pub fn cut(brightness: impl Fn(Point) -> f32) -> Self {
        const MARGIN: f32 = 0.04;
        let within =
            |at: usize, part: f32| MARGIN + (1.0 - 2.0 * MARGIN) * (at as f32 + part) / SIDE as f32;
        let pixels: [f32; SIDE * SIDE] = std::array::from_fn(|index| {
            let sample = |(across, down)| {
                brightness(Point::new(within(index % SIDE, across), within(index / SIDE, down)))
            };
            [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(sample).iter().sum::<f32>()
                / 4.0
        });
        let ranked = |edge: usize, shares: [f32; 2]| {
            let is_inside = |index: &usize| {
                [index % SIDE, index / SIDE].iter().all(|at| (edge..SIDE - edge).contains(at))
            };
            let mut inside: Vec<f32> =
                (0..SIDE * SIDE).filter(is_inside).map(|index| pixels[index]).collect();
            shares.map(|share| {
                let rank = (inside.len() as f32 * share) as usize;
                *inside.select_nth_unstable_by(rank, f32::total_cmp).1
            })
        };
        let [paper, _] = ranked(2, [0.5; 2]);
        let [darkest, lightest] = ranked(4, [0.02, 0.98]);
        let sign = if paper - darkest >= lightest - paper { -1.0 } else { 1.0 };
        Self {
            ink: pixels.map(|pixel| (pixel - paper) * sign),
            contrast: (paper - darkest).max(lightest - paper),
        }
    }

    /// `usual` is the contrast of the grid's digits. Without it, an empty cell's noise would be
    /// raised to look like ink.
    pub fn input(&self, usual: f32) -> [f32; SIDE * SIDE] {
        let full = self.contrast.max(0.45 * usual).max(4.0);
        self.ink.map(|ink| (ink / full).clamp(-0.5, 1.3))
    }
}
