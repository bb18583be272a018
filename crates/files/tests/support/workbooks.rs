//! The least that Excel and LibreOffice take for a workbook.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

pub type Rows = Vec<Vec<String>>;

pub fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Empty cells are left out, and what looks like a number is one, as in a real workbook.
pub fn xlsx(sheets: &[Rows]) -> Vec<u8> {
    let cell = |row: usize, column: usize, text: &String| {
        let letter = |index: usize| char::from(b'A' + index as u8);
        let first = (column >= 26).then(|| letter(column / 26 - 1));
        let name = format!("{}{}{}", String::from_iter(first), letter(column % 26), row + 1);
        match text.parse::<f64>() {
            _ if text.is_empty() => String::new(),
            Ok(_) if text.len() < 20 => format!(r#"<c r="{name}"><v>{text}</v></c>"#),
            _ => format!(r#"<c r="{name}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    let row = |(row, cells): (usize, &Vec<String>)| {
        let cells: String = cells.iter().enumerate().map(|(at, it)| cell(row, at, it)).collect();
        format!(r#"<row r="{}">{cells}</row>"#, row + 1)
    };
    let data: Vec<String> =
        sheets.iter().map(|rows| rows.iter().enumerate().map(row).collect()).collect();
    xlsx_of(&data, &Vec::from_iter(0..sheets.len()), "")
}

/// `sheets` has the index of each sheet's data.
pub fn xlsx_of(data: &[String], sheets: &[usize], shared_strings: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
    };
    let path = |index: usize| format!("worksheets/{index}.xml");
    let listed = |(at, id)| format!(r#"<sheet name="Sheet{at}" sheetId="{at}" r:id="r{id}"/>"#);
    let listed: String = (1..).zip(sheets).map(listed).collect();
    let relations: String =
        (0..data.len()).map(|id| relation(id, "worksheet", &path(id))).collect();
    let root = relation(0, "officeDocument", "xl/workbook.xml");
    let mut parts = vec![
        ("[Content_Types].xml".to_owned(), "<Types/>".to_owned()),
        ("_rels/.rels".to_owned(), format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{listed}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".to_owned(),
            format!("<Relationships>{relations}</Relationships>"),
        ),
        ("xl/sharedStrings.xml".to_owned(), format!("<sst>{shared_strings}</sst>")),
    ];
    parts.extend(data.iter().enumerate().map(|(index, rows)| {
        (
            format!("xl/{}", path(index)),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        )
    }));
    archive(&parts.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>())
}

pub fn ods(rows: &Rows) -> Vec<u8> {
    let cell = |text: &String| match text.is_empty() {
        true => "<table:table-cell/>".to_owned(),
        false => format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        ),
    };
    let row = |cells: &Vec<String>| {
        format!("<table:table-row>{}</table:table-row>", cells.iter().map(cell).collect::<String>())
    };
    ods_of(&rows.iter().map(row).collect::<String>())
}

pub fn ods_of(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="Sheet1">{rows}</table:table>"#);
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:document-content>{table}</office:document-content>")),
    ])
}
