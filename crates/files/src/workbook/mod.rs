//! Excel's and LibreOffice's workbooks: each sheet in turn.

mod sheet;
mod size;

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader as _, Xlsx};
use ninefold_formats::{Cause, Reader};
use sheet::Sheet;
use size::damaged;
use zip::ZipArchive;

const ARCHIVE: &str = "this is a zip archive or a document, and not a text file or a workbook; \
                       unpack it, or copy the puzzle out of it";

pub fn read(file: &mut dyn Read, reader: &mut Reader) -> io::Result<()> {
    let mut bytes = Vec::new();
    file.take(size::MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if let Err(cause) = read_sheets(&bytes, reader) {
        reader.refuse(cause);
    }
    Ok(())
}

fn read_sheets(bytes: &[u8], reader: &mut Reader) -> Result<(), Cause> {
    size::check(bytes.len() as u64, size::MOST_BYTES)?;
    let unopened = |_| {
        Cause::Unsupported(
            "this is not a text file, but a zip archive or a workbook that is cut short; save it again",
        )
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unopened)?;
    let has = |part| archive.index_for_name(part).is_some();
    let (is_ods, is_xlsx) = (has("content.xml"), has("[Content_Types].xml"));
    if !is_ods && !is_xlsx {
        return Err(Cause::Unsupported(ARCHIVE));
    }
    let largest_part = size::largest_part(&mut archive)?;
    if is_ods {
        size::check_repeats(archive.by_name("content.xml").map_err(damaged)?)?;
        return read_ods(bytes, reader);
    }
    read_xlsx(bytes, largest_part, reader)
}

fn read_xlsx(bytes: &[u8], largest_part: u64, reader: &mut Reader) -> Result<(), Cause> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Cause::Unsupported(ARCHIVE))?;
    let names = workbook.sheet_names();
    // Every sheet may be the same part.
    size::check(names.len() as u64 * largest_part, 2 * size::MOST_BYTES)?;
    let mut room = size::Room::default();
    for name in &names {
        // A sheet that is only a chart has no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(name) else { continue };
        let mut sheet = Sheet::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let value = cell.get_value();
            if *value != DataRef::Empty {
                sheet.add(row as usize, column as usize, text(&value.clone().into()), &mut room)?;
            }
        }
        sheet.read(name, reader, &mut room)?;
    }
    Ok(())
}

fn read_ods(bytes: &[u8], reader: &mut Reader) -> Result<(), Cause> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(|_| Cause::Unsupported(ARCHIVE))?;
    let mut room = size::Room::default();
    for (name, range) in workbook.worksheets() {
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet::default();
        for (row, column, value) in range.used_cells() {
            sheet.add(top as usize + row, left as usize + column, text(value), &mut room)?;
        }
        sheet.read(&name, reader, &mut room)?;
    }
    Ok(())
}

/// As the spreadsheet shows it. Written out in full, a large number would pass for a puzzle.
fn text(value: &Data) -> String {
    match value {
        Data::Float(number) if number.abs() >= 1e16 => format!("{number:.2E}").replace('E', "E+"),
        Data::DateTime(_) => "a date".to_owned(),
        other => other.to_string(),
    }
}
