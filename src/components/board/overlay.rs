//! What lies in front of the cells: candidates, and the marks and arrows of an argument.

use leptos::prelude::*;
use ninefold_grid::{Candidate, CandidateSet, CellSet};
use ninefold_step::{Effects, Shape};

use super::geometry::{self, Arrow, MARK_RADIUS, MIDDLE, Rectangle};
use super::tiles::{Tile, Tiles};
use crate::model::{Colour, Scene};

/// A layer of their own, so that a new drawing does not lay out hundreds of digits again. Those at
/// one height share an element, which is far quicker to lay out than one for each.
#[component]
pub fn Candidates(
    candidates: Memo<CandidateSet>,
    #[prop(optional)] is_faded: bool,
) -> impl IntoView {
    let line = |TextLine { digits, xs, y }| view! { <text x=xs y=y>{digits}</text> };
    view! {
        <svg class="overlay candidates" class:faded=is_faded viewBox="0 0 900 900" aria-hidden="true">
            {move || (!candidates.read().is_empty()).then(|| text_lines(candidates.get()).map(line))}
        </svg>
    }
}

#[derive(Default)]
struct TextLine {
    digits: String,
    /// One for each digit.
    xs: String,
    y: i32,
}

/// Three lines for each row of cells.
fn text_lines(candidates: CandidateSet) -> [TextLine; 27] {
    let mut lines: [TextLine; 27] = Default::default();
    for candidate @ Candidate { cell, digit } in candidates.iter() {
        let line = &mut lines[cell.row().offset() * 3 + digit.index() / 3];
        let (x, y) = geometry::centre(candidate);
        line.xs += &format!("{}{x}", if line.digits.is_empty() { "" } else { " " });
        line.digits.push(digit.to_char());
        line.y = y;
    }
    lines
}

/// Strong links that belong to no argument, and so have no direction.
#[component]
pub fn Links(scene: Memo<Scene>) -> impl IntoView {
    let links = Memo::new(move |_| {
        scene.with(|it| (!it.links.is_empty()).then(|| (it.links.clone(), it.candidates)))
    });
    let lines = move || {
        let (links, shown) = links.get()?;
        let line = |&[from, to]: &[Candidate; 2]| {
            Arrow::between(from.into(), to.into(), &shown, &CandidateSet::EMPTY, CellSet::EMPTY)
        };
        Some(String::from_iter(links.iter().filter_map(line).map(|arrow| arrow.line())))
    };
    view! { <svg class="overlay links" viewBox="0 0 900 900" aria-hidden="true"><path d=lines /></svg> }
}

#[component]
pub fn Overlay(
    scene: Memo<Scene>,
    #[prop(optional)] spotlight: Option<ReadSignal<CellSet>>,
) -> impl IntoView {
    let drawings = move || {
        let scene = scene.read();
        let class = if scene.lit.is_empty() { "" } else { "dimmed" };
        view! {
            <Tiles tiles=Tile::all(&scene) />
            <g class=class><Figures drawing=Drawing::new(&scene.shapes, &scene) /></g>
            <g><Figures drawing=Drawing::new(&scene.lit, &scene) /></g>
            <g><Figures drawing=Drawing::of_effects(&scene) /></g>
        }
    };
    let pointed_at = move || {
        let cells = Some(spotlight?.get()).filter(|cells| !cells.is_empty())?;
        let bounds = geometry::around_cells(cells, 3);
        Some(view! { <Outline class="spotlight".to_owned() bounds radius=8 /> })
    };
    view! {
        <svg class="overlay" viewBox="0 0 900 900" aria-hidden="true">{drawings}{pointed_at}</svg>
    }
}

