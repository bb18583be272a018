//! A cell of a puzzle on paper, which someone may have written in.

use std::f32::consts::FRAC_PI_2;

use fastrand::Rng;
use ninefold_scan::{
    Point,
    network::{BLANK, NOTES, OTHER},
};

use crate::{
    camera::Camera,
    canvas::{Canvas, Pen, Place, rotation},
    chance::Chance,
    example::{Example, Label},
    print,
    shapes::Shapes,
    strokes,
};

struct Scene<'a> {
    canvas: Canvas,
    shapes: &'a Shapes,
    random: &'a mut Rng,
    paper: f32,
    /// How much darker than the paper the print is.
    contrast: f32,
    pen: Pen,
}

pub fn example(shapes: &Shapes, random: &mut Rng) -> Example {
    let mut scene = Scene::new(shapes, random);
    scene.blemishes();
    scene.lines();
    let label = match scene.random.u8(..100) {
        0..17 => scene.stains(),
        17..44 => scene.clue(),
        44..88 => scene.entry(),
        88..99 => scene.notes(),
        _ => scene.scribble(),
    };
    scene.neighbours();
    if scene.random.chance(0.08) {
        scene.shadow();
    }
    scene.shoot(label)
}

impl<'a> Scene<'a> {
    fn new(shapes: &'a Shapes, random: &'a mut Rng) -> Self {
        let paper = random.between(100.0, 250.0);
        let contrast = paper * random.between(0.35, 0.92);
        let is_pencil = random.chance(0.45);
        let strength = if is_pencil { random.scale(0.15, 0.8) } else { random.between(0.5, 1.15) };
        let pen = Pen {
            brightness: (paper - contrast * strength).max(0.0),
            radius: random.scale(0.011, if is_pencil { 0.03 } else { 0.048 }),
            unevenness: random.between(0.0, if is_pencil { 0.6 } else { 0.4 }),
        };
        let (slope, mottle) = (random.offset(0.1), random.field(2.0));
        let depth = random.between(0.0, 0.015);
        let canvas = Canvas::from_fn(|at| {
            paper * (1.0 + slope.x * at.x + slope.y * at.y + depth * mottle(at))
        });
        Self { canvas, shapes, random, paper, contrast, pen }
    }

    /// What is on the page and means nothing. All of it is much fainter than the writing.
    fn blemishes(&mut self) {
        let faintest = (0.11 * self.contrast).min(0.33 * (self.paper - self.pen.brightness));
        if self.random.chance(0.15) {
            let (centre, reach) = (self.random.offset(0.3), self.random.between(0.2, 0.5));
            let smudge = self.paper - faintest * self.random.between(0.3, 1.3);
            self.canvas
                .paint(smudge, |at| (1.0 - ((at - centre).length() / reach).powi(2)).max(0.0));
        }
        if self.random.chance(0.3) {
            let rubbed_out = Pen {
                brightness: self.paper - faintest * self.random.between(0.3, 1.0),
                radius: self.pen.radius * self.random.between(0.9, 1.8),
                unevenness: self.random.between(0.3, 0.9),
            };
            for _ in 0..self.random.usize(1..3) {
                let place = if self.random.chance(0.7) { self.middle() } else { self.corner() };
                self.write_any(place, rubbed_out);
            }
        }
        if self.random.chance(0.15) {
            // The other side of the page shows through.
            let (typeface, height) = (self.shapes.print(self.random), self.random.scale(0.2, 0.8));
            let ink = self.paper - faintest * self.random.between(0.3, 1.0);
            for _ in 0..(1.2 / height) as usize {
                let place = Place { centre: self.random.offset(0.7), height, turn: 0.0 };
                self.canvas.print(typeface.letter(self.random), place, -1.0, ink);
            }
        }
        while self.random.chance(0.15) {
            let ink = self.paper - self.contrast * self.random.f32();
            self.canvas.tile(self.random.offset(0.6), self.random.scale(0.008, 0.035), 1.0, ink);
        }
    }

    fn lines(&mut self) {
        let error = if self.random.chance(0.25) { 0.14 } else { 0.06 };
        for beyond in print::sides(error, self.random) {
            if self.random.chance(0.08) {
                self.canvas.fill(self.paper * self.random.between(0.65, 1.2), &beyond);
            }
            print::rule(&mut self.canvas, beyond, self.paper - self.contrast, self.random);
        }
    }

