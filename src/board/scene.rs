use ninefold_grid::{CandidateSet, Cell, CellSet, Grid};
use ninefold_step::{Effects, Role, Shape};

/// Everything on the board at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub digits: Grid,
    pub givens: CellSet,
    /// The player's digits. Those that are neither given nor entered are the solver's.
    pub entered: CellSet,
    pub clashing: CellSet,
    pub candidates: CandidateSet,
    pub shapes: Vec<Shape>,
    /// If there are any, these stand out and `shapes` are dimmed.
    pub lit: Vec<Shape>,
    pub effects: Effects,
}

impl Scene {
    /// The class that gives a cell its colour, so that its name in the text can match. Where it has
    /// marks of several colours, the text's `own` shapes say which is meant.
    pub fn colour_of(&self, cell: Cell, own: &[Shape]) -> &'static str {
        let tint = self.shapes.iter().rev().find_map(|shape| match *shape {
            Shape::Cells(cells, role) if cells.contains(cell) => Some(role),
            _ => None,
        });
        let mark = self.shapes.iter().chain(own).rev().find_map(|shape| match shape {
            Shape::Marks(marks, role) if marks.iter().any(|mark| mark.cell == cell) => Some(*role),
            _ => None,
        });
        if self.effects.placements.cells().contains(cell) {
            "placed"
        } else if let Some(role) = tint {
            role_class(role)
        } else if self.effects.eliminations.cells().contains(cell) {
            "struck"
        } else {
            mark.map_or("plain", role_class)
        }
    }
}

pub fn role_class(role: Role) -> &'static str {
    match role {
        Role::Secondary | Role::On => "secondary",
        Role::Third => "third",
        Role::Fourth => "fourth",
        Role::Extra => "extra",
        Role::Off => "off",
        Role::Clash => "clash",
        _ => "primary",
    }
}
