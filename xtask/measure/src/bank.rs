use std::fs;

use anyhow::Context;
use ninefold_engine::generate::{Random, Wanted};
use ninefold_step::Level;
use rayon::prelude::*;

const FILE: &str = "crates/engine/src/generate/bank.txt";
const PER_LEVEL: u64 = Level::IN_BANK as u64;

pub fn rebuild() -> anyhow::Result<()> {
    let mut bank = String::new();
    for (seed, level) in (1..).zip(Level::ALL) {
        eprintln!("Generating {PER_LEVEL} {level} puzzles");
        let line = |index| {
            let puzzle =
                Wanted::default().of_level(level).generate(&mut Random::for_job(seed, index));
            Some(format!("{level} {}\n", puzzle?.givens))
        };
        let lines: Option<String> = (0..PER_LEVEL).into_par_iter().map(line).collect();
        bank += &lines.context("the generator ran out of tries")?;
    }
    Ok(fs::write(FILE, bank)?)
}
