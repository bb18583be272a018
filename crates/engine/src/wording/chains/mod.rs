//! A chain is told as one supposition, followed link by link from its first end to its last.

pub(super) mod eureka;
pub(super) mod links;
mod loops;
mod names;

use ninefold_step::catalogue::Technique;

use self::links::{Hop, Walk, holds};
use super::prelude::*;
use crate::{structures::link::rivals, techniques::chains::chain::Chain};

impl Explain for Chain {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        explain(self, None, position, effects)
    }

    fn name(&self, technique: &Technique) -> Option<String> {
        names::of(self, technique)
    }
}

/// A pattern that is a chain may have an `idea` of its own to open with.
pub(super) fn explain(
    chain: &Chain,
    idea: Option<Words>,
    position: &Position,
    effects: &Effects,
) -> Explanation {
    let (first, last) = chain.ends();
    let hops = links::hops(chain, position, effects);
    let walk = Walk::along(position, None, hops.iter().copied());
    let reached = walk.reached.filter(|_| !chain.is_loop).unwrap_or(last);
    let starts = if chain.is_loop { Role::Third } else { Role::Off };
    let mut why = Explanation::new(eureka::chain(chain, position));
    why.say(idea.unwrap_or_else(|| self::idea(chain, &hops, first, reached)));
    why.draw(links::picture(&hops, chain.is_loop.then_some(last), starts))
        .passages
        .extend(walk.lines);
    if chain.is_loop {
        loops::close(chain, &hops, position, effects, &mut why);
        return why;
    }
    let eliminations = effects.eliminations & rivals(first) & rivals(last);
    if !(eliminations | effects.placements).is_empty() {
        conclude((first, reached), &Effects { eliminations, ..*effects }, &mut why);
    }
    let mut unexplained = effects.essential().eliminations - eliminations;
    for &(first, last) in &chain.parts {
        let eliminations = unexplained & rivals(first) & rivals(last);
        if !eliminations.is_empty() {
            unexplained -= eliminations;
            why.say(stretch(first, last));
            conclude((first, last), &Effects::eliminating(eliminations), &mut why);
        }
    }
    why
}

fn idea(chain: &Chain, hops: &[Hop], first: Node, last: Node) -> Words {
    // Only those that the words will call sets.
    let sets = hops.iter().filter(|(_, set)| set.is_some_and(|set| set.is_whole())).count();
    let through = match sets {
        0 => Words::default(),
        1 => say!(", through an almost locked set,"),
        _ => say!(", through almost locked sets,"),
    };
    if chain.is_loop {
        return say!(
            "A ring of forced moves{through} can go only two ways, and whatever both ways rule out is false. In the first, {off}, and in the second, {on}.",
            through,
            off = none_is(first.cells, first.digit),
            on = plural(first.cells.len(), "it is", "one of them is"),
        );
    }
    let claim = match first.digit == last.digit {
        true => say!(
            "{cells} has to be {digit}",
            cells = or(first.cells | last.cells),
            digit = first.digit
        ),
        false => say!("{one}, or else {other}", one = holds(first), other = holds(last)),
    };
    say!("A chain of forced moves{through} shows that {claim}.", through, claim)
}

fn stretch(first: Node, last: Node) -> Passage {
    let words = say!(
        "A stretch of the same chain shows more. Starting where {off}, it found that {on}.",
        off = none_is(first.cells, first.digit),
        on = holds(last),
    );
    Passage::from(words).lighting([
        Shape::marks(first.candidates(), Role::Off),
        Shape::marks(last.candidates(), Role::On),
    ])
}

fn conclude((first, last): (Node, Node), effects: &Effects, why: &mut Explanation) {
    if !effects.placements.is_empty() {
        why.say(say!(
            "That is the opposite of what we supposed, so the supposition is wrong: {outcome}.",
            outcome = effects.outcome(),
        ));
        return;
    }
    if first.digit == last.digit {
        if last.cells.is_subset(first.cells) {
            why.say(say!("That is the opposite of what we supposed, so the supposition is wrong."));
        }
        why.say(one_of_them(first.cells | last.cells, first.digit, effects));
        return;
    }
    let ends = Shape::marks(first.candidates() | last.candidates(), Role::On);
    let words =
        say!("So either {one} after all, or {other}.", one = holds(first), other = holds(last));
    why.say(Passage::from(words).lighting([ends.clone()]));
    // With different digits at the ends, a target lies in one end's cell and sees the other end.
    for target @ Candidate { cell, digit } in effects.eliminations.iter() {
        let (own, seen) = if digit == last.digit { (first, last) } else { (last, first) };
        let words = say!(
            "If {own}, it is not {digit}. If {seen}, {cell} sees that {digit}. Either way, {outcome}.",
            own = holds(own),
            seen = holds(seen),
            cell,
            digit,
            outcome = cannot_be(target.into()),
        );
        why.say(Passage::from(words).lighting([ends.clone(), Shape::weak(seen, target)]));
    }
}
