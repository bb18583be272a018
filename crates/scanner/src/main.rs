//! The entry points that `public/scanner-loader.js` calls. Errors are messages for the user.

use ninefold_scan::{Plane, Point};
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen(getter_with_clone)]
pub struct Scanned {
    pub cells: String,
    pub doubtful: String,
    pub is_proper: bool,
    /// Each corner's x and y, as shares of the picture's width and height.
    pub corners: Vec<f32>,
    /// A square picture, in RGBA.
    pub flattened: Vec<u8>,
}

#[wasm_bindgen]
pub fn most_bytes() -> usize {
    ninefold_scan::MOST_BYTES + 1
}

#[wasm_bindgen]
pub fn check_size(file: &[u8]) -> Result<(), String> {
    ninefold_scan::check_size(file).map_err(|error| error.to_string())
}

/// With no corners, it looks for the grid.
#[wasm_bindgen]
pub fn scan(rgba: &[u8], width: usize, height: usize, corners: &[f32]) -> Result<Scanned, String> {
    let pixels = rgba.as_chunks::<4>().0;
    let grey = |[red, green, blue, _]: [u8; 4]| {
        0.2126 * f32::from(red) + 0.7152 * f32::from(green) + 0.0722 * f32::from(blue)
    };
    let picture = Plane::reduced(width, height, |index| grey(pixels[index]));
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let reading = match <[[f32; 2]; 4]>::try_from(corners.as_chunks().0) {
        Ok(corners) => ninefold_scan::scan_within(
            &picture,
            corners.map(|[x, y]| Point::new(x * width, y * height)),
        ),
        Err(_) => ninefold_scan::scan(&picture),
    };
    let reading = reading.map_err(|error| error.to_string())?;
    let pixels = reading.flattened.pixels().iter().map(|&grey| grey as u8);
    Ok(Scanned {
        cells: reading.grid.to_string(),
        doubtful: reading.doubtful.to_string(),
        is_proper: reading.is_proper,
        corners: reading
            .corners
            .iter()
            .flat_map(|corner| [corner.x / width, corner.y / height])
            .collect(),
        flattened: pixels.flat_map(|grey| [grey, grey, grey, 255]).collect(),
    })
}
