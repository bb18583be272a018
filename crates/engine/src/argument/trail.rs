//! A chain of which every link has been found to hold.

use ninefold_step::Node;

use crate::structures::link::{Link, LinkKind};

/// Its links alternate, but either end may be weak.
#[derive(Clone, Default)]
pub(crate) struct Trail {
    pub nodes: Vec<Node>,
    /// What joins each node to the next: a strong link's kind, or none for a weak link.
    pub joints: Vec<Option<LinkKind>>,
}

impl From<Node> for Trail {
    fn from(first: Node) -> Self {
        Self { nodes: vec![first], joints: Vec::new() }
    }
}

impl Trail {
    #[must_use]
    pub fn then(&self, joint: Option<LinkKind>, node: Node) -> Self {
        let mut longer = self.clone();
        longer.joints.push(joint);
        longer.nodes.push(node);
        longer
    }

    /// # Panics
    /// If it has no node.
    pub fn last(&self) -> Node {
        self.nodes[self.joints.len()]
    }

    /// Whether its last link is strong. A lone node has none.
    pub fn ends_strong(&self) -> Option<bool> {
        self.joints.last().map(Option::is_some)
    }

    /// The first node, unless a strong link starts from it.
    pub fn lead(&self) -> Option<Node> {
        self.nodes.first().copied().filter(|_| self.joints.first().is_none_or(Option::is_none))
    }

    /// The strong ones.
    pub fn links(&self) -> Vec<Link> {
        let pairs = self.nodes.windows(2).zip(&self.joints);
        pairs.filter_map(|(pair, &kind)| Some(apart(Link::new(pair[0], pair[1], kind?)))).collect()
    }
}

/// The two arms of an Empty Rectangle are often both written with the cell where they cross.
fn apart(mut link: Link) -> Link {
    match link.kind {
        LinkKind::House(_) if link.to.cells.is_subset(link.from.cells) => {
            link.from.cells -= link.to.cells;
        }
        LinkKind::House(_) => link.to.cells -= link.from.cells,
        LinkKind::Cells(_) => {}
    }
    link
}
