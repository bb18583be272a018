//! Strong links: two nodes of which at least one is true.

use ninefold_grid::{
    Candidate, CandidateSet, CellSet, Digit, House, HouseKind, HouseSet, Position,
};
use ninefold_step::Node;

/// Why a link is strong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LinkKind {
    /// The house has no other place for the digit.
    House(House),
    /// The cells are an almost locked set, so they hold at least one of any two of their digits.
    /// The smallest is a cell with two candidates.
    Cells(CellSet),
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub kind: LinkKind,
}

impl Link {
    pub fn new(from: Node, to: Node, kind: LinkKind) -> Self {
        Self { from, to, kind }
    }

    pub fn turned(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub fn has_group(&self) -> bool {
        matches!(self.kind, LinkKind::House(_)) && (self.from.cells | self.to.cells).len() > 2
    }

    pub fn has_set(&self) -> bool {
        self.set().is_some()
    }

    /// Its almost locked set, if that has several cells.
    pub fn set(&self) -> Option<CellSet> {
        match self.kind {
            LinkKind::Cells(cells) if cells.len() > 1 => Some(cells),
            _ => None,
        }
    }
}

/// What a true node rules out.
pub(crate) fn rivals(node: Node) -> CandidateSet {
    match node.cells.single() {
        Some(cell) => Candidate::new(cell, node.digit).rivals(),
        None => CandidateSet::of(node.cells.common_peers(), node.digit),
    }
}

/// Visits each way to split a digit's places in a house into two nodes.
pub(crate) fn house_links(
    position: &Position,
    digit: Digit,
    allow_groups: bool,
    mut visit: impl FnMut(House, CellSet, CellSet),
) {
    for house in position.places(digit).houses() {
        let places = position.places_in(digit, house);
        if let Some([one, other]) = places.pair() {
            visit(house, one.into(), other.into());
        } else if allow_groups && (3..=6).contains(&places.len()) {
            let mut seen = [CellSet::EMPTY; 6];
            let crossing = crossing(house).filter(|other| other.cells().intersects(places));
            for (index, other) in crossing.iter().enumerate() {
                let part = places & other.cells();
                let rest = places - other.cells();
                if rest.common_houses().len() > 1 && !seen.contains(&rest) {
                    visit(house, part, rest);
                }
                seen[index] = part;
            }
        }
    }
}

/// The lines through a box, or the boxes along a line.
#[inline]
pub(crate) fn crossing(house: House) -> HouseSet {
    let (band, stack) = (house.offset() / 3, house.offset() % 3);
    HouseSet::from_bits(match house.kind() {
        HouseKind::Row => 0o7 << (18 + 3 * band),
        HouseKind::Column => 0o111 << (18 + band),
        HouseKind::Box => 0o7 << (3 * band) | 0o7 << (9 + 3 * stack),
    })
}
