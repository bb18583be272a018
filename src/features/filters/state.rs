use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, House};
use ninefold_step::{Role, Shape, Words, and, say};

use crate::{
    model::{Caption, Filter, InputMode, KeyPress, MarkLayout, Model, Scene, Shortcut},
    store::{Command, Feature},
};

/// The filter itself is in the model, since it is saved and the pad sets it too.
#[derive(Default)]
pub struct Filters;

#[derive(Clone)]
pub enum Action {
    /// Makes the digit keys choose the filter's digit.
    TakeKeys,
    Digit(Digit),
    TwoMarkCells,
    StrongLinks,
}

impl Feature for Filters {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::workbench("F", "Show: a digit then shows where it can go"),
        Shortcut::workbench("T, G", "Two-mark cells, or strong links"),
    ];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        model.stop_choosing();
        match action {
            Action::TakeKeys => model.input_mode = InputMode::Filter,
            Action::Digit(digit) => model.filter.toggle_digit(digit),
            Action::TwoMarkCells => model.filter.two_mark_cells ^= true,
            Action::StrongLinks => model.filter.strong_links ^= true,
        }
        Vec::new()
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        match press.name.as_str() {
            _ if !model.route().is_solver() || !model.has_workbench() => None,
            "f" if !model.activity().is_reasoning() => Some(Action::TakeKeys),
            "t" => Some(Action::TwoMarkCells),
            "g" => Some(Action::StrongLinks),
            _ => None,
        }
    }
}

fn in_force(model: &Model) -> Filter {
    if model.has_workbench() { model.filter } else { Filter::default() }
}

/// Draws on the player's own board.
pub fn draw(model: &Model, scene: &mut Scene) {
    let filter = in_force(model);
    let candidates = model.game().setup().candidates() - scene.supposition.ruled_out;
    if filter.two_mark_cells {
        scene.two_mark_cells = with_two(scene.candidates - scene.supposition.ruled_out);
    }
    if filter.strong_links {
        // A link needs both its ends on show, each in a place of its own.
        scene.layout = MarkLayout::Keypad;
        scene.links = links(&candidates, filter.digit).into_iter().map(|(_, ends)| ends).collect();
        scene.candidates |= scene.links.iter().flatten().copied().collect();
    }
    // Discs would be taken for part of an argument.
    if let Some(digit) = filter.digit.or(scene.picked).filter(|_| !model.activity().is_reasoning())
    {
        scene.pick_out(digit);
    }
    if let Some(digit) = filter.digit {
        scene.shapes.insert(0, Shape::cells(candidates[digit], Role::Fourth));
    }
}

fn with_two(marks: CandidateSet) -> CellSet {
    marks.cells().filter(|cell| marks.digits_in(cell).len() == 2)
}

/// The links of a digit or of all: each house in which one has just two places.
fn links(candidates: &CandidateSet, digit: Option<Digit>) -> Vec<(House, [Candidate; 2])> {
    let mut links: Vec<(House, [Candidate; 2])> = Vec::new();
    for digit in Digit::all().filter(|&it| digit.is_none_or(|only| only == it)) {
        for house in House::all() {
            let ends = (candidates[digit] & house.cells()).pair();
            let ends = ends.map(|cells| cells.map(|cell| Candidate::new(cell, digit)));
            links.extend(
                ends.filter(|ends| links.iter().all(|it| it.1 != *ends)).map(|it| (house, it)),
            );
        }
    }
    links
}

/// The filter in words, for those who cannot see it too.
pub fn caption(model: &Model) -> Option<Caption> {
    let filter =
        Some(in_force(model)).filter(|it| !it.is_off() && model.input_mode == InputMode::Filter)?;
    let candidates = model.game().setup().candidates();
    let listed = |what: Words, items: Vec<Words>| match items.is_empty() {
        true => say!("{what}: none.", what),
        false => say!("{what}: {items}.", what, items = and(items)),
    };
    let places = filter.digit.map(|digit| {
        listed(
            say!("Places for *{digit}*", digit),
            candidates[digit].iter().map(Words::from).collect(),
        )
    });
    let pairs = filter.two_mark_cells.then(|| {
        let cells = with_two(model.game().marks());
        listed(say!("Cells with two centre marks"), cells.iter().map(Words::from).collect())
    });
    let links = filter.strong_links.then(|| match filter.digit {
        None => say!("Each line is a strong link. Choose a digit to see just its own."),
        digit => {
            let houses = links(&candidates, digit).into_iter().map(|(house, _)| house.into());
            listed(say!("Its strong links"), houses.collect())
        }
    });
    Some(Caption {
        title: None,
        paragraphs: [links, places, pairs].into_iter().flatten().collect(),
    })
}
