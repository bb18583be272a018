//! The nodes of a position, and the links between them.

use std::cell::OnceCell;

use ninefold_grid::{CandidateSet, CellSet, DigitSet, Position};
use ninefold_step::Node;

use super::{
    almost_locked::AlmostLocked,
    link::{Link, LinkKind, house_links, rivals},
};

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
    /// The live candidates that the node rules out.
    pub rivals: CandidateSet,
    pub strong: Vec<(usize, LinkKind)>,
    pub weak: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Graph {
    pub vertices: Vec<Vertex>,
    by_digit: [Vec<(CellSet, usize)>; 9],
    /// The candidates that a chain of any length removes, computed on first use.
    pub removable: OnceCell<CandidateSet>,
}

impl Graph {
    /// Links in houses are made only for `digits`, and links in almost locked sets only for `sets`.
    pub fn new(
        position: &Position,
        kind: GraphKind,
        digits: DigitSet,
        sets: &[AlmostLocked],
    ) -> Self {
        let mut graph = Self { vertices: Vec::with_capacity(512), ..Self::default() };
        if !kind.is_one_digit() {
            for cell in position.cells_with(2) {
                graph.add_cells(position, cell.into());
            }
        }
        if !matches!(kind, GraphKind::Cells | GraphKind::Sets) {
            let allow_groups = !matches!(kind, GraphKind::OneDigit | GraphKind::Plain);
            for digit in digits {
                house_links(position, digit, allow_groups, |house, one, other| {
                    let ends =
                        [one, other].map(|cells| graph.vertex(position, Node { cells, digit }));
                    if let [Some(one), Some(other)] = ends {
                        graph.join(one, other, LinkKind::House(house));
                    }
                });
            }
        }
        for set in sets.iter().filter(|set| set.cells.len() > 1) {
            graph.add_cells(position, set.cells);
        }
        graph
            .add_weak_links(matches!(kind, GraphKind::Plain | GraphKind::Grouped | GraphKind::All));
        graph
    }

    pub fn link(&self, from: usize, to: usize, kind: LinkKind) -> Link {
        Link::new(self.vertices[from].node, self.vertices[to].node, kind)
    }

    fn add_cells(&mut self, position: &Position, cells: CellSet) {
        let mut ends = [0; 9];
        let mut count = 0;
        for digit in position.candidates_in(cells) {
            let node = Node { cells: cells & position.places(digit), digit };
            if let Some(end) = self.vertex(position, node) {
                ends[..count]
                    .iter()
                    .for_each(|&other| self.join(other, end, LinkKind::Cells(cells)));
                ends[count] = end;
                count += 1;
            }
        }
    }

    /// The node's vertex, which is added if it is new. A node that rules nothing out gets no
    /// vertex.
    fn vertex(&mut self, position: &Position, node: Node) -> Option<usize> {
        if node.cells.single().is_none()
            && !node.cells.common_peers().intersects(position.places(node.digit))
        {
            return None;
        }
        let known = &mut self.by_digit[node.digit.index()];
        if let Some(&(_, index)) = known.iter().find(|(cells, _)| *cells == node.cells) {
            return Some(index);
        }
        let rivals = rivals(node) & *position.all_candidates();
        (!rivals.is_empty()).then(|| {
            known.push((node.cells, self.vertices.len()));
            self.vertices.push(Vertex {
                node,
                rivals,
                strong: Vec::with_capacity(8),
                weak: Vec::with_capacity(16),
            });
            self.vertices.len() - 1
        })
    }

    /// Links are added simplest first, so a second link between the same nodes is ignored.
    fn join(&mut self, one: usize, other: usize, kind: LinkKind) {
        if self.vertices[one].strong.iter().all(|&(known, _)| known != other) {
            self.vertices[one].strong.push((other, kind));
            self.vertices[other].strong.push((one, kind));
        }
    }

    fn add_weak_links(&mut self, within_cells: bool) {
        for vertex in &mut self.vertices {
            let digits =
                if within_cells { vertex.rivals.digits() } else { vertex.node.digit.into() };
            for digit in digits {
                let ruled_out = vertex.rivals[digit];
                let nodes = self.by_digit[digit.index()].iter();
                let rivals = nodes.filter(|(cells, _)| cells.is_subset(ruled_out));
                vertex.weak.extend(rivals.map(|&(_, index)| index));
            }
        }
    }
}
