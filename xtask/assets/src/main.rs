//! Trunk's pre-build hook. It runs in the project's root, and writes what `index.html` links to.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use ninefold_course::{Course, compile, source};

/// A later layer overrides an earlier one, as it may also import it.
const STYLE_LAYERS: [&str; 4] =
    ["src/*.css", "src/components/**/*.css", "src/features/**/*.css", "src/pages/**/*.css"];

fn main() -> Result<()> {
    let folder = Path::new("target/assets");
    fs::create_dir_all(folder)?;

    let mut style = String::new();
    for layer in STYLE_LAYERS {
        for file in glob::glob(layer)? {
            style += &read(&file?)?;
        }
    }
    fs::write(folder.join("style.css"), style)?;

    let course = compile(source::LESSONS, source::POSITIONS, source::PUZZLES)?;
    Ok(fs::write(folder.join(Course::FILE), serde_json::to_string(&course)?)?)
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}
