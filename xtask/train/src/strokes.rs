//! Pen strokes, for the ways of writing a digit that American samples lack.

use std::f32::consts::TAU;

use fastrand::Rng;
use ninefold_scan::Point;

use crate::{chance::Chance, trace::Trace};

/// The forms of each digit. Two figures are the x and y of a point, a repeated point is a corner,
/// and a bar lifts the pen.
const FORMS: [&[&str]; 9] = [
    &[
        "50 55 59",
        "23 50 50 59",
        "05 33 60 60 69",
        "07 44 60 60 65 79",
        "22 50 50 59 | 19 89",
        "14 50 50 59 | 29 99",
    ],
    &[
        "12 30 60 82 65 19 19 99",
        "12 40 72 66 39 08 27 58 99",
        "10 80 80 19 19 99",
        "33 21 50 82 46 09 09 48 98",
        "21 50 72 46 19 19 38 69 98",
    ],
    &[
        "11 40 71 63 34 34 75 87 59 18",
        "10 80 80 34 34 75 87 59 18",
        "20 60 72 44 44 86 78 39 08",
        "21 50 72 44 44 66 58 29",
    ],
    &[
        "60 06 06 96 | 60 69",
        "20 15 15 85 | 70 79",
        "40 06 06 96 | 63 69",
        "10 14 35 74 70 70 79",
        "69 60 60 06 06 96",
        "50 15 15 75 74 59",
        "30 15 26 96 | 64 59",
    ],
    &[
        "80 20 20 14 14 53 86 68 39 08",
        "20 14 14 54 76 59 18 | 20 90",
        "80 40 22 44 76 68 39 18",
        "31 24 24 64 77 49 18 | 41 90",
        "30 23 23 65 67 39 19 | 31 61 90",
    ],
    &[
        "70 32 16 28 59 87 65 35 17",
        "60 24 17 49 77 65 46 39",
        "81 50 22 16 39 79 86 54 16",
        "50 23 17 39 78 86 56 28",
    ],
    &[
        "10 90 90 39",
        "10 90 90 39 | 25 95",
        "12 10 10 80 80 49",
        "12 10 10 80 80 49 | 35 85",
        "01 40 80 80 64 59 | 34 94",
        "11 20 51 80 80 55 39 | 15 84",
    ],
    &[
        "71 40 12 44 77 49 17 44 72 71",
        "40 12 44 72 40 | 44 16 28 49 78 76 44",
        "70 30 22 55 67 49 27 54 90",
        "61 40 22 54 87 59 18 35 72 50",
    ],
    &[
        "81 50 12 24 54 81 81 79",
        "81 40 12 34 74 81 81 86 69 28",
        "71 40 12 24 63 71 71 49",
        "74 34 12 40 72 75 58 29",
        "70 31 13 44 71 71 76 59 19",
    ],
];

pub fn digit(digit: usize, random: &mut Rng) -> Trace {
    let width = random.between(0.5, 0.8);
    let form = random.pick(FORMS[digit - 1]);
    let stroke = |stroke: &str| {
        let point = |figures: &str| {
            let [x, y] = [0, 1].map(|at| f32::from(figures.as_bytes()[at] - b'0'));
            let at = Point::new(x, y) + random.offset(0.7);
            Point::new(at.x * width, at.y)
        };
        curve(&stroke.split_whitespace().map(point).collect::<Vec<_>>())
    };
    Trace::new(form.split('|').flat_map(stroke).collect())
}

/// To and fro, as over a digit that was wrong.
pub fn scribble(random: &mut Rng) -> Trace {
    let turns = random.usize(9..20);
    let rise = random.about(0.8);
    let turn = |index: usize| {
        let x = if index.is_multiple_of(2) { -0.4 } else { 0.4 };
        Point::new(x, index as f32 / turns as f32 + x * rise) + random.offset(0.18)
    };
    Trace::new(curve(&(0..turns).map(turn).collect::<Vec<_>>()))
}

pub fn ring(random: &mut Rng) -> Trace {
    let start = random.between(0.0, TAU);
    let point = |index: u8| {
        let (sin, cos) = (start + f32::from(index) * TAU / 7.0).sin_cos();
        Point::new(cos, sin) + random.offset(0.1)
    };
    Trace::new(curve(&(0..8).map(point).collect::<Vec<_>>()))
}

/// A Catmull-Rom spline, which passes through each point.
fn curve(points: &[Point]) -> Vec<Point> {
    const STEPS: usize = 48;
    let at = |index: usize| points[index.clamp(1, points.len()) - 1];
    let point = |step: usize| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|ahead| at(step / STEPS + ahead));
        let t = (step % STEPS) as f32 / STEPS as f32;
        let cubic = (b - c) * 3.0 + d - a;
        let square = a * 2.0 - b * 5.0 + c * 4.0 - d;
        b + (c - a + (square + cubic * t) * t) * (t / 2.0)
    };
    (0..(points.len() - 1) * STEPS).map(point).collect()
}
