//! Breadth-first search for chains, shortest first.

use super::chain::Chain;
use crate::{
    structures::{
        adjacency::{Edge, Neighbour, VertexIndex},
        graph::{Graph, GraphKind, Neighbours},
        link::Link,
        removable::removable,
    },
    techniques::prelude::*,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    SameDigit,
    Any,
    /// A weak link closes the chain into a loop.
    Joined,
}

/// A search for one type of chain. A chain qualifies if `counts` is true of at least `needed` of
/// its strong links, and it has at most `longest` of them.
pub(super) struct ChainSearch {
    graph: GraphKind,
    ends: Ends,
    counts: fn(&Link) -> bool,
    needed: u8,
    longest: usize,
}

/// A search under way in one graph.
struct Forest<'a> {
    search: &'a ChainSearch,
    graph: &'a Graph,
    neighbours: &'a Neighbours,
    /// For each strong link, whether it counts.
    counts: Vec<bool>,
}

/// A strong link that the search has taken, after the one at `before`.
#[derive(Clone, Copy)]
struct Hop {
    ends: Edge,
    link: u32,
    counted: u8,
    before: Option<u16>,
}

/// The search from one node. It grows by one strong link at a time.
struct Tree {
    start: VertexIndex,
    hops: Vec<Hop>,
    /// Where the hops of the latest length begin.
    newest: usize,
    /// For each node, as false and as true: bit n is set once it has been reached with n counted
    /// links.
    seen: Vec<[u8; 2]>,
}

impl ChainSearch {
    pub fn new(graph: GraphKind, ends: Ends) -> Self {
        Self { graph, ends, counts: |_| true, needed: 2, longest: usize::MAX }
    }

    pub fn with(self, counts: fn(&Link) -> bool) -> Self {
        Self { counts, needed: 1, ..self }
    }

    pub fn of_length(self, needed: u8, longest: usize) -> Self {
        Self { needed, longest, ..self }
    }

    pub fn find(&self, cache: &PositionCache, sink: &mut Sink) -> Flow {
        let is_hopeless = |digit| cache.unplaceable(digit).is_empty();
        if self.graph.is_one_digit() && sink.past.changes.digits.iter().all(is_hopeless) {
            return DONE;
        }
        // One test of the whole graph spares both searches through sets, where there is no chain.
        let widest = if self.graph.has_sets() { GraphKind::All } else { self.graph };
        let mut targets = *cache.removable(widest);
        if sink.wants(&targets) && widest != self.graph {
            targets = removable(cache.graph(self.graph), &targets, self.longest);
        }
        if !sink.wants(&targets) {
            return DONE;
        }
        let graph = cache.graph(self.graph);
        let counts =
            (0..).zip(&graph.strong).map(|(at, &ends)| (self.counts)(&graph.link(ends, at)));
        let neighbours = graph.neighbours();
        Forest { search: self, graph, neighbours, counts: counts.collect() }
            .report(cache, sink, targets)
    }
}

impl Forest<'_> {
    fn report(&self, position: &Position, sink: &mut Sink, mut targets: CandidateSet) -> Flow {
        targets &= *sink.wanted();
        let starts = (0..).zip(&self.graph.vertices).filter(|(_, it)| it.rules_out_any(&targets));
        let mut trees: Vec<Tree> = starts.map(|(start, _)| self.new_tree(start)).collect();
        for _ in 1..self.search.longest {
            targets &= *sink.wanted();
            trees.retain(|tree| {
                tree.newest < tree.hops.len() && self.graph.at(tree.start).rules_out_any(&targets)
            });
            if trees.is_empty() {
                break;
            }
            let mut found = Vec::new();
            for tree in &mut trees {
                self.grow(tree);
                let targets = self.graph.at(tree.start).rivals() & targets;
                let newest = tree.hops[tree.newest..].iter();
                let last_hops = newest.filter(|last| self.completes(tree, last, &targets));
                found.extend(last_hops.filter_map(|last| self.chain(tree, last)));
            }
            for index in ascending(found.iter().map(Chain::size).collect()) {
                let chain =
                    Chain::new(std::mem::take(&mut found[index].links), found[index].is_loop);
                sink.report(chain.scope(position), chain)?;
            }
        }
        DONE
    }

    fn new_tree(&self, start: VertexIndex) -> Tree {
        let seen = vec![[0; 2]; self.graph.vertices.len()];
        let mut tree = Tree { start, hops: Vec::with_capacity(seen.len()), newest: 0, seen };
        self.take_strong_links(&mut tree, start, 0, None);
        tree.seen[usize::from(start)][0] = u8::MAX;
        tree
    }

    fn grow(&self, tree: &mut Tree) {
        let newest = std::mem::replace(&mut tree.newest, tree.hops.len());
        for before in newest..tree.newest {
            let Hop { ends: [from, to], counted, .. } = tree.hops[before];
            for &Neighbour { vertex, .. } in self.neighbours.weak.of(to) {
                if vertex != from && is_new(&mut tree.seen[usize::from(vertex)][0], counted) {
                    self.take_strong_links(tree, vertex, counted, Some(before as u16));
                }
            }
        }
    }

    /// Takes each strong link out of a node that has been found false.
    fn take_strong_links(
        &self,
        tree: &mut Tree,
        from: VertexIndex,
        so_far: u8,
        before: Option<u16>,
    ) {
        for &Neighbour { vertex: to, edge: link } in self.neighbours.strong.of(from) {
            let counted = (so_far + u8::from(self.counts[link as usize])).min(self.search.needed);
            if is_new(&mut tree.seen[usize::from(to)][1], counted) {
                tree.hops.push(Hop { ends: [from, to], link, counted, before });
            }
        }
    }

    /// Whether a hop ends a chain of the wanted kind, which removes one of the targets.
    fn completes(&self, tree: &Tree, last: &Hop, targets: &CandidateSet) -> bool {
        let [_, end] = last.ends;
        let digit = |vertex| self.graph.at(vertex).node.digit;
        last.counted == self.search.needed
            && self.graph.at(end).rules_out_any(targets)
            && match self.search.ends {
                Ends::SameDigit => digit(tree.start) == digit(end) && tree.start != end,
                Ends::Any => true,
                Ends::Joined => self.neighbours.weak.of(end).iter().any(|n| n.vertex == tree.start),
            }
    }

    /// The chain that ends with a hop, unless it uses something twice.
    fn chain(&self, tree: &Tree, last: &Hop) -> Option<Chain> {
        let hops = std::iter::successors(Some(last), |hop| tree.hops.get(usize::from(hop.before?)));
        let mut links = Vec::with_capacity(hops.clone().count());
        links.extend(hops.map(|hop| self.graph.link(hop.ends, hop.link)));
        links.reverse();
        // A chain that closes removes more as a loop, whichever kind was sought.
        let end = self.graph.at(last.ends[1]).node;
        let is_loop = end.cells.is_subset(self.graph.at(tree.start).rivals()[end.digit]);
        Some(Chain::new(links, is_loop)).filter(Chain::is_simple)
    }
}

/// Sets a bit, and returns whether it was clear.
#[inline]
fn is_new(seen: &mut u8, bit: u8) -> bool {
    std::mem::replace(seen, *seen | 1 << bit) != *seen
}
