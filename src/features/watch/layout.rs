//! Where the parts of a search tree go, in a square of 1,000 units that is stretched to fit.
//!
//! Down is the number of cells filled, so the solution is at the bottom. Across is the work lost:
//! a failed branch is a triangle as wide as its nodes, and the path goes on to the right of it.

use ninefold_protocol::{Branch, Fork, Snapshot};
use ninefold_step::grouped;

pub const SIZE: i32 = 1000;
const MARGIN: i32 = 25;
/// The failed branches share this, and untried digits have the rest.
const ROOM: u64 = 840;
/// Until so many nodes are lost, the tree grows wider. After that it is squeezed.
const FEWEST_TO_FILL: u64 = 60;
const LEAF_HEIGHT: i32 = 14;
const TWIG: i32 = 13;
/// The room that a character of a triangle's count takes in the smallest tree.
const CHARACTER: (i32, i32) = (40, 100);

/// The trees of a race have the same one, so that they can be compared by eye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    most_lost: u64,
    /// Every failed branch has this much besides its share, so that it is seen.
    least_width: u64,
    shared: u64,
}

/// Outlines are SVG path data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub path: String,
    pub deduced: String,
    /// To the failed branches, and to the digits that have yet to be tried.
    pub twigs: String,
    pub failed: String,
    pub nodes: Vec<Node>,
    /// Where the search is now.
    pub tip: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub first_move: u64,
    pub at: (i32, i32),
    /// Of its triangle. A node on the path has none.
    pub width: i32,
    pub height: i32,
    pub lost: u64,
}

impl Scale {
    pub fn of<'a>(searches: impl Iterator<Item = &'a Snapshot>) -> Self {
        let (mut most_lost, mut most_branches) = (FEWEST_TO_FILL, 1);
        for search in searches {
            let branches: usize = search.tree.iter().map(|fork| fork.failed.len()).sum();
            most_lost = most_lost.max(search.backtracks);
            most_branches = most_branches.max(branches as u64);
        }
        let least_width = (ROOM / 4 / most_branches).clamp(1, 12);
        Self { most_lost, least_width, shared: ROOM - least_width * most_branches }
    }

    fn width(self, branch: &Branch) -> i32 {
        (self.least_width + branch.nodes * self.shared / self.most_lost) as i32
    }
}

impl Layout {
    pub fn new(search: &Snapshot, scale: Scale) -> Self {
        let open_at_start = search.placed.len() + (!search.grid.filled()).len();
        let y = |depth: usize| {
            MARGIN + (SIZE - 2 * MARGIN) * depth as i32 / open_at_start.max(1) as i32
        };
        let mut layout = Self { tip: (2 * MARGIN, MARGIN), ..Self::default() };
        for fork in &search.tree {
            layout.deduce_to(y(fork.depth));
            layout.add_fork(fork, scale, y);
        }
        layout.deduce_to(y(search.placed.len()));
        layout
    }

    /// The node nearest to a point.
    pub fn node_near(&self, (x, y): (i32, i32)) -> Option<u64> {
        let distance = |node: &&Node| {
            let down = y.clamp(node.at.1, node.at.1 + node.height);
            let half = node.width * (down - node.at.1) / (2 * node.height).max(1);
            let across = x.clamp(node.at.0 - half, node.at.0 + half);
            (x - across).pow(2) + (y - down).pow(2)
        };
        self.nodes.iter().min_by_key(distance).map(|node| node.first_move)
    }

    /// The branch that lost the most, or else the last node.
    pub fn costliest(&self) -> Option<u64> {
        self.nodes.iter().max_by_key(|node| node.lost).map(|node| node.first_move)
    }

    /// The triangles that have room for their count, each with it.
    pub fn labelled(&self) -> impl Iterator<Item = (Node, String)> {
        self.nodes.iter().map(|&node| (node, short(node.lost))).filter(|(node, count)| {
            node.width >= CHARACTER.0 * (count.len() as i32).max(3) && node.height >= CHARACTER.1
        })
    }

    fn deduce_to(&mut self, y: i32) {
        if y > self.tip.1 {
            self.deduced += &format!("M{} {}V{y}", self.tip.0, self.tip.1);
            self.tip.1 = y;
        }
    }

    fn add_fork(&mut self, fork: &Fork, scale: Scale, y: impl Fn(usize) -> i32) {
        let from = format!("M{} {}L", self.tip.0, self.tip.1);
        let (mut x, top) = (self.tip.0, y(fork.depth + 1));
        for branch @ &Branch { first_move, nodes, deepest, .. } in &fork.failed {
            let (width, height) = (scale.width(branch), y(deepest) - top + LEAF_HEIGHT);
            let node = Node { first_move, at: (x + width / 2, top), width, height, lost: nodes };
            self.twigs += &format!("{from}{} {top}", node.at.0);
            self.failed += &node.outline();
            self.nodes.push(node);
            x += width;
        }
        if let Some(Branch { first_move, .. }) = fork.taken {
            self.path += &format!("{from}{x} {top}");
            self.nodes.push(Node { first_move, at: (x, top), width: 0, height: 0, lost: 0 });
            self.tip = (x, top);
        }
        for place in 1..=fork.untried.len() as i32 {
            self.twigs += &format!("{from}{} {top}", x + TWIG * (place + 1));
        }
    }
}

/// Such as "1,487", "52k" or "4.6M".
fn short(count: u64) -> String {
    match count {
        ..10_000 => grouped(count),
        10_000..1_000_000 => format!("{}k", count / 1000),
        _ => format!("{}.{}M", count / 1_000_000, count / 100_000 % 10),
    }
}

impl Node {
    pub fn outline(&self) -> String {
        let Self { at: (x, y), width, height, .. } = self;
        format!("M{x} {y}l{} {height}h-{width}z", width / 2)
    }
}
