//! Any bytes give the same results whole or in pieces, and what is read can be written and reread.

#![no_main]

use ninefold_formats::{Format, Reader, read, read_one};
use ninefold_grid::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes);
    assert!(!whole.is_empty());

    let mut reader = Reader::default();
    let size = 1 + usize::from(bytes.last().copied().unwrap_or_default());
    let mut in_pieces: Vec<_> = bytes.chunks(size).flat_map(|piece| reader.feed(piece)).collect();
    in_pieces.extend(reader.finish());
    assert_eq!(in_pieces, whole);

    let parts = |setup: &Setup| (*setup.digits(), setup.placed(), setup.removed());
    for entry in whole.iter().flatten().take(2) {
        for format in [Format::Hodoku, Format::Json, Format::Link] {
            let text = format.write(&entry.setup);
            assert_eq!(read_one(&text).as_ref().map(parts), Ok(parts(&entry.setup)), "{text}");
        }
    }
});
