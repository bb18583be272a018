//! Image files, and why one may be refused.

use std::io::Cursor;

use image::{
    ImageDecoder,
    codecs::{bmp::BmpDecoder, jpeg::JpegDecoder},
};
use imagesize::ImageType;

pub const MOST_BYTES: usize = 50 << 20;
/// Enough for a 50-megapixel camera.
const MOST_PIXELS: usize = 52_000_000;
/// Decoders keep whole rows, so a thin picture can cost more than its pixels suggest.
const LONGEST_SIDE: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    #[error("found no sudoku grid in this picture; show the whole grid, in focus and evenly lit")]
    NoGrid,
    #[error("the four corners do not enclose a grid")]
    BadCorners,
    #[error(
        "this picture is too large: the limits are 50 MiB, 52 megapixels and 20,000 pixels a side"
    )]
    TooLarge,
    #[error("this picture is damaged, or is not a JPEG, PNG, WebP, GIF or BMP")]
    Unreadable,
}

/// Refuses a file by its header, before anything is decoded.
pub fn check_size(file: &[u8]) -> Result<(), ScanError> {
    let (width, height) = size(file).ok_or(ScanError::Unreadable)?;
    let fits = file.len() <= MOST_BYTES
        && width.saturating_mul(height) <= MOST_PIXELS
        && width.max(height) <= LONGEST_SIDE;
    if fits { Ok(()) } else { Err(ScanError::TooLarge) }
}

/// `imagesize` knows every format that a browser shows, but misreads valid JPEG and BMP headers.
fn size(file: &[u8]) -> Option<(usize, usize)> {
    let (width, height) = match imagesize::image_type(file).ok()? {
        ImageType::Jpeg => JpegDecoder::new(Cursor::new(file)).ok()?.dimensions(),
        ImageType::Bmp => BmpDecoder::new(Cursor::new(file)).ok()?.dimensions(),
        _ => return imagesize::blob_size(file).ok().map(|size| (size.width, size.height)),
    };
    Some((width as usize, height as usize))
}

/// The picture, turned as its EXIF orientation says.
#[cfg(feature = "decode")]
pub fn decode(file: &[u8]) -> Result<crate::Picture, ScanError> {
    use image::{DynamicImage, ImageReader, ImageResult};

    check_size(file)?;
    let read = || -> ImageResult<DynamicImage> {
        let mut decoder =
            ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        Ok(image)
    };
    let image = read().map_err(|_| ScanError::Unreadable)?.into_rgba8();
    let pixels = image.as_chunks::<4>().0;
    // What is transparent counts as white paper.
    let on_white = |[red, green, blue, alpha]: [u8; 4]| {
        [red, green, blue].map(|part| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8)
    };
    let [width, height] = [image.width(), image.height()].map(|side| side as usize);
    Ok(crate::Picture::reduced(width, height, |index| on_white(pixels[index])))
}

#[cfg(test)]
mod tests {
    use image::{GrayImage, ImageFormat};

    use super::*;

    fn file(format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        GrayImage::new(30, 20).write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    #[test]
    fn a_bmp_may_run_from_the_top_down() {
        let mut bmp = file(ImageFormat::Bmp);
        bmp[22..26].copy_from_slice(&(-20_i32).to_le_bytes());
        assert_eq!(size(&bmp), Some((30, 20)));
        bmp[22..26].copy_from_slice(&(-30_000_i32).to_le_bytes());
        assert_eq!(check_size(&bmp), Err(ScanError::TooLarge));
    }

    #[test]
    fn a_jpeg_may_have_fill_bytes_before_a_marker() {
        let mut jpeg = file(ImageFormat::Jpeg);
        let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
        jpeg.splice(frame..frame, [0xFF; 3]);
        assert_eq!(size(&jpeg), Some((30, 20)));
    }
}
