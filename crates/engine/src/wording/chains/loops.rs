//! The second half of a loop: its other way round, and what both ways rule out.

use super::links::{Hop, Walk, forced, holds};
use crate::{structures::link::rivals, techniques::chains::chain::Chain, wording::prelude::*};

pub(super) fn close(
    chain: &Chain,
    hops: &[Hop],
    position: &Position,
    effects: &Effects,
    why: &mut Explanation,
) {
    let (first, last) = chain.ends();
    let words = say!(
        "That agrees with where we began, as it rules out the {digit} in {cells}. So the ring closes, and this is its first way.",
        digit = first.digit,
        cells = first.cells,
    );
    let closing = [
        Shape::weak(last, first),
        Shape::marks(first.candidates(), Role::Off),
        Shape::marks(last.candidates(), Role::On),
    ];
    why.say(Passage::from(words).adding([]).lighting(closing));
    why.passages.extend(other_way(first, hops, position));
    let [near, next] = [chain.links[0].to, chain.links[1].from];
    let words = say!(
        "That rules out the {digit} in {cells}, and so closes the ring again.",
        digit = near.digit,
        cells = near.cells
    );
    let closing = [
        Shape::weak(next, near),
        Shape::marks(near.candidates(), Role::Off),
        Shape::marks(next.candidates(), Role::On),
    ];
    why.say(Passage::from(words).adding(Claim::ruled_out(near.candidates())).lighting(closing));
    why.say(both_ways(chain));
    let mut unexplained = effects.eliminations;
    let mut take = |targets: CandidateSet| {
        let taken = targets & unexplained;
        unexplained -= taken;
        Some(taken).filter(|taken| !taken.is_empty())
    };
    for (one, other) in chain.weak_links() {
        let Some(targets) = take(rivals(one) & rivals(other)) else { continue };
        let ends = one.candidates() | other.candidates();
        let result = match one.digit == other.digit {
            true => sees_so_cannot(targets.cells(), those_cells(ends.len()), one.digit),
            false => say!("So {outcome}.", outcome = cannot_be(targets)),
        };
        let words = say!(
            "The first way, {one}, and the second way, {other}.",
            one = holds(one),
            other = holds(other)
        );
        why.say(
            Passage::from(words.then(result))
                .lighting([
                    Shape::marks(one.candidates(), Role::On),
                    Shape::marks(other.candidates(), Role::Third),
                ])
                .lighting(sightlines(ends, targets)),
        );
    }
    let mut told = None;
    for (link, node) in chain.locked_nodes(position) {
        let Some(targets) = take(rivals(node)) else { continue };
        let cells = link.set().unwrap_or_default();
        let tint = Shape::cells(cells, Role::Primary);
        if told.replace(cells) != Some(cells) {
            let words = say!(
                "The almost locked set {cells} loses {first} the first way and {second} the second. Either way, it needs {rest}.",
                cells,
                first = link.from.digit,
                second = link.to.digit,
                rest = position.candidates_in(cells) - [link.from.digit, link.to.digit].into(),
            );
            why.say(Passage::from(words).lighting([tint.clone()]));
        }
        let words = say!("Its {digit} is in {cells}.", digit = node.digit, cells = or(node.cells));
        let result = match node.cells.single() {
            Some(_) => say!("So {outcome}.", outcome = cannot_be(targets)),
            None => sees_so_cannot(targets.cells(), those_cells(node.cells.len()), node.digit),
        };
        why.say(
            Passage::from(words.then(result))
                .lighting([tint, Shape::marks(node.candidates(), Role::Primary)]),
        );
    }
}

fn both_ways(chain: &Chain) -> Passage {
    let [first, second] = [Role::On, Role::Third];
    let words = say!(
        "Drawn together, the first way is {first} and the second is {second}.",
        first = first.colour(),
        second = second.colour(),
    );
    let marks = chain.links.iter().flat_map(|link| {
        [Shape::marks(link.to.candidates(), first), Shape::marks(link.from.candidates(), second)]
    });
    Passage::from(words).lighting(marks)
}

/// A short one is told in full, and a longer one is folded to what it finds.
fn other_way(first: Node, hops: &[Hop], position: &Position) -> Vec<Passage> {
    const MOST_LINES_UNFOLDED: usize = 3;
    let assumed = first.single().map(Claim::Assumed);
    let start = Shape::marks(first.candidates(), Role::On);
    let words = say!(
        "In the second way, {first} after all, and the moves run round the other way.",
        first = holds(first)
    );
    let opening = Passage::from(words)
        .supposing(assumed.into_iter().chain(Claim::ruled_out(rivals(first))))
        .lighting([start]);
    let turned = || hops[1..].iter().rev().map(|&(link, set)| (link.turned(), set));
    let lines = Walk::along(position, Some(first), turned()).lines;
    if lines.len() <= MOST_LINES_UNFOLDED {
        return [opening].into_iter().chain(lines).collect();
    }
    let found = || turned().map(|(link, _)| link.to);
    let words = say!(
        "The same links now force, in turn, that {results}.",
        results = clauses(found().map(holds))
    );
    let marks = Shape::marks(found().map(Node::candidates).collect::<CandidateSet>(), Role::On);
    vec![
        opening,
        Passage::from(words).adding(found().filter_map(forced)).lighting([marks]).folding(lines),
    ]
}
