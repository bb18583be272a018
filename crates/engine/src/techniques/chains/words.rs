//! A chain in words, link by link, and in Eureka notation.

use super::chain::Chain;
use crate::{
    structures::link::{Link, LinkKind, rivals},
    techniques::{
        prelude::*,
        sets::{introduce, set_name},
    },
};

pub(super) fn explain(chain: &Chain, position: &Position, effects: &Effects) -> Explanation {
    let mut why = Explanation::new(eureka(chain));
    let sets: Vec<CellSet> = chain.links.iter().filter_map(Link::set).collect();
    for (index, &cells) in sets.iter().enumerate() {
        let passage = introduce(position, index, cells);
        why.draw([Shape::cells(cells, Role::of_set(index))]).say(passage);
    }
    let name_of = |cells| set_name(sets.iter().position(|&set| set == cells).unwrap_or(0));

    let mut previous = None;
    for link in &chain.links {
        let mut lit = shapes(link);
        lit.extend(previous.map(|before| Shape::weak(before, link.from)));
        why.draw(lit.clone());
        lit.extend(previous.map(|before: Node| Shape::marks(before.candidates(), Role::On)));
        why.say(Passage::lighting(sentence(link, previous, name_of), lit));
        previous = Some(link.to);
    }

    let (first, last) = chain.ends();
    if chain.is_loop {
        why.draw([Shape::weak(last, first)]);
        close_loop(&mut why, chain, position, effects, name_of);
    } else {
        let ends = vec![Shape::marks(first.candidates() | last.candidates(), Role::On)];
        why.say(Passage::lighting(conclusion(first, last, effects), ends));
    }
    why
}

fn shapes(link: &Link) -> Vec<Shape> {
    let mut shapes = vec![Shape::strong(link.from, link.to)];
    for (node, role) in [(link.from, Role::Off), (link.to, Role::On)] {
        shapes.push(Shape::marks(node.candidates(), role));
        if link.has_group() && node.cells.len() > 1 {
            shapes.push(Shape::Group(node, role));
        }
    }
    shapes
}

fn sentence(link: &Link, previous: Option<Node>, name_of: impl Fn(CellSet) -> Words) -> Words {
    let Link { from, to, kind } = *link;
    let off = none_is(from.cells, from.digit);
    let on = one_is(to.cells, to.digit);
    let result = match kind {
        LinkKind::House(house) => say!("{on}, as {house} has no other place for it", on, house),
        LinkKind::Cells(cells) if cells.len() == 1 => say!("it is {digit}", digit = to.digit),
        LinkKind::Cells(cells) => {
            say!("{set} needs all its other digits, and {on}", set = name_of(cells), on)
        }
    };
    match previous {
        None => say!("If {off}, then {result}.", off, result),
        Some(previous) if previous.digit != from.digit => {
            say!("Then {off}, so {result}.", off, result)
        }
        Some(_) => say!(
            "Then {cells}, which {see} it, {are} not {digit}, so {result}.",
            cells = from.cells,
            see = plural(from.cells.len(), "sees", "see"),
            are = plural(from.cells.len(), "is", "are"),
            digit = from.digit,
            result,
        ),
    }
}

fn conclusion(first: Node, last: Node, effects: &Effects) -> Words {
    let cells = first.cells | last.cells;
    let digit = first.digit;
    if !effects.placements.is_empty() {
        let placed = outcome(&Effects::placing(effects.placements));
        return say!("That contradicts where we began, so {placed}.", placed);
    }
    if cells.len() == 1 {
        let digits = or([digit, last.digit]);
        let outcome = outcome(effects);
        return say!("So {cells} is {digits}. Either way, {outcome}.", cells, digits, outcome);
    }
    if last.digit == digit {
        let all = plural(cells.len() - 1, "both", "all of them");
        let seen = sees_so_cannot(effects.eliminations.cells(), all, digit);
        return say!("So at least one of {cells} is {digit}.", cells, digit).then(seen);
    }
    // With different digits at the ends, a target lies in one end's cell and sees the other.
    let [one, other] = [first, last].map(|node| one_is(node.cells, node.digit));
    let mut words = say!("So {one}, or {other}.", one, other);
    for Candidate { cell, digit } in effects.eliminations.iter() {
        let own = if digit == first.digit { last.digit } else { first.digit };
        let reason = say!(
            "{cell} sees that {digit} or is {own} itself, so it *cannot be {digit}*.",
            cell,
            digit,
            own
        );
        words = words.then(reason);
    }
    words
}

fn close_loop(
    why: &mut Explanation,
    chain: &Chain,
    position: &Position,
    effects: &Effects,
    name_of: impl Fn(CellSet) -> Words,
) {
    let (first, last) = chain.ends();
    let closing = say!(
        "Then {off}, and the loop closes. If instead {on}, the same loop runs backwards and every step is reversed. What follows holds both ways.",
        on = one_is(first.cells, first.digit),
        off = none_is(first.cells, first.digit),
    );
    why.say(Passage::lighting(closing, vec![Shape::weak(last, first)]));

    let mut unexplained = effects.eliminations;
    let mut account = |reason: Words, nodes: CandidateSet| {
        let targets = nodes.common_rivals() & unexplained;
        if !targets.is_empty() {
            unexplained -= targets;
            let outcome = outcome(&Effects::eliminating(targets));
            let words = say!("{reason}, so {outcome}.", reason, outcome).capitalised();
            why.say(Passage::lighting(words, vec![Shape::marks(nodes, Role::On)]));
        }
    };
    for (one, other) in chain.weak_links() {
        let reason = if one.digit == other.digit {
            one_is(one.cells | other.cells, one.digit)
        } else {
            say!("{cell} is {digits}", cell = one.cells, digits = or([one.digit, other.digit]))
        };
        account(reason, one.candidates() | other.candidates());
    }
    for (link, node) in chain.locked_nodes(position).filter(|&(_, node)| !rivals(node).is_empty()) {
        let reason = say!(
            "{set} loses {lost}, and must hold {digit}",
            set = name_of(link.set().unwrap_or_default()),
            lost = or([link.from.digit, link.to.digit]),
            digit = node.digit,
        );
        account(reason, node.candidates());
    }
}

fn eureka(chain: &Chain) -> String {
    let link = |&Link { from, to, kind }: &Link| match kind {
        LinkKind::House(_) => {
            format!("({}){}={}", from.digit, from.cells.shorthand(), to.cells.shorthand())
        }
        LinkKind::Cells(cells) => format!("({}={}){}", from.digit, to.digit, cells.shorthand()),
    };
    let parts = chain.links.iter().map(link).chain(chain.is_loop.then(|| "loop".to_owned()));
    parts.collect::<Vec<_>>().join(" - ")
}
