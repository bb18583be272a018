//! A game's pencil marks, under the rule that says what they count as.

use ninefold_grid::{CandidateSet, CellSet, DigitSet, Setup};

use super::game::{Game, MarkRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Centre,
    Corner,
}

impl Game {
    pub fn rule(&self) -> MarkRule {
        self.rule
    }

    pub fn has_automatic_marks(&self) -> bool {
        self.rule == MarkRule::Automatic
    }

    /// The candidates that the digits on the board allow.
    pub fn possible(&self) -> CandidateSet {
        Setup::from(*self.digits()).candidates()
    }

    /// The centre marks made by hand that no digit covers.
    pub fn notes(&self) -> CandidateSet {
        self.notes & self.possible()
    }

    /// The centre marks to show.
    pub fn marks(&self) -> CandidateSet {
        match self.rule {
            MarkRule::Notes => self.notes(),
            MarkRule::Candidates => self.notes & self.setup.candidates(),
            MarkRule::Automatic => self.setup.candidates(),
        }
    }

    /// The corner marks to show. Among automatic marks, one goes with its candidate.
    pub fn corner_marks(&self) -> CandidateSet {
        self.corner & if self.has_automatic_marks() { self.marks() } else { self.possible() }
    }

    /// Whether there are centre marks on show that the solver takes no account of.
    pub fn shows_notes(&self) -> bool {
        self.rule == MarkRule::Notes && !self.notes().is_empty()
    }

    #[cfg(test)]
    pub fn toggle_mark(&mut self, mark: ninefold_grid::Candidate) {
        self.toggle_marks(mark.into(), MarkKind::Centre);
    }

    /// Writes the marks or, if all are there already, takes them away. Automatic marks are struck
    /// out if any is left. To mark a candidate that was eliminated is to take the elimination back.
    pub fn toggle_marks(&mut self, marks: CandidateSet, kind: MarkKind) {
        let (shown, written) = match kind {
            MarkKind::Centre => (self.marks(), &mut self.notes),
            MarkKind::Corner => (self.corner_marks(), &mut self.corner),
        };
        let is_automatic = kind == MarkKind::Centre && self.rule == MarkRule::Automatic;
        let takes_away =
            if is_automatic { marks.intersects(&shown) } else { marks.is_subset(&shown) };
        match (takes_away, is_automatic) {
            (true, true) => self.setup.remove(marks),
            (true, false) => *written -= marks,
            (false, true) => self.setup.restore(marks),
            (false, false) => {
                self.setup.restore(marks);
                *written |= marks;
            }
        }
    }

    /// Takes back the player's work on one kind of mark in some cells.
    pub fn erase_marks(&mut self, cells: CellSet, kind: MarkKind) {
        let marks = CandidateSet::of(cells - self.digits().filled(), DigitSet::ALL);
        match (kind, self.rule) {
            (MarkKind::Corner, _) => self.corner -= marks,
            (_, MarkRule::Notes) => self.notes -= marks,
            (_, MarkRule::Automatic) => self.setup.restore(marks),
            (_, MarkRule::Candidates) => {
                self.notes -= marks;
                self.setup.restore(marks);
            }
        }
    }

    pub fn set_automatic_marks(&mut self, automatic: bool) {
        if automatic != self.has_automatic_marks() {
            self.set_rule(if automatic { MarkRule::Automatic } else { MarkRule::Notes });
        }
    }

    /// Between the two rules that count marks as candidates, every elimination stays in sight.
    pub fn set_rule(&mut self, rule: MarkRule) {
        if rule == MarkRule::Automatic {
            self.setup = self.setup();
        }
        self.rule = rule;
        if rule == MarkRule::Candidates {
            self.mark_fully(self.setup.removed().cells());
        }
    }

    /// Removes candidates so that the player sees it. Automatic marks come on for that, unless
    /// they would hide the player's own.
    pub(super) fn eliminate(&mut self, candidates: CandidateSet) {
        match self.rule {
            MarkRule::Notes if !candidates.is_empty() && self.notes().is_empty() => {
                self.rule = MarkRule::Automatic;
            }
            MarkRule::Candidates => {
                self.mark_fully((candidates & self.setup().candidates()).cells());
            }
            _ => {}
        }
        self.setup.remove(candidates);
        self.corner -= candidates;
        if !self.has_automatic_marks() {
            self.notes -= candidates;
        }
    }

    /// Puts back candidates that the player has ruled out.
    pub(super) fn restore(&mut self, candidates: CandidateSet) {
        if self.rule == MarkRule::Candidates {
            self.notes |= candidates & CandidateSet::of(self.marks().cells(), DigitSet::ALL);
        }
        self.setup.restore(candidates);
    }

    /// Gives all their candidates to those of the cells that have no centre mark.
    fn mark_fully(&mut self, cells: CellSet) {
        let unmarked = CandidateSet::of(cells - self.marks().cells(), DigitSet::ALL);
        self.notes |= unmarked & self.setup.candidates();
    }
}
