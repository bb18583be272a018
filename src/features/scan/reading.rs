//! One grid of the picture, with the user's corrections.

use std::sync::Arc;

use ninefold_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Setup};
use ninefold_protocol::{Corners, ScannedGrid};
use ninefold_step::{counted, sentence};

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    setup: Setup,
    /// The cells whose pencil marks were read.
    marked: CellSet,
    pub uses_marks: bool,
    left_out: Option<String>,
    /// Apart from clues that clash, whose doubt ends with the clash.
    doubtful: CellSet,
    /// The cells that the user has changed or confirmed.
    checked: CellSet,
    /// How many the clues have, up to two, once that is known.
    pub solutions: Option<u32>,
    pub corners: Corners,
    /// A PNG file.
    pub flattened: Arc<Vec<u8>>,
}

/// What a cell was read as.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Blank,
    Clue(Digit),
    /// The player's own digit.
    Entry(Digit),
    Marks(DigitSet),
}

impl From<ScannedGrid> for Reading {
    fn from(grid: ScannedGrid) -> Self {
        Self {
            setup: grid.setup,
            marked: grid.marked,
            uses_marks: true,
            left_out: grid.left_out,
            doubtful: grid.doubtful - grid.setup.givens().clashing(),
            checked: CellSet::EMPTY,
            solutions: grid.is_proper.then_some(1),
            corners: grid.corners,
            flattened: Arc::new(grid.flattened),
        }
    }
}

impl Reading {
    /// What goes on the board.
    pub fn setup(&self) -> Setup {
        let mut setup = self.setup;
        if !self.uses_marks {
            setup.restore(CandidateSet::ALL);
        }
        setup
    }

    pub fn content(&self, cell: Cell) -> Content {
        match self.setup.digits()[cell] {
            Some(digit) if self.setup.placed().contains(cell) => Content::Entry(digit),
            Some(digit) => Content::Clue(digit),
            None if self.uses_marks && self.marked.contains(cell) => {
                Content::Marks(self.setup.candidates().digits_in(cell))
            }
            None => Content::Blank,
        }
    }

    pub fn has_marks(&self) -> bool {
        !self.marked.is_empty()
    }

    /// Clues that clash stay doubtful, however often they are confirmed.
    pub fn doubtful(&self) -> CellSet {
        let unused_marks = if self.uses_marks { CellSet::EMPTY } else { self.marked };
        (self.doubtful - self.checked - unused_marks) | self.setup.givens().clashing()
    }

    /// A digit in an empty cell is a clue, unless the clues are complete and play has begun.
    pub fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        let is_clue = match self.content(cell) {
            Content::Clue(_) => true,
            Content::Entry(_) => false,
            _ => self.solutions != Some(1) || self.setup.placed().is_empty(),
        };
        self.set(cell, digit, is_clue);
    }

    pub fn set_clue(&mut self, cell: Cell, is_clue: bool) {
        if let digit @ Some(_) = self.setup.digits()[cell] {
            self.set(cell, digit, is_clue);
        }
    }

    pub fn confirm(&mut self, cell: Cell) {
        self.checked.insert(cell);
    }

    /// Whether most of the digits are the same, as when one grid is read twice.
    pub fn resembles(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.setup.digits(), other.setup.digits());
        2 * ours.differences(theirs).len() < (ours.filled() | theirs.filled()).len()
    }

    pub fn is_untouched(&self) -> bool {
        self.checked.is_empty()
    }

    pub fn take_corrections(&mut self, earlier: &Self) {
        self.uses_marks = earlier.uses_marks;
        for cell in earlier.checked {
            match earlier.content(cell) {
                Content::Blank => self.set(cell, None, true),
                Content::Clue(digit) => self.set(cell, Some(digit), true),
                Content::Entry(digit) => self.set(cell, Some(digit), false),
                Content::Marks(_) => {}
            }
        }
    }

    pub fn advice(&self) -> String {
        let verdict = match self.solutions {
            None => "",
            Some(0) => "The clues have no solution: at least one is misread, or is not a clue.",
            Some(1) => "The clues have one solution.",
            Some(_) => "The clues have several solutions, so one is missing.",
        };
        let task = match self.doubtful().len() {
            0 => "Compare them with the picture.".to_owned(),
            1 => "Check the cell with a question mark.".to_owned(),
            count => format!("Check the {} with a question mark.", counted(count, "cell")),
        };
        let left_out = self.left_out.as_ref().map(|why| sentence(why)).unwrap_or_default();
        format!("{verdict} {task} {left_out}").trim().to_owned()
    }

    fn set(&mut self, cell: Cell, digit: Option<Digit>, is_clue: bool) {
        match digit {
            Some(digit) if !is_clue => self.setup.place(cell, digit),
            _ => self.setup.set_given(cell, digit),
        }
        self.setup.restore(CandidateSet::of(cell, DigitSet::ALL));
        self.marked.remove(cell);
        self.confirm(cell);
    }
}
