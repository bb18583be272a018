//! Why a link does not hold.

use super::the_node;
use crate::{
    argument::{flaw::LinkFault, trail::Trail},
    wording::prelude::*,
};

/// The reason comes first, since a small screen shows little more. What is to blame is in amber.
pub(super) fn explain(
    position: &Position,
    trail: &Trail,
    (to, is_strong): (Node, bool),
    fault: &LinkFault,
) -> Explanation {
    let from = trail.last();
    let mut why = Explanation::default();
    why.draw(trail.picture());
    let arrow = if is_strong { Shape::strong(from, to) } else { Shape::weak(from, to) };
    why.draw([arrow, Shape::marks(to.candidates(), Role::Clash)]);
    let (reason, blamed) = reason(position, (from, to, is_strong), fault);
    let verdict = say!(
        "So link {number}, from {from} to {to}, *{fails}*.",
        number = trail.nodes.len().to_string(),
        from = the_node(from),
        to = the_node(to),
        fails = match (fault, is_strong) {
            (LinkFault::NotAlternate, _) => "breaks the chain",
            (_, true) => "is not strong",
            (_, false) => "is not a weak link",
        },
    );
    why.draw(blamed).say(reason.then(verdict));
    if let LinkFault::OtherPlaces(_, others) = *fault
        && [from, to].iter().any(|end| (end.cells | others).common_houses().len() == 2)
    {
        why.say(say!("Taken into a group with {others}, it would be.", others));
    }
    why
}

fn reason(
    position: &Position,
    (from, to, is_strong): (Node, Node, bool),
    fault: &LinkFault,
) -> (Words, Vec<Shape>) {
    let blame = |candidates: CandidateSet| Shape::marks(candidates, Role::Extra);
    match *fault {
        LinkFault::NotAlternate => {
            let kind = if is_strong { "strong" } else { "weak" };
            (
                say!("Two {kind} links come in a row, but strong and weak must take turns.", kind),
                vec![],
            )
        }
        LinkFault::SameNode => (say!("A link needs two different ends."), vec![]),
        LinkFault::NotRivals(one, other) => {
            let words = if one == other {
                say!("{shared} is on both sides, so both could be true.", shared = the(one))
            } else if one.digit == other.digit {
                say!("{one} does not see {other}.", one = one.cell, other = other.cell)
            } else {
                say!(
                    "{one} does not rule out {other}, as they differ in both digit and cell.",
                    one = the(one),
                    other = the(other),
                )
            };
            (words, vec![Shape::cells([one.cell, other.cell], Role::Extra)])
        }
        LinkFault::NoCommonHouse => (
            say!("No row, column or box holds {cells}.", cells = together(from.cells | to.cells)),
            vec![],
        ),
        LinkFault::OtherPlaces(house, others) => {
            let named = (from.cells | to.cells).len();
            let more = more(named, others.len(), from.digit.into());
            let words = say!("{house} has {more}, in {others}.", house, more, others);
            (
                words,
                vec![Shape::house(house, Role::Extra), blame(CandidateSet::of(others, from.digit))],
            )
        }
        LinkFault::OtherCandidates(digits) => {
            let more = more(2, digits.len(), say!("candidate"));
            let words = say!("{cell} has {more}: {digits}.", cell = from.cells, more, digits);
            (
                words,
                vec![
                    Shape::cells(from.cells, Role::Extra),
                    blame(CandidateSet::of(from.cells, digits)),
                ],
            )
        }
        LinkFault::NotASet(cells) => {
            (not_a_set(position, cells), vec![Shape::cells(cells, Role::Extra)])
        }
        LinkFault::SetHasMore(cells, ref others) => {
            let others = **others;
            let words = say!(
                "The almost locked set {cells} also has {others}, which the link must take in.",
                cells,
                others = each_the(others),
            );
            (words, vec![Shape::cells(cells, Role::Extra), blame(others)])
        }
        LinkFault::NoSet => (
            say!(
                "The digits differ, and no almost locked set holds {cells}.",
                cells = together(from.cells | to.cells)
            ),
            vec![],
        ),
    }
}

/// "both r1c1 and r5c5".
fn together(cells: CellSet) -> Words {
    say!("{all} {cells}", all = if cells.len() == 2 { "both" } else { "all of" }, cells)
}

/// "a third 6", "another 6" or "two more 6s".
fn more(named: usize, others: usize, noun: Words) -> Words {
    match (named, others) {
        (2, 1) => say!("a third {noun}", noun),
        (_, 1) => say!("another {noun}", noun),
        _ => say!("{others} more {noun}s", others, noun),
    }
}

fn not_a_set(position: &Position, cells: CellSet) -> Words {
    let digits = position.candidates_in(cells);
    if cells.common_houses().is_empty() {
        return say!("{cells} share no house, so they are not an almost locked set.", cells);
    }
    say!(
        "{cells} have {count} between them: {digits}. An almost locked set of {size} cells has exactly {needed}.",
        cells,
        count = some(digits.len(), "digit"),
        digits,
        size = cells.len(),
        needed = cells.len() + 1,
    )
}
