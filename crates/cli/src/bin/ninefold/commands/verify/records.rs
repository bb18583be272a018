//! Cuts a stream into records: each a line, or an indented object from a lone `{` to a lone `}`.

use std::io::{BufRead, Read};

use anyhow::{Result, ensure};

/// Many times the path of the hardest known puzzle.
const MOST_BYTES: usize = 32 << 20;

pub struct Record {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub text: Vec<u8>,
}

pub struct Records<R> {
    bytes: R,
    line: usize,
    has_any: bool,
}

impl<R: BufRead> Records<R> {
    pub fn new(bytes: R) -> Self {
        Self { bytes, line: 0, has_any: false }
    }

    pub fn next(&mut self) -> Result<Option<Record>> {
        let mut text = Vec::new();
        loop {
            let start = text.len();
            if !self.add_line(&mut text)? {
                ensure!(
                    self.has_any,
                    "the input is empty: expected the output of `ninefold explain --json`"
                );
                return Ok(None);
            }
            if !text[start..].trim_ascii().is_empty() {
                break;
            }
        }
        let line = self.line;
        if text.starts_with("\u{FEFF}".as_bytes()) {
            text.drain(..3);
        }
        if text.trim_ascii() == b"{" {
            let is_closed = |text: &[u8]| text.ends_with(b"\n}\n") || text.ends_with(b"\n}\r\n");
            while !is_closed(&text) && self.add_line(&mut text)? {}
        }
        self.has_any = true;
        Ok(Some(Record { line, text }))
    }

    fn add_line(&mut self, text: &mut Vec<u8>) -> Result<bool> {
        self.line += 1;
        let room = (MOST_BYTES + 1 - text.len()) as u64;
        let size = (&mut self.bytes).take(room).read_until(b'\n', text)?;
        ensure!(text.len() <= MOST_BYTES, "line {}: a record may hold at most 32 MiB", self.line);
        Ok(size > 0)
    }
}
