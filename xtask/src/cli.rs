//! Builds the `ninefold` command.

use std::{env::consts::EXE_SUFFIX, path::PathBuf};

use anyhow::Result;

use crate::shell::{command, root, run};

pub const BUILD: &str = "cargo build --release --locked --package ninefold --target-dir target";

/// Where that leaves the program, from the project's root.
pub fn program() -> String {
    format!("target/release/ninefold{EXE_SUFFIX}")
}

pub fn build() -> Result<PathBuf> {
    run(&mut command(BUILD))?;
    Ok(root().join(program()))
}
