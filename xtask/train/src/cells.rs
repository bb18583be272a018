//! Synthetic cells: a glyph or none, among grid lines, as a screen or a poor camera shows it.

use std::f32::consts::{FRAC_PI_2, PI};

use fastrand::Rng;
use ninefold_scan::{
    Plane, Point,
    cell::Patch,
    network::{OTHER, SIDE},
};

use crate::glyphs::{self, HEIGHT, SQUARE, Typeface};

/// A cell is drawn this many pixels wide.
const CANVAS: usize = 40;

fn between(random: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * random.f32()
}

/// Mostly near 0, and never beyond `most`.
fn jitter(random: &mut Rng, most: f32) -> f32 {
    (random.f32() - random.f32()) * most
}

/// The amount of ink in each pixel, from 0 to 1.
struct Canvas(Vec<f32>);

impl Canvas {
    fn paint(&mut self, ink: impl Fn(Point) -> f32) {
        for (index, pixel) in self.0.iter_mut().enumerate() {
            let [x, y] =
                [index % CANVAS, index / CANVAS].map(|at| (at as f32 + 0.5) / CANVAS as f32);
            *pixel = pixel.max(ink(Point::new(x, y)));
        }
    }

    /// `height` is a fraction of the cell's height, and `turn` is in radians.
    fn draw_glyph(
        &mut self,
        random: &mut Rng,
        glyph: &Plane,
        centre: Point,
        height: f32,
        turn: f32,
    ) {
        let (sin, cos) = (turn + jitter(random, 0.09)).sin_cos();
        let slant = if random.u8(..12) == 0 { 0.2 } else { jitter(random, 0.07) };
        let scale = HEIGHT / height;
        let narrowing = between(random, 0.85, 1.2);
        let weight = between(random, 0.9, 1.8);
        self.paint(|point| {
            let Point { x, y } = point - centre;
            if x.abs().max(y.abs()) > 0.7 * height {
                return 0.0;
            }
            let rotated = Point::new(x * cos + y * sin, y * cos - x * sin);
            let at = Point::new((rotated.x + rotated.y * slant) * narrowing, rotated.y) * scale
                + Point::new(0.5, 0.5) * SQUARE as f32;
            let sample = |(right, down)| {
                glyph.sample(at + Point::new(right, down) * (scale / CANVAS as f32))
            };
            ((sample((-0.25, -0.25)) + sample((0.25, 0.25))) / 2.0 * weight).min(1.0)
        });
    }

    fn draw_grid_lines(&mut self, random: &mut Rng) {
        for side in 0..4 {
            let offset = jitter(random, 0.11);
            let tilt = jitter(random, 0.07);
            let half_width = between(random, 0.005, 0.07);
            let strength = between(random, -0.1, 1.4);
            self.paint(|Point { x, y }| {
                let (across, along) = [(x, y), (y, x), (1.0 - x, y), (1.0 - y, x)][side];
                let distance = (across - offset - tilt * (along - 0.5)).abs();
                ((half_width - distance) * CANVAS as f32 + 0.5).clamp(0.0, 1.0) * strength
            });
        }
    }

    fn draw_pencil_marks(&mut self, random: &mut Rng, typeface: &Typeface) {
        let height = between(random, 0.13, 0.25);
        let spread = between(random, 0.24, 0.33);
        let share = random.f32();
        for (digit, glyph) in typeface[..9].iter().enumerate() {
            if random.f32() < share * 0.8 {
                let [x, y] = [digit % 3, digit / 3].map(|at| 0.5 + (at as f32 - 1.0) * spread);
                self.draw_glyph(random, glyph, Point::new(x, y), height, 0.0);
            }
        }
    }
}

/// A random input for the network, and the class that it should be given.
pub fn example(typefaces: &[Typeface], random: &mut Rng) -> ([f32; SIDE * SIDE], usize) {
    let typeface = &typefaces[random.usize(..typefaces.len())];
    let mut canvas = Canvas(vec![0.0; CANVAS * CANVAS]);
    let centre = Point::new(0.5 + jitter(random, 0.13), 0.5 + jitter(random, 0.15));
    let digit = random.usize(..9);
    let height = between(random, 0.33, 0.82);
    let class = match random.u8(..100) {
        0..64 => {
            canvas.draw_glyph(random, &typeface[digit], centre, height, 0.0);
            digit + 1
        }
        64..74 => 0,
        74..83 => {
            canvas.draw_pencil_marks(random, typeface);
            0
        }
        83..86 => {
            // Print that shows through from the other side of the page.
            let glyph = &typeface[random.usize(..typeface.len())];
            let centre = Point::new(random.f32(), random.f32());
            let strength = between(random, 0.03, 0.14);
            canvas.draw_glyph(random, glyph, centre, height, 0.0);
            canvas.0.iter_mut().for_each(|ink| *ink *= strength);
            0
        }
        86..95 => {
            // Upside down, 1, 6, 8 and 9 are still digits.
            let turns = if [0, 5, 7, 8].contains(&digit) {
                &[FRAC_PI_2, -FRAC_PI_2][..]
            } else {
                &[FRAC_PI_2, -FRAC_PI_2, PI, PI]
            };
            let turn = turns[random.usize(..turns.len())];
            canvas.draw_glyph(random, &typeface[digit], centre, height, turn);
            OTHER
        }
        95..97 => {
            let letter = &typeface[random.usize(9..typeface.len())];
            canvas.draw_glyph(random, letter, centre, height.min(0.6), 0.0);
            OTHER
        }
        _ => {
            let handwritten = glyphs::handwritten(random);
            canvas.draw_glyph(random, &handwritten, centre, height.max(0.5), 0.0);
            OTHER
        }
    };
    canvas.draw_grid_lines(random);
    let (patch, ink) = photograph(&canvas, random, if class == 0 { 0.6 } else { height });
    let usual_contrast = if class == 0 {
        ink * between(random, 0.55, 1.1)
    } else {
        patch.contrast * between(random, 0.6, 2.6)
    };
    (patch.input(usual_contrast), class)
}

/// Adds blur, shade and noise. Returns the cell, and the contrast that full ink has in it. Small
/// glyphs are blurred less, so that they stay legible.
fn photograph(canvas: &Canvas, random: &mut Rng, height: f32) -> (Patch, f32) {
    let mut picture = Plane::from_fn(CANVAS, CANVAS, |x, y| canvas.0[y * CANVAS + x]);
    let blurs = (random.f32().powi(2) * height * height * 22.0) as usize;
    for _ in 0..blurs {
        picture = picture.blurred(1);
    }
    let ink = 200.0 / (1.0 + 0.12 * blurs as f32);
    let noise = random.f32().powi(2) * 0.22 * ink;
    let shade = Point::new(jitter(random, 0.25), jitter(random, 0.25)) * ink;
    // Resample coarsely, like a camera that has few pixels for each cell.
    let side = random.usize(20..=CANVAS);
    let coarse = Plane::from_fn(side, side, |x, y| {
        let at = Point::new(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / side as f32);
        230.0 - 200.0 * picture.sample(at * CANVAS as f32)
            + shade.x * at.x
            + shade.y * at.y
            + jitter(random, noise)
    });
    (Patch::cut(|point| coarse.sample(point * side as f32)), ink)
}
