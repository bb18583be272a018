//! Our estimates against Sudoku Explainer's own ratings.

use anyhow::{Context, Result};
use ninefold_engine::assess;
use rayon::prelude::*;

use super::common;

pub fn measure(text: &str) -> Result<String> {
    let pairs: Vec<(u8, u8)> = text.par_lines().map(theirs_and_ours).collect::<Result<_>>()?;
    let within = |tenths: u8, from: u8| {
        let rated = pairs.iter().filter(|(theirs, _)| *theirs >= from);
        let close = rated.clone().filter(|(theirs, ours)| theirs.abs_diff(*ours) <= tenths);
        common::share(close.count(), rated.count())
    };
    Ok(format!(
        "{} within 0.3, and {} exact\n  rated 6.0 or more: {} within 0.3",
        within(3, 0),
        within(0, 0),
        within(3, 60)
    ))
}

fn theirs_and_ours(line: &str) -> Result<(u8, u8)> {
    let (puzzle, theirs) = line.split_once('\t').context("a line has no rating")?;
    let ours = assess(&common::position(puzzle)?).rating().context("a puzzle is not proper")?;
    Ok(((theirs.parse::<f64>()? * 10.0).round() as u8, ours.tenths()))
}
