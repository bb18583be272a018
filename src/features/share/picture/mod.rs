//! The board as it stands, with the words that go with it.

mod choice;
mod drawing;
mod wrap;

pub use choice::{FileKind, Picture, PictureChoice, words};
pub use drawing::PictureSvg;
