//! A stream of text in which the reader can look ahead, and go back on what it has only looked at.

use std::{
    cell::Cell,
    io::{self, BufRead, Read},
};

use crate::{limits, symbols::Speller};

const CHUNK: usize = 1 << 18;
/// A parser that fails within so many bytes has used up nothing.
const LONGEST_TRIAL: usize = 1 << 18;

pub struct Input<'a> {
    source: &'a mut dyn Read,
    /// What has come from the source, and how much of that is waiting to be spelt.
    arrived: (Vec<u8>, usize),
    speller: Speller,
    text: Vec<u8>,
    /// Where the unread part of `text` starts.
    start: usize,
    has_ended: bool,
    /// Why the source ended early.
    pub failure: Option<io::Error>,
    /// The number of the next line.
    pub line: usize,
    /// How many bytes have been read.
    pub offset: usize,
}

/// Where a line ends, as offsets into the unread text.
#[derive(Clone, Copy)]
pub struct LineEnd {
    pub text: usize,
    /// The start of the next line, unless this one goes on past where the search stopped.
    pub next: Option<usize>,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            arrived: (Vec::new(), 0),
            speller: Speller::default(),
            text: Vec::new(),
            start: 0,
            has_ended: false,
            failure: None,
            line: 1,
            offset: 0,
        }
    }

    /// The unread text that has arrived so far.
    pub fn unread(&self) -> &[u8] {
        &self.text[self.start..]
    }

    /// The unread text, with at least so many bytes unless the input has ended.
    pub fn peek(&mut self, size: usize) -> &[u8] {
        while self.unread().len() < size && !self.has_ended {
            self.fetch();
        }
        self.unread()
    }

    fn fetch(&mut self) {
        self.text.drain(..std::mem::take(&mut self.start));
        let (bytes, waiting) = &mut self.arrived;
        // The buffer grows with use, since most inputs are one short value.
        bytes.resize((bytes.len() * 4).clamp(256, CHUNK), 0);
        match self.source.read(&mut bytes[*waiting..]) {
            Ok(size) => {
                self.has_ended = size == 0;
                let end = *waiting + size;
                let used = self.speller.spell(&bytes[..end], self.has_ended, &mut self.text);
                bytes.copy_within(used..end, 0);
                *waiting = end - used;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                self.failure = Some(error);
                self.has_ended = true;
            }
        }
    }

    /// Looks for the end of the line that starts at `from`, as far as `limit`. It waits for no more
    /// than that line, so that a program can send puzzles one by one.
    pub fn line_end(&mut self, from: usize, limit: usize) -> Option<LineEnd> {
        let mut searched = from;
        while searched < limit {
            let unread = self.peek(searched + 1);
            let end = unread.len().min(limit);
            if end == searched {
                let is_line = end > from && self.failure.is_none();
                return is_line.then_some(LineEnd { text: end, next: Some(end) });
            }
            if let Some(found) = memchr::memchr2(b'\n', b'\r', &unread[searched..end]) {
                let text = searched + found;
                let is_pair =
                    unread[text] == b'\r' && self.peek(text + 2).get(text + 1) == Some(&b'\n');
                return Some(LineEnd { text, next: Some(text + 1 + usize::from(is_pair)) });
            }
            searched = end;
        }
        Some(LineEnd { text: limit, next: None })
    }

    pub fn advance(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.offset += bytes;
        self.line += lines;
    }
}

/// How far a parser has got. It is shared, because the parser owns the [`Trial`] while it runs.
pub struct Progress {
    line: Cell<usize>,
    bytes: Cell<usize>,
    /// The parser gets nothing from here on.
    limit: Cell<usize>,
}

impl Progress {
    pub fn new(input: &Input) -> Self {
        Self { line: input.line.into(), bytes: 0.into(), limit: limits::MOST_BYTES.into() }
    }

    pub fn line(&self) -> usize {
        self.line.get()
    }

    pub fn bytes(&self) -> usize {
        self.bytes.get()
    }

    /// Whether it is too late to read the text another way.
    pub fn is_committed(&self) -> bool {
        self.bytes() > LONGEST_TRIAL
    }

    pub fn is_at_limit(&self) -> bool {
        self.bytes() >= self.limit.get()
    }

    /// A puzzle has been found, which earns the parser more input.
    pub fn renew(&self) {
        self.limit.set(self.bytes() + limits::MOST_BYTES);
    }

    pub fn stop(&self) {
        self.limit.set(0);
    }
}

/// The input as a parser sees it, a line at most at a time, so that [`Progress::line`] is right.
pub struct Trial<'a, 'b> {
    input: &'a mut Input<'b>,
    progress: &'a Progress,
    /// The bytes that the parser has had, but the input still holds.
    ahead: usize,
}

impl<'a, 'b> Trial<'a, 'b> {
    pub fn new(input: &'a mut Input<'b>, progress: &'a Progress) -> Self {
        Self { input, progress, ahead: 0 }
    }

    /// What the parser has had, for as long as it can be read again.
    pub fn taken(&self) -> &[u8] {
        &self.input.unread()[..self.ahead]
    }

    /// Gives up the chance to go back.
    pub fn commit(&mut self) {
        self.input.advance(std::mem::take(&mut self.ahead), self.progress.line() - self.input.line);
    }
}

impl BufRead for Trial<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.progress.is_at_limit() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(&self.input.peek(self.ahead + 1)[self.ahead..])
    }

    fn consume(&mut self, size: usize) {
        let bytes = &self.input.unread()[self.ahead..][..size];
        let lines = bytes.iter().filter(|&&byte| byte == b'\n').count();
        self.progress.line.update(|line| line + lines);
        self.progress.bytes.update(|bytes| bytes + size);
        self.ahead += size;
        if self.progress.is_committed() {
            self.commit();
        }
    }
}

impl Read for Trial<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let ready = self.fill_buf()?;
        let ready = &ready[..ready.len().min(buffer.len())];
        let size = ready.iter().position(|&byte| byte == b'\n').map_or(ready.len(), |end| end + 1);
        buffer[..size].copy_from_slice(&ready[..size]);
        self.consume(size);
        Ok(size)
    }
}
