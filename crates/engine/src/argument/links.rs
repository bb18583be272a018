//! Whether a link between two nodes is weak, or strong, in a position.

use ninefold_grid::{CellSet, DigitSet, House, Position};
use ninefold_step::Node;

use super::flaw::LinkFault;
use crate::{house_mask::cells_at, structures::link::LinkKind};

/// Each candidate of one node must exclude each of the other.
pub(super) fn weak(from: Node, to: Node) -> Result<(), LinkFault> {
    if from == to {
        return Err(LinkFault::SameNode);
    }
    let mut pairs =
        from.candidates().iter().flat_map(|a| to.candidates().iter().map(move |b| (a, b)));
    pairs.find(|&(a, b)| !a.excludes(b)).map_or(Ok(()), |(a, b)| Err(LinkFault::NotRivals(a, b)))
}

/// The nodes must be all that a house has of a digit, or two digits of an almost locked set.
pub(super) fn strong(position: &Position, from: Node, to: Node) -> Result<LinkKind, LinkFault> {
    let cells = from.cells | to.cells;
    if from == to {
        Err(LinkFault::SameNode)
    } else if from.digit == to.digit {
        let others = |house| position.places_in(from.digit, house) - cells;
        let house = cells.common_houses().iter().min_by_key(|&house| others(house).len());
        match house.ok_or(LinkFault::NoCommonHouse)? {
            house if others(house).is_empty() => Ok(LinkKind::House(house)),
            house => Err(LinkFault::OtherPlaces(house, others(house))),
        }
    } else if cells.len() == 1 {
        in_set(position, cells, from, to)
    } else {
        let digits = DigitSet::from([from.digit, to.digit]);
        let more = |set| position.live(set, digits) - from.candidates() - to.candidates();
        let sets =
            cells.common_houses().iter().flat_map(|house| sets_around(position, cells, house));
        match sets.min_by_key(|&set| (more(set).len(), set.len())).ok_or(LinkFault::NoSet)? {
            set if more(set).is_empty() => Ok(LinkKind::Cells(set)),
            set => Err(LinkFault::SetHasMore(set, more(set).into())),
        }
    }
}

/// The nodes are all that the cells have of two digits. The cells must be an almost locked set.
pub(super) fn in_set(
    position: &Position,
    cells: CellSet,
    from: Node,
    to: Node,
) -> Result<LinkKind, LinkFault> {
    if from == to {
        Err(LinkFault::SameNode)
    } else if is_almost_locked(position, cells) {
        Ok(LinkKind::Cells(cells))
    } else if cells.len() == 1 {
        let others = position.live(cells, DigitSet::ALL) - from.candidates() - to.candidates();
        Err(LinkFault::OtherCandidates(others.digits()))
    } else {
        Err(LinkFault::NotASet(cells))
    }
}

fn is_almost_locked(position: &Position, cells: CellSet) -> bool {
    position.candidates_in(cells).len() == cells.len() + 1 && !cells.common_houses().is_empty()
}

/// The almost locked sets of a house that include some cells.
fn sets_around(position: &Position, cells: CellSet, house: House) -> impl Iterator<Item = CellSet> {
    let sets = (0..1 << 9).map(move |mask| cells_at(house, mask));
    sets.filter(move |&set| {
        cells.is_subset(set) && set.is_subset(position.open()) && is_almost_locked(position, set)
    })
}
