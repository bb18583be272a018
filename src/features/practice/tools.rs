//! What the user searches with: the workbench's filters and colours, and cells marked as the pattern.

use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet};
use ninefold_step::{Role, Shape};
use serde::{Deserialize, Serialize};

use crate::model::{Colours, Filter, Paint, Scene};

/// What the keys and a tap do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    Remove,
    Place,
    Pattern,
    Colour,
    Filter,
}

/// Something done with the tools.
#[derive(Clone, Copy)]
pub enum Use {
    Take(Tool),
    Select(Cell),
    Tap(Cell),
    Brush(Paint),
    ClearColours,
    ClearPattern,
    TwoMarkCells,
    StrongLinks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tools {
    pub in_hand: Tool,
    pub cursor: Cell,
    pub pattern: CellSet,
    pub filter: Filter,
    pub colours: Colours,
    #[serde(skip)]
    pub brush: Paint,
}

impl Tools {
    pub fn new(in_hand: Tool) -> Self {
        Self {
            in_hand,
            cursor: Cell::at(0, 0),
            pattern: CellSet::EMPTY,
            filter: Filter::default(),
            colours: Colours::default(),
            brush: Paint::default(),
        }
    }

    pub fn apply(&mut self, usage: Use, candidates: CandidateSet) {
        match usage {
            Use::Take(tool) => self.in_hand = tool,
            Use::Select(cell) => self.cursor = cell,
            Use::Tap(cell) => self.tap(cell, candidates),
            Use::Brush(paint) => self.brush = paint,
            Use::ClearColours => self.colours = Colours::default(),
            Use::ClearPattern => self.pattern = CellSet::EMPTY,
            Use::TwoMarkCells => self.filter.two_mark_cells ^= true,
            Use::StrongLinks => self.filter.strong_links ^= true,
        }
    }

    /// While a digit is shown, a colour goes on its mark.
    fn tap(&mut self, cell: Cell, candidates: CandidateSet) {
        self.cursor = cell;
        let mark = self.filter.digit.map(|digit| Candidate::new(cell, digit));
        match (self.in_hand, mark.filter(|&mark| candidates.contains(mark))) {
            (Tool::Pattern, _) if self.pattern.contains(cell) => self.pattern.remove(cell),
            (Tool::Pattern, _) => self.pattern.insert(cell),
            (Tool::Colour, Some(mark)) => self.colours.paint_marks(mark.into(), self.brush),
            (Tool::Colour, None) => self.colours.paint_cells(cell.into(), self.brush),
            _ => {}
        }
    }

    pub fn draw(&self, candidates: CandidateSet, scene: &mut Scene) {
        scene.colours = self.colours;
        self.filter.draw(candidates, scene);
        scene.shapes.push(Shape::cells(self.pattern, Role::Third));
        scene.cited = self.pattern;
    }
}
