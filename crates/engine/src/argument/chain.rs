//! Following a written chain, link by link.

use ninefold_grid::{Digit, Position};
use ninefold_step::Node;

use super::{
    flaw::{Flaw, LinkFault},
    links,
    notation::{Sign, WrittenChain, WrittenNode},
    trail::Trail,
};

/// Every way of reading it that holds, likeliest first. There is at least one.
///
/// A set is written with all its digits, and authors differ on their order. So each is tried, and a
/// reading is kept for each pair of ends.
pub(super) fn read(position: &Position, chain: &WrittenChain) -> Result<Vec<Trail>, Box<Flaw>> {
    let starts = nodes(position, &chain.first, &Trail::default())?;
    let mut trails: Vec<Trail> = starts.into_iter().map(Trail::from).collect();
    for (sign, written) in &chain.rest {
        trails = extended(&trails, |trail| {
            let nodes = nodes(position, written, trail)?;
            Ok(nodes.into_iter().map(|to| join(position, trail, *sign, written, to)).collect())
        })?;
    }
    if !chain.is_loop {
        return Ok(trails);
    }
    extended(&trails, |trail| {
        // The first node may be written again at the end, and the chain may start with a weak link.
        let (first, last) = (trail.nodes[0], trail.last());
        let is_closed =
            first == last && trail.lead().is_some() == trail.ends_strong().unwrap_or(true);
        let close = || join(position, trail, Sign::Weak, &chain.first, first);
        Ok(vec![if is_closed { Ok(trail.clone()) } else { close() }])
    })
}

type Attempt = Result<Trail, Box<Flaw>>;

/// The attempts that hold, or else the flaw of the one that was likeliest meant.
fn extended(
    trails: &[Trail],
    attempts: impl Fn(&Trail) -> Result<Vec<Attempt>, Box<Flaw>>,
) -> Result<Vec<Trail>, Box<Flaw>> {
    let mut longer: Vec<Trail> = Vec::new();
    let mut flaws = Vec::new();
    let ends = |trail: &Trail| (trail.nodes[0], trail.last());
    for attempt in trails.iter().flat_map(|it| attempts(it).unwrap_or_else(|flaw| vec![Err(flaw)]))
    {
        match attempt {
            Ok(trail) if longer.iter().all(|known| ends(known) != ends(&trail)) => {
                longer.push(trail);
            }
            Ok(_) => {}
            Err(flaw) => flaws.push(flaw),
        }
    }
    let is_far_fetched = |flaw: &Flaw| match flaw {
        Flaw::Link { fault: LinkFault::NotRivals(one, other), .. } => one.digit != other.digit,
        Flaw::Link { fault: LinkFault::SameNode, .. } => true,
        _ => false,
    };
    let flaw = flaws.into_iter().min_by_key(|flaw| is_far_fetched(flaw));
    flaw.filter(|_| longer.is_empty()).map_or(Ok(longer), Err)
}

/// A node for each digit that was written. A group may name cells that lack its digit.
fn nodes(
    position: &Position,
    written: &WrittenNode,
    trail: &Trail,
) -> Result<Vec<Node>, Box<Flaw>> {
    let carried = trail.nodes.last().filter(|_| written.digits.is_empty()).map(|node| node.digit);
    let node = |digit: Digit| match written.cells & position.places(digit) {
        cells if cells.is_empty() => {
            let node = Node { cells: written.cells, digit };
            Err(Flaw::Missing { trail: trail.clone(), node }.into())
        }
        cells => Ok(Node { cells, digit }),
    };
    written.digits.iter().copied().chain(carried).map(node).collect()
}

fn join(
    position: &Position,
    trail: &Trail,
    sign: Sign,
    written: &WrittenNode,
    to: Node,
) -> Attempt {
    let from = trail.last();
    let is_strong = sign != Sign::Weak;
    let joint = match sign {
        Sign::Weak => links::weak(from, to).map(|()| None),
        Sign::Strong => links::strong(position, from, to).map(Some),
        Sign::Set => links::in_set(position, written.cells & position.open(), from, to).map(Some),
    };
    let fault = match joint {
        Ok(_) if trail.ends_strong() == Some(is_strong) => LinkFault::NotAlternate,
        Ok(joint) => return Ok(trail.then(joint, to)),
        Err(fault) => fault,
    };
    Err(Flaw::Link { trail: trail.clone(), to, is_strong, fault }.into())
}
