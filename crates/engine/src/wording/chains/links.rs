//! The lines for each strong link: why its start is false, and why its end is then true.

use crate::{
    structures::link::{Link, LinkKind, rivals},
    techniques::chains::chain::Chain,
    wording::{prelude::*, sets::SetView},
};

/// A link, with its almost locked set if it has one.
pub(in crate::wording) type Hop = (Link, Option<SetView>);

pub(super) fn hops(chain: &Chain, position: &Position, effects: &Effects) -> Vec<Hop> {
    let mut indices = 0..;
    let mut view = |link: Link| {
        let (cells, index) = (link.set()?, indices.next()?);
        // Where a loop makes use of a set's other digits, no other view of it will do.
        let is_used_whole = chain.locked_nodes(position).any(|(locked, node)| {
            locked.kind == link.kind && rivals(node).intersects(&effects.eliminations)
        });
        // Told by cells that another link uses or the step clears, the chain would seem to go in a circle.
        let others = chain.links.iter().filter(|&&other| other != link);
        let linked: CellSet = others.map(|other| other.from.cells | other.to.cells).collect();
        let elsewhere = linked | effects.eliminations.cells();
        let smallest = SetView::smallest(position, cells, [link.from.digit, link.to.digit], index);
        let is_whole = is_used_whole || smallest.rest().intersects(elsewhere);
        Some(if is_whole { SetView::whole(cells, index) } else { smallest })
    };
    chain.links.iter().map(|&link| (link, view(link))).collect()
}

/// `previous` is the node that is weakly linked to the first. The links' starts have the `role`.
pub(in crate::wording) fn picture(
    hops: &[Hop],
    mut previous: Option<Node>,
    role: Role,
) -> Vec<Shape> {
    let mut picture = Vec::new();
    for &(link, set) in hops {
        // The first end of an open chain is false only by supposition.
        let role = if previous.is_some() { role } else { Role::Primary };
        picture.extend(set.map(|set| set.tint()));
        let link = widened(link, previous);
        let previous = previous.replace(link.to);
        // The arrows go where the words do.
        let Some(cell) = set.and_then(|set| set.rest().single()) else {
            picture.extend(shapes(link, previous, role));
            continue;
        };
        let [on, off] = [link.from, link.to].map(|end| Node { cells: cell.into(), ..end });
        picture.extend(shapes(Link { to: on, ..link }, previous, role));
        picture.extend(shapes(Link { from: off, ..link }, Some(on), Role::Off));
    }
    picture
}

/// Follows links, and keeps to what the supposition has already put on the board.
pub(in crate::wording) struct Walk<'a> {
    position: &'a Position,
    /// What was last found true.
    pub reached: Option<Node>,
    gone: CandidateSet,
    pub lines: Vec<Passage>,
}

impl<'a> Walk<'a> {
    /// From a node that is true, or else from the supposition that the first link's start is false.
    pub fn along(
        position: &'a Position,
        start: Option<Node>,
        hops: impl IntoIterator<Item = Hop>,
    ) -> Self {
        let gone = start.map(rivals).unwrap_or_default();
        let mut walk = Self { position, reached: start, gone, lines: Vec::new() };
        hops.into_iter().for_each(|hop| walk.take(hop));
        walk
    }

    fn take(&mut self, (link, set): Hop) {
        let previous = self.reached;
        let Link { from, to, kind } = widened(link, previous);
        self.gone |= from.candidates();
        let mut lit = marked(from, Role::Off);
        if let Some(before) = previous {
            lit.extend(marked(before, Role::On).into_iter().chain([Shape::weak(before, from)]));
        }
        let opening = Passage { is_sequel: previous.is_some(), ..lead(from, previous).into() };
        let mut line = opening.supposing(Claim::ruled_out(from.candidates())).lighting(lit);

        let left = to.cells - self.gone[to.digit];
        let reached = if left.is_empty() { to } else { Node { cells: left, ..to } };
        let result = match (set, kind) {
            (Some(set), _) => {
                self.lines.extend([line, set.loses(self.position, from.digit, to.digit)]);
                line = Passage::default().adding([]).lighting([set.tint()]);
                match set.is_whole() && link.set() == Some(reached.cells) {
                    true => say!("So one of them is {digit}.", digit = to.digit),
                    false => narrowed(set.places(to), to, reached),
                }
            }
            (None, LinkKind::Cells(_)) => {
                say!("Its only other candidate is {digit}, so it is {digit}.", digit = to.digit)
            }
            (None, LinkKind::House(house)) => {
                line.lit.extend([Shape::house(house, Role::Primary), Shape::strong(from, reached)]);
                narrowed(other_places(house, to), to, reached)
            }
        };
        line.words = line.words.then(result);
        self.lines.push(line.supposing(forced(reached)).lighting(marked(reached, Role::On)));
        self.gone |= rivals(reached);
        self.reached = Some(reached);
    }
}

