use std::ops::{Add, Mul, Sub};

/// In pixels, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The indices of the four pixels round it in a picture of this size, and the share of each.
    #[inline]
    pub(crate) fn neighbours(self, width: usize, height: usize) -> [(usize, f32); 4] {
        let between = |at: f32, size: usize| {
            let at = (at - 0.5).max(0.0).min((size - 1) as f32);
            let before = at as u32;
            (before as usize, (before as usize + 1).min(size - 1), at - before as f32)
        };
        let (left, right, across) = between(self.x, width);
        let (top, bottom, down) = between(self.y, height);
        [
            (top * width + left, (1.0 - across) * (1.0 - down)),
            (top * width + right, across * (1.0 - down)),
            (bottom * width + left, (1.0 - across) * down),
            (bottom * width + right, across * down),
        ]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self::new(self.x * by, self.y * by)
    }
}

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad(pub [Point; 4]);

impl Quad {
    /// From corners in order round it, either way.
    pub fn new(mut corners: [Point; 4]) -> Self {
        if (corners[2] - corners[0]).cross(corners[3] - corners[1]) < 0.0 {
            corners.reverse();
        }
        let sum = |index: &usize| corners[*index].x + corners[*index].y;
        let first = (0..4).min_by(|a, b| sum(a).total_cmp(&sum(b))).unwrap_or(0);
        corners.rotate_left(first);
        Self(corners)
    }

    /// The upright rectangle round some points.
    pub fn around(points: &[Point]) -> Self {
        let bound = |pick: fn(f32, f32) -> f32| {
            let merge = |a: Point, b: Point| Point::new(pick(a.x, b.x), pick(a.y, b.y));
            points.iter().copied().reduce(merge).unwrap_or_default()
        };
        let low = bound(f32::min);
        let high = bound(f32::max);
        Self([low, Point::new(high.x, low.y), high, Point::new(low.x, high.y)])
    }

    /// The largest quadrilateral with its corners among the points.
    pub fn within(points: &[Point]) -> Self {
        const DIRECTIONS: usize = 32;
        let extremes: [Point; DIRECTIONS] = std::array::from_fn(|turn| {
            let (sin, cos) = (turn as f32 * std::f32::consts::TAU / DIRECTIONS as f32).sin_cos();
            let reach = |point: &Point| point.x * cos + point.y * sin;
            points.iter().copied().max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or_default()
        });
        let mut best = (0.0, [Point::default(); 4]);
        for (from, to) in extremes.iter().flat_map(|&from| extremes.map(|to| (from, to))) {
            let aside = |point: &Point| (to - from).cross(*point - from);
            let order = |a: &Point, b: &Point| aside(a).total_cmp(&aside(b));
            let left = extremes.into_iter().min_by(order);
            let right = extremes.into_iter().max_by(order);
            if let (Some(left), Some(right)) = (left, right)
                && aside(&right) - aside(&left) > best.0
            {
                best = (aside(&right) - aside(&left), [from, left, to, right]);
            }
        }
        Self::new(best.1)
    }

    fn sides(&self) -> [Point; 4] {
        std::array::from_fn(|index| self.0[(index + 1) % 4] - self.0[index])
    }

    /// The mean length of a side.
    pub fn side(&self) -> f32 {
        self.sides().map(Point::length).iter().sum::<f32>() / 4.0
    }

    /// Whether a square could look like this, and be large enough to read.
    pub fn is_plausible(&self) -> bool {
        let sides = self.sides();
        let mean = self.side();
        let is_sound = |index: usize| {
            let side = sides[index];
            let next = sides[(index + 1) % 4];
            side.length() > mean * 0.5 && side.cross(next) > 0.5 * side.length() * next.length()
        };
        mean > 90.0 && (0..4).all(is_sound)
    }

    pub fn is_near(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, other)| (own - other).length() < self.side() / 60.0)
    }

    pub fn centre(&self) -> Point {
        self.0.into_iter().fold(Point::default(), |sum, corner| sum + corner * 0.25)
    }

    /// Whether they share much of their area, as two grids on a page cannot.
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.centre() - other.centre()).length() < 0.4 * (self.side() + other.side())
    }

    /// The perspective that takes the unit square to it.
    pub fn projection(&self) -> impl Fn(Point) -> Point + use<> {
        let [a, b, c, d] = self.0;
        let skew = a - b + c - d;
        let area = (b - c).cross(d - c);
        let g = skew.cross(d - c) / area;
        let h = (b - c).cross(skew) / area;
        let across = b - a + b * g;
        let down = d - a + d * h;
        move |Point { x, y }| (across * x + down * y + a) * (1.0 / (g * x + h * y + 1.0))
    }
}