    fn clue(&mut self) -> Label {
        let place = Place {
            centre: self.random.offset(0.15),
            height: self.random.between(0.27, 0.8),
            turn: self.random.about(0.08),
        };
        let ink = self.paper - self.contrast * self.random.between(0.55, 1.08);
        let label = print::character(&mut self.canvas, self.shapes, place, ink, self.random);
        if self.random.chance(0.15) {
            // Newsprint takes ink unevenly.
            let (wear, loss) = (self.random.field(3.0), self.random.between(0.2, 0.7));
            self.canvas.paint(self.paper, |at| loss * wear(at).max(0.0));
        }
        if self.random.chance(0.03) {
            self.ring(place.centre);
        }
        if self.random.chance(0.3) {
            self.stains();
        }
        label
    }

    /// Dirt and creases. They may be as dark as pencil, but have no strokes.
    fn stains(&mut self) -> Label {
        while self.random.chance(0.3) {
            let (centre, turned) = (self.random.offset(0.6), rotation(self.random.about(3.0)));
            let (length, width) = (self.random.scale(0.06, 0.5), self.random.scale(0.05, 0.14));
            let stain = self.paper - self.contrast * self.random.between(0.05, 0.4);
            self.canvas.paint(stain, |at| {
                let Point { x, y } = turned(at - centre);
                (1.0 - (x / length).powi(2) - (y / width).powi(2)).max(0.0).powi(2)
            });
        }
        if self.random.chance(0.12) {
            let ([wide, fine], depth) =
                ([1.0, 4.0].map(|it| self.random.field(it)), self.random.f32());
            self.canvas.paint(0.0, |at| depth * (0.25 * wide(at) + 0.1 * fine(at)));
        }
        Label::of(BLANK)
    }

    fn entry(&mut self) -> Label {
        let digit = self.random.usize(1..=9);
        let mut place = self.middle();
        let mut label = Label::handwritten(digit);
        match self.random.u8(..100) {
            0..4 => {
                place.turn += self.random.sign() * FRAC_PI_2;
                label = Label::of(OTHER);
            }
            4..22 => {
                place.height = place.height.max(0.52);
                for _ in 0..self.random.usize(1..=3) {
                    let note = Place { height: self.random.between(0.16, 0.3), ..self.corner() };
                    self.write_any(note, self.pen);
                }
            }
            22..26 => {
                // Written beside a digit that was crossed out.
                let side = Point::new(0.22 * self.random.sign(), self.random.about(0.2));
                let old =
                    Place { centre: side * -1.1, height: self.random.between(0.3, 0.5), ..place };
                self.canvas.write(&strokes::scribble(self.random), old, self.pen, self.random);
                place = Place { centre: side, height: self.random.between(0.45, 0.65), ..place };
            }
            26..31 => {
                // Written over another digit, and pressed harder.
                let brightness = self.paper + (self.pen.brightness - self.paper) * 0.4;
                let old = self.middle();
                self.write_any(old, Pen { brightness, radius: 0.7 * self.pen.radius, ..self.pen });
            }
            31..33 => {
                place.height = place.height.min(0.55);
                self.ring(place.centre);
            }
            _ => {}
        }
        let trace = self.shapes.handwritten(digit, self.random);
        self.canvas.write(&trace, place, self.pen, self.random);
        while self.random.chance(0.1) {
            let again = Place { centre: place.centre + self.random.offset(0.04), ..place };
            let turn = place.turn + self.random.about(0.12);
            self.canvas.write(&trace, Place { turn, ..again }, self.pen, self.random);
        }
        label
    }

