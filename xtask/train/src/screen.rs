//! A cell of a game on a screen.

use fastrand::Rng;
use ninefold_scan::{
    Point,
    network::{BLANK, NOTES},
};

use crate::{
    camera::Camera,
    canvas::{Canvas, Place},
    chance::Chance,
    example::{Example, Label},
    print,
    shapes::Shapes,
};

struct Scene<'a> {
    canvas: Canvas,
    shapes: &'a Shapes,
    random: &'a mut Rng,
    /// What lies behind the digit.
    background: f32,
    /// From the background to the clearest digits. It is negative in a light theme.
    contrast: f32,
    /// Pixels to a cell's side.
    resolution: f32,
}

pub fn example(shapes: &Shapes, random: &mut Rng) -> Example {
    let mut scene = Scene::new(shapes, random);
    let usual_contrast = scene.contrast.abs() * scene.random.between(0.65, 1.05);
    scene.lines();
    let label = match scene.random.u8(..100) {
        0..12 => scene.highlighted(|_| Label::of(BLANK)),
        12..54 => scene.highlighted(Scene::digit),
        _ => scene.marks(),
    };
    let Scene { canvas, random, resolution, .. } = scene;
    let is_small = resolution < 26.0;
    let camera = Camera {
        resolution,
        blur: usize::from(!is_small && random.chance(0.2)),
        shake: Point::default(),
        noise: if random.chance(0.15) { random.between(0.0, 4.0) } else { 0.0 },
        jpeg_quality: random.chance(0.4).then(|| random.u8(if is_small { 65 } else { 40 }..95)),
    };
    Example { patch: camera.shoot(&canvas, random), usual_contrast, label }
}

impl<'a> Scene<'a> {
    fn new(shapes: &'a Shapes, random: &'a mut Rng) -> Self {
        let (background, ink) = match random.chance(0.7) {
            true => (random.between(170.0, 255.0), random.between(0.0, 80.0)),
            false => (random.between(0.0, 90.0), random.between(170.0, 255.0)),
        };
        let resolution = random.scale(12.0, 80.0);
        let canvas = Canvas::from_fn(|_| background);
        Self { canvas, shapes, random, background, contrast: ink - background, resolution }
    }

    /// A share of the way from the background to the clearest ink.
    fn ink(&mut self, least: f32, most: f32) -> f32 {
        (self.background + self.contrast * self.random.between(least, most)).clamp(0.0, 255.0)
    }

    fn lines(&mut self) {
        let error = if self.random.chance(0.2) { 0.1 } else { 0.04 };
        let is_tiled = self.random.chance(0.12);
        if is_tiled {
            let gap = self.ink(-0.3, 0.9);
            self.canvas.paint(gap, |_| 1.0);
            let (half_side, roundness) =
                (self.random.between(0.42, 0.49), self.random.f32().powi(2));
            let shift = self.random.offset(error);
            for (x, y) in (-1..=1_i8).flat_map(|x| (-1..=1_i8).map(move |y| (x, y))) {
                let centre = Point::new(x.into(), y.into()) + shift;
                self.canvas.tile(centre, half_side, roundness, self.background);
            }
            return;
        }
        let ink = self.ink(0.3, 1.0);
        for beyond in print::sides(error, self.random) {
            if self.random.chance(0.25) {
                let neighbour = self.ink(-0.4, 0.6);
                self.canvas.fill(neighbour, &beyond);
            }
            print::rule(&mut self.canvas, beyond, ink, self.random);
        }
    }

    /// Draws the contents, now and then on a disc or in a frame.
    fn highlighted(&mut self, contents: fn(&mut Self) -> Label) -> Label {
        let centre = self.random.offset(0.05);
        let (half_side, roundness) = match self.random.bool() {
            true => (self.random.between(0.38, 0.5), 1.0),
            false => (self.random.between(0.38, 0.5), self.random.between(0.0, 0.5)),
        };
        match self.random.u8(..100) {
            0..12 => {
                self.background = self.ink(-0.3, 0.4);
                self.contrast *= 0.8;
                self.canvas.tile(centre, half_side, roundness, self.background);
            }
            12..20 => {
                let plain = self.background;
                self.background = self.ink(0.45, 1.0);
                self.contrast = plain - self.background;
                self.canvas.tile(centre, half_side, roundness, self.background);
            }
            20..28 => {
                let (frame, width) = (self.ink(0.3, 1.0), self.random.between(0.02, 0.08));
                self.canvas.tile(centre, half_side + width / 2.0, roundness, frame);
                self.canvas.tile(centre, half_side - width / 2.0, roundness, self.background);
            }
            _ => {}
        }
        contents(self)
    }

