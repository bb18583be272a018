//! The nodes of a position, and the links between them.

use std::cell::OnceCell;

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Position};
use ninefold_step::Node;

use super::{
    adjacency::{Adjacency, Edge, VertexIndex},
    almost_locked::AlmostLocked,
    link::{Link, LinkKind, house_links},
};

/// It keeps indices small. A puzzle has some hundreds.
const MOST_VERTICES: VertexIndex = 10_000;

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GraphKind {
    OneDigit,
    OneDigitGrouped,
    Cells,
    Plain,
    Grouped,
    Sets,
    All,
}

impl GraphKind {
    pub const COUNT: usize = Self::All as usize + 1;

    pub fn is_one_digit(self) -> bool {
        matches!(self, Self::OneDigit | Self::OneDigitGrouped)
    }

    pub fn has_sets(self) -> bool {
        matches!(self, Self::Sets | Self::All)
    }
}

pub(crate) struct Vertex {
    pub node: Node,
    /// The other places for its digit that it rules out.
    pub seers: CellSet,
    /// The other digits of its cell. A group has none.
    pub mates: DigitSet,
    /// Whether it has a strong link. If not, no chain can use it, and it gets no weak ones.
    is_linked: bool,
    /// The next vertex of its digit that starts in the same cell.
    next: Option<VertexIndex>,
}

impl Vertex {
    /// The live candidates that it rules out.
    pub fn rivals(&self) -> CandidateSet {
        let mut rivals = CandidateSet::of(self.node.cells, self.mates);
        rivals[self.node.digit] = self.seers;
        rivals
    }

    #[inline]
    pub fn rules_out_any(&self, targets: &CandidateSet) -> bool {
        self.seers.intersects(targets[self.node.digit])
            || self.mates.iter().any(|mate| targets[mate].intersects(self.node.cells))
    }
}

/// Most graphs hold no chain, and plain lists of links are enough to show it. So the links are
/// sorted by vertex only for a search.
pub(crate) struct Graph {
    pub vertices: Vec<Vertex>,
    /// Simplest first.
    pub strong: Vec<Edge>,
    pub weak: Vec<Edge>,
    /// Why each of the strong links is strong.
    kinds: Vec<LinkKind>,
    /// For each candidate, the first of the vertices that start with it.
    firsts: [Option<VertexIndex>; 729],
    neighbours: OnceCell<Neighbours>,
    /// The candidates that a chain of any length removes, computed on first use.
    pub removable: OnceCell<CandidateSet>,
}

pub(crate) struct Neighbours {
    pub strong: Adjacency,
    pub weak: Adjacency,
}

impl Graph {
    /// Links in houses are made only for `digits`, and links in almost locked sets only for `sets`.
    pub fn new(
        position: &Position,
        kind: GraphKind,
        digits: DigitSet,
        sets: &[AlmostLocked],
    ) -> Self {
        let vertices = 128 + 3 * sets.len();
        let mut graph = Self {
            vertices: Vec::with_capacity(vertices),
            strong: Vec::with_capacity(2 * vertices),
            weak: Vec::with_capacity(4 * vertices),
            kinds: Vec::with_capacity(2 * vertices),
            firsts: [None; 729],
            neighbours: OnceCell::new(),
            removable: OnceCell::new(),
        };
        if !kind.is_one_digit() {
            for cell in position.cells_with(2) {
                graph.add_cells(position, cell.into(), position.candidates(cell), |_| cell.peers());
            }
        }
        if !matches!(kind, GraphKind::Cells | GraphKind::Sets) {
            let allow_groups = !matches!(kind, GraphKind::OneDigit | GraphKind::Plain);
            for digit in digits {
                house_links(position, digit, allow_groups, |house, one, other| {
                    let mut end = |cells: CellSet| {
                        graph.vertex(position, Node { cells, digit }, cells.common_peers())
                    };
                    if let (Some(one), Some(other)) = (end(one), end(other)) {
                        graph.join([one, other], LinkKind::House(house));
                    }
                });
            }
        }
        for set in sets.iter().filter(|set| set.cells.single().is_none()) {
            graph.add_cells(position, set.cells, set.digits, |digit| set.seers(digit));
        }
        graph
            .add_weak_links(matches!(kind, GraphKind::Plain | GraphKind::Grouped | GraphKind::All));
        graph
    }

