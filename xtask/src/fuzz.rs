//! Runs the targets in `fuzz/`.

use std::fs;

use anyhow::Result;

use crate::{
    shell::{self, announce, root},
    tools,
};

pub const TARGETS: [&str; 5] = ["reader", "link", "saved", "verify", "chain"];

pub fn run(only: Option<&str>, minutes: u32) -> Result<()> {
    let cargo_fuzz = tools::cargo_fuzz()?;
    for target in TARGETS.into_iter().filter(|&target| only.is_none_or(|only| only == target)) {
        announce(&format!("Fuzzing {target} for {minutes} min"));
        // libFuzzer adds new inputs to the first folder that it is given, so the seeds come second.
        let corpus = root().join("fuzz/corpus").join(target);
        fs::create_dir_all(&corpus)?;
        let mut fuzz = shell::at(&cargo_fuzz);
        // A sanitiser would need a nightly compiler, and there is no unsafe code for it to watch.
        fuzz.args(["run", "--sanitizer", "none", "--target-dir", "target/fuzz", target]);
        let (seeds, most_bytes) = match target {
            "reader" => ("tests/inputs fuzz/seeds/reader", 8000),
            "link" => ("tests/released", 1000),
            "saved" => ("tests/released", 4000),
            "chain" => ("fuzz/seeds/chain", 2000),
            _ => ("fuzz/seeds/verify", 4000),
        };
        fuzz.arg(corpus).args(seeds.split(' ')).args(["--", "-timeout=5", "-rss_limit_mb=1024"]);
        fuzz.arg(format!("-max_len={most_bytes}"));
        shell::run(fuzz.arg(format!("-max_total_time={}", minutes * 60)))?;
    }
    Ok(())
}
