//! A small workbook can stand for a vast one. These checks come before the memory is spent.

use std::io::{self, BufReader, Read, Seek};

use ninefold_formats::Cause;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// Of the file, of its parts once they are unpacked, and of its cells' text.
pub const MOST_BYTES: u64 = 32 << 20;
const MOST_CELLS: u64 = 2_000_000;

const TOO_LARGE: Cause = Cause::Unsupported(
    "this workbook unpacks to more than 32 MiB or 2,000,000 cells; \
     save the sheet with the puzzles as CSV, which may be of any size",
);

pub fn check(size: u64, most: u64) -> Result<(), Cause> {
    if size <= most { Ok(()) } else { Err(TOO_LARGE) }
}

/// Counts the cells and the text of a workbook.
#[derive(Default)]
pub struct Room {
    cells: u64,
    bytes: u64,
}

impl Room {
    pub fn take(&mut self, cells: u64, bytes: usize) -> Result<(), Cause> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes as u64);
        check(self.cells, MOST_CELLS).and(check(self.bytes, MOST_BYTES))
    }
}

/// Unpacks every part to measure it, since the sizes that an archive states may be false.
pub fn largest_part(archive: &mut ZipArchive<impl Read + Seek>) -> Result<u64, Cause> {
    let (mut total, mut largest) = (0, 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(MOST_BYTES + 1), &mut io::sink()).map_err(damaged)?;
        total += size;
        largest = largest.max(size);
        check(total, MOST_BYTES)?;
    }
    Ok(largest)
}

/// An ODS file says how often a row, a cell or a space is repeated, and its reader makes every copy,
/// with all the empty cells between those that are in use.
pub fn check_repeats(content: impl Read) -> Result<(), Cause> {
    let mut parser = quick_xml::Reader::from_reader(BufReader::new(content));
    parser.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut room = Room::default();
    // The repeats of the open row and cell, how far the sheet has got, and how far it is in use.
    let (mut repeats, mut at, mut used) = ([1; 2], [0; 2], [0; 2]);
    loop {
        buffer.clear();
        let size = match parser.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) => match element.name().as_ref() {
                "table:table" => {
                    room.take(used[0] * used[1], 0)?;
                    (at, used) = ([0; 2], [0; 2]);
                    0
                }
                "table:table-row" => {
                    repeats[0] = count(&element, "table:number-rows-repeated");
                    at = [at[0] + repeats[0], 0];
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    repeats[1] = count(&element, "table:number-columns-repeated");
                    at[1] += repeats[1];
                    let has_value = element.contains("office:") || element.contains("formula");
                    if has_value { element.len() as u64 / 8 + 1 } else { 0 }
                }
                "text:s" => count(&element, "text:c"),
                _ => 0,
            },
            Event::Eof => return Ok(()),
            Event::Text(text) => text.trim().len() as u64,
            _ => 0,
        };
        if size > 0 {
            used = [at[0], used[1].max(at[1])];
            check(used[0].saturating_mul(used[1]), MOST_CELLS)?;
            room.take(
                0,
                size.saturating_mul(repeats[0] * repeats[1]).min(MOST_BYTES + 1) as usize,
            )?;
        }
    }
}

fn count(element: &BytesStart, name: &str) -> u64 {
    let mut attributes = element.attributes();
    let named = attributes.with_checks(false).flatten().filter(|it| it.key.as_ref() == name);
    // A count that is oddly written may still be read as a large one.
    let counts = named.map(|attribute| attribute.value.parse().unwrap_or(u32::MAX));
    counts.max().map_or(1, |count| u64::from(count).clamp(1, 1 << 24))
}

pub fn damaged(why: impl ToString) -> Cause {
    Cause::damaged("workbook", why)
}
