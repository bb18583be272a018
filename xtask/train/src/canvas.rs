//! A cell and its margin, to draw on. Lengths are in cells, from the cell's middle.

use fastrand::Rng;
use ninefold_scan::{
    Plane, Point,
    patch::{CELL, SIDE},
};

use crate::{
    chance::Chance,
    shapes::{GLYPH_HEIGHT, GLYPH_SQUARE},
    trace::Trace,
};

/// Twice as fine as a patch.
pub const PIXELS: usize = 2 * SIDE;
const PER_CELL: f32 = 2.0 * CELL as f32;

/// Where a shape goes.
#[derive(Clone, Copy)]
pub struct Place {
    pub centre: Point,
    pub height: f32,
    /// Clockwise, in radians.
    pub turn: f32,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub brightness: f32,
    pub radius: f32,
    /// How much of the ink is lost where the hand presses least, from 0 to 1.
    pub unevenness: f32,
}

/// Brightness, by rows.
pub struct Canvas(Vec<f32>);

impl Canvas {
    pub fn from_fn(brightness: impl Fn(Point) -> f32) -> Self {
        Self((0..PIXELS * PIXELS).map(|at| brightness(point(at % PIXELS, at / PIXELS))).collect())
    }

    pub fn plane(&self) -> Plane {
        Plane::from_fn(PIXELS, PIXELS, |x, y| self.0[y * PIXELS + x])
    }

    /// `cover` is from 0 to 1.
    pub fn paint(&mut self, brightness: f32, cover: impl Fn(Point) -> f32) {
        self.paint_near(Point::default(), 1.0, brightness, cover);
    }

    /// Fills where `depth`, the distance inside a shape's edge, is positive.
    pub fn fill(&mut self, brightness: f32, depth: impl Fn(Point) -> f32) {
        self.paint(brightness, |at| edge(depth(at)));
    }

    /// Fills a square with round corners, which at their roundest make a disc.
    pub fn tile(&mut self, centre: Point, half_side: f32, roundness: f32, brightness: f32) {
        let radius = (half_side * roundness).max(0.01);
        self.paint_near(centre, half_side, brightness, |at| {
            let beyond = |along: f32| (along.abs() - half_side + radius).max(0.0);
            edge(radius - Point::new(beyond(at.x - centre.x), beyond(at.y - centre.y)).length())
        });
    }

    /// `width` stretches the glyph, and is negative for its mirror image.
    pub fn print(&mut self, glyph: &Plane, place: Place, width: f32, brightness: f32) {
        let middle = Point::new(0.5, 0.5) * GLYPH_SQUARE as f32;
        let back = rotation(-place.turn);
        let cover = |at: Point| {
            let Point { x, y } = back(at - place.centre) * (GLYPH_HEIGHT / place.height);
            glyph.sample(middle + Point::new(x / width, y))
        };
        let quarters = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
        let quarters = quarters.map(|(x, y)| Point::new(x, y) * (0.25 / PER_CELL));
        self.paint_near(place.centre, 0.75 * place.height, brightness, |at| {
            quarters.iter().map(|&by| cover(at + by) / 4.0).sum()
        });
    }

    pub fn write(&mut self, trace: &Trace, place: Place, pen: Pen, random: &mut Rng) {
        let pressure = random.field(1.5);
        let turned = rotation(place.turn);
        let mut covers = vec![0.0_f32; PIXELS * PIXELS];
        for &along in &trace.0 {
            let tip = place.centre + turned(along) * place.height;
            let force = 1.0 - pen.unevenness * (0.5 + 0.5 * pressure(along));
            let radius = pen.radius * (0.7 + 0.3 * force);
            visit(&mut covers, tip, radius, |cover, at| {
                *cover = cover.max(force * edge(radius - (at - tip).length()));
            });
        }
        for (pixel, cover) in self.0.iter_mut().zip(covers).filter(|(_, cover)| *cover > 0.0) {
            let grain = 1.0 + random.about(pen.unevenness);
            *pixel += (pen.brightness - *pixel) * cover * grain;
        }
    }

    fn paint_near(&mut self, centre: Point, reach: f32, to: f32, cover: impl Fn(Point) -> f32) {
        visit(&mut self.0, centre, reach, |pixel, at| *pixel += (to - *pixel) * cover(at));
    }
}

pub fn rotation(angle: f32) -> impl Fn(Point) -> Point {
    let (sin, cos) = angle.sin_cos();
    move |Point { x, y }| Point::new(x * cos - y * sin, x * sin + y * cos)
}

fn point(x: usize, y: usize) -> Point {
    let along = |at: usize| (at as i32 as f32 + 0.5 - PIXELS as f32 / 2.0) / PER_CELL;
    Point::new(along(x), along(y))
}

/// How much of a pixel is covered, at this depth inside an edge.
pub fn edge(depth: f32) -> f32 {
    (depth * PER_CELL + 0.5).clamp(0.0, 1.0)
}

/// Visits each pixel in a square, with the point at its middle.
fn visit(pixels: &mut [f32], centre: Point, reach: f32, mut each: impl FnMut(&mut f32, Point)) {
    let span = |middle: f32| {
        let pixel = |at: f32| ((at * PER_CELL + PIXELS as f32 / 2.0) as usize).min(PIXELS);
        pixel(middle - reach - 1.0 / PER_CELL)..pixel(middle + reach + 2.0 / PER_CELL)
    };
    let across = span(centre.x);
    for y in span(centre.y) {
        for (pixel, x) in pixels[y * PIXELS..][across.clone()].iter_mut().zip(across.clone()) {
            each(pixel, point(x, y));
        }
    }
}
