//! What every measurement reads and prints alike.

use anyhow::Result;
use ninefold_formats::read_one;
use ninefold_grid::Position;

pub fn position(line: &str) -> Result<Position> {
    Ok(Position::new(&read_one(line)?)?)
}

pub fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64)
}
