//! Trains the scanner's network on synthetic cells, from a fixed seed. The argument is a folder
//! of fonts.

mod cells;
mod glyphs;
mod learning;

use std::{env, fs, path::PathBuf};

use anyhow::Context;
use learning::{Adam, Batch};
use ninefold_scan::network::Network;
use rayon::prelude::*;

const WEIGHTS: &str = "crates/scan/src/weights.bin";
const STEPS: u64 = 14_000;
/// A batch is split into a fixed number of parts, so that any number of cores trains alike.
const PARTS: u64 = 2;
const PART_SIZE: usize = 32;
const PEAK_LEARNING_RATE: f32 = 0.003;

fn main() -> anyhow::Result<()> {
    let folder = env::args_os().nth(1).map(PathBuf::from).context("name the folder of fonts")?;
    let fonts = glyphs::load(&folder)?;
    eprintln!("Training on {} typefaces", fonts.len());
    let mut network = learning::untrained(&mut fastrand::Rng::with_seed(0));
    let mut adam = Adam::new();
    let mut wrong = 0;
    for step in 1..=STEPS {
        let part = |part| {
            let random = &mut fastrand::Rng::with_seed(step * PARTS + part);
            let mut batch = Batch::new();
            for _ in 0..PART_SIZE {
                let (input, class) = cells::example(&fonts, random);
                batch.add_example(&network, &input, class);
            }
            batch
        };
        let parts: Vec<Batch> = (0..PARTS).into_par_iter().map(part).collect();
        wrong += parts.iter().map(|part| part.wrong).sum::<usize>();
        let progress = step as f32 / STEPS as f32;
        adam.step(&mut network, &parts, PEAK_LEARNING_RATE * (progress * 30.0).min(1.0 - progress));
        if step % 1000 == 0 {
            let percent =
                std::mem::take(&mut wrong) as f32 / (10.0 * (PARTS as usize * PART_SIZE) as f32);
            eprintln!("{step} of {STEPS}: {percent:.2}% of fresh examples misread");
        }
    }
    Ok(fs::write(WEIGHTS, quantised(&network))?)
}

/// The format that [`Network::trained`] reads.
fn quantised(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for layer in &network.layers {
        let scale = layer.iter().fold(0.0, |most: f32, weight| most.max(weight.abs())) / 127.0;
        bytes.extend(scale.to_le_bytes());
        bytes.extend(layer.iter().map(|weight| (weight / scale).round() as i8 as u8));
    }
    bytes
}
