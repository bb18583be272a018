//! One puzzle, with everything that the player has written on it.

use ninefold_grid::{Candidate, CandidateSet, Digit, Grid, Setup};
use ninefold_step::{Effects, counted};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub setup: Setup,
    /// Marks made by hand. One that a digit rules out is hidden, and returns if the digit goes.
    #[serde(default)]
    pub notes: CandidateSet,
    /// Whether every candidate is shown unless struck out, in place of the notes.
    #[serde(default)]
    pub automatic: bool,
}

impl From<Setup> for Sheet {
    fn from(setup: Setup) -> Self {
        Self { setup, notes: CandidateSet::EMPTY, automatic: !setup.removed().is_empty() }
    }
}

impl Sheet {
    fn unmarked(&self) -> Setup {
        let mut setup = self.setup;
        setup.restore(CandidateSet::ALL);
        setup
    }

    /// The candidates that the digits on the board allow.
    pub fn possible(&self) -> CandidateSet {
        self.unmarked().candidates()
    }

    /// The marks to show.
    pub fn marks(&self) -> CandidateSet {
        if self.automatic { self.setup.candidates() } else { self.notes & self.possible() }
    }

    /// Whether a missing mark is an elimination. By hand, that needs a mark in every empty cell.
    pub fn is_fully_marked(&self) -> bool {
        self.automatic || self.marks().cells() == !self.setup.digits().filled()
    }

    /// What the solver starts from.
    pub fn position(&self) -> Setup {
        let mut setup = self.unmarked();
        if self.is_fully_marked() {
            setup.remove(CandidateSet::ALL - self.marks());
        }
        setup
    }

    pub fn has_work(&self) -> bool {
        !(self.setup.is_unplayed() && self.notes.is_empty())
    }

    pub fn is_finished(&self) -> bool {
        self.setup.digits().is_solved()
    }

    pub fn toggle(&mut self, mark: Candidate) {
        if self.marks().contains(mark) {
            self.strike(mark.into());
        } else {
            self.restore(mark.into());
        }
    }

    fn strike(&mut self, marks: CandidateSet) {
        if self.automatic { self.setup.remove(marks) } else { self.notes -= marks }
    }

    pub fn restore(&mut self, marks: CandidateSet) {
        if self.automatic { self.setup.restore(marks) } else { self.notes |= marks }
    }

    /// Makes a step's changes. Eliminations have no way to show among partial marks.
    pub fn apply(&mut self, effects: &Effects) {
        if !effects.eliminations.is_empty() && self.is_fully_marked() {
            self.strike(effects.eliminations);
        }
        effects
            .placements
            .iter()
            .for_each(|Candidate { cell, digit }| self.setup.place(cell, digit));
    }

    /// The player's wrong digits, and the true candidates that they have removed.
    pub fn mistakes(&self, solution: &Grid) -> (CandidateSet, CandidateSet) {
        self.position().mistakes(solution)
    }

    /// Such as "30 clues, 12 digits entered".
    pub fn summary(&self) -> String {
        let clues = counted(self.setup.givens().filled().len(), "clue");
        match self.setup.placed().len() {
            0 if self.has_work() => format!("{clues}, with pencil marks"),
            0 => clues,
            _ if self.is_finished() => format!("{clues}, finished"),
            placed => format!("{clues}, {} entered", counted(placed, "digit")),
        }
    }

    /// Where a digit stands, and where it is marked.
    pub fn showing(&self, digit: Digit) -> (ninefold_grid::CellSet, CandidateSet) {
        let cells =
            self.setup.digits().filled().filter(|cell| self.setup.digits()[cell] == Some(digit));
        (cells, CandidateSet::of(self.marks()[digit], digit))
    }
}
