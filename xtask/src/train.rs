//! Trains the scanner's network: Rust draws the examples, and PyTorch learns from them.

use std::{fs, path::Path};

use anyhow::Result;

use crate::{
    shell::{self, announce, command, root, run as execute},
    tools,
};

const EXAMPLES: &str = "target/examples.bin";
const NETWORK: &str = "crates/scan/src/network.onnx";

pub fn run(photos: &Path) -> Result<()> {
    let photos = std::path::absolute(photos)?;
    let python = tools::pytorch()?;
    announce("Installing the digits and typefaces to learn from");
    execute(&mut command("npm ci --ignore-scripts --no-audit --no-fund --prefix xtask/train"))?;
    announce("Drawing the examples");
    fs::create_dir_all(root().join("target"))?;
    execute(command("cargo run --release --package xtask-train --").arg(photos).arg(EXAMPLES))?;
    announce("Training");
    execute(shell::at(&python).args(["xtask/train/learn.py", EXAMPLES, NETWORK]))?;
    Ok(fs::remove_file(root().join(EXAMPLES))?)
}
