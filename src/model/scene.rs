//! What the board shows.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Position};
use ninefold_step::{Effects, Role, Shape, Step};

use super::{colour::Colour, game::Game, painting::Colours, supposition::Supposition};

/// Everything on the board at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub digits: Grid,
    pub givens: CellSet,
    /// The player's digits. Those that are neither given nor entered are the solver's.
    pub entered: CellSet,
    pub clashing: CellSet,
    pub candidates: CandidateSet,
    pub corner_marks: CandidateSet,
    pub layout: MarkLayout,
    pub colours: Colours,
    /// The digit that is picked out all over the board.
    pub picked: Option<Digit>,
    /// The cells that a digit would go to, if those are not just the cursor's.
    pub selected: CellSet,
    /// The cells that the filter for two marks picks out.
    pub two_mark_cells: CellSet,
    /// Strong links that belong to no argument.
    pub links: Vec<[Candidate; 2]>,
    pub shapes: Vec<Shape>,
    /// If there are any, these stand out and `shapes` are dimmed.
    pub lit: Vec<Shape>,
    pub effects: Effects,
    pub supposition: Supposition,
    /// The cells that the current line names.
    pub cited: CellSet,
}

/// Where marks sit in their cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MarkLayout {
    /// Each digit has its own place, which a corner mark makes bold. Only there can shapes be drawn
    /// on them.
    #[default]
    Keypad,
    /// As on paper: side by side in the centre, and one to a corner.
    Pencilled,
}

impl From<&Game> for Scene {
    fn from(game: &Game) -> Self {
        Self {
            digits: *game.digits(),
            givens: game.givens().filled(),
            entered: game.setup().placed(),
            clashing: game.digits().clashing(),
            candidates: game.marks(),
            corner_marks: game.corner_marks(),
            colours: game.colours,
            ..Self::default()
        }
    }
}

impl From<&Position> for Scene {
    fn from(position: &Position) -> Self {
        Self {
            digits: *position.digits(),
            givens: position.givens(),
            candidates: *position.all_candidates(),
            ..Self::default()
        }
    }
}

impl Scene {
    /// The game with all its candidates on show, for an argument to be drawn on.
    pub fn for_reasoning(game: &Game) -> Self {
        let candidates = game.setup().candidates();
        Self { candidates, corner_marks: game.corner_marks() & candidates, ..game.into() }
    }

    pub fn draw_step(&mut self, step: &Step) {
        self.shapes.clone_from(&step.explanation.shapes);
        self.effects = step.effects;
    }

    /// Who wrote a cell's digit, as a class and as a word.
    pub fn author(&self, cell: Cell) -> &'static str {
        match self.digits[cell] {
            None => "empty",
            Some(_) if self.givens.contains(cell) => "given",
            Some(_) if self.entered.contains(cell) => "entered",
            Some(_) => "solved",
        }
    }

    /// Tints the cells that hold a digit, and puts a disc on each of its marks that has no colour.
    pub fn pick_out(&mut self, digit: Digit) {
        let cells = self.digits.filled().filter(|cell| self.digits[cell] == Some(digit));
        let marks = CandidateSet::of(self.candidates[digit], digit) - self.colours.marks();
        self.picked = Some(digit);
        self.shapes = vec![Shape::cells(cells, Role::Primary)];
        if self.layout == MarkLayout::Keypad {
            self.shapes.push(Shape::marks(marks, Role::Primary));
        }
    }

    pub fn fill(&mut self, solution: Grid) {
        self.digits = solution;
        self.candidates = CandidateSet::EMPTY;
    }

    /// A cell's colour, so that its name in the words can match. Where it has marks of several
    /// colours, the shapes that the words light up say which is meant.
    pub fn colour_of(&self, cell: Cell, lit_by_words: &[Shape]) -> Colour {
        let tint = self.shapes.iter().chain(&self.lit).rev().find_map(|shape| match *shape {
            Shape::Cells(cells, role) if cells.contains(cell) => Some(role),
            _ => None,
        });
        let role_here = |shape: &Shape| match shape {
            Shape::Marks(marks, role) if marks.iter().any(|mark| mark.cell == cell) => Some(*role),
            _ => None,
        };
        let drawn: Vec<Role> = self.shapes.iter().chain(&self.lit).filter_map(role_here).collect();
        let meant = lit_by_words.iter().filter_map(role_here).rfind(|role| drawn.contains(role));
        let mark = meant.or(drawn.last().copied());
        if let Some(supposed) = self.supposition.in_cell(cell) {
            supposed.colour
        } else if self.effects.placements.cells().contains(cell) {
            Colour::Placed
        } else if let Some(role) = tint {
            role.into()
        } else if self.effects.eliminations.cells().contains(cell) {
            Colour::Struck
        } else {
            mark.map_or(Colour::Plain, Colour::from)
        }
    }
}
