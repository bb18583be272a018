//! Changing the puzzle: by hand, or through the history.

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Setup};
use ninefold_step::Diagnosis;
use serde::{Deserialize, Serialize};

use super::{Help, History, Sheet, State, example, history::Turn};

/// No puzzle with fewer clues has one solution, so it is still being typed in.
const FEWEST_CLUES: usize = 17;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pen {
    #[default]
    Clues,
    Digits,
    Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Select(Cell),
    /// Moves the cursor, and wraps at the edges.
    Nudge {
        down: i8,
        right: i8,
    },
    Use(Pen),
    /// Writes a digit or a blank. After a clue, the cursor moves on.
    Type(Option<Digit>),
    /// Empties the cell and stays there.
    Erase,
    /// Empties the cell or, among clues, the one before if it is empty already.
    Backspace,
    ToggleAutomatic,
    Clear,
    Example,
    Undo,
    Redo,
}

impl State {
    pub(super) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Select(cell) => self.select(cell),
            Edit::Nudge { down, right } => {
                let wrap = |line: usize, by: i8| (line + 9).wrapping_add_signed(by.into()) % 9;
                let (row, column) = (self.cursor.row().offset(), self.cursor.column().offset());
                self.select(Cell::at(wrap(row, down), wrap(column, right)));
            }
            Edit::Type(Some(digit)) if self.study.is_some() => self.attempt(digit),
            _ if self.study.is_some() => {}
            Edit::Use(pen) => self.pen = pen,
            Edit::Type(digit) if self.pen == Pen::Clues => {
                self.write_clue(digit);
                self.cursor = Cell::from_index((self.cursor.index() + 1).min(80));
            }
            Edit::Backspace if self.pen == Pen::Clues => {
                if self.setup().digits()[self.cursor].is_none() {
                    self.cursor = Cell::from_index(self.cursor.index().saturating_sub(1));
                }
                self.write_clue(None);
            }
            Edit::Erase if self.pen == Pen::Clues => self.write_clue(None),
            Edit::Type(digit) => self.play(digit),
            Edit::Erase | Edit::Backspace => self.play(None),
            Edit::ToggleAutomatic => self.set_automatic(!self.sheet().automatic),
            Edit::Clear => self.load(Setup::default().into()),
            Edit::Example => self.load_puzzle(example()),
            Edit::Undo => self.travel(History::undo),
            Edit::Redo => self.travel(History::redo),
        }
    }

    fn select(&mut self, cell: Cell) {
        self.cursor = cell;
        self.highlight = self.setup().digits()[cell].or(self.highlight);
    }

    pub(super) fn set_automatic(&mut self, automatic: bool) {
        self.settings.automatic_marks = automatic;
        self.change(|sheet| sheet.automatic = automatic);
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = *self.sheet();
        change(&mut sheet);
        if self.board.push(sheet, Turn::Move) {
            self.board_changed();
        }
    }

    fn write_clue(&mut self, digit: Option<Digit>) {
        let cell = self.cursor;
        self.change(|sheet| sheet.setup.set_given(cell, digit));
    }

    /// Writes the player's own digit or mark. The same digit again takes it away.
    fn play(&mut self, digit: Option<Digit>) {
        let (cell, setup) = (self.cursor, *self.setup());
        let present = setup.digits()[cell];
        self.highlight = digit;
        let refusal = match digit.map(|digit| Candidate::new(cell, digit)) {
            _ if setup.givens()[cell].is_some() => {
                "That cell is a clue. Choose Clues to change it."
            }
            Some(mark) if self.pen == Pen::Marks && !self.sheet().possible().contains(mark) => {
                match present {
                    Some(_) => "That cell is filled. Erase it to mark it.",
                    None => "That cell already sees this digit in its row, column or box.",
                }
            }
            Some(mark) if self.pen == Pen::Marks => return self.change(|sheet| sheet.toggle(mark)),
            Some(entry) if digit != present => {
                return self.change(|sheet| sheet.setup.place(cell, entry.digit));
            }
            _ if present.is_some() => {
                return self.change(|sheet| sheet.setup.set_given(cell, None));
            }
            _ => {
                let marks = CandidateSet::of(cell, DigitSet::ALL);
                return self.change(|sheet| match sheet.automatic {
                    true => sheet.restore(marks),
                    false => sheet.notes -= marks,
                });
            }
        };
        self.problem = Some(refusal.to_owned());
    }

    /// Undoes or redoes, and puts the cursor on the change.
    fn travel(&mut self, go: fn(&mut History) -> Option<Turn>) {
        let before = *self.sheet();
        if let Some(turn) = go(&mut self.board) {
            let (old, new) = (before.marks(), self.sheet().marks());
            let digits = before.setup.digits().differences(self.setup().digits());
            let marks = (old.differences(&new)).cells();
            // Otherwise the next move would discard a whole puzzle, with what was to be redone.
            if turn == Turn::Load {
                self.recent.swap(before, self.board.present());
            }
            self.cursor = digits.single().or(marks.single()).unwrap_or(self.cursor);
            self.board_changed();
        }
    }

    /// A puzzle that brings no marks of its own gets the kind that the user prefers.
    pub(super) fn load_puzzle(&mut self, setup: Setup) {
        let sheet = Sheet::from(setup);
        self.load(Sheet { automatic: sheet.automatic || self.settings.automatic_marks, ..sheet });
    }

    pub(super) fn load(&mut self, sheet: Sheet) {
        self.recent.swap(*self.board.present(), &sheet);
        self.visits += u32::from(self.board.push(sheet, Turn::Load));
        let givens = sheet.setup.givens();
        let is_ready = givens.filled().len() >= FEWEST_CLUES && givens.first_repeat().is_none();
        self.pen = if is_ready { Pen::Digits } else { Pen::Clues };
        (self.cursor, self.highlight, self.study) = (Cell::at(0, 0), None, None);
        self.board_changed();
        if self.lab.is_open {
            self.restart_watch();
        }
    }

    pub(super) fn take_up(&mut self, recent: usize) {
        if let Some(&sheet) = self.recent.sheets().get(recent) {
            self.load(sheet);
        }
        self.show(None);
    }

    fn board_changed(&mut self) {
        (self.draft, self.problem, self.help) = (None, None, Help::None);
        self.stop_solving();
    }

    pub(super) fn correct(&mut self, cell: Cell, digit: Option<Digit>) {
        self.cursor = cell;
        self.write_clue(digit);
        self.solve();
    }

    pub(super) fn take_back(&mut self, placed: CandidateSet, removed: CandidateSet) {
        self.change(|sheet| {
            placed.cells().iter().for_each(|cell| sheet.setup.set_given(cell, None));
            sheet.restore(removed);
        });
    }

    pub(super) fn take_back_mistakes(&mut self) {
        if let Help::Mistake { solution, .. } = self.help {
            let (placed, removed) = self.sheet().mistakes(&solution);
            return self.take_back(placed, removed);
        }
        let diagnosis = self.walk().and_then(|walk| walk.solved.outcome()?.diagnosis.clone());
        if let Some(Diagnosis::Mistakes { placed, removed }) = diagnosis {
            self.take_back(placed, removed);
            self.solve();
        }
    }

    /// Makes the position on the board the player's own.
    pub(super) fn play_from_here(&mut self) {
        let setup = self.shown_setup();
        let automatic = self.sheet().automatic || !setup.removed().is_empty();
        let sheet = Sheet { setup, automatic, ..*self.sheet() };
        self.board.push(sheet, Turn::Move);
        self.pen = Pen::Digits;
        self.board_changed();
    }
}
