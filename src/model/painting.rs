//! The player's own colours, on cells and on single marks.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use serde::{Deserialize, Serialize};

/// That of the cells, and then that of the marks for each paint.
type Layers = [CandidateSet; 1 + Paint::COUNT];

/// One of the player's colours. Each has a pattern for cells and a shape for marks as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint(Digit);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Layers", from = "Layers")]
pub struct Colours {
    /// A paint's number stands for a digit.
    cells: CandidateSet,
    marks: [CandidateSet; Paint::COUNT],
}

impl Paint {
    /// Two pairs for colouring, and one to spare.
    pub const COUNT: usize = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        Digit::all().filter_map(Self::on_key)
    }

    pub fn on_key(digit: Digit) -> Option<Self> {
        (digit.index() < Self::COUNT).then_some(Self(digit))
    }

    pub fn index(self) -> usize {
        self.0.index()
    }

    /// It is also its class.
    pub fn name(self) -> &'static str {
        ["blue", "orange", "green", "pink", "yellow"][self.index()]
    }
}

impl Default for Paint {
    fn default() -> Self {
        Self(Digit::from_index(0))
    }
}

impl From<Colours> for Layers {
    fn from(Colours { cells, marks }: Colours) -> Self {
        std::array::from_fn(|at| at.checked_sub(1).map_or(cells, |paint| marks[paint]))
    }
}

impl From<Layers> for Colours {
    fn from([cells, marks @ ..]: Layers) -> Self {
        let numbers: DigitSet = Paint::all().map(|paint| paint.0).collect();
        Self { cells: cells & CandidateSet::of(CellSet::ALL, numbers), marks }
    }
}

impl Colours {
    pub fn layers(self) -> Layers {
        self.into()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn of_cell(&self, cell: Cell) -> Option<Paint> {
        self.cells.digits_in(cell).first().map(Paint)
    }

    pub fn of_mark(&self, mark: Candidate) -> Option<Paint> {
        Paint::all().find(|paint| self.marks[paint.index()].contains(mark))
    }

    /// Those of every colour.
    pub fn marks(&self) -> CandidateSet {
        self.marks.into_iter().collect()
    }

    /// If all of them have that colour already, it comes off. So it does for marks.
    pub fn paint_cells(&mut self, cells: CellSet, paint: Paint) {
        let had_it = cells.is_subset(self.cells[paint.0]);
        self.cells -= CandidateSet::of(cells, DigitSet::ALL);
        if !had_it {
            self.cells[paint.0] |= cells;
        }
    }

    pub fn paint_marks(&mut self, marks: CandidateSet, paint: Paint) {
        let had_it = marks.is_subset(&self.marks[paint.index()]);
        self.marks.iter_mut().for_each(|painted| *painted -= marks);
        if !had_it {
            self.marks[paint.index()] |= marks;
        }
    }

    /// Takes the colours off some cells and their marks.
    pub fn wipe(&mut self, cells: CellSet) {
        let wiped = CandidateSet::of(cells, DigitSet::ALL);
        *self = Self::from(self.layers().map(|layer| layer - wiped));
    }
}
