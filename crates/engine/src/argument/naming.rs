//! The technique that an argument is an instance of.

use ninefold_grid::{DigitSet, HouseKind, Position};
use ninefold_step::catalogue::Key;

use crate::{
    propagation::{Line, Net, Source},
    structures::link::{Link, LinkKind},
    techniques::{chains::chain::Chain, single_digit::Kind},
};

/// The easiest that it fits.
pub(super) fn of_chain(chain: &Chain) -> Key {
    let links = &chain.links[..];
    let (first, last) = chain.ends();
    let has_group = links.iter().any(Link::has_group);
    let has_set = links.iter().any(Link::has_set);
    let ends_alike = chain.is_loop || (first.digit == last.digit && first != last);
    if links.iter().all(|link| [link.from.digit, link.to.digit] == [first.digit; 2]) {
        return of_one_digit(chain, has_group);
    }
    if ends_alike && links.iter().all(|link| matches!(link.kind, LinkKind::Cells(_))) {
        let is_one_pair = links.iter().all(|link| digits(link) == digits(&links[0]));
        return match (links.len(), has_set, chain.is_loop) {
            (2, false, true) => Key::NakedPair,
            (3, false, false) => Key::XyWing,
            (4.., false, false) if is_one_pair => Key::RemotePair,
            (_, false, _) => Key::XyChain,
            (2, ..) => Key::AlsXz,
            (3, ..) => Key::AlsXyWing,
            _ => Key::AlsChain,
        };
    }
    match (has_set, has_group, chain.is_loop) {
        (false, _, false) if ends_alike && is_w_wing(links) => Key::WWing,
        (true, _, true) => Key::AlsNiceLoop,
        (true, _, false) => Key::AlsAic,
        (_, true, true) => Key::GroupedNiceLoop,
        (_, true, false) => Key::GroupedAic,
        (.., true) => Key::NiceLoop,
        (.., false) => Key::Aic,
    }
}

fn digits(link: &Link) -> DigitSet {
    [link.from.digit, link.to.digit].into()
}

fn is_w_wing(links: &[Link]) -> bool {
    matches!(links, [one, bridge, other]
        if digits(one).len() == 2 && digits(bridge).len() == 1 && digits(one) == digits(other))
}

fn of_one_digit(chain: &Chain, has_group: bool) -> Key {
    let in_house = |link: &Link| match link.kind {
        LinkKind::House(house) => Some((house, [link.from.cells, link.to.cells])),
        LinkKind::Cells(_) => None,
    };
    let links = Vec::from_iter(chain.links.iter().filter_map(in_house));
    let short = match links[..] {
        [(house, _)] if house.kind() == HouseKind::Box => Some(Key::Pointing),
        [_] => Some(Key::BoxLineReduction),
        [(one, _), (other, _)] if chain.is_loop => {
            let are_parallel = one.kind() == other.kind() && one.kind() != HouseKind::Box;
            (are_parallel && !has_group).then_some(Key::XWing)
        }
        [(one, [start, near]), (other, [far, end])] if start != end => {
            let ways =
                [([one, other], [start, near, far, end]), ([other, one], [end, far, near, start])];
            let fits = |&(kind, _): &(Kind, Key)| {
                ways.iter().any(|&(houses, cells @ [start, near, ..])| {
                    let is_allowed = !has_group || kind == Kind::EmptyRectangle;
                    (start | near).len() == 2 && is_allowed && kind.fits(houses, cells)
                })
            };
            TWO_LINKS.into_iter().find(fits).map(|(_, key)| key)
        }
        _ => None,
    };
    short.unwrap_or(match (has_group, chain.is_loop) {
        (true, true) => Key::GroupedXCycle,
        (true, false) => Key::GroupedXChain,
        (false, true) => Key::XCycle,
        (false, false) => Key::XChain,
    })
}

const TWO_LINKS: [(Kind, Key); 4] = [
    (Kind::Skyscraper, Key::Skyscraper),
    (Kind::Kite, Key::TwoStringKite),
    (Kind::Turbot, Key::TurbotFish),
    (Kind::EmptyRectangle, Key::EmptyRectangle),
];

/// Suppositions that end in a contradiction.
pub(super) fn of_nets<'a>(position: &Position, nets: impl Iterator<Item = &'a Net> + Clone) -> Key {
    let is_link = |line: &Line| matches!(*line, Line::Placed(_, Source::Region(region)) if position.options(region).len() == 2);
    if nets.clone().any(|net| net.depth() > 1) {
        Key::NestedForcingNet
    } else if nets.flat_map(|net| &net.lines).all(is_link) {
        Key::ContradictionChain
    } else {
        Key::ForcingNet
    }
}
