//! Where puzzles come from: a file, standard input, or the argument itself.

use std::{
    cell::RefCell,
    ffi::OsStr,
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    iter,
    ops::ControlFlow,
    panic,
    path::Path,
    sync::mpsc::{self, SyncSender},
    thread,
};

use anyhow::{Context, Result, bail};
use ninefold_formats::{Entry, ReadError};
use same_file::Handle;

use crate::output;

/// Enough puzzles to keep every core busy, and little to hold in memory.
const CHUNK: usize = 4096;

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

    /// The puzzles, a chunk of the input at a time. The parsers pull their input, so they get a
    /// thread of their own, which stays one chunk ahead.
    pub fn chunks(self) -> impl Iterator<Item = Result<Chunk>> + Send {
        let Self { name, bytes, .. } = self;
        let (sender, receiver) = mpsc::sync_channel(0);
        let reading = thread::spawn(move || {
            let outbox = Outbox { sender, chunk: RefCell::default() };
            let outcome =
                ninefold_files::stream(&mut Watched { bytes, outbox: &outbox }, &mut |item| {
                    outbox.add(item)
                });
            _ = outbox.send();
            outcome.with_context(|| format!("cannot read {name}"))
        });
        let failure =
            iter::once_with(|| reading.join().unwrap_or_else(|it| panic::resume_unwind(it)).err());
        receiver.into_iter().map(Ok).chain(failure.flatten().map(Err))
    }
}

struct Outbox {
    sender: SyncSender<Chunk>,
    chunk: RefCell<Chunk>,
}

impl Outbox {
    fn add(&self, item: Result<Entry, ReadError>) -> ControlFlow<()> {
        let mut chunk = self.chunk.borrow_mut();
        if chunk.items.is_empty() {
            chunk.items.reserve(CHUNK);
        }
        chunk.items.push(item);
        let is_full = chunk.items.len() == CHUNK;
        drop(chunk);
        if is_full { self.send() } else { ControlFlow::Continue(()) }
    }

    /// Breaks if the run is over.
    fn send(&self) -> ControlFlow<()> {
        if self.chunk.borrow().items.is_empty() {
            return ControlFlow::Continue(());
        }
        // An empty chunk is taken only when the work is done, so `--threads 1` keeps to one core.
        let pause = (rayon::current_num_threads() == 1).then(Chunk::default);
        match [self.chunk.take()].into_iter().chain(pause).try_for_each(|it| self.sender.send(it)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }
}

/// Sends what has been found before it waits for more input, which may be slow to come.
struct Watched<'a> {
    bytes: Box<dyn Read + Send>,
    outbox: &'a Outbox,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.outbox.send().is_break() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let size = self.bytes.read(buffer)?;
        self.outbox.chunk.borrow_mut().size += size;
        Ok(size)
    }
}

pub struct Chunk<Item = Result<Entry, ReadError>> {
    pub items: Vec<Item>,
    /// This chunk's share of the progress bar: bytes, or items.
    pub size: usize,
}

impl<Item> Default for Chunk<Item> {
    fn default() -> Self {
        Self { items: Vec::new(), size: 0 }
    }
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
