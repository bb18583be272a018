//! What paper and screens share: ruled lines, and digits in type.

use std::f32::consts::FRAC_PI_2;

use fastrand::Rng;
use ninefold_scan::{Point, network::OTHER};

use crate::{
    canvas::{Canvas, Place, edge},
    chance::Chance,
    example::Label,
    shapes::Shapes,
};

/// For each side of a cell, how far a point is beyond it. `error` is how far off the mesh may be.
pub fn sides(error: f32, random: &mut Rng) -> [impl Fn(Point) -> f32 + use<>; 4] {
    let shift = random.offset(error);
    [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(|(x, y)| {
        let (offset, tilt) = (0.5 + random.about(error / 2.0), random.about(error / 2.0));
        move |at: Point| {
            let at = at - shift;
            at.x * (x + y * tilt) + at.y * (y + x * tilt) - offset
        }
    })
}

/// Rules one side, thickly if it is a box's.
pub fn rule(canvas: &mut Canvas, beyond: impl Fn(Point) -> f32, ink: f32, random: &mut Rng) {
    let (half_width, strength) = match random.u8(..100) {
        0..6 => return,
        6..36 => (random.scale(0.015, 0.07), random.between(0.6, 1.0)),
        _ => (random.scale(0.005, 0.025), random.between(0.15, 1.0)),
    };
    canvas.paint(ink, |at| strength * edge(half_width - beyond(at).abs()));
}

/// A digit in type, or now and then a letter or a digit that is not upright.
pub fn character(
    canvas: &mut Canvas,
    shapes: &Shapes,
    mut place: Place,
    ink: f32,
    random: &mut Rng,
) -> Label {
    let typeface = shapes.print(random);
    let digit = random.usize(1..=9);
    if digit == 5 {
        // A smaller 5 is a pencil mark in its usual place, for all that one cell can tell.
        place.height = place.height.max(0.31);
    }
    let (mut glyph, mut label) = (typeface.digit(digit), Label::printed(digit));
    if random.chance(0.03) {
        (glyph, label) = (typeface.letter(random), Label::of(OTHER));
    } else if random.chance(0.13) {
        // Upside down, the other digits look like digits.
        let may_invert = [2, 3, 4, 5, 7].contains(&digit);
        let quarters = if may_invert && random.bool() { 2.0 } else { random.sign() };
        place.turn += quarters * FRAC_PI_2;
        label = Label::of(OTHER);
    }
    let width = if place.height > 0.3 && random.chance(0.22) {
        random.scale(0.4, 1.4)
    } else {
        random.scale(0.9, 1.1)
    };
    canvas.print(glyph, place, width, ink);
    label
}
