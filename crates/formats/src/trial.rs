//! The input as a library's parser sees it. What the parser fails on can be read again as text.

use std::{
    cell::Cell,
    io::{self, BufRead, Read},
};

use crate::{input::Input, limits};

/// A parser that fails within so many bytes has used up nothing.
const LONGEST_TRIAL: usize = 1 << 18;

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
    /// Gives one line, however the source has cut it, so that [`Progress::line`] is always the same.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        let line = self.input.line_end(self.ahead, self.ahead + buffer.len());
        let size =
            line.map_or(0, |end| end.next.unwrap_or(end.text) - self.ahead).min(buffer.len());
        buffer[..size].copy_from_slice(&self.input.unread()[self.ahead..][..size]);
        self.consume(size);
        Ok(size)
    }
}