/// Shapes, with their places worked out.
#[derive(Default)]
struct Drawing {
    groups: Vec<(Rectangle, Colour)>,
    /// Each with its class.
    arrows: Vec<(Arrow, &'static str)>,
    marks: Vec<(Candidate, Colour)>,
    /// Placements that have their cell to themselves, and so are drawn large.
    answers: CandidateSet,
}

impl Drawing {
    fn new(shapes: &[Shape], scene: &Scene) -> Self {
        let mut marked =
            marked_by_shapes(scene) | scene.effects.eliminations | scene.effects.placements;
        let tiles = scene.supposition.placed().cells();
        let shown = scene.candidates | CandidateSet::of(scene.digits.filled(), MIDDLE);
        marked |= CandidateSet::of(tiles, MIDDLE);
        let arrow =
            |from, to, class| Some((Arrow::between(from, to, &shown, &marked, tiles)?, class));

        let mut drawing = Self::default();
        for shape in shapes {
            match *shape {
                Shape::Group(node, role) => {
                    drawing.groups.push((geometry::around_group(node), role.into()));
                }
                Shape::Strong(from, to) => drawing.arrows.extend(arrow(from, to, "link strong")),
                Shape::Weak(from, to) => drawing.arrows.extend(arrow(from, to, "link weak")),
                Shape::Marks(ref candidates, role) => {
                    let small = candidates.iter().filter(|one| !tiles.contains(one.cell));
                    drawing.marks.extend(small.map(|&one| (one, role.into())));
                }
                _ => {}
            }
        }
        drawing
    }

    fn of_effects(scene: &Scene) -> Self {
        let Effects { placements, eliminations } = scene.effects;
        let small = scene.candidates | scene.corner_marks | eliminations | marked_by_shapes(scene);
        let is_alone = |one: &Candidate| small.digits_in(one.cell).is_empty();
        let answers: CandidateSet = placements.iter().filter(is_alone).collect();
        let struck = eliminations.iter().map(|one| (one, Colour::Struck));
        let placed = (placements - answers).iter().map(|one| (one, Colour::Placed));
        Self { marks: struck.chain(placed).collect(), answers, ..Self::default() }
    }
}

fn marked_by_shapes(scene: &Scene) -> CandidateSet {
    let marks = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Marks(marks, _) => Some(marks),
        _ => None,
    });
    marks.flatten().copied().collect()
}

/// Groups, then arrows, then marks on top.
#[component]
fn Figures(drawing: Drawing) -> impl IntoView {
    let group = |(bounds, colour): (Rectangle, Colour)| {
        view! { <Outline class=format!("group {}", colour.class()) bounds radius=MARK_RADIUS + 4 /> }
    };
    let arrow = |(arrow, class): (Arrow, &'static str)| {
        view! {
            <g class=class>
                <path class="shaft" d=arrow.shaft() />
                <path class="head" d=arrow.head() />
            </g>
        }
    };
    let mark = |(candidate, colour)| view! { <Mark candidate colour /> };
    let answer = |candidate: Candidate| {
        let (x, y) = geometry::centre(candidate);
        let (to_x, to_y) = geometry::centre(Candidate::new(candidate.cell, MIDDLE));
        let transform = format!("translate({to_x} {to_y}) scale(2.4) translate(-{x} -{y})");
        view! { <g transform=transform><Mark candidate colour=Colour::Placed /></g> }
    };
    view! {
        {drawing.groups.into_iter().map(group).collect_view()}
        {drawing.arrows.into_iter().map(arrow).collect_view()}
        {drawing.marks.into_iter().map(mark).collect_view()}
        {drawing.answers.iter().map(answer).collect_view()}
    }
}

#[component]
fn Outline(class: String, bounds: Rectangle, radius: i32) -> impl IntoView {
    let Rectangle { x, y, width, height } = bounds;
    view! { <rect class=class x=x y=y width=width height=height rx=radius /> }
}

#[component]
fn Mark(candidate: Candidate, colour: Colour) -> impl IntoView {
    let (x, y) = geometry::centre(candidate);
    let stroke = matches!(colour, Colour::Struck | Colour::Off)
        .then(|| format!("M{} {}l22-22", x - 11, y + 11));
    view! {
        <g class=format!("mark {}", colour.class())>
            <circle cx=x cy=y r=MARK_RADIUS />
            <text x=x y=y>{candidate.digit.to_char()}</text>
            {stroke.map(|stroke| view! { <path d=stroke /> })}
        </g>
    }
}
