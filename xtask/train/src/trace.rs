//! The path of a pen, apart from how thickly it writes.

use fastrand::Rng;
use ninefold_scan::{Plane, Point};

use crate::chance::Chance;

/// Close points in any order, one unit tall and centred on the origin.
#[derive(Clone)]
pub struct Trace(pub Vec<Point>);

impl Trace {
    pub fn new(points: Vec<Point>) -> Self {
        let bound = |pick: fn(f32, f32) -> f32| {
            let merge = |a: Point, b: Point| Point::new(pick(a.x, b.x), pick(a.y, b.y));
            points.iter().copied().reduce(merge).unwrap_or_default()
        };
        let (low, high) = (bound(f32::min), bound(f32::max));
        let (centre, height) = (low.towards(high, 0.5), (high.y - low.y).max(0.01));
        Self(points.into_iter().map(|point| (point - centre) * (1.0 / height)).collect())
    }

    /// The middle lines of a shape whose ink is 1, by Zhang and Suen's thinning.
    pub fn skeleton(shape: &Plane) -> Self {
        let width = shape.width();
        let mut is_ink: Vec<bool> = shape.pixels().iter().map(|&ink| ink > 0.55).collect();
        let inside = (1..shape.height() - 1).flat_map(|y| y * width + 1..(y + 1) * width - 1);
        let mut left: Vec<usize> = inside.filter(|&at| is_ink[at]).collect();
        loop {
            let before = left.len();
            for sides in [[2, 4], [0, 6]] {
                let is_spare = |&mut at: &mut usize| {
                    let (up, down) = (at - width, at + width);
                    let ring = [up, up + 1, at + 1, down + 1, down, down - 1, at - 1, up - 1];
                    let ring = ring.map(|neighbour| is_ink[neighbour]);
                    let count = ring.iter().filter(|&&ink| ink).count();
                    let runs = (0..8).filter(|&at| !ring[at] && ring[(at + 1) % 8]).count();
                    let is_open = |side: usize| [6, 0, 2].iter().any(|by| !ring[(side + by) % 8]);
                    (2..=6).contains(&count) && runs == 1 && sides.into_iter().all(is_open)
                };
                let spare: Vec<usize> = left.extract_if(.., is_spare).collect();
                spare.into_iter().for_each(|at| is_ink[at] = false);
            }
            if left.len() == before {
                let point = |at: usize| Point::new((at % width) as f32, (at / width) as f32);
                return Self::new(left.into_iter().map(point).collect());
            }
        }
    }

    /// As it might come out another time: bent, slanted, wider or narrower.
    pub fn varied(&self, random: &mut Rng) -> Self {
        let [across, down] = [(); 2].map(|()| random.field(0.8));
        let bend = random.between(0.0, 0.08);
        let slant = 0.08 + random.about(0.35);
        let widest = self.0.iter().fold(0.01, |most: f32, point| most.max(point.x.abs()));
        let width = random.scale(0.7, 1.3).min(0.55 / widest);
        let moved = |&at: &Point| {
            let Point { x, y } = at + Point::new(across(at), down(at)) * bend;
            Point::new(x * width - y * slant, y)
        };
        Self::new(self.0.iter().map(moved).collect())
    }
}
