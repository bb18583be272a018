//! Builds everything that is timed, and runs the benchmarks in `bench/`.

use std::{env::consts::EXE_SUFFIX, path::PathBuf};

use anyhow::Result;

use crate::{
    app, browser,
    shell::{announce, command, root, run as execute},
    tools,
};

pub fn run(files: &[PathBuf]) -> Result<()> {
    let files: Vec<PathBuf> = files.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
    tools::node_modules()?;
    let chromium = browser::chromium()?;
    app::build()?;
    execute(&mut command("cargo build --release --locked --package ninefold --target-dir target"))?;

    announce("Timing the engine");
    let ninefold = root().join(format!("target/release/ninefold{EXE_SUFFIX}"));
    let bench = "cargo run --release --manifest-path bench/Cargo.toml --target-dir target --";
    execute(command(bench).arg(&ninefold).args(&files).env("NINEFOLD_BROWSER", &chromium))?;

    announce("Reading generated screenshots");
    execute(command("node bench/screenshots.js").arg(ninefold).env("NINEFOLD_BROWSER", &chromium))?;

    announce("Timing the page");
    execute(command("node bench/page.js").args(files.last()).env("NINEFOLD_BROWSER", chromium))
}
