//! Where things go, on a board 900 units wide.

use std::ops::{Add, Mul, Sub};

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use ninefold_step::Node;

pub const CELL: i32 = 100;
pub const MARK_RADIUS: i32 = 15;
const CANDIDATE_PITCH: i32 = 30;
/// The candidate in the middle of a cell, where a large digit sits.
pub const MIDDLE: Digit = Digit::from_index(4);
/// How far from the middle of a tile an arrow stops.
const TILE_RADIUS: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

pub fn corner(cell: Cell) -> (i32, i32) {
    (cell.column().offset() as i32 * CELL, cell.row().offset() as i32 * CELL)
}

/// Candidates sit as on a telephone's keypad.
pub fn centre(Candidate { cell, digit }: Candidate) -> (i32, i32) {
    let (x, y) = corner(cell);
    let index = digit.index() as i32;
    let offset = |place: i32| CELL / 2 + (place - 1) * CANDIDATE_PITCH;
    (x + offset(index % 3), y + offset(index / 3))
}

/// Where a candidate is drawn beside its cell's large, supposed digit. The 5 takes the place that
/// that digit has left.
pub fn centre_beside(large: Candidate, digit: Digit) -> (i32, i32) {
    centre(if digit == MIDDLE { large } else { Candidate::new(large.cell, digit) })
}

fn enclosing(points: impl Iterator<Item = (i32, i32)>, before: i32, after: i32) -> Rectangle {
    let (left, top, right, bottom) = points
        .fold((900, 900, 0, 0), |(left, top, right, bottom), (x, y)| {
            (x.min(left), y.min(top), x.max(right), y.max(bottom))
        });
    let margin = before + after;
    let width = right - left + margin;
    let height = bottom - top + margin;
    Rectangle { x: left - before, y: top - before, width, height }
}

pub fn around_cells(cells: CellSet, inset: i32) -> Rectangle {
    enclosing(cells.iter().map(corner), -inset, CELL - inset)
}

