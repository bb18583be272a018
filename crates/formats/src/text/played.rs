//! The ways in which programs write a game in progress on a line.

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, Setup};

use crate::{
    entry::Entry,
    error::Cause,
    layers,
    part::{Move, Part},
    run, triples,
};

/// A line of HoDoKu's library, `:technique:digits:grid:removed:…`, whose later fields are the
/// answer and not the position; or just `grid:removed`.
pub fn hodoku(text: &str) -> Option<Result<Entry, Cause>> {
    let text = Some(text.trim_matches([' ', '\t', '"'])).filter(|text| text.contains(':'))?;
    let is_library = text.starts_with(':');
    let mut fields = text.split(':').skip(if is_library { 3 } else { 0 });
    let grid = fields.next()?.trim().rsplit([' ', '\t']).next()?;
    let mut removed = fields.next().unwrap_or_default();
    if !is_library {
        // A number of another length after the colon is an id or a rating, and words are a comment.
        let end = removed.find(|c: char| !c.is_ascii_digit() && !" ,".contains(c));
        removed = &removed[..end.unwrap_or(removed.len())];
        removed.split([' ', ',']).find(|word| !word.is_empty()).filter(|word| word.len() == 3)?;
        if removed.trim().len() == 3 && triples::read(removed).is_err() {
            return None;
        }
    }
    let with_removals = |mut setup: Setup| {
        setup.remove(triples::read(removed)?);
        Ok(setup.into())
    };
    let is_alone = is_library || run::find(text).nth(1).is_none();
    (run::looks_like_puzzle(grid) && is_alone).then(|| run::read(grid).and_then(with_removals))
}

/// A game that Ninefold's My puzzles has exported: the clues, and then the layers of work on them.
pub fn saved_game(text: &str) -> Option<Result<Entry, Cause>> {
    let (clues, work) = text.split_at_checked(81).filter(|(_, work)| !work.is_empty())?;
    let mut setup = Setup::from(clues.parse::<Grid>().ok()?);
    let ([_, are_candidates], layers) = layers::read_flags(work);
    let [_, entered, removed, centre, corner, ..] = layers::read(layers::ALL, layers)?;
    // A lone letter is likelier a slip in an 82nd cell, unless it is one of the flags.
    if layers.len() == 1 {
        return None;
    }
    // The app never writes a digit over a clue.
    if entered.cells().intersects(setup.digits().filled()) {
        return Some(Err(Cause::damaged("game", "one of its digits stands on a clue")));
    }
    entered.iter().for_each(|entry| setup.place(entry.cell, entry.digit));
    setup.remove(removed);
    Some(Ok(Entry::with_marks(setup, [centre, corner], are_candidates)))
}

/// OpenSudoku's played games. Each cell has its value first and whether it is editable last.
/// Between them are its marks, from version 4 in two fields, and from version 5 a colour.
pub fn opensudoku(text: &str) -> impl Iterator<Item = Result<Setup, Cause>> {
    let text = if text.contains('|') { text } else { "" };
    let runs = text.split(|c: char| !c.is_ascii_digit() && !"|,-".contains(c));
    let is_game = |run: &&str| run.len() > 400 && run.matches('|').count() >= 200;
    runs.filter(is_game).map(|run| opensudoku_cells(run).ok_or(Cause::PlayedGame))
}

fn opensudoku_cells(run: &str) -> Option<Setup> {
    let fields: Vec<&str> = run.split_terminator('|').collect();
    let per_cell = [3, 4, 5].into_iter().find(|per_cell| per_cell * 81 == fields.len())?;
    let mut setup = Setup::default();
    let mut removed = CandidateSet::EMPTY;
    for (cell, fields) in Cell::all().zip(fields.chunks(per_cell)) {
        let digit = Digit::new(fields[0].parse().ok().filter(|&value| value <= 9)?);
        match (digit, fields[per_cell - 1]) {
            (Some(digit), "1") => setup.place(cell, digit),
            (digit, "0" | "1") => setup.set_given(cell, digit),
            _ => return None,
        }
        let marks = fields[1..(per_cell - 1).min(3)].iter().fold(DigitSet::EMPTY, |all, marks| {
            let listed = || marks.chars().filter_map(Digit::from_char).collect();
            all | marks.parse().map_or_else(|_| listed(), DigitSet::from_bits)
        });
        if !marks.is_empty() {
            removed |= CandidateSet::of(cell, !marks);
        }
    }
    setup.remove(removed);
    Some(setup)
}

/// A move under a Simple Sudoku grid: `I` to place or `E` to remove, the cell from 00, the digit.
pub fn simple_sudoku(text: &str) -> Option<Part> {
    let (kind, numbers) = text.trim().split_at_checked(1)?;
    let is_code = (3..=5).contains(&numbers.len()) && numbers.bytes().all(|b| b.is_ascii_digit());
    if !is_code || !["I", "E"].contains(&kind) {
        return None;
    }
    let change = || {
        let cell = Cell::all().nth(numbers[..2].parse().ok()?)?;
        let digit: u8 = numbers[2..].parse().ok()?;
        match (kind, Digit::new(digit).map(|digit| Candidate::new(cell, digit))) {
            ("I", Some(entry)) => Some(Move::Place(entry)),
            ("I", None) => (digit == 0).then_some(Move::Erase(cell)),
            (_, removed) => Some(Move::Remove(removed?.into())),
        }
    };
    Some(change().map_or_else(|| Part::PassedOver(Cause::not_understood(text)), Part::Move))
}
