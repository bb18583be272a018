//! Any bytes give the same results whole or in pieces, and what is read can be written and reread.
//! Random changes would break a workbook's checksums, so the bytes are also read as a sheet in one.

#![no_main]

use std::{
    io::{self, Cursor, Read, Write},
    ops::ControlFlow,
};

use ninefold_files::{read, stream};
use ninefold_formats::{Format, read_one};
use ninefold_grid::Setup;
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

const XLSX: &[u8] = include_bytes!("../../../tests/inputs/saved/sheet.xlsx");
const ODS: &[u8] = include_bytes!("../../../tests/inputs/sheet.ods");

/// Gives out so many bytes at a time.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(self.1);
        self.0.read(&mut buffer[..size])
    }
}

fn with_part(workbook: &[u8], name: &str, part: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let mut old = ZipArchive::new(Cursor::new(workbook))?;
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        if Some(index) != old.index_for_name(name) {
            new.raw_copy_file(old.by_index(index)?)?;
        }
    }
    new.start_file(
        name,
        SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
    )?;
    new.write_all(part)?;
    Ok(new.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes);
    assert!(!whole.is_empty());

    let mut in_pieces = Vec::new();
    let size = 1 + usize::from(bytes.last().copied().unwrap_or_default());
    let mut keep = |result| {
        in_pieces.push(result);
        ControlFlow::Continue(())
    };
    stream(&mut Pieces(bytes, size), &mut keep).unwrap();
    assert_eq!(in_pieces, whole);

    let parts = |setup: &Setup| (*setup.digits(), setup.placed(), setup.removed());
    for entry in whole.iter().flatten().take(2) {
        for format in [Format::Hodoku, Format::Json, Format::Link] {
            let text = format.write(&entry.setup);
            assert_eq!(read_one(&text).as_ref().map(parts), Ok(parts(&entry.setup)), "{text}");
        }
    }

    for (start, workbook, name) in [
        ("<worksheet", XLSX, "xl/worksheets/sheet1.xml"),
        ("<workbook", XLSX, "xl/workbook.xml"),
        ("<office:", ODS, "content.xml"),
    ] {
        if bytes.starts_with(start.as_bytes()) {
            assert!(!read(&with_part(workbook, name, bytes).unwrap()).is_empty());
        }
    }
});
