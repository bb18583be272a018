//! Other spellings of each kind of form: the same puzzle, or a message that names the cause.

mod support;

use ninefold_files::read;
use ninefold_formats::{Cause, Format, fragment};
use support::*;

#[test]
fn any_blank_with_any_separator() {
    for puzzle in [P, Q] {
        let mut texts = Vec::new();
        for blank in [".", "0", "_", "x", "X", "*", "-", "#", "?", "·", "□"] {
            for between in ["", " ", "  ", ",", ", ", ";", "\t", "|", " | ", "\u{A0}"] {
                texts.push(lines(puzzle, blank, between, "@"));
                texts.push(rows(puzzle, blank, between).join(between));
            }
            texts.extend(["/", " ", "|"].map(|gap| rows(puzzle, blank, "").join(gap)));
        }
        for blank in ["", " ", "\"\"", "None", "NULL", "-1"] {
            texts.extend([",", ";", "\t"].map(|between| lines(puzzle, blank, between, "@")));
        }
        all_read_as(&[puzzle], &texts);
    }
}

#[test]
fn frames_labels_and_wrapping() {
    let wrapped = |width| {
        P.as_bytes()
            .chunks(width)
            .map(|part| str::from_utf8(part).unwrap().to_owned() + "\n")
            .collect()
    };
    let boxes = |row: String| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]);
    all_read_as(
        &[P],
        &[
            banded(&plain(P), ""),
            banded(&plain(P), "---------"),
            banded(&plain(P), "# next band"),
            banded(&lines(P, "-", "", "@"), "---------"),
            banded(&lines(P, "*", "", "@"), "*-------*"),
            banded(
                &rows(P, " ", " ").into_iter().map(boxes).collect::<String>(),
                "+-------+-------+-------+",
            ),
            lines(P, ".", "", "@\n"),
            lines(P, " ", "", "@"),
            lines(P, ".", " ", "\t@\t"),
            lines(P, ".", " ", "Row %: @"),
            lines(P, ".", " ", "%. @"),
            lines(P, ".", "][", "[@]"),
            "  1 2 3 4 5 6 7 8 9\n".to_owned() + &lines(P, ".", " ", "$ @"),
            "  A B C D E F G H I\n".to_owned() + &lines(P, ".", " ", "% | @"),
            wrapped(1),
            wrapped(27),
            wrapped(40),
            wrapped(72),
        ],
    );
}

#[test]
fn titles_and_comments() {
    let mut texts = Vec::new();
    let words = [
        "No. 1742",
        "1742",
        "25.12.2026",
        "2026-12-25",
        "1.12.2026",
        "# 3 stars...",
        "#12",
        "数独 12",
        "Hard (8.3), 25 min.",
        "// from https://example.com/a.b",
        "Sudoku,,,,,,,,",
        "=====",
        "```",
    ];
    for words in words {
        for puzzle in [format!("{P}\n"), plain(P), lines(P, "#", "", "@"), lines(P, "", ",", "@")] {
            texts.extend([format!("{words}\n{puzzle}"), format!("{words}\n\n{puzzle}\n{words}")]);
        }
    }
    let remarks =
        ["@ #12 Hard (1184)", "@#hard", "17\t@\t9.1", "Puzzle: \"@\".", "#7 @", "@ ...", "@,"];
    texts.extend(remarks.map(|template| template.replace('@', P)));
    texts.push(format!("# {Q}\n{P}"));
    all_read_as(&[P], &texts);
}

#[test]
fn code() {
    let nested = |open: &str, row, close: &str, blank| {
        format!("{open}{}{close}", lines(P, blank, ", ", row))
    };
    let one_a_line = format!("[\n{}]", lines(P, "null", ",\n    ", "  [\n    @\n  ],"));
    all_read_as(
        &[P],
        &[
            nested("int grid2[9][9] = {", "{@},", "};", "0"),
            nested("int a[9][9]={", "{@},", "};", "0").replace('\n', ""),
            nested("var b = new int[][] {\n", "  new int[] { @ }, // row %", "};", "0"),
            nested("let b = vec![\n", "vec![@],", "];", "-1"),
            nested("b = (\n", "(@),  # row %", ")", "None"),
            nested("int b[81] = {\n", "@,", "};", "0"),
            format!("Input: board = \n[{}]", lines(P, ".", "\",\"", ",[\"@\"]")),
            format!("[{}]", lines(P, "", "', '", "['@'],")),
            format!("[{}]", lines(P, "0", " ", " [@]")),
            format!("[\n{}]", lines(P, ".", "", "  \"@\",")),
            format!(
                "{{\"solution\":[{}],\"puzzle\":[{}]}}",
                lines(SOLVED, "", ",", "[@],"),
                lines(P, "0", ",", "[@],")
            )
            .replace('\n', ""),
            format!("{{\n \"puzzle\": \"{P}\",\n \"solution\": \"{SOLVED}\"\n}}"),
            format!("{}{P}{}", "[".repeat(50_000), "]".repeat(50_000)),
            one_a_line,
        ],
    );
}

