//! The scanner's side of `ninefold-protocol`, as entry points that `public/scanner-loader.js` calls.

use ninefold_protocol::{
    Request, Response, Scan, ScanResult, ScannedGrid, decode, encode, respond,
};
use ninefold_scan::{Picture, Point, Reading};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: Vec<u8>);
}

fn main() {}

/// How much of a file `check_size` needs to see.
#[wasm_bindgen]
pub fn most_bytes() -> usize {
    ninefold_scan::MOST_BYTES + 1
}

/// The error is a reason for `refuse`.
#[wasm_bindgen]
pub fn check_size(file: &[u8]) -> Result<(), String> {
    ninefold_scan::check_size(file).map_err(|error| error.to_string())
}

/// Answers a request whose picture cannot be decoded.
#[wasm_bindgen]
pub fn refuse(reason: String) {
    post_message(encode(&Response::<ScanResult>::Refused(reason)));
}

#[wasm_bindgen]
pub fn answer(request: &[u8], rgba: &[u8], width: usize, height: usize) -> Result<(), JsError> {
    let Some(Request::Scan(job)) = decode(request) else {
        return Err(JsError::new("the request is not for the scanner"));
    };
    let pixels = rgba.as_chunks::<4>().0;
    let picture = Picture::reduced(width, height, |index| {
        let [rgb @ .., _] = pixels[index];
        rgb
    });
    respond(&job, &mut post_message, |job, _| scan(job, &picture));
    Ok(())
}

fn scan(job: &Scan, picture: &Picture) -> Result<ScanResult, String> {
    let width = picture.width() as f32;
    let height = picture.height() as f32;
    let readings = match job.corners {
        Some(corners) => {
            let corners = corners.map(|[x, y]| Point::new(x * width, y * height));
            ninefold_scan::scan_within(picture, corners).map(|reading| vec![reading])
        }
        None => ninefold_scan::scan(picture),
    };
    let grid = |reading: Reading| {
        Ok(ScannedGrid {
            setup: reading.setup,
            marked: reading.marked,
            left_out: reading.left_out.map(|reason| reason.to_string()),
            doubtful: reading.doubtful,
            is_proper: reading.is_proper,
            corners: reading.corners.map(|corner| [corner.x / width, corner.y / height]),
            flattened: to_png(&reading.flattened).map_err(|error| error.to_string())?,
        })
    };
    match readings {
        Ok(readings) => {
            readings.into_iter().map(grid).collect::<Result<_, _>>().map(ScanResult::Found)
        }
        Err(error) => Ok(ScanResult::Missed(error.to_string())),
    }
}

fn to_png(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header()?.write_image_data(picture.pixels().as_flattened())?;
    Ok(file)
}
