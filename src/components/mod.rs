//! Parts that take props and call callbacks. They know no feature, and not the store.

mod board;
mod button;
mod copy_button;
mod digit_keys;
mod fields;
mod icon;
mod modal;
mod parcel_bar;
mod preview;
mod swatch;
mod words;

pub use board::{Board, Diagram, Drag, StillBoard};
pub use button::{AutoplayButton, Button, CloseButton, Label, Look};
pub use copy_button::CopyButton;
pub use digit_keys::DigitKeys;
pub use fields::{Field, Select, Switch, TextField};
pub use icon::{Glyph, Icon};
pub use modal::Modal;
pub use parcel_bar::ParcelBar;
pub use preview::WithPreview;
pub use swatch::Swatches;
pub use words::{Term, Words, named_cells};
