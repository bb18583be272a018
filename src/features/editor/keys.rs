use super::action::Action;
use crate::model::{Activity, InputMode, KeyPress, Model, Paint, Shortcut};

pub const SHORTCUTS: &[Shortcut] = &[
    Shortcut::editing("Arrows", "Move on the board"),
    Shortcut::editing("C, D, M", "Write clues, your own digits, or pencil marks"),
    Shortcut::editing("1 to 9", "Enter a digit; after a clue, move on"),
    Shortcut::editing("0 . , Space", "Leave a blank"),
    Shortcut::editing("A", "Auto marks, on or off"),
    Shortcut::editing("Delete", "Empty the cell"),
    Shortcut::editing("Ctrl/⌘ Z", "Undo; with Shift, redo"),
    Shortcut::workbench("X, V", "Write corner marks, or colours"),
    Shortcut::workbench("Shift 1 to 9", "A corner mark; among colours, the digit to colour"),
    Shortcut::workbench("Ctrl/⌘ 1 to 9", "A centre mark"),
    Shortcut::workbench("Shift Arrows", "Select several cells; Ctrl/⌘ A selects all"),
    Shortcut::workbench("U, E", "Select many, or digit first; Enter then taps a cell"),
];

pub fn action(press: &KeyPress, model: &Model) -> Option<Action> {
    let mode = model.input_mode;
    let is_playing = *model.activity() == Activity::Playing;
    let arrow = || press.cell_beside(model.cursor).map(Action::Select);
    Some(match press.name.as_str() {
        _ if !model.route().is_solver() => return None,
        _ if model.activity().is_reasoning() => return arrow(),
        "ctrl+z" if !press.shift => Action::Undo,
        "ctrl+z" | "ctrl+y" => Action::Redo,
        _ if model.activity().is_reviewing() => {
            return arrow().filter(|_| press.is_on_board || model.playback().is_none());
        }
        // Among steps, it takes a deliberate move to the board to write on it.
        _ if model.playback().is_some() && !press.is_on_board => return None,
        // The board of a solution is not the player's.
        _ if model.activity().place_in_solution().is_some() => return arrow(),
        "a" => Action::ToggleAutomaticMarks,
        "c" => Action::SetMode(InputMode::Clues),
        "d" => Action::SetMode(InputMode::Digits),
        "m" => Action::SetMode(InputMode::Marks),
        "delete" => Action::Delete,
        "backspace" => Action::Backspace,
        "0" | "." | "," => Action::Type(None),
        " " if mode == InputMode::Clues && is_playing => Action::Type(None),
        _ => model
            .has_workbench()
            .then(|| of_tools(press, model))
            .flatten()
            .or_else(|| of_digit(press, model))
            .or_else(arrow)?,
    })
}

fn of_tools(press: &KeyPress, model: &Model) -> Option<Action> {
    let is_painting = model.input_mode == InputMode::Colours;
    Some(match (press.name.as_str(), press.digit()) {
        ("x", _) => Action::SetMode(InputMode::Corner),
        ("v", _) => Action::SetMode(InputMode::Colours),
        ("u", _) => Action::ToggleSelectMany,
        ("e", _) => Action::ToggleDigitFirst,
        ("ctrl+a", _) if press.is_on_board => Action::SelectAll,
        ("enter", _) if press.is_on_board => Action::Tap(model.cursor.into()),
        (_, Some(digit)) if is_painting && press.shift => Action::Type(Some(digit)),
        (_, Some(digit)) if is_painting => Action::Paint(Paint::on_key(digit)?),
        (_, Some(digit)) if press.shift => Action::Write(digit, InputMode::Corner),
        _ if press.shift => Action::Extend(press.cell_beside(model.cursor)?),
        _ => return None,
    })
}

/// Without the workbench, a layout that needs Shift for its digits must still be able to type one.
fn of_digit(press: &KeyPress, model: &Model) -> Option<Action> {
    let is_playing = model.input_mode != InputMode::Clues;
    Some(match (press.ctrl_digit(), press.digit()) {
        (Some(digit), _) if is_playing => Action::Write(digit, InputMode::Marks),
        (_, Some(digit)) if is_playing && press.shift && !press.is_shifted_digit => {
            Action::Write(digit, InputMode::Corner)
        }
        (_, digit) => Action::Type(Some(digit?)),
    })
}
