//! Where results and messages go.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Writes to standard error.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "ninefold: {}", printable(message));
}

/// Shortens a message and replaces control characters, since it may quote any input.
pub fn printable(message: &str) -> String {
    const KEPT_AT_EACH_END: usize = 150;
    let start = message.char_indices().nth(KEPT_AT_EACH_END).map(|(at, _)| at);
    let end = message.char_indices().nth_back(KEPT_AT_EACH_END).map(|(at, _)| at);
    let message = match start.zip(end).filter(|(start, end)| start < end) {
        Some((start, end)) => &format!("{} … {}", &message[..start], &message[end..]),
        None => message,
    };
    message.replace(char::is_control, "\u{FFFD}")
}

/// For people: colour is kept only on a terminal, and never under `NO_COLOR`.
pub fn styled() -> impl Write + Send {
    anstream::stdout()
}

/// `is_plain` promises that the text has no colour codes, which saves scanning it for them.
pub fn stdout(is_plain: bool) -> Box<dyn Write + Send> {
    if is_plain { Box::new(io::stdout()) } else { Box::new(styled()) }
}

pub fn replace(path: &Path, text: &str) -> Result<()> {
    let mut replacement = Replacement::begin(path)?;
    replacement.file().write_all(text.as_bytes()).with_context(|| cannot_write(path))?;
    replacement.commit()
}

/// A file's new content, which takes the old one's place only when it is committed.
pub struct Replacement {
    path: PathBuf,
    draft: NamedTempFile,
}

impl Replacement {
    pub fn begin(path: &Path) -> Result<Self> {
        // A link is followed, so that it is the file behind it that changes.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let draft = Self::draft_for(&path).with_context(|| cannot_write(&path))?;
        Ok(Self { path, draft })
    }

    fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
        let create = |draft: &Path| File::create_new(draft);
        if is_special(path) {
            return NamedTempFile::new();
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        folder.map(fs::create_dir_all).transpose()?;
        let draft = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), create)?;
        if let Ok(old) = path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    pub fn file(&mut self) -> &mut File {
        self.draft.as_file_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.draft.as_file().metadata().is_ok_and(|data| data.len() == 0)
    }

    pub fn commit(self) -> Result<()> {
        let Self { path, draft } = self;
        let written = if is_special(&path) {
            File::create(&path).and_then(|mut to| io::copy(&mut draft.reopen()?, &mut to)).map(drop)
        } else {
            draft.persist(&path).map(drop).map_err(Into::into)
        };
        written.with_context(|| cannot_write(&path))
    }
}

/// A device or a pipe must be written to, not replaced.
fn is_special(path: &Path) -> bool {
    path.metadata().is_ok_and(|data| !data.is_file())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Puzzles of several lines each end with an empty line. This leaves out the very last one.
pub struct WithoutLastGap<W> {
    inner: W,
    owes_gap: bool,
}

impl<W> WithoutLastGap<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, owes_gap: false }
    }
}

impl<W: Write> Write for WithoutLastGap<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if !text.is_empty() {
            self.inner.write_all(if self.owes_gap { b"\n" } else { b"" })?;
            self.owes_gap = text.ends_with(b"\n\n");
            self.inner.write_all(&text[..text.len() - usize::from(self.owes_gap)])?;
        }
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
