//! What a picture loses of a cell.

use fastrand::Rng;
use image::{GrayImage, ImageFormat, Luma, codecs::jpeg::JpegEncoder, imageops};
use ninefold_scan::{
    Plane, Point,
    patch::{CELL, Patch, SIDE},
};

use crate::{canvas::Canvas, chance::Chance};

#[derive(Clone, Copy)]
pub struct Camera {
    /// Pixels to a cell's side.
    pub resolution: f32,
    /// The radius, in the canvas's pixels.
    pub blur: usize,
    /// How far the picture moves each way while it is taken, in the canvas's pixels.
    pub shake: Point,
    /// In grey levels.
    pub noise: f32,
    pub jpeg_quality: Option<u8>,
}

impl Camera {
    pub fn shoot(self, canvas: &Canvas, random: &mut Rng) -> Patch {
        let scene = canvas.plane().blurred(self.blur);
        let side = (self.resolution * SIDE as f32 / CELL as f32) as u32;
        let scene = GrayImage::from_fn(scene.width() as u32, scene.height() as u32, |x, y| {
            if self.shake == Point::default() {
                return Luma([(scene.at(x as usize, y as usize) + 0.5) as u8]);
            }
            let at = Point::new(x as f32 + 0.5, y as f32 + 0.5);
            let seen = [-1.0, -0.33, 0.33, 1.0].map(|part| scene.sample(at + self.shake * part));
            Luma([(seen.iter().sum::<f32>() / 4.0 + 0.5) as u8])
        });
        let mut picture = imageops::resize(&scene, side, side, imageops::FilterType::CatmullRom);
        for Luma([pixel]) in picture.pixels_mut() {
            *pixel = (f32::from(*pixel) + random.about(2.5 * self.noise)).round() as u8;
        }
        if let Some(quality) = self.jpeg_quality {
            picture = compressed(&picture, quality).expect("a JPEG that was just written reads");
        }
        let side = side as usize;
        let picture = Plane::from_fn(side, side, |x, y| picture[(x as u32, y as u32)][0].into());
        Patch::cut(|x, y| {
            let at = Point::new(x as f32 + 0.5, y as f32 + 0.5) * (side as f32 / SIDE as f32);
            [picture.sample(at).round() as u8; 3]
        })
    }
}

fn compressed(picture: &GrayImage, quality: u8) -> image::ImageResult<GrayImage> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(picture)?;
    Ok(image::load_from_memory_with_format(&file, ImageFormat::Jpeg)?.into_luma8())
}
