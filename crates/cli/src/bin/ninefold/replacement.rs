//! Writing an output file: whole or not at all, and never over an input.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use signal_hook::consts::{SIGINT, SIGTERM};

pub fn replace(path: &Path, inputs: &[Handle], text: &str) -> Result<()> {
    let mut replacement = Replacement::begin(path, inputs)?;
    replacement.file().write_all(text.as_bytes()).with_context(|| cannot_write(path))?;
    replacement.commit()
}

/// A command that writes last asks this first, so that it does no work in vain.
pub fn ensure_no_input(path: &Path, inputs: &[Handle]) -> Result<()> {
    let is_input =
        path.is_file() && Handle::from_path(path).is_ok_and(|file| inputs.contains(&file));
    ensure!(!is_input, "{} is the input too; name another file as the output", path.display());
    Ok(())
}

/// A file's new content, which takes the old one's place only when it is committed.
pub struct Replacement {
    path: PathBuf,
    /// It has no name, so the system removes it however the run ends.
    draft: File,
}

impl Replacement {
    pub fn begin(path: &Path, inputs: &[Handle]) -> Result<Self> {
        // The folders come first, since they decide where `new/../puzzle.txt` leads.
        fs::create_dir_all(folder_of(path)).with_context(|| cannot_write(path))?;
        ensure_no_input(path, inputs)?;
        // A link is followed, so that it is the file behind it that changes.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let draft = match is_special(&path) {
            true => tempfile::tempfile(),
            false => tempfile::tempfile_in(folder_of(&path)),
        };
        Ok(Self { draft: draft.with_context(|| cannot_write(&path))?, path })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.draft
    }

    pub fn is_empty(&self) -> bool {
        self.draft.metadata().is_ok_and(|data| data.len() == 0)
    }

    pub fn commit(self) -> Result<()> {
        let Self { path, mut draft } = self;
        let written = draft.rewind().and_then(|()| match is_special(&path) {
            true => io::copy(&mut draft, &mut File::create(&path)?).map(drop),
            false => without_interruption(|| swap_in(&mut draft, &path)),
        });
        written.with_context(|| cannot_write(&path))
    }
}

fn swap_in(draft: &mut File, path: &Path) -> io::Result<()> {
    let create = |copy: &Path| File::create_new(copy);
    let mut copy = tempfile::Builder::new().make_in(folder_of(path), create)?;
    if let Ok(old) = path.metadata() {
        copy.as_file().set_permissions(old.permissions())?;
    }
    io::copy(draft, copy.as_file_mut())?;
    copy.persist(path)?;
    Ok(())
}

/// A signal to stop waits until the work is done, which then leaves no temporary file.
fn without_interruption(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    let is_done = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, is_done.clone())?;
        signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
    }
    let outcome = work();
    is_done.store(true, Ordering::SeqCst);
    match caught.load(Ordering::SeqCst) {
        0 => outcome,
        signal => signal_hook::low_level::emulate_default_handler(signal as i32),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A device or a pipe must be written to, not replaced.
fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|data| !data.is_file())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
