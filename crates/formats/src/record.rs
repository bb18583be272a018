//! The named values that stand together in a record: a JSON object, an XML element, a row of a
//! table or a line. They make one game, in whatever order they come.

use ninefold_grid::{CellSet, Grid, Setup};

use crate::{
    entry::Entry,
    error::Cause,
    merge::{self, Merger},
    part::{Move, Part},
    role::{Role, has_word},
};

pub const LONGEST_TITLE: usize = 80;

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub value: Value,
}

#[derive(Debug)]
pub enum Value {
    Grid(Role, Result<Entry, Cause>),
    /// 81 numbers that repeat far too often to be a puzzle, such as flags or the boxes' numbers.
    Numbers(Grid),
    /// Lists that are nearly a grid. That is an error, unless the record has its puzzle.
    Misshapen(Cause),
    PassedOver(Cause),
    Text(String),
}

impl Field {
    /// A grid takes the role that its name gives it.
    pub fn new(name: &str, mut value: Value) -> Self {
        if let Value::Grid(role @ Role::Puzzle, _) = &mut value {
            *role = Role::named(name).unwrap_or(Role::Puzzle);
        }
        Self { name: name.to_owned(), value }
    }

    pub fn text(name: &str, text: &str) -> Self {
        Self::new(name.trim(), Value::Text(text.to_owned()))
    }

    pub fn of_part(name: &str, part: Part) -> Option<Self> {
        match part {
            Part::Grid(role, result) => Some(Self::new(name, Value::Grid(role, result))),
            Part::PassedOver(cause) => Some(Self::new(name, Value::PassedOver(cause))),
            _ => None,
        }
    }

    pub fn into_part(self) -> Option<Part> {
        Some(match self.value {
            Value::Grid(role, result) => Part::Grid(role, result),
            Value::Numbers(grid) if self.name.is_empty() => {
                Part::PassedOver(Cause::not_understood(&grid.to_string()))
            }
            Value::Numbers(_) => Part::PassedOver(Cause::not_understood(&self.name)),
            Value::Misshapen(cause) => Part::Grid(Role::Puzzle, Err(cause)),
            Value::PassedOver(cause) => Part::PassedOver(cause),
            Value::Text(text) => Part::Move(Move::Remove(text.parse().ok()?)),
        })
    }

    pub fn is_grid(&self) -> bool {
        self.role().is_some()
    }

    fn entry(&mut self) -> Option<&mut Entry> {
        if let Value::Grid(_, Ok(entry)) = &mut self.value { Some(entry) } else { None }
    }

    fn role(&self) -> Option<Role> {
        if let Value::Grid(role, _) = self.value { Some(role) } else { None }
    }

    /// Its puzzle, if it has one that is begun but not finished.
    pub fn puzzle(&self) -> Option<&Setup> {
        let Value::Grid(role, Ok(Entry { setup, .. })) = &self.value else { return None };
        let has_digits = setup.digits().entries().next().is_some();
        (*role != Role::Marks && has_digits && !merge::is_full(setup)).then_some(setup)
    }
}

pub fn parts(fields: Vec<Field>) -> Vec<Part> {
    combine(fields).into_iter().filter_map(Field::into_part).collect()
}

/// The record's games, and what could not be made part of one.
pub fn combine(fields: Vec<Field>) -> Vec<Field> {
    let (mut grids, others): (Vec<_>, Vec<_>) = fields.into_iter().partition(Field::is_grid);
    if grids.len() > 1 {
        grids = merged(without_extras(with_roles(grids)));
    }
    let mut games = grids.iter_mut().filter_map(Field::entry);
    let mut game = games.next().filter(|_| games.next().is_none());
    let left: Vec<Field> = (others.into_iter())
        .filter_map(|field| match &mut game {
            Some(game) => apply(field, game),
            None if matches!(field.value, Value::Text(_)) && field.name != "removed" => None,
            None => Some(field),
        })
        .collect();
    grids.extend(left);
    grids
}

/// Beside the givens, the board is the player's. A single game's grids are put in the order of play.
fn with_roles(mut grids: Vec<Field>) -> Vec<Field> {
    let has_givens = grids.iter().any(|field| field.role() == Some(Role::Givens));
    let has_puzzle =
        grids.iter().any(|it| it.name.eq_ignore_ascii_case("puzzle") && it.puzzle().is_some());
    for Field { name, value } in &mut grids {
        let Value::Grid(role, Ok(Entry { setup, .. })) = value else { continue };
        let is_board = has_word(name, "board grid values cells");
        *role = match *role {
            Role::Puzzle if has_givens && (is_board || has_word(name, "puzzle")) => Role::Progress,
            Role::Puzzle if has_puzzle && is_board && !merge::is_full(setup) => Role::Progress,
            Role::Puzzle if setup.digits().filled().is_empty() && !setup.is_unplayed() => {
                Role::Marks
            }
            // “Answers” may be the player's, and a solution in the digits 0 to 8 has nine blanks.
            Role::Solution if setup.digits().filled().len() < 72 => Role::Progress,
            other => other,
        };
    }
    let rank = |field: &Field| match field.role() {
        Some(Role::Givens) => 0,
        Some(Role::Progress) => 2,
        Some(Role::Marks) => 3,
        Some(Role::Solution) => 4,
        _ => 1,
    };
    let count = |wanted| grids.iter().filter(|field| rank(field) == wanted).count();
    if count(0) <= 1 && count(1) <= 1 {
        grids.sort_by_key(rank);
    }
    grids
}