#[test]
fn sheets_and_tables() {
    let rule = "|---|---|---|---|---|---|---|---|---|\n";
    let table = lines(Q, " ", " | ", "| @ |");
    let (first, rest) = table.split_once('\n').unwrap();
    all_read_as(
        &[Q],
        &[
            format!("{first}\n{rule}{rest}"),
            format!("{first}\n{rule}{table}"),
            format!("|1|2|3|4|5|6|7|8|9|\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n{table}"),
            format!("|A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|\n{table}"),
            "c1,c2,c3,c4,c5,c6,c7,c8,c9\n".to_owned() + &lines(Q, "", ",", "@"),
            "sep=;\n".to_owned() + &lines(Q, "", "\";\"", "\"@\""),
            lines(Q, "", ",", "@,"),
            lines(Q, "0", ",", "@,,"),
        ],
    );
    all_read_as(
        &[P],
        &[
            format!(",,,,,,,,,,\n{},,,,,,,,,,", lines(P, "", ",", ",@,")),
            format!("solution,puzzle\n{SOLVED},{P}"),
            lines(P, "0", ".0,", "@.0"),
            lines(P, "0", "E+00,", "@E+00"),
            lines(P, "", ",", "%,@"),
        ],
    );
}

#[test]
fn many_puzzles_keep_their_order() {
    let sheet = |puzzle| lines(puzzle, "", ",", "@");
    all_read_as(
        &[P, Q, Q],
        &[
            [P, Q, Q].join("\r"),
            format!("[\"{P}\",\"{Q}\",\"{Q}\"]"),
            [P, Q, Q].map(plain).concat(),
            [P, Q, Q].map(|puzzle| banded(&plain(puzzle), "")).join("\n"),
            [P, Q, Q].map(|puzzle| format!("1\n{}", plain(puzzle))).concat(),
            [P, Q, Q].map(sheet).join(",,,,,,,,\n"),
        ],
    );
    all_read_as(&[P; 9], &[[P; 9].join("\n")]);
}

#[test]
fn framed_grids_side_by_side_are_both_read() {
    let [left, right] = [P, Q].map(|puzzle| Format::Grid.write(&read_one(puzzle).unwrap()));
    let both: String =
        left.lines().zip(right.lines()).map(|(a, b)| format!("{a}   {b}\n")).collect();
    all_read_as(&[P, Q], &[both]);
}

#[test]
fn digits_from_0_to_8_are_counted_from_1() {
    let lower = |c: char| c.to_digit(10).map_or("null".to_owned(), |digit| (digit - 1).to_string());
    all_read_as(&[P], &[format!("[{}]", Vec::from_iter(P.chars().map(lower)).join(","))]);
}

#[test]
fn encodings() {
    let text = format!("Sudoku für Zoë 😀\r\n{}", P.replace("...", "…"));
    assert_eq!(results(utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)), [P]);
    assert_eq!(results(utf16(&text, u16::to_le_bytes)), [P]);
    let windows = P.replace("...", "\u{85}").replace('.', "\u{B7}");
    assert_eq!(results(windows.chars().map(|c| c as u8).collect::<Vec<_>>()), [P]);
}

#[test]
fn grids_of_one_puzzle_are_merged() {
    let mut played = read_one(P).unwrap();
    played.place("r1c3".parse().unwrap(), "4".parse().unwrap());
    let progress = plain(&played.digits().to_string());
    assert_eq!(read_one(&format!("[Puzzle]\n{}[State]\n{progress}", plain(P))), Ok(played));

    let cell = |index: usize| match played.digits().to_string().as_bytes()[index] {
        b'.' => "0|-|1|".to_owned(),
        digit => format!("{}|-|{}|", char::from(digit), u8::from(index == 2)),
    };
    let cells: String = (0..81).map(cell).collect();
    let game = format!("<game time=\"12\" data=\"version: 1&#10;{cells}\" />");
    assert_eq!(read_one(&game), Ok(played));

    played.remove("r1c4=2".parse().unwrap());
    let marks = Format::Marks.write(&played);
    let stacked = read_one(&format!("{}\n{progress}\n{marks}", plain(P))).unwrap();
    assert_eq!(stacked.givens().to_string(), P);
    assert!(!stacked.candidates().contains("r1c4=2".parse().unwrap()));
    assert_eq!(results(format!("{}\n{}", plain(P), plain(SOLVED))), [P]);
}

#[test]
fn pencil_marks_in_other_layouts() {
    let mut setup = read_one(P).unwrap();
    setup.remove("r1c3=1 r1c4=2".parse().unwrap());
    let marks = Format::Marks.write(&setup);
    let sukaku = Format::Sukaku.write(&setup);
    let in_rows: String = (0..9).map(|row| format!("{}\n", &sukaku[row * 81..][..81])).collect();
    let flagged =
        marks.replacen("24 ", "*24", 1).replacen("1489", "a14-89#", 1).replacen("124", "(12)4", 1);
    for text in
        [flagged, in_rows, sukaku.replace('.', "0"), marks.replace(['|', '+', '-', '\n'], " ")]
    {
        assert_eq!(
            read_one(&text).map(|setup| Format::Sukaku.write(&setup)),
            Ok(sukaku.clone()),
            "{text}"
        );
    }
}