pub fn around_group(node: Node) -> Rectangle {
    enclosing(node.candidates().iter().map(centre), MARK_RADIUS + 4, MARK_RADIUS + 4)
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Point(f32, f32);

impl Point {
    fn of(candidate: Candidate) -> Self {
        let (x, y) = centre(candidate);
        Self(x as f32, y as f32)
    }

    fn length(self) -> f32 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    fn resized(self, length: f32) -> Self {
        self * (length / self.length().max(1.0))
    }

    fn turned(self) -> Self {
        Self(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.0.round() as i32, self.1.round() as i32)
    }
}

/// A curve from one mark to another, as SVG path data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow([Point; 4]);

impl Arrow {
    /// The gentlest bend that keeps clear of the candidates on the way, the marked ones above all.
    /// An end in one of the `tiles` is at that tile as a whole.
    pub fn between(
        from: Node,
        to: Node,
        shown: &CandidateSet,
        marked: &CandidateSet,
        tiles: CellSet,
    ) -> Option<Self> {
        let pairs =
            from.candidates().iter().flat_map(|a| to.candidates().iter().map(move |b| (a, b)));
        let (a, b) = pairs.min_by_key(|&(a, b)| (Point::of(a) - Point::of(b)).length() as u32)?;
        let [a, b] = [a, b].map(|end| {
            if tiles.contains(end.cell) { Candidate::new(end.cell, MIDDLE) } else { end }
        });
        if a == b {
            return None;
        }
        let gaps = [a, b]
            .map(|end| if tiles.contains(end.cell) { TILE_RADIUS } else { MARK_RADIUS as f32 });
        let ends = from.candidates()
            | to.candidates()
            | CandidateSet::of(tiles & [a.cell, b.cell].into(), DigitSet::ALL);
        let from = Point::of(a);
        let to = Point::of(b);
        let is_near = |&(point, _): &(Point, f32)| {
            let is_between = |at: f32, one: f32, other: f32| {
                (at - one).min(at - other) < 80.0 && (at - one).max(at - other) > -80.0
            };
            is_between(point.0, from.0, to.0) && is_between(point.1, from.1, to.1)
        };
        let obstacles: Vec<(Point, f32)> = ((*shown | *marked) - ends)
            .iter()
            .map(|other| (Point::of(other), if marked.contains(other) { 6.0 } else { 1.0 }))
            .filter(is_near)
            .collect();
        // Between neighbours in one cell, a straight arrow would be all head.
        let is_short = (from - to).length() < 50.0;
        let bends: &[f32] =
            if is_short { &[44.0, -44.0] } else { &[0.0, 22.0, -22.0, 36.0, -36.0, 60.0, -60.0] };
        let rated = bends.iter().map(|&bend| {
            let arrow = Self::bent(from, to, bend, gaps);
            (arrow, (arrow.crowding(&obstacles) + bend.abs() / 8.0) as u32)
        });
        rated.min_by_key(|&(_, cost)| cost).map(|(arrow, _)| arrow)
    }

    fn bent(from: Point, to: Point, bend: f32, gaps: [f32; 2]) -> Self {
        let along = to - from;
        let aside = along.turned().resized(bend);
        let lead = along.resized(along.length().min(400.0) * 0.18);
        let first = from + lead + aside;
        let second = to - lead + aside;
        // A control point inside the gap would turn its end of the arrow round.
        let end = |point: Point, control: Point, gap: f32| {
            let out = control - point;
            [point + out.resized(gap), point + out.resized(out.length().max(gap + 1.0))]
        };
        let ([start, first], [end, second]) =
            (end(from, first, gaps[0]), end(to, second, gaps[1] + 9.0));
        Self([start, first, second, end])
    }

    fn at(&self, t: f32) -> Point {
        let [a, b, c, d] = self.0;
        let s = 1.0 - t;
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    }

    fn crowding(&self, obstacles: &[(Point, f32)]) -> f32 {
        let samples = ((self.0[3] - self.0[0]).length() / 10.0) as u16 + 4;
        let cost_at = |point: Point| {
            let off_board = [point.0, point.1].iter().any(|v| !(2.0..898.0).contains(v));
            let near = obstacles.iter().filter(|(other, _)| (*other - point).length() < 14.0);
            near.map(|(_, weight)| weight * 2.0).sum::<f32>() + if off_board { 20.0 } else { 0.0 }
        };
        (0..=samples).map(|sample| cost_at(self.at(f32::from(sample) / f32::from(samples)))).sum()
    }

    pub fn shaft(&self) -> String {
        let [a, b, c, d] = self.0;
        format!("M{a}C{b} {c} {d}")
    }

    /// The shaft, and on to where the head would end.
    pub fn line(&self) -> String {
        let [.., control, end] = self.0;
        format!("{}L{}", self.shaft(), end + (end - control).resized(9.0))
    }

    pub fn head(&self) -> String {
        let [.., control, end] = self.0;
        let ahead = (end - control).resized(9.0);
        let base = end - ahead * 0.4;
        let wing = ahead.turned() * 0.7;
        format!("M{}L{}L{}Z", end + ahead, base + wing, base - wing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrow(from: &str, to: &str, in_the_way: &str) -> Arrow {
        let node = |text: &str| Node::from(text.parse::<Candidate>().unwrap());
        let others = in_the_way.parse().unwrap();
        Arrow::between(node(from), node(to), &others, &CandidateSet::EMPTY, CellSet::EMPTY).unwrap()
    }

    #[test]
    fn an_arrow_is_straight_unless_a_candidate_is_in_the_way() {
        assert_eq!(arrow("r5c1=5", "r5c9=5", "r1c1=1").at(0.5).1, 450.0);
        assert!((arrow("r5c1=5", "r5c9=5", "r5c5=5").at(0.5).1 - 450.0).abs() > 14.0);
    }

    #[test]
    fn a_short_arrow_still_points_at_its_end() {
        for to in ["r1c1=7", "r1c2=1", "r2c1=1", "r1c2=3"] {
            let [.., control, end] = arrow("r1c1=1", to, "").0;
            let target = Point::of(to.parse().unwrap());
            assert!((end - target).length() < (control - target).length(), "{to}");
        }
    }

    #[test]
    fn an_arrow_bends_towards_the_board() {
        assert!(arrow("r1c1=1", "r1c2=1", "r1c1=2 r1c1=3").at(0.5).1 > 0.0);
        assert!(arrow("r1c1=1", "r1c1=2", "").at(0.5).1 > 20.0);
    }
}
