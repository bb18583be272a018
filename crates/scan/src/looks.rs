//! How each cell looks in one respect, and which cells look alike.

use ninefold_grid::{Cell, CellSet, Grid};

use crate::{patch::Patch, picture::Colour, statistics::median};

#[derive(Clone, Copy)]
struct Look {
    /// In a space where 1 is about the least difference that an app would mean.
    place: Colour,
    /// Clues tend to be the plainer and bolder digits, on the more shaded cells.
    prominence: f32,
}

pub(crate) struct Looks(Vec<Look>);

impl Looks {
    pub fn of_inks(patches: &[Patch]) -> Self {
        let look = |patch: &Patch| Look {
            place: patch.ink_colour * (1.0 / 12.0),
            prominence: patch.contrast() - 3.0 * patch.ink_colour.saturation(),
        };
        Self(patches.iter().map(look).collect())
    }

    pub fn of_backgrounds(patches: &[Patch]) -> Self {
        let look =
            |patch: &Patch| Look { place: patch.paper * 0.25, prominence: -patch.contrast() };
        Self(patches.iter().map(look).collect())
    }

    /// A bolder or larger digit has more ink. An 8 has more than a 1, so each is measured against
    /// the heaviest of its own value.
    pub fn of_weights(digits: &Grid, patches: &[Patch]) -> Self {
        let mut clearest: Vec<&Patch> =
            digits.filled().iter().map(|it| &patches[it.index()]).collect();
        clearest.sort_by(|a, b| b.contrast().total_cmp(&a.contrast()));
        let ink = Colour::median(clearest.iter().take(5).map(|patch| patch.ink_colour));
        let weight = |cell: Cell| {
            let patch = &patches[cell.index()];
            // A thin stroke in a small picture never reaches the colour of its ink.
            let (usual, own) = (ink - patch.paper, patch.ink_colour - patch.paper);
            let is_usual_ink = usual.dot(own) > 0.98 * usual.length() * own.length();
            let full = if is_usual_ink { usual.length() } else { own.length() };
            (patch.mass() / full.max(1.0)).max(1.0).ln()
        };
        let weights: Vec<f32> = Cell::all().map(weight).collect();
        let look = |cell: Cell| {
            let twins = Cell::all().filter(|&other| digits[other] == digits[cell]);
            let heaviest = twins.map(|twin| weights[twin.index()]).fold(0.0, f32::max);
            let prominence = (weights[cell.index()] - heaviest) / 0.07;
            Look { place: Colour([prominence, 0.0, 0.0]), prominence }
        };
        Self(Cell::all().map(look).collect())
    }

    pub fn has_like(&self, cell: Cell, among: CellSet) -> bool {
        among.iter().any(|other| (self.place(cell) - self.place(other)).length() < 1.0)
    }

    /// Cells that are joined by chains of like ones, so that uneven light splits no group.
    pub fn groups(&self, mut cells: CellSet) -> Vec<CellSet> {
        let mut groups = Vec::new();
        while let Some(first) = cells.first() {
            let (mut group, mut added) = (CellSet::EMPTY, CellSet::from(first));
            while !added.is_empty() {
                group |= added;
                cells -= added;
                added = cells.filter(|cell| self.has_like(cell, added));
            }
            groups.push(group);
        }
        groups
    }

    /// The groups that are large enough to be most of the clues, the likeliest first.
    pub fn bases(&self, groups: &[CellSet]) -> Vec<CellSet> {
        let prominence =
            |group: CellSet| median(group.iter().map(|it| self.0[it.index()].prominence));
        let mut bases: Vec<CellSet> = groups.iter().copied().filter(|it| it.len() >= 12).collect();
        bases.sort_by(|&a, &b| prominence(b).total_cmp(&prominence(a)));
        bases
    }

    /// Whether they differ by more than the base varies. One faded digit in a photograph is no
    /// style, so a small group must be farther off.
    pub fn are_apart(&self, base: CellSet, other: CellSet) -> bool {
        let [centre, other_centre] =
            [base, other].map(|it| Colour::median(it.iter().map(|cell| self.place(cell))));
        let reach =
            base.iter().map(|cell| (self.place(cell) - centre).length()).fold(0.0, f32::max);
        (other_centre - centre).length() > 1.2 + reach * if other.len() < 4 { 2.5 } else { 1.0 }
    }

    fn place(&self, cell: Cell) -> Colour {
        self.0[cell.index()].place
    }
}