#[test]
fn faults_are_named_and_never_repaired() {
    let grid = plain(P);
    let shifted = grid.replacen("6..195...", "6.195...", 1).replacen("8...6...3", "8....6...3", 1);
    let cases = [
        (shifted.clone(), "line 2: row 2 has 8 cells"),
        (shifted.replace('\n', " "), "row 2 has 8 cells"),
        (grid.replacen("6..195...\n", "", 1), "found 8 rows"),
        (banded(&grid, "---------").replacen("6..195...\n.98....6.\n", "", 1), "found 7 rows"),
        (grid.replacen("195", "l95", 1), "line 2: the letter l in r2c4"),
        (lines(P, "", ",", "@").replacen("5,3,", "5,10,", 1), "“10” in r1c2"),
        (lines(P, "", ",", "@").replacen("5,3,", "5,#DIV/0!,", 1), "“#DIV/0!” in r1c2"),
        (lines(P, ".", " ", "@").replacen("5 3", "5 34", 1), "“34” in r1c2"),
        (lines(P, "0", ",", "@,").replacen("5,3,0,", "5,3,", 1), "row 1 has 8 cells"),
        (lines(Q, "", ",", "@") + ",,,,,,,,", "unclear where the grid lies"),
        (P.replace('.', "-").replace("--", "—"), "long dash"),
        ("1...\n..2.\n.3..\n...4".into(), "4x4"),
        ("1".repeat(256), "16x16"),
        ("12345".into(), "found 5 cells"),
        ("Hello there".into(), "found no puzzle"),
        (" \n\n".into(), "empty"),
        ("PK\u{3}\u{4}\0\0".into(), "not a text file"),
        ("https://sudoku.coach/en/s/Ab3d".into(), "short link"),
        ("https://sudoku.coach/en/play/SCv7_32_f2e5ajeb".into(), "coded link"),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd={P}"), "variant"),
        (format!(":0000:x:{P}:12::"), "“12” is not a removed candidate"),
        ("words\n".repeat(200_000), "gave up"),
        ("[".repeat(5 << 20), "gave up"),
    ];
    for (text, cause) in cases {
        assert_refused(text, cause);
    }
}

#[test]
fn a_bad_puzzle_does_not_shift_its_neighbours() {
    let found = results(format!("{P}\n{}\n{}0\n{Q}", &P[1..], P));
    assert_eq!([&found[0], &found[3]], [P, Q]);
    assert!(found[1].starts_with("line 2: found 80") && found[2].starts_with("line 3: found 82"));

    let short = banded(&plain(P), "").replacen("6..195...\n", "", 1);
    let found = results(format!("{short}\n{0}\n{0}", banded(&plain(Q), "")));
    assert!(found.iter().all(|result| result == Q || result.contains("rows")), "{found:?}");
}

#[test]
fn removals_without_a_puzzle_are_no_puzzle() {
    assert_eq!(read(br#"{"removed":"r1c1=1"}"#), [Err(Cause::NoPuzzle.into())]);
}

#[test]
fn json_is_written_with_its_released_fields_in_order() {
    let setup = read_one(&format!("#p={P}&e={:.<81}&x=214", "..4")).unwrap();
    let puzzle = P.replacen('.', "4", 1);
    let expected = format!(r#"{{"puzzle":"{puzzle}","givens":"{P}","removed":"r1c4=2"}}"#);
    assert_eq!(Format::Json.write(&setup), expected);
}

#[test]
fn removals_are_read_from_json_in_any_layout() {
    for field in [
        r#""removed":"r1c3=1 r1c4=2"}"#,
        r#""removed" : "r1c3\u003d1 r1c4\u003d2", "level": "easy"}"#,
        "\n  \"removed\": \"r1c3=1 r1c4=2\"\n}",
        "\"removed\":\"r1c3=1\tr1c4=2\"}",
        r#""removed":"r1c3=1 r1c4=2"#,
    ] {
        let setup = read_one(&format!(r#"{{"puzzle":"{P}",{field}"#)).unwrap();
        assert_eq!(setup.removed().to_string(), "r1c3=1 r1c4=2", "{field}");
    }
}

#[test]
fn escapes_in_a_link_are_undone() {
    assert_eq!(fragment::unescape("%23p%3d%C3%A9%2541 100% %zz%4"), "#p=é%41 100% %zz%4");
    let link = format!("https://example.com/my%20app/#p={}&amp;x=214", P.replace('.', "%2E"));
    let setup = read_one(&link).unwrap();
    assert_eq!(setup.givens().to_string(), P);
    assert_eq!(setup.removed().to_string(), "r1c4=2");
}
