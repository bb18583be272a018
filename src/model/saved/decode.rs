//! Reads a bundle of any format.

use serde::Deserialize;

use super::{
    bundle::{Bundle, VERSION},
    format1,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Corrupt,
    Newer,
}

impl Bundle {
    pub fn decode(json: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let decoded = match serde_json::from_str(json) {
            Ok(Header { version: 1 }) => serde_json::from_str(json).map(format1::Saved::migrate),
            Ok(Header { version: VERSION }) => serde_json::from_str(json),
            Ok(Header { version }) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Corrupt),
        };
        decoded.map_err(|_| Unreadable::Corrupt)
    }
}
