//! Packs the release build into an archive.

use std::fs::File;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};

use crate::{app, shell::root};

const NAME: &str = concat!("ninefold-", env!("CARGO_PKG_VERSION"));

pub fn run() -> Result<()> {
    app::build()?;
    let path = root().join(format!("target/{NAME}.tar.gz"));
    let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    // This leaves out the files' owners and times, and makes them readable to everyone.
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(NAME, root().join("dist"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        archive.append_path_with_name(root().join(licence), format!("{NAME}/{licence}"))?;
    }
    archive.into_inner()?.finish()?;
    println!("\nWrote {}. Unpack it into any folder of a static host.", path.display());
    Ok(())
}
