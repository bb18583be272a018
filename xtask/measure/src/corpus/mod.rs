//! The engine's figures on public puzzle sets.

mod cases;
mod chains;
mod common;
mod paths;
mod pictures;
mod ratings;
mod shortest;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use ninefold_grid::Grid;

use crate::typos;

/// Measures the files whose names contain `only`, the folders of pictures beside them, and typos
/// in the puzzles, which go by the name `typos`.
pub fn measure(dir: &Path, only: &str) -> Result<()> {
    type Measure = fn(&str) -> Result<String>;
    let files: [(&str, Measure); 12] = [
        ("chains.tsv", chains::measure),
        ("technique-cases.txt", cases::measure),
        ("easy50.txt", paths::measure),
        ("top95.txt", paths::measure),
        ("top1465.txt", paths::measure),
        ("17-clue.txt", paths::measure),
        ("hardest.txt", paths::measure),
        ("tridagon.txt", paths::measure),
        ("sukaku.txt", paths::measure),
        ("rated.tsv", ratings::measure),
        ("rated.tsv", shortest::of_rated),
        ("fewest-steps.tsv", shortest::of_published),
    ];
    let read =
        |name: &str| fs::read_to_string(dir.join(name)).with_context(|| format!("reading {name}"));
    for (name, measure) in files.into_iter().filter(|(name, _)| name.contains(only)) {
        let text = read(name)?;
        println!("{name}: {}", measure(&text).with_context(|| format!("measuring {name}"))?);
    }
    if "typos".contains(only) {
        for name in ["easy50.txt", "top95.txt", "top1465.txt", "17-clue.txt", "hardest.txt"] {
            let text = read(name)?;
            let puzzles: Vec<Grid> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
            println!("typos in {name}: {}", typos::measure_on(&puzzles)?);
        }
    }
    for name in ["photos", "pictures", "handwriting/measure"] {
        let folder = dir.join("..").join(name);
        if name.contains(only) && folder.is_dir() {
            println!("{name}: {}", pictures::measure(&folder)?);
        }
    }
    Ok(())
}
