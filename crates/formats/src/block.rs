//! Stage 4: rows become grids.
//!
//! Some lines may or may not be rows: an empty record, nine dashes, a header, a date. Every
//! sensible reading is tried, and one is taken only if it alone gives grids of nine by nine.

use ninefold_grid::{Digit, Setup};

use crate::{
    error::{Cause, ReadError},
    mark::{self, Mark},
};

/// No grid with its frame and captions has more lines than this, unless it is wrapped.
const TALLEST: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub line: usize,
    pub marks: Vec<Mark>,
}

/// A grid, and the line that it starts on.
pub type Outcome = Result<(Setup, usize), ReadError>;

/// The rows since the last grid.
#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the rows after the last gap begin.
    paragraph: usize,
}

impl Block {
    pub fn push(&mut self, row: Row) {
        self.rows.push(row);
    }

    /// At a gap: takes out the grids, if the rows so far are complete.
    pub fn pause(&mut self) -> Vec<Outcome> {
        let (earlier, last) = self.rows.split_at(self.paragraph);
        if last.is_empty() {
            return Vec::new();
        }
        // Across gaps only one grid is accepted, or a lost row would shift all that follow.
        let joined = || {
            let is_short = self.rows.len() <= TALLEST;
            is_short.then(|| grids(&self.rows))?.filter(|grids| grids.len() == 1)
        };
        let outcomes = match grids(last) {
            Some(grids) => leftovers(earlier).into_iter().chain(grids).collect(),
            None => joined().unwrap_or_default(),
        };
        if !outcomes.is_empty() {
            self.rows.clear();
        }
        self.paragraph = self.rows.len();
        outcomes
    }

    /// At words, or at the end: every row must be accounted for.
    pub fn close(&mut self) -> Vec<Outcome> {
        let mut outcomes = self.pause();
        outcomes.extend(leftovers(&std::mem::take(self).rows));
        outcomes
    }

    /// The fault in rows that are too slight to report unless nothing else is found.
    pub fn slight_fault(&self) -> Option<ReadError> {
        (!self.rows.is_empty()).then(|| diagnose(&self.rows))
    }
}

impl Row {
    fn is_empty(&self) -> bool {
        self.marks.iter().all(|mark| matches!(mark, Mark::Void | Mark::Blank(_)))
    }

    fn blank(&self) -> Option<char> {
        self.marks
            .iter()
            .find_map(|mark| if let Mark::Blank(blank) = mark { Some(*blank) } else { None })
    }

    /// Column numbers, from 1 or from 0.
    fn is_header(&self) -> bool {
        let digits: Vec<u8> = self.marks.iter().filter_map(Mark::digit).map(Digit::value).collect();
        digits.len() >= 8 && digits.iter().copied().eq(1..=digits.len() as u8)
    }

    /// A number or a date: short, and with no two blanks together.
    fn is_caption(&self) -> bool {
        let is_sign = |mark: &Mark| matches!(mark, Mark::Blank(blank) if *blank != '0');
        let is_mixed = self.marks.iter().any(is_sign) && self.marks.contains(&Mark::Blank('0'));
        let is_row = self.marks.len() == 9 && !is_mixed && !self.marks.iter().any(Mark::is_stray);
        let is_sparse = self.marks.windows(2).any(|pair| pair.iter().all(is_sign));
        !is_row && !is_sparse && self.marks.len() < 20 && !self.marks.contains(&Mark::Void)
    }
}

/// The grids of the one reading that fits, or nothing if none does.
fn grids(rows: &[Row]) -> Option<Vec<Outcome>> {
    let mut fitting: Vec<Vec<Outcome>> = Vec::new();
    for rows in readings(rows).iter().filter(|rows| !rows.is_empty() && rows.len() % 9 == 0) {
        for columns in column_choices(rows) {
            let outcomes: Vec<_> = rows.chunks(9).map(|nine| to_grid(nine, columns)).collect();
            if !fitting.iter().any(|known| same_grids(known, &outcomes)) {
                fitting.push(outcomes);
            }
        }
    }
    let is_sound = |outcome: &Outcome| {
        outcome.as_ref().is_ok_and(|(setup, _)| {
            *setup != Setup::default() && setup.digits().first_repeat().is_none()
        })
    };
    if fitting.iter().any(|outcomes| outcomes.iter().all(is_sound)) {
        fitting.retain(|outcomes| outcomes.iter().all(is_sound));
    }
    match fitting.len() {
        0 | 1 => fitting.pop(),
        _ => Some(vec![Err(Cause::Ambiguous.at(rows[0].line))]),
    }
}

fn same_grids(a: &[Outcome], b: &[Outcome]) -> bool {
    let setup = |outcome: &Outcome| outcome.as_ref().ok().map(|(setup, _)| *setup);
    a.iter().map(setup).eq(b.iter().map(setup))
}

/// The choices of which lines are rows.
fn readings(rows: &[Row]) -> Vec<Vec<&Row>> {
    let rows = without_captions(without_rules(rows));
    let is_optional = |row: &Row| row.is_empty() && !matches!(row.blank(), Some('.' | '0'));
    let without = |drop: &dyn Fn(usize) -> bool| {
        let is_fair = (0..rows.len()).all(|index| !drop(index) || is_optional(rows[index]));
        is_fair.then(|| (0..rows.len()).filter(|&index| !drop(index)).map(|i| rows[i]).collect())
    };
    let mut readings = vec![Some(rows.clone())];
    if rows.len() > 9 {
        let excess = rows.len() - 9;
        readings.push(without(&|index| is_optional(rows[index])));
        // Rules between the bands, with or without a frame; and empty records between grids.
        readings.push(without(&|index| index % 4 == 3).filter(|_| excess == 2));
        readings.push(without(&|index| index % 4 == 0).filter(|_| excess == 4));
        readings.push(without(&|index| index % 10 == 9).filter(|_| excess >= 10));
        // Padding above and below.
        let tops = (0..=excess).take_while(|_| excess < TALLEST);
        readings.extend(tops.map(|top| without(&|index| !(top..top + 9).contains(&index))));
        if rows[0].is_header() {
            readings.push(Some(rows[1..].to_vec()));
        }
    }
    readings.into_iter().flatten().collect()
}

