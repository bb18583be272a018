//! A chain that is unfinished or broken: its drawing, its notation and how far it has got.

use super::the_node;
use crate::{
    argument::trail::Trail,
    structures::link::LinkKind,
    wording::{
        chains::{eureka, links::marked},
        prelude::*,
        sets::SetView,
    },
};

impl Trail {
    /// `rest` are nodes after it, whose links are written as if they went on alternating.
    pub(crate) fn notation(&self, position: &Position, rest: &[Node]) -> String {
        let mut text = eureka::write(self.lead(), &self.links(), position);
        let weak_end = (self.ends_strong() == Some(false)).then(|| self.last());
        let mut is_strong = self.joints.is_empty();
        for node in weak_end.iter().chain(rest) {
            if !text.is_empty() {
                text += if is_strong { " = " } else { " - " };
                is_strong = !is_strong;
            }
            text += &format!("{}{}", node.digit, eureka::place(node.cells));
        }
        text
    }

    pub(super) fn picture(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let mut sets = 0..;
        for (index, &node) in self.nodes.iter().enumerate() {
            let Some(before) = index.checked_sub(1) else {
                shapes.extend(marked(node, Role::Primary));
                continue;
            };
            let (from, joint) = (self.nodes[before], self.joints[before]);
            if let Some(LinkKind::Cells(cells)) =
                joint.filter(|_| (from.cells | node.cells).len() > 1)
            {
                shapes.extend(sets.next().map(|index| SetView::whole(cells, index).tint()));
            }
            let (arrow, role) = match joint {
                Some(_) => (Shape::strong(from, node), Role::On),
                None => (Shape::weak(from, node), Role::Primary),
            };
            shapes.extend([arrow].into_iter().chain(marked(node, role)));
        }
        shapes
    }

    /// What the links so far show.
    pub(super) fn standing(&self) -> Words {
        let links = self.links();
        let (Some(first), Some(last)) = (links.first(), links.last()) else {
            return say!("It has no strong link yet.");
        };
        let (first, last) = (first.from, last.to);
        if first.cells.len() == 1 && first.cells == last.cells && first.digit != last.digit {
            let digits = or(DigitSet::from([first.digit, last.digit]));
            return say!("It shows that {cell} is {digits}.", cell = first.cells, digits);
        }
        match first.digit == last.digit {
            true => say!(
                "It shows that {claim}.",
                claim = one_is(first.cells | last.cells, first.digit)
            ),
            false => say!(
                "It shows that {one}, or else {other}.",
                one = one_is(first.cells, first.digit),
                other = one_is(last.cells, last.digit),
            ),
        }
    }

    /// For a chain that removes nothing.
    pub(super) fn progress(&self) -> Words {
        let Some(&last) = self.nodes.last() else { return Words::default() };
        match self.ends_strong() {
            None => say!("It starts at {last}. A *strong link* comes next.", last = the_node(last)),
            Some(false) => say!("A *strong link* from {last} comes next.", last = the_node(last)),
            Some(true) => {
                self.standing().then(say!("That rules nothing out yet. A *weak link* comes next."))
            }
        }
    }
}
