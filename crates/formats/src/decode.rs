//! Stage 1: bytes, in pieces of any size, become lines of text.

use std::{borrow::Cow, mem};

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, or Windows-1252 on a line that is not valid UTF-8.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// Bytes that cannot be decoded until more arrive.
    undecoded: Vec<u8>,
    /// The start of a line whose end has not arrived.
    unended: Vec<u8>,
    after_return: bool,
}

impl Decoder {
    /// Passes on each line that these bytes complete, and at the end of the input the last one.
    pub fn feed(&mut self, bytes: &[u8], is_last: bool, receive: &mut dyn FnMut(&str)) {
        let mut input = mem::take(&mut self.undecoded);
        input.extend_from_slice(bytes);
        if self.encoding.is_none() && (input.len() >= 4 || is_last) {
            self.encoding = Some(sniff(&input));
        }
        match self.encoding {
            None => self.undecoded = input,
            Some(Encoding::Bytes) => self.split(&input, receive),
            Some(Encoding::Utf16(unit)) => {
                let mut units: Vec<u16> = input.as_chunks().0.iter().copied().map(unit).collect();
                // Half of a surrogate pair waits for its other half.
                units.pop_if(|last| matches!(last, 0xD800..0xDC00));
                self.undecoded = input.split_off(units.len() * 2);
                self.split(String::from_utf16_lossy(&units).as_bytes(), receive);
            }
        }
        if is_last && !self.unended.is_empty() {
            receive(&text_of(&mem::take(&mut self.unended)));
        }
    }

    /// The size of the line that is still being gathered.
    pub fn backlog(&self) -> usize {
        self.unended.len()
    }

    fn split(&mut self, mut bytes: &[u8], receive: &mut dyn FnMut(&str)) {
        while let Some(end) = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
            let (line, ending) = (&bytes[..end], bytes[end]);
            if !self.unended.is_empty() {
                self.unended.extend_from_slice(line);
                receive(&text_of(&mem::take(&mut self.unended)));
            } else if !(self.after_return && line.is_empty() && ending == b'\n') {
                receive(&text_of(line));
            }
            self.after_return = ending == b'\r';
            bytes = &bytes[end + 1..];
        }
        self.unended.extend_from_slice(bytes);
    }
}

/// The byte order mark itself is dropped later, with the other invisible characters.
fn sniff(start: &[u8]) -> Encoding {
    match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Bytes,
    }
}

fn text_of(line: &[u8]) -> Cow<'_, str> {
    let windows_1252 = |&byte: &u8| match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x95 => '•',
        0x96 => '–',
        0x97 => '—',
        _ => char::from(byte),
    };
    str::from_utf8(line).map_or_else(|_| line.iter().map(windows_1252).collect(), Cow::Borrowed)
}
