//! What cannot be read is named, whether it is the whole file or a part beside a puzzle.

mod support;

use serde_json::{Value, json};
use support::*;

fn f_puzzles(change: impl Fn(&mut Value)) -> String {
    let cell = |c: char| c.to_digit(10).map_or(json!({}), |it| json!({"value": it, "given": true}));
    let row = |row: &String| Value::from_iter(row.chars().map(cell));
    let mut puzzle = json!({"size": 9, "grid": Value::from_iter(rows(P, ".", "").iter().map(row))});
    change(&mut puzzle);
    lz_str::compress_to_base64(&puzzle.to_string())
}

#[test]
fn a_file_of_another_kind_is_named() {
    assert_refused("%PDF-1.7\n1 0 obj\n[0 0 595 842]\n", "PDF; take a screenshot");
    assert_refused(b"\x89PNG\r\n\x1A\n\0\0\0\r", "ninefold scan");
    assert_refused(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0", "save it as .xlsx");
    assert_refused(b"\x1F\x8B\x08\0\0\0\0\0", "not a text file");
    assert_refused(workbooks::archive(&[("puzzle.txt", P)]), "unpack it");
    assert_refused(workbooks::archive(&[("[Content_Types].xml", "<Types/>")]), "a document");
}

#[test]
fn a_saved_game_cannot_write_over_a_clue() {
    assert_refused(format!("{P}e115"), "one of its digits stands on a clue");
}

#[test]
fn a_letter_for_every_blank_is_named_if_it_looks_like_a_digit() {
    for letter in ["O", "o", "l"] {
        assert_refused(lines(P, letter, "", "@"), &format!("the letter {letter} in r1c3"));
        assert_refused(P.replace('.', letter), &format!("the letter {letter} in r1c3"));
    }
    assert_refused(plain(SOLVED).replacen('4', "E", 1), "the letter E in r1c3");
    assert_refused(lines(P, "E", "", "@").replacen('E', ".", 1), "the letter E in r1c4");
    all_read_as(&[P], &["E", "n", "@", "\u{FFFD}"].map(|blank| lines(P, blank, " ", "@")));
}

#[test]
fn a_puzzle_that_a_spreadsheet_has_spoilt_is_named() {
    for text in ["4.00E+80", "5,3E+80", "puzzle,solution\n4.3E+78,8.6E+80", "1\t4E+80\teasy"] {
        assert_refused(text, "took the puzzle for a number");
    }
    assert_refused(format!("puzzle,solution\n4.3E+78,{SOLVED}"), "for a number, 4.3E+78");
    let number = format!(r#"<row r="1"><c r="A1"><v>{}</v></c></row>"#, P.replace('.', "0"));
    assert_refused(workbooks::xlsx_of(&[number], &[0], ""), "for a number, 5.30E+80");
    for text in ["#DIV/0!", "Monday,#NAME?"] {
        assert_refused(text, "took the puzzle for a formula");
    }
    assert!(results(format!("{P}\n#DIV/0!\n{Q}"))[1].starts_with("line 2: a spreadsheet"));
    assert_eq!(results(format!("puzzle,solution\n{P},5.35E+80")), [P]);
}

#[test]
fn a_sheet_with_too_few_or_too_many_cells_says_what_to_do() {
    let sheet = lines(P, "", ",", "@");
    let (eight, _) = sheet.trim_end().rsplit_once('\n').unwrap();
    assert_refused(
        eight,
        "found 8 rows of 9 cells from here on, but a puzzle has 9 rows of 9; spr",
    );
    assert_refused(lines(P, "", ",", "@,45"), "9 rows of 10 cells");
    assert_eq!(results(lines(P, "", ",", ",@") + "Total,30,18,8,13,25,17,2,14,29"), [P]);
}

#[test]
fn columns_are_cells_by_their_names_and_a_spacer_is_no_puzzle() {
    let names = (0..81).rev().map(|index| format!("r{}c{}", index / 9 + 1, index % 9 + 1));
    let cells = Vec::from_iter(P.chars().rev().map(String::from)).join(",");
    let (header, spacer) = (Vec::from_iter(names).join(","), ",".repeat(80));
    assert_eq!(results(format!("Monday{spacer}\n{spacer}\n{header}\n{cells}\n{spacer}")), [P]);
    assert_refused(format!("id,{header}\n7,{}", &cells[2..]), "found 80 cells");
}

#[test]
fn a_link_names_its_site_or_its_variant() {
    let pad =
        |change: fn(&mut Value)| format!("https://sudokupad.app/fpuzzles{}", f_puzzles(change));
    assert_eq!(results(pad(|it| it["killercage"] = json!([]))), [P]);
    assert_refused(pad(|it| it["antiknight"] = json!(true)), "variant (antiknight)");
    assert_refused(pad(|it| it["killercage"] = json!([{"cells": ["R1C1"]}])), "(killercage)");
    assert_refused(pad(|it| it["grid"][0][0]["region"] = json!(3)), "(irregular boxes)");
    assert_refused(pad(|it| it["grid"] = json!(vec![vec![json!({}); 6]; 6])), "6x6");
    assert_refused(&pad(|_| ())[..120], "cut short");
    assert_refused("See https://sudokupad.app/k7qc98e00u.", "short link of SudokuPad");
    assert_refused("https://f-puzzles.com/?id=yhkyz63b", "short link of f-puzzles");

    let compact = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79";
    assert_eq!(results(format!("{compact}*tMonday")), [P]);
    assert_refused(format!("{compact}*x"), "variant (diagonals)");
}

#[test]
fn a_structure_that_is_nearly_a_grid_is_refused() {
    let numbers = lines(P, "0", ",", "[@],").replace(",\n", ",");
    let object = |rows: &str| format!(r#"{{"grid": [{}]}}"#, rows.trim_end_matches(','));
    assert_refused(object(&numbers.replacen("[5,3,", "[5,", 1)), "row 1 has 8 cells");
    assert_refused(object(numbers.split_once("],").unwrap().1), "found 8 rows");
    assert_refused(object(&numbers.replace(['[', ']'], "")[2..]), "found 80 cells");
    assert_refused(object(&numbers.replacen('3', "10", 1)), "“10” in r1c2");
    assert_refused(r#"{"grid": [[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]}"#, "4x4");
    assert_refused("{\"title\": \"Monday\",\n\"grid\": }", "line 2: this JSON is damaged");
    let table = lines(P, "", "<td>", "<tr><td>@");
    assert_refused(format!("<table>{}", table.replacen("<td><td>", "<td>", 1)), "row 1 has 8");
    let empty = lines(&".".repeat(81), "", "<td>", "<tr><td>@");
    assert_refused(format!("<table>{empty}</table>"), "found no puzzle");
    let clues =
        (1..=9).flat_map(|row| [format!("{row} 1 {row}\n"), format!("{row} 5 {}\n", row % 9 + 1)]);
    assert_refused(format!("9\n19\n{}", clues.collect::<String>()), "should have 19, but has 18");
    assert_refused(
        format!("<game data='version: 9 {}'/>", "0|0|0|0|0|1|".repeat(81)),
        "OpenSudoku",
    );
}

#[test]
fn work_that_is_passed_over_is_said() {
    let masks: Vec<u16> = (0..81).map(|index| index * 6).collect();
    let other_solution = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    for (text, said) in [
        (format!("# {Q}\n{P}"), "line 1: passed over a puzzle in a comment"),
        (format!("{}E02001\nE99001", plain(P)), "line 11: passed over “E99001”"),
        (format!("{}I009", plain(P)), "“I009”, a move that would change a clue"),
        (format!("{P}\nr1c3=4 r1c4<>2"), "line 2: passed over a list of moves"),
        (format!("{P}\nmarks={}", "124;".repeat(81)), "passed over “marks=124;"),
        (json!({"puzzle": P, "notes": masks}).to_string(), "passed over “notes”"),
        (json!({"puzzle": P, "moves": [{"cell": 2, "to": 4}]}).to_string(), "passed over “moves”"),
        (json!({"puzzle": P, "boxes": vec![[2; 9]; 9]}).to_string(), "passed over “boxes”"),
        (format!("{P},{other_solution}"), "a full grid that is not the solution"),
        (format!("https://sudokupad.app/k7qc98e00u\n{P}"), "short link of SudokuPad"),
    ] {
        assert_eq!(results(&text), [P], "{text}");
        let remarks = remarks(&text);
        assert!(remarks.len() == 1 && remarks[0].contains(said), "{text}: {remarks:?}");
    }
}

#[test]
fn a_full_grid_is_left_out_only_if_it_solves_the_puzzle_before_it() {
    let attempt = SOLVED.replacen('4', "2", 1);
    assert_eq!(results(format!("{P}\n{SOLVED}\n{Q}\n{SOLVED}")), [P, Q, SOLVED]);
    assert_eq!(results(format!("{}\n{}", plain(P), plain(&attempt))), [P, &attempt]);
    let lists = json!({"puzzles": [P, Q, P], "solutions": [SOLVED, SOLVED, SOLVED]});
    assert_eq!(results(lists.to_string()), [P, Q, P]);
    assert_eq!(results(json!({"solution": SOLVED}).to_string()), [SOLVED]);
}
