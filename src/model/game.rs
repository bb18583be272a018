//! One puzzle, with everything that the player has written on it.

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, FEWEST_CLUES, Grid, Setup};
use ninefold_step::{EXAMPLE, Effects, counted};
use serde::{Deserialize, Serialize};

use crate::route::Link;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Game {
    pub(super) setup: Setup,
    /// Marks made by hand. They are reminders: a missing one is no elimination. One that a digit
    /// rules out is hidden, and returns if the digit goes.
    pub(super) notes: CandidateSet,
    /// Whether every candidate is shown unless struck out, in place of the notes.
    pub(super) automatic: bool,
}

/// Eliminations show only among automatic marks, so a setup that has some gets those.
impl From<Setup> for Game {
    fn from(setup: Setup) -> Self {
        Self { setup, notes: CandidateSet::EMPTY, automatic: !setup.removed().is_empty() }
    }
}

impl Game {
    /// The puzzle of a first visit.
    pub fn example() -> Self {
        Setup::from(EXAMPLE.parse::<Grid>().expect("the example is a grid")).into()
    }

    /// A link with no work in it and no word on marks gets the kind that the user prefers.
    pub fn from_link(link: &Link, prefers_automatic: bool) -> Self {
        let game = Self { notes: link.notes, ..link.setup.into() };
        let unsaid = game.automatic || (prefers_automatic && !game.has_work());
        Self { automatic: link.automatic.unwrap_or(unsaid), ..game }
    }

    pub fn link(&self) -> Link {
        let is_unusual = self.automatic != Self::from(self.setup).automatic;
        let automatic = is_unusual.then_some(self.automatic);
        Link { setup: self.setup, notes: self.notes, automatic, step: None }
    }

    /// Compares the text, because a link leaves out eliminations that a digit has since covered.
    pub fn is_at(&self, link: &Link) -> bool {
        self.setup.digits() == link.setup.digits() && self.link().to_string() == link.to_string()
    }

    /// What the solver starts from. Its eliminations hold whether or not they are shown.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn givens(&self) -> Grid {
        self.setup.givens()
    }

    /// Givens and the player's digits together.
    pub fn digits(&self) -> &Grid {
        self.setup.digits()
    }

    pub fn has_automatic_marks(&self) -> bool {
        self.automatic
    }

    /// The candidates that the digits on the board allow.
    pub fn possible(&self) -> CandidateSet {
        Setup::from(*self.digits()).candidates()
    }

    /// Those that no digit covers.
    pub fn notes(&self) -> CandidateSet {
        self.notes & self.possible()
    }

    /// The marks to show.
    pub fn marks(&self) -> CandidateSet {
        if self.automatic { self.setup.candidates() } else { self.notes() }
    }

    pub fn shows_notes(&self) -> bool {
        !self.automatic && !self.notes().is_empty()
    }

    /// Whether the clues could be a whole puzzle, and are not still being typed in.
    pub fn is_playable(&self) -> bool {
        let givens = self.givens();
        givens.filled().len() >= FEWEST_CLUES && givens.first_repeat().is_none()
    }

    pub fn has_work(&self) -> bool {
        !(self.setup.is_unplayed() && self.notes.is_empty())
    }

    pub fn is_finished(&self) -> bool {
        self.digits().is_solved()
    }

    /// Finished by the player, and not merely pasted in full.
    pub fn is_won(&self) -> bool {
        self.is_finished() && self.has_work()
    }

    /// The player's wrong digits, and the true candidates that they have removed. Those include any
    /// that a wrong digit covers for now.
    pub fn mistakes(&self, solution: &Grid) -> (CandidateSet, CandidateSet) {
        let (placed, _) = self.setup.mistakes(solution);
        let mut without = *self;
        without.take_back(placed, CandidateSet::EMPTY);
        (placed, without.setup.mistakes(solution).1)
    }

    /// Such as "30 clues, 12 digits entered".
    pub fn summary(&self) -> String {
        let clues = counted(self.givens().filled().len(), "clue");
        match self.setup.placed().len() {
            0 if self.has_work() => format!("{clues}, with pencil marks"),
            0 => clues,
            _ if self.is_finished() => format!("{clues}, finished"),
            placed => format!("{clues}, {} entered", counted(placed, "digit")),
        }
    }

    pub fn set_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        self.setup.set_given(cell, digit);
    }

    pub fn enter(&mut self, Candidate { cell, digit }: Candidate) {
        self.setup.place(cell, digit);
    }

    /// Takes a cell's digit away or, if it has none, the player's work on its marks.
    pub fn erase(&mut self, cell: Cell) {
        let marks = CandidateSet::of(cell, DigitSet::ALL);
        if self.digits()[cell].is_some() {
            self.setup.set_given(cell, None);
        } else if self.automatic {
            self.setup.restore(marks);
        } else {
            self.notes -= marks;
        }
    }

    /// To note a candidate that was eliminated is to take the elimination back.
    pub fn toggle_mark(&mut self, mark: Candidate) {
        match (self.marks().contains(mark), self.automatic) {
            (true, true) => self.setup.remove(mark.into()),
            (true, false) => self.notes.remove(mark),
            (false, true) => self.setup.restore(mark.into()),
            (false, false) => {
                self.setup.restore(mark.into());
                self.notes.insert(mark);
            }
        }
    }

    pub fn set_automatic_marks(&mut self, automatic: bool) {
        self.automatic = automatic;
    }

    /// Takes the notes of each cell that has some as all of its candidates.
    pub fn use_notes_as_candidates(&mut self) {
        let notes = self.notes();
        self.setup.remove(CandidateSet::of(notes.cells(), DigitSet::ALL) - notes);
        self.automatic = true;
    }

    /// Makes the changes of some steps. Without automatic marks, eliminations that only lead up to
    /// a placement are passed over: later hints must not rely on what the player cannot see.
    pub fn apply(&mut self, steps: &[Effects]) {
        let ends_in_elimination = steps.last().is_some_and(|last| last.placements.is_empty());
        for effects in steps {
            if self.automatic || ends_in_elimination {
                self.eliminate(effects.eliminations);
            }
            effects.placements.iter().for_each(|placement| self.enter(placement));
        }
    }

    /// Goes on from a later position of the same puzzle.
    pub fn continue_from(&mut self, position: Setup) {
        position.digits().only(!self.digits().filled()).entries().for_each(|it| self.enter(it));
        self.eliminate(position.removed());
    }

    /// Automatic marks come on to show the result, unless they would hide the player's notes.
    fn eliminate(&mut self, candidates: CandidateSet) {
        self.automatic |= !candidates.is_empty() && self.notes().is_empty();
        self.setup.remove(candidates);
        if !self.automatic {
            self.notes -= candidates;
        }
    }

    /// Empties the cells of wrong digits, and puts removed candidates back.
    pub fn take_back(&mut self, placed: CandidateSet, removed: CandidateSet) {
        placed.cells().iter().for_each(|cell| self.setup.set_given(cell, None));
        self.setup.restore(removed);
    }

    /// The cell in which two games differ, if there is just one.
    pub fn changed_cell(&self, other: &Self) -> Option<Cell> {
        let marks = self.marks().differences(&other.marks()).cells();
        self.digits().differences(other.digits()).single().or(marks.single())
    }
}