/// Leaves out the solutions and empty grids beside a puzzle, and marks that are not understood.
fn without_extras(grids: Vec<Field>) -> Vec<Field> {
    let puzzles: Vec<Setup> = grids.iter().filter_map(Field::puzzle).copied().take(8).collect();
    let keep = |field: Field| {
        let passed_over = |cause| Some(Field::new(&field.name, Value::PassedOver(cause)));
        let Value::Grid(role, result) = &field.value else { return Some(field) };
        match (role, result.as_ref().map(|entry| &entry.setup)) {
            _ if puzzles.is_empty() => Some(field),
            (Role::Givens | Role::Progress, _) => Some(field),
            (Role::Solution, Ok(_)) => None,
            (_, Ok(setup)) if *setup == Setup::default() => None,
            // Marks may be saved as bit masks, of which the small ones look like digits.
            (Role::Marks, Ok(setup)) if !setup.is_unplayed() => Some(field),
            (Role::Marks, Ok(setup)) if setup.digits().first_repeat().is_none() => {
                let adds_nothing = puzzles.iter().any(|it| it.digits() == setup.digits());
                passed_over(Cause::not_understood(&field.name)).filter(|_| !adds_nothing)
            }
            (Role::Marks, _) => passed_over(Cause::not_understood(&field.name)),
            (_, Ok(setup)) if merge::is_full(setup) && setup.is_unplayed() => {
                let is_solution = grids_solved_by(setup, &puzzles);
                let what = "a full grid that is not the solution of the puzzle beside it; \
                            put it on a line of its own to have it read";
                passed_over(Cause::PassedOver(what.to_owned())).filter(|_| !is_solution)
            }
            _ => Some(field),
        }
    };
    grids.into_iter().filter_map(keep).collect()
}

/// Only the first few puzzles of a record are known, so a longer one gets the benefit of the doubt.
fn grids_solved_by(grid: &Setup, puzzles: &[Setup]) -> bool {
    puzzles.len() == 8 || puzzles.iter().any(|puzzle| merge::solves(grid, puzzle))
}

fn merged(grids: Vec<Field>) -> Vec<Field> {
    let mut fields = Vec::new();
    let mut merger = Merger::default();
    let field = |entry, role| Field { name: String::new(), value: Value::Grid(role, Ok(entry)) };
    let mut remarks = Vec::new();
    for grid in grids {
        match grid.value {
            Value::Grid(role, Ok(entry)) => {
                merger.push(entry, role, &mut |entry, role| fields.push(field(entry, role)));
            }
            Value::PassedOver(_) => remarks.push(grid),
            _ => {
                merger.flush(&mut |entry, role| fields.push(field(entry, role)));
                fields.push(grid);
            }
        }
    }
    merger.flush(&mut |entry, role| fields.push(field(entry, role)));
    fields.extend(remarks);
    fields
}

/// Adds to a game what a field says about it. Returns what must still be said of the field.
fn apply(Field { name, value }: Field, game: &mut Entry) -> Option<Field> {
    let passed_over = || Some(Field::new(&name, Value::PassedOver(Cause::not_understood(&name))));
    match value {
        Value::Numbers(flags) if flags.entries().all(|flag| flag.digit.value() == 1) => {
            match Role::named(&name) {
                Some(Role::Givens) => mark_placed(&mut game.setup, !flags.filled()),
                _ if has_word(&name, "editable editmask user player") => {
                    mark_placed(&mut game.setup, flags.filled());
                }
                _ => return passed_over(),
            }
        }
        Value::Numbers(_) | Value::Misshapen(_) => return passed_over(),
        Value::Text(text) if text.trim().is_empty() => {}
        Value::Text(text) if ["title", "name"].iter().any(|it| it.eq_ignore_ascii_case(&name)) => {
            game.title.get_or_insert(text.trim().chars().take(LONGEST_TITLE).collect());
        }
        Value::Text(text) => match (name.to_ascii_lowercase().as_str(), text.parse()) {
            ("removed", Ok(removed)) => game.setup.remove(removed),
            ("notes", Ok(notes)) => game.add_notes(notes),
            ("placed", _) if text.parse::<CellSet>().is_ok() => {
                mark_placed(&mut game.setup, text.parse().ok()?);
            }
            _ if is_work(&name) && looks_like_cells(&text) => return passed_over(),
            _ => {}
        },
        value => return Some(Field { name, value }),
    }
    None
}

/// Whether a field of this name holds what a player has written.
pub fn is_work(name: &str) -> bool {
    Role::named(name) == Some(Role::Marks)
        || has_word(name, "moves progress entries input guesses placed removed eliminated excluded")
}

/// Neither a count nor a remark.
fn looks_like_cells(text: &str) -> bool {
    let digits = text.matches(|c: char| c.is_ascii_digit()).count();
    let is_number = text.len() < 20 && text.chars().all(|c| c.is_ascii_digit() || c == '.');
    digits >= 3 && digits >= text.matches(char::is_alphabetic).count() && !is_number
}

fn mark_placed(setup: &mut Setup, cells: CellSet) {
    setup.digits().only(cells).entries().for_each(|entry| setup.place(entry.cell, entry.digit));
}
