//! Where results and messages go.

use std::{
    io::{self, Write},
    sync::LazyLock,
};

use anstream::{AutoStream, ColorChoice};

/// Writes to standard error.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "ninefold: {}", printable(message));
}

/// Shortens a message or a title and replaces control characters, since it may quote any input.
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

/// Whether [`styled`] keeps colour. If not, it is quicker never to write the codes.
pub fn has_colour() -> bool {
    static CHOICE: LazyLock<ColorChoice> = LazyLock::new(|| AutoStream::choice(&io::stdout()));
    *CHOICE != ColorChoice::Never
}

/// For people: colour is kept only on a terminal, and never under `NO_COLOR`.
pub fn styled() -> impl Write + Send {
    anstream::stdout()
}

/// `is_plain` promises that the text has no colour codes, which saves scanning it for them.
pub fn stdout(is_plain: bool) -> Box<dyn Write + Send> {
    if is_plain || !has_colour() { Box::new(io::stdout()) } else { Box::new(styled()) }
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