    fn digit(&mut self) -> Label {
        let (least, most) = if self.random.chance(0.22) { (0.2, 0.36) } else { (0.36, 0.8) };
        let height = self.random.between(least, most).max(5.5 / self.resolution);
        let centre = self.random.offset((0.3 * height).min(0.13));
        let place = Place { centre, height, turn: self.random.about(0.03) };
        let ink = self.ink(0.35, 1.05);
        if height > 0.36 && self.random.chance(0.06) {
            let digit = self.random.usize(1..=9);
            self.canvas.print(self.shapes.script(self.random).digit(digit), place, 1.0, ink);
            return Label::handwritten(digit);
        }
        print::character(&mut self.canvas, self.shapes, place, ink, self.random)
    }

    fn marks(&mut self) -> Label {
        let count = *self.random.pick(&[1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9]);
        let mut digits: Vec<usize> = (1..=9).collect();
        self.random.shuffle(&mut digits);
        digits.truncate(count);
        digits.sort_unstable();

        let (height, spots) = self.layout(&digits);
        let typeface = self.shapes.print(self.random);
        let (shift, usual_ink) = (self.random.offset(0.07), self.ink(0.3, 1.0));
        let has_highlights = self.random.chance(0.15);
        for (&digit, spot) in digits.iter().zip(spots) {
            let (centre, mut ink) = (spot + shift, usual_ink);
            if has_highlights && self.random.chance(0.4) {
                let is_bold = self.random.bool();
                let behind = if is_bold { self.ink(0.5, 0.9) } else { self.ink(0.1, 0.35) };
                self.canvas.tile(centre, (0.7 * height).min(0.16), self.random.f32(), behind);
                ink = if is_bold { self.background } else { self.ink(0.8, 1.0) };
            }
            self.canvas.print(typeface.digit(digit), Place { centre, height, turn: 0.0 }, 1.0, ink);
        }
        let marks = std::array::from_fn(|index| digits.contains(&(index + 1)));
        Label { marks: Some(marks), ..Label::printed(NOTES) }
    }

    /// The height of the marks, and where each goes.
    fn layout(&mut self, digits: &[usize]) -> (f32, Vec<Point>) {
        let mut height = self.random.between(0.13, 0.26);
        let spread = self.random.between((height + 0.03).max(0.23), 0.33);
        let across = spread * self.random.between(0.85, 1.05);
        let spot = |at: usize| {
            Point::new(((at % 3) as f32 - 1.0) * across, ((at / 3) as f32 - 1.0) * spread)
        };
        // A mark too small to read is known by its place, so only the usual layout is drawn so.
        let is_legible = height * self.resolution > 6.0;
        let spots = match self.random.u8(..100) {
            0..6 if is_legible => {
                digits.iter().map(|d| spot((2 - (d - 1) / 3) * 3 + (d - 1) % 3)).collect()
            }
            6..16 if is_legible => [0, 2, 6, 8, 1, 7, 3, 5, 4].map(spot).to_vec(),
            16..48 if is_legible => {
                height *= self.random.between(1.0, 1.15);
                self.text(digits.len(), height)
            }
            _ => digits.iter().map(|digit| spot(digit - 1)).collect(),
        };
        (height, spots)
    }

    /// Marks that run on like text, at the top, the bottom or in the middle. One alone in the
    /// middle would be a small digit.
    fn text(&mut self, count: usize, height: f32) -> Vec<Point> {
        let is_centred = self.random.chance(0.6);
        let level =
            *self.random.pick(if count > 1 { &[-1.0, 0.0, 0.0, 1.0] } else { &[-1.0, 1.0][..] });
        let (step, leading) = (height * self.random.between(0.78, 1.1), (1.3 * height).min(0.31));
        let per_line = ((0.88 / step) as usize).max(3);
        let lines = count.div_ceil(per_line);
        let spot = |index: usize| {
            let (line, along) = (index / per_line, index % per_line);
            let length = per_line.min(count - line * per_line);
            let left =
                if is_centred { (length - 1) as f32 * step / -2.0 } else { step / 2.0 - 0.42 };
            let depth = (lines - 1) as f32 * leading;
            let top = level * (0.42 - (depth + height) / 2.0) - depth / 2.0;
            Point::new(left + along as f32 * step, top + line as f32 * leading)
        };
        (0..count).map(spot).collect()
    }
}
