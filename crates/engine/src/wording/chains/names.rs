//! The names that the forums give to short chains, and to chains that close.

use ninefold_step::catalogue::{Key, Technique};

use crate::{structures::link::LinkKind, techniques::chains::chain::Chain};

pub(super) fn of(chain: &Chain, technique: &Technique) -> Option<String> {
    match (technique.key, chain.is_loop) {
        (Key::Aic, false) => wing(chain).map(str::to_owned),
        (Key::GroupedAic, false) => wing(chain).map(|wing| format!("Grouped {wing}")),
        (_, false) => None,
        (
            Key::NakedPair
            | Key::XWing
            | Key::XCycle
            | Key::GroupedXCycle
            | Key::NiceLoop
            | Key::GroupedNiceLoop
            | Key::AlsNiceLoop,
            _,
        ) => None,
        (Key::XyChain, _) => Some("XY-Loop".to_owned()),
        (Key::AlsXz, _) => Some("Doubly Linked ALS-XZ".to_owned()),
        _ => Some(format!("Closed {}", technique.name)),
    }
}

/// Three strong links are named by which of them lie in a cell, and which in a house.
fn wing(chain: &Chain) -> Option<&'static str> {
    let links = <[_; 3]>::try_from(&chain.links[..]).ok()?;
    let (first, last) = chain.ends();
    let has_one_digit =
        links.iter().all(|link| link.from.digit == link.to.digit && link.to.digit == first.digit);
    if first == last || has_one_digit {
        return None;
    }
    match links.map(|link| matches!(link.kind, LinkKind::Cells(_))) {
        [false, false, false] => Some("L-Wing"),
        [false, true, false] => Some("S-Wing"),
        [true, false, false] | [false, false, true] if first.digit == last.digit => Some("M-Wing"),
        [true, _, false] | [false, _, true] => Some("H-Wing"),
        [true, _, true] => None,
    }
}
