//! The SVG layers, behind and in front of the cells.

use leptos::prelude::{Get, RwSignal};
use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit};
use ninefold_step::Shape;

use super::{
    Scene,
    geometry::{self, Arrow, MARK_RADIUS, Rectangle},
    role_class,
};
use crate::{
    html::{Element, View, live, svg, views},
    store::Slice,
};

const LINES: &str = "M100 0v900M200 0v900M400 0v900M500 0v900M700 0v900M800 0v900\
                     M0 100h900M0 200h900M0 400h900M0 500h900M0 700h900M0 800h900";
const BOX_LINES: &str = "M300 0v900M600 0v900M0 300h900M0 600h900M0 0h900v900H0Z";

fn layer(class: &str) -> Element {
    svg("svg").class(class).attr("viewBox", "0 0 900 900").decorative()
}

fn path(class: &str, outline: &str) -> Element {
    svg("path").class(class).attr("d", outline)
}

pub fn backdrop(Scene { shapes, lit, effects, .. }: &Scene) -> Element {
    let mut washes = svg("g");
    for shape in shapes.iter().chain(lit) {
        if let Shape::Houses(houses, role) = *shape {
            let bands = houses.iter().map(|house| geometry::around_cells(house.cells(), 0));
            washes =
                washes.children(bands.map(|band| rectangle(band, 0, "band", role_class(role))));
        }
    }
    washes = washes.children(tints(effects.eliminations.cells(), "struck"));
    for shape in shapes.iter().chain(lit) {
        if let Shape::Cells(cells, role) = *shape {
            washes = washes.children(tints(cells, role_class(role)));
        }
    }
    layer("backdrop")
        .child(washes.children(tints(effects.placements.cells(), "placed")))
        .child(path("lines", LINES))
        .child(path("box-lines", BOX_LINES))
}

/// A layer of their own, so that a new drawing does not lay out hundreds of digits again. Those at
/// one height share an element, which is far quicker to lay out than one for each.
pub fn candidates(scene: &Scene) -> Element {
    let mut lines: [(String, String, i32); 27] = Default::default();
    for candidate @ Candidate { cell, digit } in scene.candidates.iter() {
        let (digits, xs, height) = &mut lines[cell.row().offset() * 3 + digit.index() / 3];
        let (x, y) = geometry::centre(candidate);
        *digits += &digit.to_string();
        *xs += &format!("{x} ");
        *height = y;
    }
    let line = |(digits, xs, y): (String, String, i32)| {
        svg("text").attr("x", xs.trim_ascii_end()).attr("y", y).child(digits)
    };
    layer("overlay candidates").children(lines.map(line))
}

pub fn overlay(scene: Slice<Scene>, spotlight: RwSignal<CellSet>) -> Element {
    let pointed_at = move || {
        let cells = Some(spotlight.get()).filter(|cells| !cells.is_empty())?;
        Some(rectangle(geometry::around_cells(cells, 3), 8, "spotlight", ""))
    };
    layer("overlay").child(live(move || scene.with(argument))).child(live(pointed_at))
}

fn argument(scene: &Scene) -> View {
    let struck = scene.effects.eliminations.iter().map(|one| mark(one, "struck"));
    let placed = scene.effects.placements.iter().map(|one| mark(one, "placed"));
    views![
        drawing(scene, &scene.shapes).class(if scene.lit.is_empty() { "" } else { "dimmed" }),
        drawing(scene, &scene.lit),
        svg("g").children(struck).children(placed),
    ]
}

/// Groups, then arrows, then marks on top.
fn drawing(scene: &Scene, shapes: &[Shape]) -> Element {
    let mut marked = scene.effects.eliminations | scene.effects.placements;
    for shape in &scene.shapes {
        if let Shape::Marks(marks, _) = shape {
            marked |= marks.iter().copied().collect::<CandidateSet>();
        }
    }
    // A large digit sits where its cell's 5 would.
    let centres = CandidateSet::of(scene.digits.filled(), Digit::from_index(4));
    let shown = scene.candidates | centres;
    let (mut groups, mut arrows, mut marks) = (svg("g"), svg("g"), svg("g"));
    for shape in shapes {
        match *shape {
            Shape::Group(node, role) => {
                let outline = geometry::around_group(node);
                groups =
                    groups.child(rectangle(outline, MARK_RADIUS + 4, "group", role_class(role)));
            }
            Shape::Strong(from, to) | Shape::Weak(from, to) => {
                let class =
                    if matches!(shape, Shape::Weak(..)) { "link weak" } else { "link strong" };
                let route = Arrow::between(from, to, &shown, &marked);
                arrows = arrows.children(route.map(|route| arrow(route, class)));
            }
            Shape::Marks(ref candidates, role) => {
                marks = marks.children(candidates.iter().map(|&one| mark(one, role_class(role))));
            }
            _ => {}
        }
    }
    svg("g").child(groups).child(arrows).child(marks)
}

fn tints(cells: CellSet, colour: &'static str) -> impl Iterator<Item = Element> {
    cells
        .iter()
        .map(move |cell| rectangle(geometry::around_cells(cell.into(), 0), 0, "tint", colour))
}

fn rectangle(bounds: Rectangle, radius: i32, kind: &str, colour: &str) -> Element {
    svg("rect")
        .class(&format!("{kind} {colour}"))
        .attr("x", bounds.x)
        .attr("y", bounds.y)
        .attr("width", bounds.width)
        .attr("height", bounds.height)
        .attr("rx", radius)
}

fn mark(candidate: Candidate, colour: &str) -> Element {
    let (x, y) = geometry::centre(candidate);
    let stroke = (colour == "struck").then(|| path("", &format!("M{} {}l22-22", x - 11, y + 11)));
    svg("g")
        .class(&format!("mark {colour}"))
        .child(svg("circle").attr("cx", x).attr("cy", y).attr("r", MARK_RADIUS))
        .child(svg("text").attr("x", x).attr("y", y).child(candidate.digit.to_string()))
        .children(stroke)
}

fn arrow(route: Arrow, class: &str) -> Element {
    svg("g").class(class).child(path("shaft", &route.shaft())).child(path("head", &route.head()))
}
