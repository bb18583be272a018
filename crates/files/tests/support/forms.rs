//! A position as other programs and people write it.

use ninefold_formats::{Format, triples};
use ninefold_grid::{Cell, DigitSet, Setup};
use serde_json::{Value, json};

use super::{lines, rows};

/// How much of a position a form holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keeps {
    /// All of them as clues.
    Digits,
    /// Which digits are the player's.
    Givens,
    /// Each cell's candidates, with a solved cell like a last candidate.
    Marks,
    Everything,
}

pub struct Form {
    pub name: &'static str,
    pub keeps: Keeps,
    pub write: fn(&Setup) -> String,
}

const fn form(name: &'static str, keeps: Keeps, write: fn(&Setup) -> String) -> Form {
    Form { name, keeps, write }
}

use Keeps::{Digits, Everything, Givens, Marks};

pub const FORMS: &[Form] = &[
    form("line", Digits, line),
    form("a letter for blanks", Digits, |it| lines(&line(it), "e", "", "@")),
    form("a letter for blanks, on a line", Digits, |it| line(it).replace('.', "N")),
    form("spaces in a frame", Digits, |it| lines(&line(it), " ", " ", "| @|")),
    form("wide spaces in a frame", Digits, |it| lines(&line(it), " ", "  ", "| @ |")),
    form("text beside bars", Digits, |it| lines(&line(it), " ", " | ", "| @ |   key % - undo")),
    form("text beside dots", Digits, |it| lines(&line(it), ".", " ", "@    Time 0%:12")),
    form("a log", Digits, |it| lines(&line(it), "0", " ", "INFO 12:00:0% board: @")),
    form("pointers", Digits, |it| {
        lines(&line(it), "0", "", "@\n  ^  ^").replacen('\n', " <-- here\n", 1)
    }),
    form("clues from 1", Digits, |it| format!("9\n{}\n{}", filled(it), clues(it, 1, " "))),
    form("clues under a header, with a gap", Digits, |it| {
        let swapped = |clue: &str| format!("{},{},{}\n", &clue[2..3], &clue[..1], &clue[4..]);
        let list: String = clues(it, 1, ",").lines().map(swapped).collect();
        format!("x,y,value\n{}\n{}", &list[..20 * 6], &list[20 * 6..])
    }),
    form("quoted in mail", Marks, |it| {
        format!("> {}", Format::Marks.write(it).replace('\n', "\n> "))
    }),
    form("NumPy", Digits, |it| format!("[{}]", lines(&line(it), "0", ". ", " [@.]").trim())),
    form("JSON with an undo history", Givens, |it| {
        let givens = it.givens().to_string();
        json!({"puzzle": givens, "board": numbers(it), "undoStack": [givens, line(it)]}).to_string()
    }),
    form("JSON of cells with answers", Givens, |it| {
        let cell = |cell| {
            let digit = it.digits()[cell].map(|digit| digit.value());
            let entered = digit.filter(|_| it.placed().contains(cell));
            json!({"value": digit.unwrap_or(1), "isGiven": digit != entered, "userValue": entered})
        };
        nested(cell).to_string()
    }),
    form("table that hides its answers", Digits, |it| {
        format!("<table>{}</table>", lines(&line(it), "<span hidden>1</span>", "<td>", "<tr><td>@"))
    }),
    form("clues from 0", Digits, |it| clues(it, 0, ",")),
    form("marks and a step", Marks, |it| {
        Format::Marks.write(it) + "\nAIC: (4)r2c2 = (4-7)r2c8 = (7-6)r5c8 = 6r5c1 => r1c3,r79c2<>4"
    }),
    form("line and removals", Everything, |it| {
        Format::Hodoku.write(it).replace(":0000:x:", "").replace("::", "")
    }),
    form("Simple Sudoku", Everything, simple_sudoku),
    form("OpenSudoku 2", Everything, |it| opensudoku(it, 2, |marks| format!("{marks}"))),
    form("OpenSudoku 4", Everything, |it| opensudoku(it, 4, |marks| format!("0|{marks}"))),
    form("OpenSudoku 5", Everything, |it| {
        opensudoku(it, 5, |marks| format!("{}|{}|3", marks & 15, marks & !15))
    }),
    form("link in a sentence", Everything, |it| {
        format!("I am stuck (see https://example.org/{}).", Format::Link.write(it))
    }),
    form("link in a forum's tag", Digits, |it| format!("[url={WIKI}{}]No. 12[/url]", line(it))),
    form("link in Markdown", Digits, |it| format!("Try [this]({WIKI}{})!", line(it))),
    form("dotted link and a full stop", Digits, |it| format!("Try {WIKI}{}.", line(it))),
    form("link in a page", Digits, |it| {
        format!(r#"<p>Try <a href="{WIKI}{0}">{WIKI}{0}</a></p>"#, line(it))
    }),
    form("packed link", Marks, packed),
    form("f-puzzles", Everything, |it| {
        let cell = |cell| match it.digits()[cell] {
            Some(digit) if it.placed().contains(cell) => json!({"value": digit.value()}),
            Some(digit) => json!({"value": digit.value(), "given": true}),
            None => json!({"centerPencilMarks": listed(marks(it, cell))}),
        };
        let puzzle = json!({"size": 9, "title": "Easy", "grid": nested(cell)}).to_string();
        format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&puzzle))
    }),
    form("SudokuPad", Digits, |it| {
        let cells = lines(&line(it), "", "},{v:", "[{v:@}],").replace("{v:}", "").replace('\n', "");
        let puzzle =
            format!("{{id:'a,b',ce:[{}],ca:[{{v:'title: It\\'s'}}]}}", cells.trim_end_matches(','));
        format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&puzzle))
    }),
    form("indented JSON", Digits, |it| format!("{:#}", json!([numbers(it)]))),
    form("JSON in a script", Digits, |it| format!("const game = {:#};", json!({"a": numbers(it)}))),
    form("JSON among other numbers", Digits, |it| {
        let stats = json!({"tries": [1, 2, 9, 4, 4, 1, 0, 2, 0], "table": [[1, 2], [3, 4]]});
        format!("{:#}", json!({"id": 530070000, "stats": stats, "values": line(it)}))
    }),
    form("JSON of a saved game", Everything, |it| {
        let notes = nested(|cell| json!(listed(marks(it, cell))));
        let game =
            json!({"current": numbers(it), "initial": it.givens().to_string(), "notes": notes});
        game.to_string()
    }),
    form("JSON with a mask", Givens, |it| {
        let fixed = nested(|cell| json!(it.givens()[cell].is_some()));
        json!({"board": numbers(it), "fixed": fixed}).to_string()
    }),
    form("JSON of cells", Everything, |it| {
        let cell = |cell: Cell| {
            json!({
                "row": cell.row().number(), "col": cell.column().number(), "id": cell.index(),
                "value": it.digits()[cell].map(|digit| digit.value()),
                "isGiven": it.givens()[cell].is_some(), "notes": listed(marks(it, cell)),
            })
        };
        let mut cells: Vec<Value> = Cell::all().map(cell).collect();
        cells.reverse();
        format!("{:#}", json!({"cells": cells}))
    }),
    form("XML of rows", Digits, |it| {
        format!(
            "<sudoku level=\"3\">\n<name>A &amp; B</name>\n{}</sudoku>",
            lines(&line(it), "0", "", "<row n=\"%\">@</row>")
        )
    }),
    form("XML of cells", Givens, |it| {
        let cell = |entry: ninefold_grid::Candidate| {
            let (row, column) = (entry.cell.row().number(), entry.cell.column().number());
            let given = !it.placed().contains(entry.cell);
            format!(r#"<cell row="{row}" col="{column}" given="{given}">{}</cell>"#, entry.digit)
        };
        format!(
            "<?xml version=\"1.0\"?>\n<grid>{}</grid>",
            it.digits().entries().map(cell).collect::<String>()
        )
    }),
    form("81 columns", Digits, |it| {
        let names: Vec<String> = (0..81).map(|index| format!("c{index}")).collect();
        format!(
            "id,{},level\n7,{},\"easy, or so\"",
            names.join(","),
            rows(&line(it), "", ",").join(",")
        )
    }),
    form("a column of a table", Givens, |it| {
        format!("Current;Note;Clues\n{};\"two\nlines; \"\"quoted\"\"\";{}", line(it), it.givens())
    }),
    form("a grid in a field", Digits, |it| format!("id,grid\n1,\"{}\"", numbers(it))),
    form("a sheet with notes", Digits, |it| lines(&line(it), "", "\t", "Row %\t@\t\tcheck this")),
    form("table", Digits, |it| {
        format!(
            "<table>{}</table>",
            lines(&line(it), "&nbsp;", "</td>\n<td><p>", "<tr><td>@</td></tr>")
        )
    }),
    form("table with labels", Digits, |it| {
        let header: String = (1..=9).map(|number| format!("<th>{number}")).collect();
        format!(
            "<TABLE><TR><TH>{header}<TBODY>{}</TABLE>",
            lines(&line(it), "", "<TD>", "<TR><TH>$<TD>@")
        )
    }),
    form("table of inputs", Givens, |it| {
        let cell = |cell: Cell| {
            let value = it.digits()[cell].map(|digit| digit.to_string()).unwrap_or_default();
            let lock = if it.givens()[cell].is_some() { "readonly" } else { "" };
            let row = if cell.index().is_multiple_of(9) { "<tr>" } else { "" };
            format!(r#"{row}<td><input size=2 {lock} value="{value}"></td>"#)
        };
        format!(
            "<!DOCTYPE html><form><table>{}</table></form>",
            Cell::all().map(cell).collect::<String>()
        )
    }),
    form("tables in a table", Digits, |it| {
        let digit = |index: usize| line(it)[index..=index].replace('.', "");
        let table = |cell: &dyn Fn(usize, usize) -> String| {
            let row = |r| {
                format!(
                    "<tr>{}</tr>",
                    (0..3).map(|c| format!("<td>{}</td>", cell(r, c))).collect::<String>()
                )
            };
            format!("<table>{}</table>", (0..3).map(row).collect::<String>())
        };
        table(&|band, stack| table(&|r, c| digit((band * 3 + r) * 9 + stack * 3 + c)))
    }),
    form("a page's blocks", Everything, |it| {
        let cell = |cell: Cell| match it.digits()[cell] {
            Some(digit) if it.placed().contains(cell) => format!("<div class=cell>{digit}</div>"),
            Some(digit) => format!("<div class='cell given'><span>{digit}</span></div>"),
            None => format!("<div class=cell><div class=notes>{}</div></div>", marks(it, cell)),
        };
        format!("<div id=board>{}</div>", Cell::all().map(cell).collect::<String>())
    }),
    form("a page's text", Marks, |it| format!("<div><pre>{}</pre></div>", Format::Marks.write(it))),
    form("a page's lines", Digits, |it| {
        format!("<p>{}</p>", rows(&line(it), ".", "&nbsp;").join("<br>"))
    }),
];

const WIKI: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";

pub fn line(setup: &Setup) -> String {
    setup.digits().to_string()
}

fn filled(setup: &Setup) -> usize {
    setup.digits().filled().len()
}

fn marks(setup: &Setup, cell: Cell) -> DigitSet {
    setup.candidates().digits_in(cell)
}

fn listed(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(|digit| digit.value()).collect()
}

fn nested(cell: impl Fn(Cell) -> Value) -> Value {
    (0..9).map(|row| Value::from_iter((0..9).map(|column| cell(Cell::at(row, column))))).collect()
}

fn numbers(setup: &Setup) -> Value {
    nested(|cell| json!(setup.digits()[cell].map_or(0, |digit| digit.value())))
}

fn clues(setup: &Setup, first: usize, between: &str) -> String {
    let clue = |(cell, digit): (usize, _)| {
        format!("{}{between}{}{between}{digit}\n", cell / 9 + first, cell % 9 + first)
    };
    setup.digits().entries().map(|entry| (entry.cell.index(), entry.digit)).map(clue).collect()
}

fn simple_sudoku(setup: &Setup) -> String {
    let mut text = Format::Grid.write(&setup.givens().into()) + "\n\n";
    for removed in setup.removed().iter() {
        text += &format!("E{:02}00{}\n", removed.cell.index(), removed.digit);
    }
    for entry in setup.digits().only(setup.placed()).entries() {
        text += &format!("I{:02}{}\n", entry.cell.index(), entry.digit);
    }
    text
}

fn opensudoku(setup: &Setup, version: u8, middle: fn(u16) -> String) -> String {
    let cell = |cell: Cell| {
        let value = setup.digits()[cell].map_or(0, |digit| digit.value());
        let editable = u8::from(setup.givens()[cell].is_none());
        format!("{value}|{}|{editable}|", middle(marks(setup, cell).bits()))
    };
    let cells: String = Cell::all().map(cell).collect();
    let removals = triples::write(setup.removed(), "|");
    format!(
        r#"<opensudoku><game time="61000" data="version: {version}&#10;{cells}" command_stack="{removals}"/></opensudoku>"#
    )
}

fn packed(setup: &Setup) -> String {
    let symbol = |value: u16| char::from_digit(value.into(), 32).unwrap();
    let cell = |cell: Cell| {
        let digits = setup.digits()[cell].map_or(marks(setup, cell), Into::into);
        let number = digits.bits() << 1 | u16::from(setup.givens()[cell].is_some());
        [symbol(number / 32), symbol(number % 32)]
    };
    WIKI.to_owned() + &Cell::all().flat_map(cell).collect::<String>()
}