/// Nine dashes or stars are an empty row only where that sign is the blank.
fn without_rules(rows: &[Row]) -> Vec<&Row> {
    let is_filled_with =
        |blank| rows.iter().any(|row| !row.is_empty() && row.blank() == Some(blank));
    let is_unmarked = rows.iter().all(Row::is_empty);
    let strokes: Vec<char> =
        ['-', '*', '_', '#'].into_iter().filter(|&c| !is_unmarked && !is_filled_with(c)).collect();
    let is_rule = |row: &Row| row.is_empty() && row.blank().is_some_and(|c| strokes.contains(&c));
    rows.iter().filter(|row| !is_rule(row)).collect()
}

/// A caption can stand only before or after a whole grid.
fn without_captions(mut rows: Vec<&Row>) -> Vec<&Row> {
    let widest = rows.iter().map(|row| row.marks.len()).max().unwrap_or(0);
    let usual = rows.get(rows.len() / 2).map_or(widest, |row| row.marks.len()).max(9);
    let mut kept = 0;
    rows.retain(|row| {
        let is_odd = row.marks.len() != usual || usual == 9;
        let is_caption = kept % 9 == 0 && is_odd && row.is_caption();
        kept += usize::from(!is_caption);
        !is_caption
    });
    rows
}

/// Where the nine columns may start, in rows that are padded or numbered.
fn column_choices(rows: &[&Row]) -> Vec<usize> {
    let width = rows[0].marks.len();
    if !(9..=TALLEST).contains(&width) || rows.iter().any(|row| row.marks.len() != width) {
        return Vec::new();
    }
    let is_margin = |column: usize| {
        let marks = || rows.iter().map(|row| &row.marks[column]);
        let numbers = || marks().map(|mark| mark.digit().map_or(0, Digit::value));
        marks().all(|mark| *mark == Mark::Void)
            || (column == 0 && (numbers().eq(1..=9) || numbers().eq(0..9)))
    };
    let fits = |&start: &usize| (0..start).chain(start + 9..width).all(is_margin);
    (0..=width - 9).filter(fits).collect()
}

fn to_grid(rows: &[&Row], start: usize) -> Outcome {
    let marks: Vec<Mark> =
        rows.iter().flat_map(|row| &row.marks[start..start + 9]).cloned().collect();
    mark::to_setup(&marks).map(|setup| (setup, rows[0].line)).map_err(|cause| match cause {
        Cause::Stray { cell, .. } => cause.at(rows[cell.row().offset()].line),
        _ => cause.at(rows[0].line),
    })
}

/// Rows that make no grid: a wrapped puzzle, captions, or a fault.
fn leftovers(rows: &[Row]) -> Vec<Outcome> {
    let is_slight = |row: &Row| row.is_caption() || row.is_empty() && row.marks.len() < TALLEST;
    if let Some(outcome) = unwrapped(rows) {
        vec![outcome]
    } else if rows.len() <= 3 && rows.iter().all(is_slight) {
        Vec::new()
    } else if rows.iter().all(|row| row.marks.len() > TALLEST) {
        rows.iter().map(|row| Err(diagnose(std::slice::from_ref(row)))).collect()
    } else {
        vec![Err(diagnose(rows))]
    }
}

/// A puzzle broken at a fixed width. Nine uneven rows are not that: a cell has slipped.
fn unwrapped(rows: &[Row]) -> Option<Outcome> {
    let (last, full) = rows.split_last()?;
    let width = full.first()?.marks.len();
    let is_even = full.iter().all(|row| row.marks.len() == width) && last.marks.len() <= width;
    let marks: Vec<Mark> = rows.iter().flat_map(|row| row.marks.clone()).take(82).collect();
    let line = rows[0].line;
    (is_even && width != 9 && marks.len() == 81)
        .then(|| mark::to_setup(&marks).map(|setup| (setup, line)).map_err(|cause| cause.at(line)))
}

fn diagnose(all: &[Row]) -> ReadError {
    let mut rows = without_rules(all);
    if rows.len() > 9 && rows.iter().any(|row| row.marks.len() == 9) {
        rows = without_captions(rows);
    }
    let Some(first) = rows.first() else { return Cause::NoPuzzle.at(all[0].line) };
    let is_square = rows.len() > 3 && rows.iter().all(|row| row.marks.len() == rows.len());
    let dashed = |row: &&&Row| mark::to_setup(&row.marks) == Err(Cause::LongDash);
    if let Some(row) = rows.iter().find(dashed) {
        Cause::LongDash.at(row.line)
    } else if rows.len() == 1 {
        Cause::of_count(first.marks.len()).at(first.line)
    } else if is_square {
        Cause::Size(rows.len()).at(first.line)
    } else if let Some(index) = rows.iter().position(|row| row.marks.len() != 9) {
        Cause::RowLength { row: index % 9 + 1, cells: rows[index].marks.len() }.at(rows[index].line)
    } else {
        Cause::RowCount(rows.len()).at(first.line)
    }
}
