//! What a grid in a picture holds, and which of its cells are doubtful.

use ninefold_grid::{CandidateSet, Cell, CellSet, Grid, Setup};

use crate::{
    clues::{self, Roles},
    entries,
    geometry::Point,
    hand,
    marks::{self, LeftOut},
    network::{self, Guess},
    picture::Picture,
    style,
    upright::Upright,
};

/// A clue that is read with less confidence is doubtful.
const SURE: f32 = 0.95;
/// So is a digit that is less surely a clue, or less surely the player's.
const SURE_OF_ROLE: f32 = 0.8;
/// As a share of the clues' contrast.
const FAINTEST_MARK: f32 = 0.15;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The clues, the player's digits, and the candidates that the pencil marks leave out.
    pub setup: Setup,
    /// The cells whose pencil marks were read.
    pub marked: CellSet,
    pub left_out: Option<LeftOut>,
    /// Cells to compare with the picture: unclear, or read with the help of the rules.
    pub doubtful: CellSet,
    /// Whether the clues have exactly one solution.
    pub is_proper: bool,
    /// Clockwise, from the grid's own top left.
    pub corners: [Point; 4],
    /// The grid, upright and square.
    pub flattened: Picture,
}

impl Reading {
    pub(crate) fn of(upright: &Upright) -> Self {
        let Upright { sheet, patches, usual_contrast, .. } = upright;
        let mut guesses = network::guess(patches, *usual_contrast);
        marks::tell_from_digits(&mut guesses, patches);
        let read = Grid::from_fn(|cell| guesses[cell.index()].likeliest());
        let roles = match hand::roles(&guesses, patches, read.filled()) {
            Some(by_hand) => style::unless_better(by_hand, &read, patches),
            None => style::roles(&read, patches),
        };
        let givens = clues::settle(&guesses, &roles);
        let solution = ninefold_search::only_solution(&givens);

        let (mut setup, doubtful) = with_entries(givens, solution, &guesses, &roles);

        let is_inked =
            |cell: Cell| patches[cell.index()].contrast() > FAINTEST_MARK * usual_contrast;
        let inked = (!setup.digits().filled()).filter(is_inked);
        let answers: CandidateSet = solution.iter().flat_map(Grid::entries).collect();
        let marks = marks::read(&guesses, inked, answers & setup.candidates());
        let left_out = marks.as_ref().err().copied();
        let marks = marks.unwrap_or_default();
        setup.remove(marks.absent);
        Self {
            setup,
            marked: marks.cells,
            left_out,
            doubtful: doubtful | marks.doubtful,
            is_proper: solution.is_some(),
            corners: sheet.outline.0,
            flattened: sheet.cropped(),
        }
    }

    /// Whether this is a sudoku at all. Noise reads as a few stray digits, and a table of figures
    /// as many that clash.
    pub(crate) fn is_plausible(&self) -> bool {
        let digits = self.setup.digits();
        let sound = digits.filled() - self.doubtful - digits.clashing();
        self.is_proper || (sound.len() >= 10 && 3 * sound.len() > self.doubtful.len())
    }
}

/// Adds the player's digits to the clues, and says which cells are doubtful.
fn with_entries(
    givens: Grid,
    solution: Option<Grid>,
    guesses: &[Guess],
    roles: &Roles,
) -> (Setup, CellSet) {
    let mut setup = Setup::from(givens);
    let mut doubtful = givens.clashing();
    for cell in Cell::all() {
        let (guess, is_clue) = (&guesses[cell.index()], roles.chance(cell));
        let is_doubtful = if givens[cell].is_some() {
            guess.chance(givens[cell]) < SURE || is_clue < SURE_OF_ROLE
        } else {
            let entry = entries::read(guess, solution.and_then(|solution| solution[cell]));
            if let Some(digit) = entry.digit {
                setup.place(cell, digit);
            }
            entry.is_doubtful || (guess.likeliest().is_some() && 1.0 - is_clue < SURE_OF_ROLE)
        };
        if is_doubtful {
            doubtful.insert(cell);
        }
    }
    (setup, doubtful)
}
