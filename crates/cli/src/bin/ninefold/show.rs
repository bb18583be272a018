//! Boards, steps and times, as people read them in a terminal.

use std::{
    fmt::{Display, Write},
    time::Duration,
};

use anstyle::{AnsiColor, Style};
use ninefold_engine::{Assessment, corrections_of_repeat};
use ninefold_formats::Entry;
use ninefold_grid::{Cell, CellSet, Grid, Repeat, Setup};
use ninefold_step::{Correction, Diagnosis, Explanation, Step, Verdict, Words, or};

use crate::output;

const WIDTH: usize = 100;

pub const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const FOUND: Style = AnsiColor::Blue.on_default();
const FLAGGED: Style = AnsiColor::Red.on_default().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    if output::has_colour() { format!("{style}{text}{style:#}") } else { text.to_string() }
}

/// Thirteen lines. Flagged cells get a star as well as a colour.
fn board(grid: &Grid, givens: CellSet, flagged: CellSet) -> Vec<String> {
    let cell = |cell: Cell| match grid[cell] {
        Some(digit) if flagged.contains(cell) => styled(FLAGGED, format!("{digit}*")),
        Some(digit) => styled(if givens.contains(cell) { STRONG } else { FOUND }, digit) + " ",
        None => styled(FAINT, ". "),
    };
    let row = |row| {
        let stack = |left| (left..left + 3).map(|column| cell(Cell::at(row, column))).collect();
        let stacks: [String; 3] = [0, 3, 6].map(stack);
        format!("│ {}│", stacks.join("│ "))
    };
    let mut lines: Vec<String> = (0..9).map(row).collect();
    for (index, [left, cross, right]) in
        [(9, ['└', '┴', '┘']), (6, ['├', '┼', '┤']), (3, ['├', '┼', '┤']), (0, ['┌', '┬', '┐'])]
    {
        lines.insert(index, format!("{left}───────{cross}───────{cross}───────{right}"));
    }
    lines
}

/// The puzzle beside its solution. Without exactly one, the cells at fault are flagged.
pub fn boards(entry: &Entry, assessment: &Assessment) -> String {
    let start = assessment.position.digits();
    let givens = entry.setup.givens().filled();
    let suspect = assessment.diagnosis.as_ref().map_or(CellSet::EMPTY, Diagnosis::suspect_cells);
    let mut boards = vec![board(start, givens, suspect)];
    match &assessment.verdict {
        Verdict::Unique(solution) => boards.push(board(solution, givens, CellSet::EMPTY)),
        Verdict::Multiple { examples: examples @ [first, second], .. } => {
            boards
                .extend(examples.iter().map(|grid| board(grid, givens, first.differences(second))));
        }
        Verdict::None => {}
    }
    let line =
        |index: usize| boards.iter().map(|board| &*board[index]).collect::<Vec<_>>().join("  ");
    let title = entry.title.iter().map(|title| styled(STRONG, output::printable(title)));
    title.chain((0..13).map(line)).collect::<Vec<_>>().join("\n")
}

/// Such as "One solution", then any advice, and then the corrections if that leaves some out.
pub fn verdict(assessment: &Assessment, remark: &str) -> String {
    let headline = Words::from(assessment.verdict.summary()).capitalised();
    let mut lines = vec![format!("{}{remark}.", styled(STRONG, headline))];
    if let Some(diagnosis) = &assessment.diagnosis {
        lines.extend(diagnosis.advice().iter().map(Words::to_string));
        if diagnosis.corrections().len() > Diagnosis::LIKELIEST {
            lines.push("All corrections, likeliest first:".to_owned());
            lines.extend(correction_rows(diagnosis.corrections()));
        }
    }
    lines.join("\n")
}

/// Numbered, and four to a line.
fn correction_rows(corrections: &[Correction]) -> Vec<String> {
    let entry = |(rank, &correction): (usize, &Correction)| {
        format!("{rank:>3}. {:<15}", Words::from(correction).to_string())
    };
    let entries: Vec<String> = (1..).zip(corrections).map(entry).collect();
    entries.chunks(4).map(|row| row.concat().trim_end().to_owned()).collect()
}

/// The complaint about a repeated digit, with the corrections if the clues are at fault.
pub fn repeat(repeat: Repeat, setup: &Setup) -> String {
    match corrections_of_repeat(&setup.givens()) {
        none if none.is_empty() => repeat.to_string(),
        corrections => format!("{repeat}; changing {} leaves one solution", or(corrections)),
    }
}

pub fn step(number: usize, step: &Step) -> String {
    headed(&format!("{number:>3}."), step)
}

/// A step's notation after a label, and its words.
pub fn headed(label: &str, step: &Step) -> String {
    remark(&format!("{label} {}", styled(STRONG, step.notation())), &step.explanation)
}

/// A line, with words indented under it.
pub fn remark(headline: &str, explanation: &Explanation) -> String {
    let mut words = String::with_capacity(512);
    let _ = write!(words, "{explanation}");
    let mut text = String::with_capacity(headline.len() + 2 * words.len());
    text.push_str(headline);
    for line in words.lines() {
        let sentence = line.trim_start();
        let indent = 5 + line.len() - sentence.len();
        let mut add = |part: &str| _ = write!(text, "\n{:indent$}{part}", "");
        if indent + sentence.len() <= WIDTH {
            add(sentence);
        } else {
            let options = textwrap::Options::new(WIDTH - indent).break_words(false);
            textwrap::wrap(sentence, options).iter().for_each(|part| add(part));
        }
    }
    text
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds => format!("{:.3} ms", seconds * 1000.0),
    }
}
