//! Stage 5: grids that belong to one puzzle become one entry.
//!
//! Programs save a puzzle with its solution, or with the player's progress and pencil marks.

use ninefold_grid::{CandidateSet, CellSet, Setup};

use crate::{entry::Entry, part::Role};

/// Keeps the latest puzzle until it is clear that the next grid does not belong to it.
#[derive(Debug, Default)]
pub struct Merger {
    pending: Option<(Entry, Role)>,
    /// A repeat of the pending grid. It is a second puzzle, unless pencil marks follow it.
    duplicate: Option<Entry>,
}

impl Merger {
    pub fn push(&mut self, entry: Entry, role: Role, emit: &mut dyn FnMut(Entry)) {
        if let Some((pending, pending_role)) = &mut self.pending {
            if role == Role::Unlabelled && entry.setup == pending.setup && self.duplicate.is_none()
            {
                self.duplicate = Some(entry);
                return;
            }
            if let Some(merged) = merge((&pending.setup, *pending_role), (&entry.setup, role)) {
                pending.setup = merged;
                *pending_role = Role::Puzzle;
                self.duplicate = None;
                return;
            }
        }
        self.flush(emit);
        self.pending = Some((entry, role));
    }

    /// Takes candidates from the latest puzzle, if there is one.
    pub fn remove(&mut self, candidates: CandidateSet) {
        if let Some((pending, role)) = &mut self.pending {
            pending.setup.remove(candidates);
            *role = Role::Puzzle;
            self.duplicate = None;
        }
    }

    pub fn flush(&mut self, emit: &mut dyn FnMut(Entry)) {
        let pending = self.pending.take().map(|(entry, _)| entry);
        pending.into_iter().chain(self.duplicate.take()).for_each(emit);
    }
}

/// The one setup that two grids describe, or `None` if they are separate puzzles.
fn merge((pending, pending_role): (&Setup, Role), (next, role): (&Setup, Role)) -> Option<Setup> {
    let is_full = |setup: &Setup| setup.digits().filled() == CellSet::ALL;
    let extends = |a: &Setup, b: &Setup| a.digits().only(b.digits().filled()) == *b.digits();
    let follows =
        || extends(next, pending) && next != pending && !pending.digits().filled().is_empty();
    match role {
        Role::Puzzle if pending_role == Role::Puzzle => None,
        Role::Solution if extends(next, pending) => Some(*pending),
        Role::Givens if extends(pending, next) => Some(played(next, pending)),
        Role::Progress if extends(&played(pending, next), next) => Some(played(pending, next)),
        Role::Unlabelled if follows() => {
            Some(if is_full(next) { *pending } else { played(pending, next) })
        }
        Role::Unlabelled if is_full(pending) && !is_full(next) && extends(pending, next) => {
            Some(*next)
        }
        _ if pending_role == Role::Solution && extends(pending, next) => Some(*next),
        _ if pending_role == Role::Givens && extends(next, pending) => Some(played(pending, next)),
        _ => None,
    }
}

/// The puzzle, with the further digits and removals of `state` as the player's work.
fn played(puzzle: &Setup, state: &Setup) -> Setup {
    let mut setup = *puzzle;
    for entry in state.digits().entries().filter(|entry| puzzle.digits()[entry.cell].is_none()) {
        setup.place(entry.cell, entry.digit);
    }
    setup.remove(state.removed());
    setup
}
