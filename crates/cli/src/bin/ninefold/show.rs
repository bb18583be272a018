//! Boards, steps and times, as people read them in a terminal.

use std::{fmt::Display, time::Duration};

use anstyle::{AnsiColor, Style};
use ninefold_engine::Assessment;
use ninefold_grid::{Cell, CellSet, Grid};
use ninefold_step::{Diagnosis, Step, Verdict};

use crate::batch::Puzzle;

pub const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const FOUND: Style = AnsiColor::Blue.on_default();
const FLAGGED: Style = AnsiColor::Red.on_default().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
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
pub fn boards(puzzle: &Puzzle, assessment: &Assessment) -> String {
    let start = puzzle.position.digits();
    let givens = puzzle.position.givens();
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
    let title = puzzle.entry.title.iter().map(|title| styled(STRONG, title));
    title.chain((0..13).map(line)).collect::<Vec<_>>().join("\n")
}

/// Such as "One solution", and then any advice, a sentence a line.
pub fn verdict(assessment: &Assessment, remark: &str) -> String {
    let headline = ninefold_step::Words::from(assessment.verdict.summary()).capitalised();
    let advice = assessment.diagnosis.iter().flat_map(Diagnosis::advice);
    advice.fold(format!("{}{remark}.", styled(STRONG, headline)), |text, more| {
        format!("{text}\n{more}")
    })
}

pub fn step(number: usize, step: &Step) -> String {
    let mut text = format!("{number:>3}. {}", styled(STRONG, step.notation()));
    for line in step.explanation.to_string().lines() {
        let indent = " ".repeat(5 + line.len() - line.trim_start().len());
        let options =
            textwrap::Options::new(100).initial_indent(&indent).subsequent_indent(&indent);
        text.extend(["\n", &textwrap::fill(line.trim_start(), options)]);
    }
    text
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.2} s"),
        seconds => format!("{:.3} ms", seconds * 1000.0),
    }
}