    fn notes(&mut self) -> Label {
        let count = *self.random.pick(&[1_u8, 1, 2, 2, 2, 3, 3, 4, 5]);
        let pen = Pen { radius: self.pen.radius.min(0.028), ..self.pen };
        let height = self.random.between(0.17, if count > 3 { 0.28 } else { 0.37 });
        let in_a_row = self.random.chance(0.55) && count > 1;
        let y = *self.random.pick(&[-1.0, -1.0, -1.0, 0.0, 1.0]) * (0.43 - height / 2.0);
        let step = (height * self.random.between(0.7, 1.0)).min(0.85 / f32::from(count));
        let slack = 0.85 - step * f32::from(count);
        let left = -0.42 + step / 2.0 + slack * self.random.f32().powi(2);
        for index in 0..count {
            let mut place = Place { height: height * self.random.scale(0.9, 1.1), ..self.corner() };
            if in_a_row {
                place.centre =
                    Point::new(left + step * f32::from(index), y) + self.random.offset(0.04);
            }
            self.write_any(place, pen);
        }
        Label::handwritten(NOTES)
    }

    fn scribble(&mut self) -> Label {
        let place = self.middle();
        self.write_any(place, self.pen);
        self.canvas.write(&strokes::scribble(self.random), place, self.pen, self.random);
        Label::handwritten(NOTES)
    }

    /// Writing in the cells round about, which may stray over the line.
    fn neighbours(&mut self) {
        for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
            if self.random.chance(0.18) {
                let height = self.random.between(0.3, 0.9);
                let reach = height * if x == 0.0 { 0.5 } else { 0.3 };
                let distance = reach + self.random.between(0.36, 0.6);
                let centre =
                    Point::new(x, y) * distance + Point::new(y, x) * self.random.about(0.3);
                self.write_any(Place { centre, height, turn: 0.0 }, self.pen);
            }
        }
    }

    /// The edge of a phone's shadow, or a fold.
    fn shadow(&mut self) {
        let (across, from) = (self.random.offset(12.0), self.random.offset(0.5));
        let depth = self.random.between(0.05, 0.55) * (1.0 - self.pen.brightness / self.paper);
        self.canvas.paint(0.0, |at| {
            depth * (across.x * (at.x - from.x) + across.y * (at.y - from.y)).clamp(0.0, 1.0)
        });
    }

    fn ring(&mut self, centre: Point) {
        let place = Place { centre, height: self.random.between(0.8, 1.0), turn: 0.0 };
        self.canvas.write(&strokes::ring(self.random), place, self.pen, self.random);
    }

    fn middle(&mut self) -> Place {
        let height = self.random.between(0.38, 0.92);
        let centre = self.random.offset(if height < 0.48 { 0.13 } else { 0.2 });
        Place { centre, height, turn: self.random.about(0.2) }
    }

    fn corner(&mut self) -> Place {
        const SPOTS: [(f32, f32); 8] = [
            (-1., -1.),
            (-1., -1.),
            (0., -1.),
            (1., -1.),
            (1., -1.),
            (-1., 1.),
            (0., 1.),
            (1., 1.),
        ];
        let &(x, y) = self.random.pick(&SPOTS);
        let centre = Point::new(0.3 * x, 0.28 * y) + self.random.offset(0.08);
        Place { centre, height: 0.25, turn: self.random.about(0.2) }
    }

    fn write_any(&mut self, place: Place, pen: Pen) {
        let trace = self.shapes.handwritten(self.random.usize(1..=9), self.random);
        self.canvas.write(&trace, place, pen, self.random);
    }

    fn shoot(self, label: Label) -> Example {
        let Self { canvas, random, paper, contrast, pen, .. } = self;
        // A fine, faint line needs a good picture to be there at all.
        let mut weight = (paper - pen.brightness) * (pen.radius / 0.025).min(1.0);
        if label.is_handwritten == Some(false) || label.class == BLANK && random.bool() {
            weight = contrast;
        }
        let is_faint = weight < 0.3 * contrast;
        let camera = Camera {
            resolution: random.scale(if is_faint { 30.0 } else { 16.0 }, 64.0),
            blur: *random.pick(if is_faint { &[0, 0, 1][..] } else { &[0, 0, 1, 1, 2, 3] }),
            shake: if !is_faint && random.chance(0.15) {
                random.offset(5.0)
            } else {
                Point::default()
            },
            noise: (0.13 * weight).min(9.0) * random.f32(),
            jpeg_quality: random.chance(0.5).then(|| random.u8(if is_faint { 75 } else { 35 }..95)),
        };
        let usual_contrast = contrast * random.between(0.6, 1.05);
        Example { patch: camera.shoot(&canvas, random), usual_contrast, label }
    }
}
