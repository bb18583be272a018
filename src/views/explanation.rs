//! One step in words. Its cell names match the board's colours, and light it when pointed at.

use ninefold_grid::CellSet;
use ninefold_step::{Passage, Shape, Span, StepKind, Words};
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::{
    Icon,
    controls::{copy_button, plain_button},
};
use crate::{
    board::Scene,
    html::{Element, View, div, el, span, views},
    state::{Action, Move, Notation, Place, Purpose, Walk},
    store::Store,
};

const NAMED_CELLS: &str = "data-cells";

/// Turns words into views that are tied to the board.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub scene: &'a Scene,
    pub notation: Notation,
    /// What the passage at hand lights up.
    pub lit: &'a [Shape],
}

/// The cells whose name an event came from.
pub fn named_cells(event: &Event) -> Option<CellSet> {
    let name = event.target()?.dyn_into::<web_sys::Element>().ok()?;
    name.get_attribute(NAMED_CELLS)?.parse().ok()
}

impl Narrator<'_> {
    pub fn step(self, walk: &Walk) -> Option<View> {
        let (Place::Step(index), Some(step)) = (walk.place, walk.step()) else { return None };
        let badge = match step.kind {
            StepKind::Search => span("badge search").child("search, not logic"),
            _ => span("badge").child(Icon::Check).child("proof checked"),
        };
        let (number, count) = (index + 1, walk.solved.steps.len());
        let eyebrow = match walk.solved.purpose {
            Purpose::Example => "On the board".to_owned(),
            Purpose::Alternatives => format!("Possible step {number} of {count}"),
            Purpose::Hint if count == 1 => "Hint".to_owned(),
            _ => format!("Step {number} of {count}"),
        };
        Some(views![
            el("p").class("eyebrow").child(eyebrow).child(badge),
            (walk.solved.purpose != Purpose::Example).then(|| el("h3").child(&*step.name)),
            self.passages(&step.explanation.passages, &[], &walk.chosen),
            (step.kind == StepKind::Pattern).then(|| shorthand(step.notation())),
        ])
    }

    /// `within` leads to these passages, and `chosen` to the one that is open.
    fn passages(self, passages: &[Passage], within: &[usize], chosen: &[usize]) -> Vec<View> {
        let view = |(index, passage)| self.passage(passage, [within, &[index]].concat(), chosen);
        passages.iter().enumerate().map(view).collect()
    }

    fn passage(self, passage: &Passage, path: Vec<usize>, chosen: &[usize]) -> View {
        if !passage.has_view() {
            return self.paragraph(&passage.words).into();
        }
        let (is_chosen, has_details) = (chosen.starts_with(&path), !passage.details.is_empty());
        let details = (is_chosen && has_details)
            .then(|| div("details").children(self.passages(&passage.details, &path, chosen)));
        let store = Store::from_context();
        let button = plain_button()
            .class("passage")
            .attr(if has_details { "aria-expanded" } else { "aria-pressed" }, is_chosen)
            .on_click(move || store.send(Action::Walk(Move::Choose(path.clone()))));
        views![Narrator { lit: &passage.lit, ..self }.write(button, &passage.words), details]
    }

    pub fn paragraph(self, words: &Words) -> Element {
        self.write(el("p"), words)
    }

    /// Text and elements take turns, so that the next step can use the same nodes.
    fn write(self, mut parent: Element, words: &Words) -> Element {
        let mut text = String::new();
        for part in &words.0 {
            let element = match *part {
                Span::Stressed(ref words) => self.write(el("strong"), words),
                Span::Cell(cell) => self.name(part, cell.into()),
                Span::House(house) | Span::OpeningHouse(house) => self.name(part, house.cells()),
                _ => {
                    text += &part.to_string();
                    continue;
                }
            };
            parent = parent.child(std::mem::take(&mut text)).child(element);
        }
        parent.child(text)
    }

    fn name(self, name: &Span, cells: CellSet) -> Element {
        let class = match cells.single() {
            Some(cell) => format!("cell-name {}", self.scene.colour_of(cell, self.lit)),
            None => "house-name".to_owned(),
        };
        span(&class).attr(NAMED_CELLS, cells).child(self.notation.write(name))
    }
}

fn shorthand(line: String) -> Element {
    let code = el("code").child(&*line);
    let copy = copy_button("Copy notation", "quiet bare", Box::new(move || line.clone()));
    div("notation").child(code).child(copy)
}
