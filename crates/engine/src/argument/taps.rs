//! Making a chain of candidates that were tapped in turn.
//!
//! Taps of one digit in one house may be a node each, or a group. Of the ways to cut them into nodes
//! whose links hold and alternate, the plainest is taken.

use ninefold_grid::{Candidate, CandidateSet, Position};
use ninefold_step::Node;

use super::{
    chain,
    flaw::{Flaw, LinkFault},
    links,
    notation::{WrittenChain, WrittenNode},
    trail::Trail,
};
use crate::structures::link::LinkKind;

/// What counts against a reading.
const GROUP: usize = 1;
const SCATTERED_NODE: usize = 3;
const WEAK_START: usize = 5;

pub(super) struct Reading {
    /// As far as the links hold.
    pub trail: Trail,
    /// The nodes from the flaw on.
    pub rest: Vec<Node>,
    pub flaw: Option<Box<Flaw>>,
}

pub(super) fn read(position: &Position, taps: &[Candidate]) -> Reading {
    let live = taps.iter().take_while(|&&tap| position.has(tap)).count();
    let (taken, trail) = longest(position, &taps[..live]);
    let Some(&next) = taps.get(taken) else {
        return Reading { trail, rest: Vec::new(), flaw: None };
    };
    let mut to = (1, Node::from(next));
    let flaw = if taken == live {
        Flaw::Missing { trail: trail.clone(), node: to.1 }
    } else {
        let is_strong = trail.ends_strong() != Some(true);
        // A group that lacks a member is best judged with all the members that it has.
        let from = trail.last();
        let shares_house = |(_, node): &(usize, Node)| {
            is_strong && !(node.cells | from.cells).common_houses().is_empty()
        };
        to = nodes_from(&taps[taken..live]).take_while(shares_house).last().unwrap_or(to);
        let fault = joint(position, from, to.1, is_strong).err().unwrap_or(LinkFault::NotAlternate);
        Flaw::Link { trail: trail.clone(), to: to.1, is_strong, fault }
    };
    let later = taps[taken + to.0..].iter().map(|&tap| tap.into());
    Reading { trail, rest: [to.1].into_iter().chain(later).collect(), flaw: Some(flaw.into()) }
}

/// The plainest of the readings that take in the most taps, and how many that is.
fn longest(position: &Position, taps: &[Candidate]) -> (usize, Trail) {
    // By the number of taps taken: each reading after its cost.
    let mut readings: Vec<Vec<(usize, Trail)>> = vec![Vec::new(); taps.len() + 1];
    for (count, node) in nodes_from(taps) {
        readings[count].push((cost(node), node.into()));
    }
    for taken in 1..taps.len() {
        for (so_far, trail) in readings[taken].clone() {
            let is_allowed = |&is_strong: &bool| trail.ends_strong() != Some(is_strong);
            for is_strong in [true, false].into_iter().filter(is_allowed) {
                let opening = if trail.joints.is_empty() && !is_strong { WEAK_START } else { 0 };
                for (count, node) in nodes_from(&taps[taken..]) {
                    if let Ok(joint) = joint(position, trail.last(), node, is_strong) {
                        let reading = (so_far + opening + cost(node), trail.then(joint, node));
                        keep_cheaper(&mut readings[taken + count], reading);
                    }
                }
            }
        }
    }
    // Two taps in a house are meant as a strong link, though they would pass as a weak one or a group.
    let counts = |taken: usize, trail: &Trail| taken == 1 || !trail.links().is_empty();
    let plainest = |(taken, readings): (usize, Vec<(usize, Trail)>)| {
        let counted = readings.into_iter().filter(|(_, trail)| counts(taken, trail));
        Some((taken, counted.min_by_key(|&(cost, _)| cost)?.1))
    };
    readings.into_iter().enumerate().rev().find_map(plainest).unwrap_or_default()
}

/// Readings that end alike go on alike.
fn keep_cheaper(readings: &mut Vec<(usize, Trail)>, new: (usize, Trail)) {
    let end = |trail: &Trail| (trail.last(), trail.ends_strong(), trail.joints.len() > 1);
    match readings.iter_mut().find(|(_, known)| end(known) == end(&new.1)) {
        Some(known) if new.0 < known.0 => *known = new,
        Some(_) => {}
        None => readings.push(new),
    }
}

fn joint(
    position: &Position,
    from: Node,
    to: Node,
    is_strong: bool,
) -> Result<Option<LinkKind>, LinkFault> {
    match is_strong {
        true => links::strong(position, from, to).map(Some),
        false => links::weak(from, to).map(|()| None),
    }
}

/// Each node that the first few taps could be, after their number.
fn nodes_from(taps: &[Candidate]) -> impl Iterator<Item = (usize, Node)> {
    let grown = taps.iter().scan(CandidateSet::EMPTY, |members, &tap| {
        let is_new = !members.contains(tap);
        members.insert(tap);
        let node = Node { cells: members.cells(), digit: members.digits().single()? };
        (is_new && !node.cells.common_houses().is_empty()).then_some(node)
    });
    (1..).zip(grown)
}

fn cost(node: Node) -> usize {
    match node.cells.common_houses().len() {
        1 => SCATTERED_NODE,
        2 => GROUP,
        _ => 0,
    }
}

/// The taps that make a written chain, or as near as its first digits come if it does not hold.
pub(super) fn of(position: &Position, written: &WrittenChain) -> Vec<Candidate> {
    let as_written = |_| {
        let all = [&written.first].into_iter().chain(written.rest.iter().map(|(_, node)| node));
        let node = |carried: &mut _, node: &WrittenNode| {
            *carried = node.digits.first().copied().or(*carried);
            let digit = (*carried)?;
            Some(Node { cells: node.cells & position.places(digit), digit })
        };
        all.scan(None, node).collect()
    };
    let nodes = chain::read(position, written).map_or_else(as_written, |mut it| it.remove(0).nodes);
    nodes.into_iter().flat_map(|node| node.candidates().iter()).collect()
}
