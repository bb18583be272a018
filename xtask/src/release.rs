//! Builds the app and the command as they were last released, to test and time against.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{
    cli,
    shell::{self, announce, command, output, root, run},
};

const COMMIT: &str = "f425b089649f071a0b0fc2ae107d5886b39b1ce7";

/// Returns the folder of the built app.
pub fn build() -> Result<PathBuf> {
    built("cargo xtask build", "dist")
}

pub fn build_cli() -> Result<PathBuf> {
    built(cli::BUILD, &cli::program())
}

/// What a command makes in the release's folder. Only the first call runs it.
fn built(build: &str, product: &str) -> Result<PathBuf> {
    let dir = root().join("target/last-release").join(COMMIT);
    let kept = dir.join(Path::new(product).file_name().unwrap_or_default());
    if kept.exists() {
        return Ok(kept);
    }
    announce("Building the last release, to compare with. This happens once.");
    let source = dir.join("source");
    unpack(&source)?;
    // A target folder shared with this version would have its xtask replaced by the release's.
    let target = source.join("target");
    run(command(build).current_dir(&source).env("CARGO_TARGET_DIR", target))
        .context("could not build the last release")?;
    // Moving it only now keeps an interrupted build from passing for a finished one.
    fs::rename(source.join(product), &kept)?;
    fs::remove_dir_all(source)?;
    Ok(kept)
}

fn unpack(source: &Path) -> Result<()> {
    ensure!(shell::exists("git"), "comparing with the last release needs git on PATH");
    ensure!(
        output(command("git cat-file -t").arg(COMMIT)).is_some(),
        "the last release, commit {COMMIT}, is not in this copy of the project; \
         use a full clone, or run `git fetch --unshallow`"
    );
    fs::create_dir_all(source)?;
    let archive = source.join("source.tar");
    run(command("git archive --format=tar --output").arg(&archive).arg(COMMIT))?;
    tar::Archive::new(File::open(archive)?).unpack(source).context("could not unpack the release")
}
