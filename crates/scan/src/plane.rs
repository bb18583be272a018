//! Grey pictures.

use crate::geometry::Point;

/// Brightness from 0 to 255, by rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    width: usize,
    height: usize,
    pixels: Vec<f32>,
}

impl Plane {
    /// A width or height of 0 is raised to 1.
    pub fn from_fn(width: usize, height: usize, pixel: impl FnMut(usize, usize) -> f32) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { width, height, pixels: by_rows(width, height, pixel) }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn pixels(&self) -> &[f32] {
        &self.pixels
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.pixels[y * self.width + x]
    }

    /// Interpolates between pixels, whose centres are at halves. A point outside takes the nearest
    /// edge.
    #[inline]
    pub fn sample(&self, point: Point) -> f32 {
        let neighbours = point.neighbours(self.width, self.height);
        neighbours.into_iter().map(|(index, share)| self.pixels[index] * share).sum()
    }

    /// The mean of the square within `radius` of each pixel.
    #[must_use]
    pub fn blurred(&self, radius: usize) -> Self {
        self.blurred_across_and_transposed(radius).blurred_across_and_transposed(radius)
    }

    fn blurred_across_and_transposed(&self, radius: usize) -> Self {
        let mut transposed =
            Self { width: self.height, height: self.width, pixels: vec![0.0; self.pixels.len()] };
        let mut sums = vec![0.0; self.width + 1];
        for (y, row) in self.pixels.chunks(self.width).enumerate() {
            row.iter().enumerate().for_each(|(x, pixel)| sums[x + 1] = sums[x] + pixel);
            for x in 0..self.width {
                let from = x.saturating_sub(radius);
                let to = (x + radius + 1).min(self.width);
                transposed.pixels[x * self.height + y] =
                    (sums[to] - sums[from]) / (to - from) as f32;
            }
        }
        transposed
    }

    /// Every three pixels each way become two.
    fn two_thirds(&self) -> Self {
        let taps = |at: usize, size: usize| {
            let middle = at / 2 * 3 + 1;
            [if at.is_multiple_of(2) { middle - 1 } else { middle + 1 }, middle]
                .map(|tap| tap.min(size - 1))
        };
        Self::from_fn(self.width * 2 / 3, self.height * 2 / 3, |x, y| {
            let [near, far] = taps(x, self.width);
            let [near_row, far_row] = taps(y, self.height);
            let row = |y| 2.0 * self.at(near, y) + self.at(far, y);
            (2.0 * row(near_row) + row(far_row)) / 9.0
        })
    }
}

/// A picture at several sizes, so that it can be sampled coarsely without missing thin lines.
pub(crate) struct Pyramid(Vec<Level>);

pub(crate) struct Level {
    pub plane: Plane,
    /// Its size as a fraction of the picture's.
    pub scale: f32,
}

impl Pyramid {
    pub fn new(picture: Plane) -> Self {
        let smaller = |Level { plane, scale }: &Level| {
            (plane.width.max(plane.height) > 300)
                .then(|| Level { plane: plane.two_thirds(), scale: scale / 1.5 })
        };
        Self(std::iter::successors(Some(Level { plane: picture, scale: 1.0 }), smaller).collect())
    }

    pub fn picture(&self) -> &Plane {
        &self.0[0].plane
    }

    /// The largest level at which a length of the picture is at most `pixels`.
    pub fn level(&self, length: f32, pixels: f32) -> &Level {
        let smallest = &self.0[self.0.len() - 1];
        self.0.iter().find(|level| length * level.scale <= pixels).unwrap_or(smallest)
    }
}

impl Level {
    #[inline]
    pub fn sample(&self, point: Point) -> f32 {
        self.plane.sample(point * self.scale)
    }
}

pub(crate) fn by_rows<T>(
    width: usize,
    height: usize,
    mut pixel: impl FnMut(usize, usize) -> T,
) -> Vec<T> {
    let mut pixels = Vec::with_capacity(width * height);
    for y in 0..height {
        pixels.extend((0..width).map(|x| pixel(x, y)));
    }
    pixels
}
