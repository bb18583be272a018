//! Reads puzzles from any file. To `ninefold-formats` it adds what needs a large library: other
//! encodings, XML, HTML and workbooks. So the page does without it, and a worker has it.
//!
//! ```
//! let row = "<tr>".to_owned() + &"<td>".repeat(9);
//! let page = format!("<table>{}</table>", row.repeat(9)).replacen("<td><td>", "<td><td>7", 1);
//! let entry = ninefold_files::read(page.as_bytes()).remove(0)?;
//! assert!(entry.setup.digits().to_string().starts_with(".7......"));
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod html;
mod workbook;
mod xml;

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold_formats::{Cause, Entry, EntrySink, Input, Listing, ReadError, Reader};

const PICTURE: &str = "this is a picture, and not a text file; read it with `ninefold scan`";
const OLD_OFFICE: &str = "this is an .xls workbook, another old Office file, or one with a password; \
                          save it as .xlsx or CSV, with no password";

/// Every puzzle of a file in order, with an error in the place of each that cannot be read.
/// The list is never empty.
pub fn read(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    ninefold_formats::collect(bytes, stream)
}

/// As much of a file as the app lists.
pub fn list(bytes: &[u8]) -> Listing {
    Listing::of(bytes, stream)
}

/// Reads a file of any length. Only a workbook is held in memory.
pub fn stream(source: &mut dyn Read, sink: EntrySink) -> io::Result<()> {
    let mut signature = Vec::new();
    source.take(4).read_to_end(&mut signature)?;
    let mut file = signature.chain(source);
    let mut reader = Reader::new(sink);
    match signature[..] {
        [b'P', b'K', 3, 4] => workbook::read(&mut file, &mut reader)?,
        [0xD0, 0xCF, 0x11, 0xE0] => reader.refuse(Cause::Unsupported(OLD_OFFICE)),
        [0x89, b'P', b'N', b'G'] | [0xFF, 0xD8, 0xFF, _] => {
            reader.refuse(Cause::Unsupported(PICTURE));
        }
        _ => reader.read(&mut decoded(file), Some(read_markup))?,
    }
    reader.finish();
    Ok(())
}

/// The text of a file as the reader sees it.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(Input::new(&mut decoded(bytes)).peek(usize::MAX)).into_owned()
}

/// What cannot be decoded is passed on as it is, since it may be a grid's blank.
fn decoded(file: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file)
}

fn read_markup(reader: &mut Reader, input: &mut Input) -> bool {
    const START: usize = 1024;
    let start = input.peek(START);
    if html::is_page(&String::from_utf8_lossy(&start[..start.len().min(START)])) {
        html::read(reader, input);
        return true;
    }
    xml::read(reader, input)
}
