//! Every sample in `tests/inputs` gives the result that its `expected.tsv` lists.

mod support;

use std::{fs, io::Read, ops::ControlFlow, path::Path};

use ninefold_files::read;
use ninefold_formats::{Entry, Format, ReadError};
use support::*;

fn file(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(path)).unwrap()
}

fn sample(name: &str) -> Vec<u8> {
    file(&format!("inputs/{name}"))
}

fn table(name: &str, length: usize) -> Vec<Vec<String>> {
    let text = String::from_utf8(sample(name)).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect();
    assert_eq!(rows.len(), length);
    rows
}

fn all_names() -> Vec<String> {
    let saved = table("saved/expected.tsv", 30).into_iter().map(|row| format!("saved/{}", row[0]));
    let mut names: Vec<_> =
        table("expected.tsv", 49).into_iter().map(|row| row[0].clone()).collect();
    names.extend(saved);
    names.dedup();
    names
}

fn error_message(result: &Result<Entry, ReadError>) -> Option<String> {
    match result {
        Ok(entry) => entry.setup.digits().first_repeat().map(|repeat| repeat.to_string()),
        Err(error) => Some(error.to_string()),
    }
}

#[test]
fn each_sample_is_read_or_refused_as_listed() {
    for row in table("expected.tsv", 49) {
        let name = &row[0];
        let expected = &row[2];
        let results = read(&sample(name));
        if row[1] == "refuse" {
            let message = error_message(&results[0]).unwrap_or_default();
            assert!(results.len() == 1 && message.contains(expected), "{name}: {results:?}");
            continue;
        }
        assert_eq!(results.iter().find_map(error_message), None, "{name}");
        assert_eq!(remarks(sample(name)), [""; 0], "{name}");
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
fn each_saved_file_keeps_its_digits_givens_and_removals() {
    for rows in table("saved/expected.tsv", 30).chunk_by(|a, b| a[0] == b[0]) {
        let name = format!("saved/{}", rows[0][0]);
        let results = read(&sample(&name));
        assert_eq!((results.len(), remarks(sample(&name))), (rows.len(), vec![]), "{name}");
        for (result, row) in results.into_iter().zip(rows) {
            let setup = result.unwrap().setup;
            let givens = if row[2].is_empty() { String::new() } else { setup.givens().to_string() };
            assert_eq!(
                [setup.digits().to_string(), givens, setup.removed().to_string()],
                row[1..],
                "{name}"
            );
        }
    }
}

#[test]
fn a_sample_reads_the_same_as_windows_saves_it() {
    let games = |file: &[u8]| -> Vec<_> {
        read(file).into_iter().map(|it| Ok::<_, ReadError>(it?.setup)).collect()
    };
    for name in all_names() {
        let Ok(text) = String::from_utf8(sample(&name)) else { continue };
        let windows =
            text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\n', "\r\n");
        let marked = format!("\u{FEFF}{windows}");
        let mut files = vec![
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ];
        if windows.chars().all(|c| c <= 'ÿ' || c == '…') {
            let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16(&windows, unit));
            files.extend(unmarked.into_iter().chain([windows_1252(&windows)]));
        }
        for (index, file) in files.iter().enumerate() {
            assert_eq!(games(file), games(text.as_bytes()), "{name}, encoding {index}");
        }
    }
}

#[test]
fn a_missing_byte_order_mark_is_named_first_and_once() {
    let text = format!("My puzzle\n{}", String::from_utf8(sample("box-drawing.txt")).unwrap());
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let results = results(utf16(&text, unit));
        let names_it = |result: &String| result.contains("no byte-order mark");
        assert!(names_it(&results[0]) && !results[1..].iter().any(names_it), "{results:?}");
    }
}

#[test]
fn a_table_reads_the_same_as_spreadsheets_save_it() {
    let is_table = |name: &String| name.ends_with(".csv") || name.ends_with(".tsv");
    for name in all_names().into_iter().filter(is_table) {
        let text = String::from_utf8(sample(&name)).unwrap();
        let fields = |line: &str| line.split([',', ';', '\t']).map(str::to_owned).collect();
        let rows: workbooks::Rows =
            text.trim_start_matches('\u{FEFF}').lines().map(fields).collect();
        let joined = |start: &str, between: &str, end: &str| -> String {
            rows.iter().map(|row| format!("{start}{}{end}", row.join(between))).collect()
        };
        for (index, file) in [
            workbooks::xlsx(std::slice::from_ref(&rows)),
            workbooks::ods(&rows),
            joined("\"", "\";\"", "\"\r\n").into(),
            format!("sep=\t\r\n{}", joined("", "\t", "\r\n")).into(),
            format!("<html><table>{}", joined("<tr><td>", "</td><td>", "</td></tr>\r\n")).into(),
        ]
        .iter()
        .enumerate()
        {
            assert_eq!(results(file), results(&text), "{name}, form {index}");
        }
    }
}

/// Gives out so many bytes at a time.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let size = buffer.len().min(self.1);
        self.0.read(&mut buffer[..size])
    }
}

#[test]
fn the_size_of_the_pieces_changes_nothing() {
    // The lines inside a tag are counted apart from those of the text, and well past the first look.
    let tall_tags =
        "<p\nclass=a\n>words</p>".repeat(100) + &format!("<p\n>{P}</p><p>More words</p>\n");
    let samples = all_names().into_iter().map(|name| (sample(&name), name));
    for (bytes, name) in samples.chain([(tall_tags.into(), "tall tags".into())]) {
        for size in [1, 3, 64] {
            let mut results = Vec::new();
            let mut keep = |result| {
                results.push(result);
                ControlFlow::Continue(())
            };
            ninefold_files::stream(&mut Pieces(&bytes, size), &mut keep).unwrap();
            assert_eq!(results, read(&bytes), "{name}");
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

#[test]
fn the_files_of_a_release_are_read_whole() {
    let work = |entry: Entry| {
        [
            entry.setup.placed().to_string(),
            entry.setup.removed().to_string(),
            entry.notes().to_string(),
        ]
    };
    let games =
        |path| -> Vec<_> { read(&file(path)).into_iter().map(|it| work(it.unwrap())).collect() };
    let first = ["r1c3", "r1c4=1", "r2c1=1"];
    assert_eq!(games("released/puzzles-1.json"), [first, ["r1c2", "", "r1c3=7 r1c3=9"]]);
    assert_eq!(games("released/link-1.txt"), [first]);
    assert_eq!(games("released/explain-1.json").len(), 1);
    let [_, by_hand, latest] = &games("released/puzzles-2.json")[..] else { panic!() };
    assert_eq!(by_hand[0], "r1c2 r1c3");
    assert_eq!(games("released/link-2.txt")[0][..2], latest[..2]);
}
