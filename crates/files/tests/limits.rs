//! Collections stream, and what is too deep or too large is refused before it costs much.

mod support;

use std::{
    io::{self, Read},
    ops::ControlFlow,
};

use support::{workbooks::*, *};

/// Repeats its text without end, and fails once more has been taken than a stream should hold.
struct Endless {
    text: io::Cursor<String>,
    left: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 {
            self.text.set_position(0);
        }
        let size = self.text.read(buffer)?;
        self.left = self.left.checked_sub(size).ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(size)
    }
}

#[test]
fn puzzles_come_out_while_their_collection_is_still_coming_in() {
    let numbers = lines(P, "0", ",", "[@],").replace('\n', "");
    for (start, unit) in [
        ("", format!("{P}\n")),
        ("[", format!("\"{P}\",")),
        ("{\"games\":[", format!("{{\"grid\":[{}],\"id\":1}},", numbers.trim_end_matches(','))),
        ("[", numbers.clone()),
        ("<games>", format!("<game data='{P}'/>")),
        ("<table>", format!("<tr><td>Easy<td>{P}")),
        ("<body>", format!("<table>{}</table>", lines(P, "", "<td>", "<tr><td>@"))),
        ("puzzle,solution\n", format!("{P},{SOLVED}\n")),
        ("", plain(P)),
        ("", lines(P, "", ",", "@") + ",,,,,,,,\n"),
    ] {
        const WANTED: usize = 3000;
        let left = WANTED * unit.len() + (1 << 20);
        let mut source =
            start.as_bytes().chain(Endless { text: io::Cursor::new(unit.clone()), left });
        let mut found = 0;
        let outcome = ninefold_files::stream(&mut source, &mut |result| {
            assert_eq!(result.unwrap().setup.digits().to_string(), P, "{unit}");
            found += 1;
            if found == WANTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert!(outcome.is_ok() && found == WANTED, "{unit}: {found}");
    }
}

#[test]
fn a_long_collection_is_read_to_its_end() {
    assert_eq!(results(format!("[{}\"{Q}\"]", format!("\"{P}\",").repeat(60_000))).len(), 60_001);
    let grids = results(plain(P).repeat(20_000));
    assert!(grids.len() == 20_000 && grids.iter().all(|grid| grid == P));
}

#[test]
fn a_lost_row_among_many_grids_shifts_none_of_them() {
    let text = plain(P).repeat(30) + &plain(P)[10..] + &plain(P).repeat(60);
    let found = results(text);
    assert!(found.iter().all(|it| it == P || it.contains("rows")), "{found:?}");
    assert!(found.last().unwrap().contains("rows"));
}

#[test]
fn damage_late_in_a_long_file_loses_no_puzzle() {
    let text = format!("[{}\n'{Q}',\n]", format!("\"{P}\",\n").repeat(4000));
    let found = results(&text);
    assert!(found.len() == 4001 && found[4000] == Q, "{:?}", found.last());
    assert!(remarks(&text)[0].contains("JSON is damaged"));
}

#[test]
fn deep_nesting_is_named() {
    for unit in ["[", "{\"a\":", "<a1>", "<div>", "[\n", "<a1>\n"] {
        assert_refused(unit.repeat(50_000), "nested more than 128 deep");
    }
}

#[test]
fn a_structure_with_no_puzzle_in_it_is_given_up() {
    for (start, unit) in [("[", "0,"), ("{\"a\":\"", "x"), ("<a1>", "<b/>"), ("<p>", "words ")] {
        assert_refused(start.to_owned() + &unit.repeat((5 << 20) / unit.len()), "gave up");
    }
}

#[test]
fn a_link_that_unpacks_to_megabytes_ends_the_reading() {
    let link = format!(
        "https://f-puzzles.com/?load={}\n",
        lz_str::compress_to_base64(&"a".repeat(1 << 19))
    );
    assert_refused(link.repeat(1000), "line 1: gave up");
}

#[test]
fn entities_are_not_expanded() {
    let entity =
        |level| format!("<!ENTITY e{level} \"{}\">", format!("&e{};", level - 1).repeat(10));
    let entities: String = (1..=12).map(entity).collect();
    let xml =
        |rest: &str| format!("<!DOCTYPE a [<!ENTITY e0 \"lol\">{entities}]><a1>&e12;{rest}</a1>");
    assert_refused(xml(""), "entities");
    assert_eq!(results(xml(&format!("<game data='{P}'/>"))), [P]);
}

#[test]
fn a_workbook_that_stands_for_a_vast_one_is_refused() {
    let cell = r#"<table:table-cell office:value-type="float" office:value="1"/>"#;
    let many = |what: &str, count: u32| format!(r#" table:number-{what}-repeated="{count}""#);
    let row =
        |repeat: &str, cells: &str| format!("<table:table-row{repeat}>{cells}</table:table-row>");
    let gap = format!("<table:table-cell{}/>", many("columns", 16_000));
    let spaces = r#"<text:s text:c="32000"/>"#;
    let long = format!(
        r#"<table:table-cell office:value-type="string"{}><text:p>{spaces}</text:p></table:table-cell>"#,
        many("columns", 16_000)
    );
    let shared = format!("<si><t>{}</t></si>", "x".repeat(1 << 20));
    for file in [
        xlsx_of(&[" ".repeat(33 << 20)], &[0], ""),
        xlsx_of(&[" ".repeat(1 << 20)], &[0; 100], ""),
        xlsx_of(&[r#"<row><c t="s"><v>0</v></c></row>"#.repeat(100)], &[0], &shared),
        ods_of(&row(&many("rows", 1_000_000), &cell.repeat(9))),
        ods_of(&row("", &(gap.clone() + cell)).repeat(1000)),
        ods_of(&row("", &long)),
    ] {
        assert_refused(file, "unpacks to more than");
    }
    // LibreOffice ends every sheet like this, and a stray cell may lie anywhere.
    let puzzle = format!(
        r#"<table:table-cell office:value-type="string"><text:p>{P}</text:p></table:table-cell>"#
    );
    assert_eq!(
        results(ods_of(&(row("", &(puzzle + &gap)) + &row(&many("rows", 1_000_000), &gap)))),
        [P]
    );
    let text =
        |name: &str, text: &str| format!(r#"<row><c r="{name}" t="str"><v>{text}</v></c></row>"#);
    assert_eq!(results(xlsx_of(&[text("A1", P) + &text("XFD1048576", "end")], &[0], "")), [P]);
}
