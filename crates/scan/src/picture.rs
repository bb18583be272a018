//! Pictures in colour.

use crate::{
    geometry::Point,
    plane::{Plane, by_rows},
    statistics::median,
};

/// A larger picture is reduced: it would read no better.
const LONGEST_SIDE: usize = 2000;

/// Red, green and blue, each from 0 to 255.
pub type Rgb = [u8; 3];

/// Pixels, by rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    /// A width or height of 0 is raised to 1.
    pub fn from_fn(width: usize, height: usize, pixel: impl FnMut(usize, usize) -> Rgb) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { width, height, pixels: by_rows(width, height, pixel) }
    }

    /// From pixels by index, averaged in blocks if there are more than are needed.
    pub fn reduced(width: usize, height: usize, pixel: impl Fn(usize) -> Rgb) -> Self {
        let by = width.max(height).div_ceil(LONGEST_SIDE).max(1);
        if width < by || height < by {
            return Self::from_fn(1, 1, |_, _| [255; 3]);
        }
        let share = 1.0 / (by * by) as f32;
        Self::from_fn(width / by, height / by, |x, y| {
            let mut sum = [0; 3];
            for start in (0..by).map(|down| (y * by + down) * width + x * by) {
                for rgb in (start..start + by).map(&pixel) {
                    sum = std::array::from_fn(|channel| sum[channel] + u32::from(rgb[channel]));
                }
            }
            sum.map(|channel| (channel as f32 * share + 0.5) as u8)
        })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// Interpolates as [`Plane::sample`] does.
    #[inline]
    pub(crate) fn sample(&self, point: Point) -> [f32; 3] {
        let mut sum = [0.0; 3];
        for (index, share) in point.neighbours(self.width, self.height) {
            let rgb = self.pixels[index];
            sum = std::array::from_fn(|channel| sum[channel] + f32::from(rgb[channel]) * share);
        }
        sum
    }

    pub fn grey(&self) -> Plane {
        Plane::from_fn(self.width, self.height, |x, y| Colour::from(self.at(x, y)).brightness())
    }
}

/// Brightness, blueness and redness. A distance between two is in grey levels, and is roughly how
/// different they look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Colour(pub [f32; 3]);

impl From<Rgb> for Colour {
    #[inline]
    fn from(rgb: Rgb) -> Self {
        // Hue counts for less than brightness, because cameras and JPEG blur it.
        const HUE: f32 = 0.4;
        let [red, green, blue] = rgb.map(f32::from);
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        Self([brightness, HUE * (blue - brightness), HUE * (red - brightness)])
    }
}

impl Colour {
    pub fn brightness(self) -> f32 {
        self.0[0]
    }

    pub fn saturation(self) -> f32 {
        self.0[1].hypot(self.0[2])
    }

    pub fn dot(self, other: Self) -> f32 {
        (0..3).map(|axis| self.0[axis] * other.0[axis]).sum()
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Axis by axis.
    pub fn median(colours: impl Iterator<Item = Self>) -> Self {
        let colours: Vec<Self> = colours.collect();
        Self([0, 1, 2].map(|axis| median(colours.iter().map(|colour| colour.0[axis]))))
    }

    pub fn mean(colours: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = colours.len().max(1) as f32;
        let sum = colours.fold([0.0; 3], |sum, Self(own)| [0, 1, 2].map(|at| sum[at] + own[at]));
        Self(sum.map(|axis| axis / count))
    }
}

impl std::ops::Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self(self.0.map(|axis| axis * by))
    }
}

impl std::ops::Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|axis| self.0[axis] - other.0[axis]))
    }
}