/// The link, with every place in its house that the node before rules out counted in its start.
fn widened(link: Link, previous: Option<Node>) -> Link {
    let Link { from, to, kind } = link;
    let seen = previous
        .filter(|before| before.digit == to.digit)
        .map(|before| rivals(before)[to.digit] & to.cells);
    match (kind, seen) {
        (LinkKind::House(_), Some(seen)) if seen != to.cells => Link::new(
            Node { cells: from.cells | seen, ..from },
            Node { cells: to.cells - seen, ..to },
            kind,
        ),
        _ => link,
    }
}

/// A group is true as a whole, so it puts no digit on the board.
pub(super) fn forced(node: Node) -> Option<Claim> {
    node.single().map(Claim::Forced)
}

fn lead(from: Node, previous: Option<Node>) -> Words {
    let Node { cells, digit } = from;
    let Some(previous) = previous else {
        return say!("Suppose {none}.", none = none_is(cells, digit));
    };
    if previous.digit != digit {
        return say!("As {cells} is {own}, it is not {digit}.", cells, own = previous.digit, digit);
    }
    say!(
        "{cells_see} {seen}, so {they_are} not {digit}.",
        cells_see = see(cells),
        seen = match previous.cells.len() {
            1 => say!("the {digit} in {cell}", digit, cell = previous.cells),
            count => say!("{all} of {cells}", all = all(count), cells = previous.cells),
        },
        they_are = plural(cells.len(), "it is", "they are"),
        digit,
    )
}

fn other_places(house: House, Node { cells, digit }: Node) -> Words {
    let places = plural(cells.len(), "place", "places");
    let are = plural(cells.len(), "is", "are");
    say!(
        "the only other {places} for {digit} in {house} {are} {cells}",
        places,
        digit,
        house,
        are,
        cells
    )
}

/// From a sentence that names some `places`, to those of them that are `left`.
fn narrowed(sentence: Words, places: Node, left: Node) -> Words {
    let lost = places.cells - left.cells;
    let held = one_is(left.cells, left.digit);
    match lost.len() {
        0 if left.cells.len() > 1 => {
            say!("{sentence}, so one of those is {digit}.", sentence, digit = left.digit)
        }
        0 => say!("{sentence}, so {held}.", sentence, held),
        count => say!(
            "{sentence}. But {lost} {have} already lost {its} {digit}, so {held}.",
            sentence,
            lost,
            have = plural(count, "has", "have"),
            its = plural(count, "its", "their"),
            digit = left.digit,
            held,
        ),
    }
}

fn shapes(link: Link, previous: Option<Node>, start: Role) -> Vec<Shape> {
    let mut shapes = vec![Shape::strong(link.from, link.to)];
    shapes.extend(previous.map(|before| Shape::weak(before, link.from)));
    shapes.extend(marked(link.from, start).into_iter().chain(marked(link.to, Role::On)));
    shapes
}

/// Its candidates, and a capsule round them if they are a group.
pub(in crate::wording) fn marked(node: Node, role: Role) -> Vec<Shape> {
    let capsule = (node.cells.common_houses().len() == 2).then_some(Shape::Group(node, role));
    [Shape::marks(node.candidates(), role)].into_iter().chain(capsule).collect()
}

pub(super) fn holds(node: Node) -> Words {
    one_is(node.cells, node.digit)
}
