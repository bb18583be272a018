//! Stage 5: grids that are views of one puzzle become one entry.
//!
//! Programs save a puzzle with its solution, or with the player's progress and pencil marks.

use ninefold_grid::{CandidateSet, CellSet, Setup};

use crate::{entry::Entry, part::Role};

/// Holds a puzzle back until it is clear that the next grid is no part of it.
#[derive(Debug, Default)]
pub struct Stack {
    held: Option<(Entry, Role)>,
    /// The same grid again: a second copy, unless pencil marks follow it.
    echo: Option<Entry>,
}

impl Stack {
    pub fn push(&mut self, entry: Entry, role: Role, release: &mut dyn FnMut(Entry)) {
        if let Some((held, held_role)) = &mut self.held {
            if role == Role::Unlabelled && entry.setup == held.setup && self.echo.is_none() {
                self.echo = Some(entry);
                return;
            }
            if let Some(joined) = join((&held.setup, *held_role), (&entry.setup, role)) {
                (held.setup, *held_role, self.echo) = (joined, Role::Puzzle, None);
                return;
            }
        }
        self.flush(release);
        self.held = Some((entry, role));
    }

    /// Takes candidates from the latest puzzle, if there is one.
    pub fn remove(&mut self, candidates: CandidateSet) {
        if let Some((held, role)) = &mut self.held {
            held.setup.remove(candidates);
            (*role, self.echo) = (Role::Puzzle, None);
        }
    }

    pub fn flush(&mut self, release: &mut dyn FnMut(Entry)) {
        let held = self.held.take().map(|(entry, _)| entry);
        held.into_iter().chain(self.echo.take()).for_each(release);
    }
}

fn join((held, held_role): (&Setup, Role), (next, role): (&Setup, Role)) -> Option<Setup> {
    let is_full = |setup: &Setup| setup.digits().filled() == CellSet::ALL;
    let extends = |a: &Setup, b: &Setup| a.digits().only(b.digits().filled()) == *b.digits();
    let follows = || extends(next, held) && next != held && !held.digits().filled().is_empty();
    match role {
        Role::Puzzle if held_role == Role::Puzzle => None,
        Role::Solution if extends(next, held) => Some(*held),
        Role::Givens if extends(held, next) => Some(played(next, held)),
        Role::Progress if extends(&played(held, next), next) => Some(played(held, next)),
        Role::Unlabelled if follows() => {
            Some(if is_full(next) { *held } else { played(held, next) })
        }
        Role::Unlabelled if is_full(held) && !is_full(next) && extends(held, next) => Some(*next),
        _ if held_role == Role::Solution && extends(held, next) => Some(*next),
        _ if held_role == Role::Givens && extends(next, held) => Some(played(held, next)),
        _ => None,
    }
}

/// The puzzle, with what the later state adds to it as the player's.
fn played(puzzle: &Setup, state: &Setup) -> Setup {
    let mut setup = *puzzle;
    for entry in state.digits().entries().filter(|entry| puzzle.digits()[entry.cell].is_none()) {
        setup.place(entry.cell, entry.digit);
    }
    setup.remove(state.removed());
    setup
}
