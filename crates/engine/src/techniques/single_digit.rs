//! Two strong links in one digit, joined end to end: one of the two free ends is true.

use super::{chains::chain::Chain, prelude::*};
use crate::structures::link::{Link, LinkKind, house_links};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Skyscraper,
    Kite,
    Turbot,
    EmptyRectangle,
}

pub(crate) struct TwoLinks {
    pub kind: Kind,
    pub houses: [House; 2],
    pub chain: Chain,
}

pub(crate) fn skyscraper(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Kind::Skyscraper)
}

pub(crate) fn kite(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Kind::Kite)
}

pub(crate) fn turbot(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Kind::Turbot)
}

pub(crate) fn empty_rectangle(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Kind::EmptyRectangle)
}

fn find(cache: &PositionCache, sink: &mut Sink, kind: Kind) -> Flow {
    for digit in sink.past.changes.digits.filter(|digit| !cache.unplaceable(digit).is_empty()) {
        let mut links = Vec::new();
        house_links(cache, digit, kind == Kind::EmptyRectangle, |house, one, other| {
            links.extend([(house, one, other), (house, other, one)]);
        });
        for &(first, start, near) in links.iter().filter(|(_, a, b)| (*a | *b).len() == 2) {
            let seen_by_start = start.common_peers();
            let seen_by_near = near.common_peers();
            for &(second, far, end) in &links {
                if !far.is_subset(seen_by_near) || (start | near).intersects(far | end) {
                    continue;
                }
                let targets = CandidateSet::of(seen_by_start & end.common_peers(), digit);
                if sink.wants(&targets) && kind.fits([first, second], [start, near, far, end]) {
                    let node = |cells| Node { cells, digit };
                    let link =
                        |house, from, to| Link::new(node(from), node(to), LinkKind::House(house));
                    let chain = Chain::open(vec![link(first, start, near), link(second, far, end)]);
                    sink.eliminate(targets, TwoLinks { kind, houses: [first, second], chain })?;
                }
            }
        }
    }
    DONE
}

impl Kind {
    pub fn fits(self, houses: [House; 2], [start, near, far, end]: [CellSet; 4]) -> bool {
        let [first, second] = houses.map(House::kind);
        let joint = (near | far).common_houses();
        let are_lines = first != HouseKind::Box && second != HouseKind::Box;
        let is_x_wing = (start | end).common_houses().intersects(HouseSet::LINES);
        match self {
            Self::Skyscraper => {
                are_lines && first == second && joint.intersects(HouseSet::LINES) && !is_x_wing
            }
            Self::Kite => are_lines && first != second && joint.intersects(HouseSet::BOXES),
            Self::Turbot => !(are_lines && first == second && is_x_wing),
            Self::EmptyRectangle => {
                let is_bent = (far | end).common_houses().len() == 1;
                let is_outside = !(start | near).intersects(houses[1].cells());
                first != HouseKind::Box && second == HouseKind::Box && is_bent && is_outside
            }
        }
    }
}

impl Pattern for TwoLinks {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        self.chain.prove(prover, effects);
    }
}
