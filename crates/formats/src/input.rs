//! A stream of text in which the reader can look ahead, and go back on what it has only looked at.

use std::io::{self, Read};

use crate::symbols::Speller;

const CHUNK: usize = 1 << 18;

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
