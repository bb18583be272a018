//! Random choices, in the words that the scenes use.

use fastrand::Rng;
use ninefold_scan::Point;

pub trait Chance {
    fn chance(&mut self, probability: f32) -> bool;
    fn between(&mut self, low: f32, high: f32) -> f32;
    /// Evenly spread over the ratios, so that small values are as well covered as large ones.
    fn scale(&mut self, low: f32, high: f32) -> f32;
    /// Within `reach` of zero, and more often near it.
    fn about(&mut self, reach: f32) -> f32;
    fn offset(&mut self, reach: f32) -> Point;
    fn sign(&mut self) -> f32;
    fn pick<'a, T>(&mut self, from: &'a [T]) -> &'a T;
    /// A smooth field from -1 to 1, with about `waves` waves to the unit.
    fn field(&mut self, waves: f32) -> impl Fn(Point) -> f32 + use<Self>;
}

impl Chance for Rng {
    fn chance(&mut self, probability: f32) -> bool {
        self.f32() < probability
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.f32()
    }

    fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    fn about(&mut self, reach: f32) -> f32 {
        (self.f32() - self.f32()) * reach
    }

    fn offset(&mut self, reach: f32) -> Point {
        Point::new(self.about(reach), self.about(reach))
    }

    fn sign(&mut self) -> f32 {
        if self.bool() { 1.0 } else { -1.0 }
    }

    fn pick<'a, T>(&mut self, from: &'a [T]) -> &'a T {
        &from[self.usize(..from.len())]
    }

    fn field(&mut self, waves: f32) -> impl Fn(Point) -> f32 + use<> {
        use std::f32::consts::TAU;
        let parts = [(); 2].map(|()| (self.offset(2.0 * waves * TAU), self.between(0.0, TAU)));
        move |at| {
            parts.iter().map(|(by, phase)| (by.x * at.x + by.y * at.y + phase).sin() / 2.0).sum()
        }
    }
}
