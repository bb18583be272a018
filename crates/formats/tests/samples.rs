//! Every sample in `tests/inputs` gives the result that `expected.tsv` lists.

use std::{fs, path::Path};

use ninefold_formats::{Entry, Format, ReadError, Reader, read};

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/inputs").join(name)).unwrap()
}

fn table() -> Vec<Vec<String>> {
    let text = String::from_utf8(sample("expected.tsv")).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect();
    assert_eq!(rows.len(), 48);
    rows
}

fn error_message(result: &Result<Entry, ReadError>) -> Option<String> {
    match result {
        Ok(entry) => entry.setup.digits().first_repeat().map(|repeat| repeat.to_string()),
        Err(error) => Some(error.to_string()),
    }
}

#[test]
fn each_sample_is_read_or_refused_as_listed() {
    for row in table() {
        let name = &row[0];
        let expected = &row[2];
        let results = read(&sample(name));
        if row[1] == "refuse" {
            let message = error_message(&results[0]).unwrap_or_default();
            assert!(results.len() == 1 && message.contains(expected), "{name}: {results:?}");
            continue;
        }
        assert_eq!(results.iter().find_map(error_message), None, "{name}");
        let written = |format: Format| {
            let texts = results.iter().flatten().map(|entry| format.write(&entry.setup));
            texts.collect::<Vec<_>>().join(",")
        };
        assert_eq!(&written(Format::Line), expected, "{name}");
        if let Some(candidates) = row.get(3).filter(|candidates| !candidates.is_empty()) {
            assert_eq!(&written(Format::Sukaku), candidates, "{name}");
        }
    }
}

#[test]
fn the_size_of_the_pieces_changes_nothing() {
    for row in table() {
        let bytes = sample(&row[0]);
        for size in [1, 3, 64] {
            let mut reader = Reader::default();
            let mut results: Vec<_> =
                bytes.chunks(size).flat_map(|piece| reader.feed(piece)).collect();
            results.extend(reader.finish());
            assert_eq!(results, read(&bytes), "{}", row[0]);
        }
    }
}

#[test]
fn placed_digits_are_told_from_givens() {
    for (name, placed) in [("progress.sdx", 28), ("hodoku-library.txt", 14), ("line-dots.txt", 0)] {
        let entry = read(&sample(name)).remove(0).unwrap();
        assert_eq!(entry.setup.placed().len(), placed, "{name}");
    }
}
