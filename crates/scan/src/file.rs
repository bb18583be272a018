//! Image files, and why one may be refused.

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
    let size = imagesize::blob_size(file).map_err(|_| ScanError::Unreadable)?;
    let fits = file.len() <= MOST_BYTES
        && size.width.saturating_mul(size.height) <= MOST_PIXELS
        && size.width.max(size.height) <= LONGEST_SIDE;
    if fits { Ok(()) } else { Err(ScanError::TooLarge) }
}

/// The picture, turned as its EXIF orientation says.
#[cfg(feature = "decode")]
pub fn decode(file: &[u8]) -> Result<crate::plane::Plane, ScanError> {
    use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};

    check_size(file)?;
    let read = || -> ImageResult<DynamicImage> {
        let mut decoder =
            ImageReader::new(std::io::Cursor::new(file)).with_guessed_format()?.into_decoder()?;
        let orientation = decoder.orientation()?;
        let mut grey = DynamicImage::from(DynamicImage::from_decoder(decoder)?.into_luma_alpha8());
        grey.apply_orientation(orientation);
        Ok(grey)
    };
    let grey = read().map_err(|_| ScanError::Unreadable)?;
    let width = grey.width() as usize;
    let height = grey.height() as usize;
    let bytes = grey.as_bytes();
    // What is transparent counts as white paper.
    let pixel = |index: usize| {
        255.0 - f32::from(255 - bytes[2 * index]) * f32::from(bytes[2 * index + 1]) / 255.0
    };
    Ok(crate::plane::Plane::reduced(width, height, pixel))
}
