//! Phrases that many techniques share.

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Position};
use ninefold_step::{Effects, Words, or, say};

/// The first form for one thing, the second for more.
pub(crate) fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

/// "a 7" or "an 8".
pub(crate) fn a(digit: Digit) -> Words {
    say!("{article} {digit}", article = if digit.value() == 8 { "an" } else { "a" }, digit)
}

/// "r1c1 and r1c2 cannot be 3, and r5c5 cannot be 4 or 6".
pub(crate) fn outcome(effects: &Effects) -> Words {
    let placed = (effects.placements.iter())
        .map(|Candidate { cell, digit }| say!("{cell} *must be {digit}*", cell, digit));
    let struck = (effects.eliminations.blocks())
        .map(|(cells, digits)| say!("{cells} *cannot be {digits}*", cells, digits = or(digits)));
    clauses(placed.chain(struck).collect())
}

/// Joins clauses that may hold lists of their own: "a, and b", or "a; b; and c".
pub(crate) fn clauses(clauses: Vec<Words>) -> Words {
    let mut words = Words::default();
    let last = clauses.len().saturating_sub(1);
    for (index, clause) in clauses.into_iter().enumerate() {
        if index > 0 {
            words.push(match (index, index == last) {
                (1, true) => ", and ",
                (_, true) => "; and ",
                (_, false) => "; ",
            });
        }
        words.push(clause);
    }
    words
}

/// "the 5 in r1c1".
pub(crate) fn the(Candidate { cell, digit }: Candidate) -> Words {
    say!("the {digit} in {cell}", digit, cell)
}

/// "r1c1 is 5", or "r1c1 or r1c2 is 5".
pub(crate) fn one_is(cells: CellSet, digit: Digit) -> Words {
    say!("{cells} is {digit}", cells = or(cells), digit)
}

/// "r1c1 is not 5", or "r1c1 and r1c2 are not 5".
pub(crate) fn none_is(cells: CellSet, digit: Digit) -> Words {
    say!("{cells} {are} not {digit}", cells, are = plural(cells.len(), "is", "are"), digit)
}

/// A name for a set or a colour, from "A".
pub(crate) fn letter(index: usize) -> String {
    char::from(b'A' + (index % 26) as u8).to_string()
}

/// "r8c9 sees both of those cells, so it cannot be 6."
pub(crate) fn sees_so_cannot(
    targets: CellSet,
    seen: impl Into<Words>,
    digits: impl Into<DigitSet>,
) -> Words {
    say!(
        "{targets} {see} {seen}, so {they} *cannot be {digits}*.",
        targets,
        see = plural(targets.len(), "sees", "see"),
        seen = seen.into(),
        they = plural(targets.len(), "it", "they"),
        digits = or(digits.into()),
    )
}

/// The candidates of `digits` that `cells` still have.
pub(crate) fn live(
    position: &Position,
    cells: impl Into<CellSet>,
    digits: impl Into<DigitSet>,
) -> CandidateSet {
    *position.all_candidates() & CandidateSet::of(cells, digits)
}
