//! One puzzle, with everything that the player has written on it.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, FEWEST_CLUES, Grid, Setup};
use ninefold_step::{EXAMPLE, Effects, counted};
use serde::{Deserialize, Serialize};

use super::painting::Colours;
use crate::route::Link;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Game {
    pub(super) setup: Setup,
    /// Centre marks made by hand. One that a digit rules out is hidden, and returns if the digit
    /// goes. So does a corner mark.
    pub(super) notes: CandidateSet,
    pub(super) corner: CandidateSet,
    pub(super) rule: MarkRule,
    pub(super) colours: Colours,
}

/// What a game's centre marks count as. Corner marks are always notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MarkRule {
    /// A missing one rules nothing out.
    #[default]
    Notes,
    /// A cell that has some can be no other digit.
    Candidates,
    /// Every candidate is shown unless it is struck out, in place of those made by hand.
    Automatic,
}

/// Eliminations show only among automatic marks, so a setup that has some gets those.
impl From<Setup> for Game {
    fn from(setup: Setup) -> Self {
        let rule = if setup.removed().is_empty() { MarkRule::Notes } else { MarkRule::Automatic };
        Self { setup, rule, ..Self::default() }
    }
}

impl Game {
    /// The puzzle of a first visit.
    pub fn example() -> Self {
        Setup::from(EXAMPLE.parse::<Grid>().expect("the example is a grid")).into()
    }

    pub fn colours(&self) -> &Colours {
        &self.colours
    }

    pub fn change_colours(&mut self, change: impl FnOnce(&mut Colours)) {
        change(&mut self.colours);
    }

    /// A link with no work in it and no word on marks gets the kind that the user prefers.
    pub fn from_link(link: &Link, prefers_automatic: bool) -> Self {
        let colours = Colours::from(link.colours);
        let game = Self { notes: link.notes, corner: link.corner, colours, ..link.setup.into() };
        let unsaid = game.has_automatic_marks() || (prefers_automatic && !game.has_work());
        let rule = match link.automatic.unwrap_or(unsaid) {
            _ if link.marks_are_candidates => MarkRule::Candidates,
            true => MarkRule::Automatic,
            false => MarkRule::Notes,
        };
        Self { rule, ..game }
    }

    pub fn link(&self) -> Link {
        let marks_are_candidates = self.rule == MarkRule::Candidates;
        let is_unusual = !marks_are_candidates && self.rule != Self::from(self.setup).rule;
        Link {
            setup: self.setup,
            notes: self.notes,
            corner: self.corner,
            colours: self.colours.layers(),
            automatic: is_unusual.then_some(self.has_automatic_marks()),
            marks_are_candidates,
            ..Link::default()
        }
    }

    /// Compares the text, because a link leaves out eliminations that a digit has since covered.
    pub fn is_at(&self, link: &Link) -> bool {
        let own = || Link { shortest: link.shortest, ..self.link() };
        self.setup.digits() == link.setup.digits() && own().to_string() == link.to_string()
    }

    /// What the solver starts from. Its eliminations hold whether or not they are shown.
    pub fn setup(&self) -> Setup {
        let mut setup = self.setup;
        if self.rule == MarkRule::Candidates {
            setup.keep_only(self.notes);
        }
        setup
    }

    pub fn givens(&self) -> Grid {
        self.setup.givens()
    }

    /// Givens and the player's digits together.
    pub fn digits(&self) -> &Grid {
        self.setup.digits()
    }

    /// Whether the clues could be a whole puzzle, and are not still being typed in.
    pub fn is_playable(&self) -> bool {
        let givens = self.givens();
        givens.filled().len() >= FEWEST_CLUES && givens.first_repeat().is_none()
    }

    pub fn has_work(&self) -> bool {
        !(self.setup.is_unplayed()
            && (self.notes | self.corner).is_empty()
            && self.colours.is_empty())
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
        (placed, without.setup().mistakes(solution).1)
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

    /// Takes the player's own digits out of some cells.
    pub fn erase_digits(&mut self, cells: CellSet) {
        (cells & self.setup.placed()).iter().for_each(|cell| self.setup.set_given(cell, None));
    }

    pub fn apply(&mut self, effects: Effects) {
        self.eliminate(effects.eliminations);
        effects.placements.iter().for_each(|placement| self.enter(placement));
    }

    /// Goes on from a later position of the same puzzle.
    pub fn continue_from(&mut self, position: Setup) {
        position.digits().only(!self.digits().filled()).entries().for_each(|it| self.enter(it));
        self.eliminate(position.removed());
    }

    /// Empties the cells of wrong digits, and puts removed candidates back.
    pub fn take_back(&mut self, placed: CandidateSet, removed: CandidateSet) {
        placed.cells().iter().for_each(|cell| self.setup.set_given(cell, None));
        self.restore(removed);
    }

    /// The player's digits that a later position has, and this one has not.
    pub fn entered_in(&self, later: &Self) -> CandidateSet {
        let entries =
            later.digits().only(later.setup.placed() & self.digits().differences(later.digits()));
        entries.entry_set()
    }

    /// The marks that a later position has ruled out. A change of rule rules nothing out by hand.
    pub fn struck_in(&self, later: &Self) -> CandidateSet {
        let is_alike = self.rule == later.rule && self.digits() == later.digits();
        let shown = if is_alike { self.marks() } else { CandidateSet::EMPTY };
        (shown & self.setup().candidates()) - later.setup().candidates()
    }

    /// The cell in which two games differ, if there is just one.
    pub fn changed_cell(&self, other: &Self) -> Option<Cell> {
        let corner = self.corner_marks().differences(&other.corner_marks());
        let marks = (self.marks().differences(&other.marks()) | corner).cells();
        self.digits().differences(other.digits()).single().or(marks.single())
    }
}