    pub fn at(&self, index: VertexIndex) -> &Vertex {
        &self.vertices[usize::from(index)]
    }

    /// The strong link with this index, taken from one of its ends to the other.
    pub fn link(&self, [from, to]: Edge, index: u32) -> Link {
        Link::new(self.at(from).node, self.at(to).node, self.kinds[index as usize])
    }

    pub fn neighbours(&self) -> &Neighbours {
        self.neighbours.get_or_init(|| Neighbours {
            strong: Adjacency::new(self.vertices.len(), &self.strong),
            weak: Adjacency::new(self.vertices.len(), &self.weak),
        })
    }

    fn add_cells(
        &mut self,
        position: &Position,
        cells: CellSet,
        digits: DigitSet,
        seers: impl Fn(Digit) -> CellSet,
    ) {
        let mut ends = [0; 9];
        let mut count = 0;
        for digit in digits {
            let node = Node { cells: cells & position.places(digit), digit };
            if let Some(end) = self.vertex(position, node, seers(digit)) {
                for &other in &ends[..count] {
                    self.join([other, end], LinkKind::Cells(cells));
                }
                ends[count] = end;
                count += 1;
            }
        }
    }

    /// The node's vertex, which is added if it is new. A node that rules nothing out gets no
    /// vertex.
    #[inline]
    fn vertex(&mut self, position: &Position, node: Node, seers: CellSet) -> Option<VertexIndex> {
        let seers = seers & position.places(node.digit);
        let mates = node.cells.single().map(|cell| position.candidates(cell).without(node.digit));
        let mates = mates.unwrap_or_default();
        if seers.is_empty() && mates.is_empty() {
            return None;
        }
        let start = Candidate::new(node.cells.first()?, node.digit);
        let mut alike = std::iter::successors(self.firsts[start.index()], |&it| self.at(it).next);
        if let Some(known) = alike.find(|&index| self.at(index).node.cells == node.cells) {
            return Some(known);
        }
        let index = Some(self.vertices.len() as VertexIndex).filter(|&it| it < MOST_VERTICES)?;
        let next = self.firsts[start.index()].replace(index);
        self.vertices.push(Vertex { node, seers, mates, is_linked: false, next });
        Some(index)
    }

    fn join(&mut self, ends: Edge, kind: LinkKind) {
        ends.iter().for_each(|&end| self.vertices[usize::from(end)].is_linked = true);
        self.strong.push(ends);
        self.kinds.push(kind);
    }

    /// Each vertex gets its links in the order of their other ends: by digit, and then as added.
    fn add_weak_links(&mut self, within_cells: bool) {
        let mut by_digit: [Vec<VertexIndex>; 9] =
            std::array::from_fn(|_| Vec::with_capacity(self.vertices.len() / 4));
        for (index, vertex) in (0..).zip(&self.vertices).filter(|(_, it)| it.is_linked) {
            by_digit[vertex.node.digit.index()].push(index);
        }
        // For each cell, the vertices of its lower digits.
        let mut in_cells = [([0; 9], 0); 81];
        // For each cell, the vertices of one digit that see it, with a bit for each of 64.
        let mut batches: Vec<[u64; 81]> = Vec::new();
        for indices in &by_digit {
            batches.clear();
            batches.resize(indices.len().div_ceil(64), [0; 81]);
            for (count, &index) in indices.iter().enumerate() {
                let Vertex { node, seers, .. } = *self.at(index);
                if within_cells && let Some(cell) = node.cells.single() {
                    let (mates, known) = &mut in_cells[cell.index()];
                    self.weak.extend(mates[..*known].iter().map(|&mate| [mate, index]));
                    mates[*known] = index;
                    *known += 1;
                }
                for (indices, seen_by) in indices[..count].chunks(64).zip(&batches) {
                    let mut rivals =
                        node.cells.iter().fold(!0, |all, it| all & seen_by[it.index()]);
                    while rivals != 0 {
                        self.weak.push([indices[rivals.trailing_zeros() as usize], index]);
                        rivals &= rivals - 1;
                    }
                }
                let seen_by = &mut batches[count / 64];
                seers.iter().for_each(|cell| seen_by[cell.index()] |= 1 << (count % 64));
            }
        }
    }
}
