//! Draws the cells that the scanner's network learns from, each from a fixed seed. The arguments
//! are a folder of labelled photographs, and the file to write.

mod camera;
mod canvas;
mod chance;
mod example;
mod paper;
mod photos;
mod print;
mod screen;
mod shapes;
mod strokes;
mod trace;

use std::{env, fs::File, io::Write, path::PathBuf};

use anyhow::{Result, bail};
use fastrand::Rng;
use rayon::prelude::*;
use shapes::Shapes;

const EXAMPLES: u64 = 1_200_000;
/// How many are held in memory at once.
const BATCH: u64 = 20_000;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [photos, output] = &arguments[..] else { bail!("name the photographs and the output") };
    let photos = photos::load(photos)?;
    let shapes = Shapes::load()?;
    let example = |seed: u64| {
        let random = &mut Rng::with_seed(seed);
        let example = match random.u8(..100) {
            0..10 => photos::example(&photos, random),
            10..68 => paper::example(&shapes, random),
            _ => screen::example(&shapes, random),
        };
        example.bytes()
    };
    let mut file = File::create(output)?;
    for first in (0..EXAMPLES).step_by(BATCH as usize) {
        let batch: Vec<Vec<u8>> = (first..first + BATCH).into_par_iter().map(example).collect();
        file.write_all(&batch.concat())?;
    }
    Ok(())
}
