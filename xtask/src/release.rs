//! Builds the app as it was last released, for the benchmark to compare with.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::shell::{self, announce, command, output, root, run};

const COMMIT: &str = "f425b089649f071a0b0fc2ae107d5886b39b1ce7";

/// Returns the folder of the built app. Only the first call builds it.
pub fn build() -> Result<PathBuf> {
    let dir = root().join("target/last-release").join(COMMIT);
    let dist = dir.join("dist");
    if dist.exists() {
        return Ok(dist);
    }
    announce("Building the last release, to compare with. This happens once.");
    let source = dir.join("source");
    unpack(&source)?;
    // A target folder shared with this version would have its xtask replaced by the release's.
    let target = source.join("target");
    run(command("cargo xtask build").current_dir(&source).env("CARGO_TARGET_DIR", target))
        .context("could not build the last release")?;
    // Moving it only now keeps an interrupted build from passing for a finished one.
    fs::rename(source.join("dist"), &dist)?;
    fs::remove_dir_all(source)?;
    Ok(dist)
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
