use ninefold_grid::Digit;

use crate::{
    model::{Caption, Filter, InputMode, KeyPress, Model, Scene, Shortcut},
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
        Shortcut::workbench("F", "Filter: a digit then shows where it can go"),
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
    let candidates = model.game().setup().candidates() - scene.supposition.ruled_out;
    match model.activity().is_reasoning() {
        // Discs would be taken for part of the argument.
        true => in_force(model).draw_behind(candidates, scene),
        false => in_force(model).draw(candidates, scene),
    }
}

pub fn caption(model: &Model) -> Option<Caption> {
    let filter =
        Some(in_force(model)).filter(|it| !it.is_off() && model.input_mode == InputMode::Filter)?;
    let paragraphs = filter.words(model.game().setup().candidates(), model.game().marks());
    Some(Caption { title: None, paragraphs })
}
