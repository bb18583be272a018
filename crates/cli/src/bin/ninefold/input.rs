//! Where puzzles come from: a file, standard input, or the argument itself.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    path::Path,
};

use anyhow::{Context, Result, bail};
use ninefold_formats::{Entry, ReadError, Reader};
use same_file::Handle;

use crate::output;

/// About 3,000 puzzles: enough to keep every core busy, and little to hold in memory.
const CHUNK: usize = 1 << 18;

pub struct Source {
    /// How messages name it.
    pub name: String,
    pub size: Option<u64>,
    pub bytes: Box<dyn Read + Send>,
    /// The file behind it, which no output may replace.
    pub file: Option<Handle>,
}

impl Source {
    pub fn open(argument: Option<&OsStr>) -> Result<Self> {
        match argument.and_then(OsStr::to_str) {
            Some(text) if !Path::new(text).exists() && is_typed_puzzle(text) => {
                let bytes = Box::new(Cursor::new(text.to_owned()));
                Ok(Self { name: "the argument".to_owned(), size: None, bytes, file: None })
            }
            Some(flag) if !Path::new(flag).exists() && flag.starts_with('-') && flag != "-" => {
                bail!("unknown option {flag}; try --help")
            }
            _ => Self::file_or_stdin(argument.map(Path::new)),
        }
    }

    pub fn file_or_stdin(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_stream(path)) else {
            if io::stdin().is_terminal() {
                output::complain("reading standard input; end it with Ctrl-D");
            }
            let name = "standard input".to_owned();
            let file = Handle::stdin().ok();
            return Ok(Self { name, size: None, bytes: Box::new(io::stdin()), file });
        };
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let size = file.metadata().ok().filter(|data| data.is_file()).map(|data| data.len());
        let handle = file.try_clone().and_then(Handle::from_file).ok();
        Ok(Self { name, size, bytes: Box::new(file), file: handle })
    }

    /// The puzzles, a chunk of the input at a time.
    pub fn chunks(self) -> impl Iterator<Item = Result<Chunk>> + Send {
        let Self { name, mut bytes, .. } = self;
        let mut reader = Some(Reader::default());
        let mut buffer = vec![0; CHUNK];
        std::iter::from_fn(move || {
            let active = reader.as_mut().filter(|reader| !reader.has_given_up())?;
            Some(match bytes.read(&mut buffer) {
                Ok(0) => Ok(Chunk { items: reader.take()?.finish(), size: 0 }),
                Ok(size) => Ok(Chunk { items: active.feed(&buffer[..size]), size }),
                Err(error) => Err(error).context(format!("cannot read {name}")),
            })
        })
    }
}

pub struct Chunk<Item = Result<Entry, ReadError>> {
    pub items: Vec<Item>,
    /// This chunk's share of the progress bar: bytes, or items.
    pub size: usize,
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether an argument looks like a puzzle, even a faulty one, rather than a path.
fn is_typed_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || ".#_*x-·…".contains(c)).count();
    text.trim().is_empty()
        || text.contains("://")
        || text.contains('\n')
        || cells > 50
        || (cells > 8 && cells == text.chars().count())
}
