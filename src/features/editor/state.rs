use ninefold_grid::{Cell, CellSet, Digit, Setup};

use super::{action::Action, keys, selection::Selection, writing};
use crate::{
    model::{Event, Game, InputMode, KeyPress, Model, Paint, Scene, Shortcut, Tap},
    store::{Command, Feature},
};

const LAST_CELL: Cell = Cell::from_index(80);

#[derive(Default)]
pub struct Editor {
    selection: Selection,
    /// The digit that is picked out all over the board. With digit first, a tap writes it.
    highlight: Option<Digit>,
    /// The digit whose marks take a colour, in place of whole cells.
    coloured: Option<Digit>,
    /// With digit first, the colour that a tap gives.
    brush: Option<Paint>,
    /// The cell of the last clue, for as long as typing has gone on without a break.
    last_typed: Option<Cell>,
    /// Whether the last action was an Undo that went back to another game.
    has_returned: bool,
}

impl Feature for Editor {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = keys::SHORTCUTS;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        let writes_clues = model.input_mode == InputMode::Clues;
        let last_typed = self.last_typed.take();
        let game = model.games.id();
        let is_undo = matches!(action, Action::Undo);
        if !matches!(action, Action::Undo | Action::Redo | Action::Reset) {
            model.stop_choosing();
        }
        match action {
            Action::Focus(cell) => self.move_to(cell, last_typed, model),
            Action::Select(cell) => {
                self.move_to(cell, last_typed, model);
                if !self.selection.is_collecting() {
                    self.selection.set(cell.into());
                }
            }
            Action::Tap(tap) => {
                self.move_to(tap.cell, last_typed, model);
                self.tap(tap, model);
            }
            Action::Extend(cell) => {
                let cells = self.selected(model).with(cell);
                self.move_to(cell, last_typed, model);
                self.selection.set(cells);
            }
            Action::Drag { cell, adds } => {
                self.move_to(cell, last_typed, model);
                match adds || self.selection.keeps_cells() {
                    true => self.selection.add(cell),
                    false => self.selection.set(cell.into()),
                }
            }
            Action::SelectAll => {
                self.move_to(model.cursor, last_typed, model);
                self.selection.set(CellSet::ALL);
            }
            Action::ToggleSelectMany => self.selection.toggle_collecting(model.cursor),
            Action::ToggleDigitFirst => model.change_settings(|it| it.digit_first ^= true),
            Action::SetMode(mode) => model.input_mode = mode,
            Action::Type(_) | Action::Backspace | Action::Delete if writes_clues => {
                self.type_clue(&action, last_typed, model);
            }
            Action::Type(Some(digit)) => self.press(digit, model),
            Action::Write(digit, mode) => self.write(digit, mode, model),
            Action::Paint(paint) if self.holds_keys(model) => {
                // A wide screen shows the colours in every mode.
                let was_down = model.input_mode == InputMode::Colours && self.brush == Some(paint);
                self.brush = (!was_down).then_some(paint);
                model.input_mode = InputMode::Colours;
            }
            Action::Paint(paint) => {
                writing::paint(paint, self.coloured(model), self.cells(model), model);
            }
            Action::ClearColours => {
                model.play(|game| game.change_colours(|it| *it = Default::default()));
            }
            Action::Type(None) | Action::Delete | Action::Backspace => {
                self.highlight = self.highlight.filter(|_| model.is_digit_first());
                writing::erase(model.input_mode, self.cells(model), model);
            }
            Action::ToggleAutomaticMarks => {
                model.play(|game| game.set_automatic_marks(!game.has_automatic_marks()));
            }
            Action::SetRule(rule) => model.play(|game| game.set_rule(rule)),
            Action::Clear => {
                model.load(Setup::default().into());
                model.stop_choosing();
            }
            Action::LoadExample => model.load_puzzle(Game::example().setup()),
            Action::Undo => model.undo(),
            Action::Redo => model.redo(),
            Action::Play => model.stop_writing_clues(),
            Action::Reset => *self = Self::default(),
        }
        self.has_returned = is_undo && model.games.id() != game;
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        (*event == Event::GameLoaded).then_some(Action::Reset)
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        keys::action(press, model)
    }
}

impl Editor {
    fn move_to(&mut self, cell: Cell, last_typed: Option<Cell>, model: &mut Model) {
        // The focus follows the cursor, and reports the cell that typing has moved it to.
        self.last_typed = last_typed.filter(|&last| last != cell && cell == model.cursor);
        if last_typed == Some(LAST_CELL) && cell != LAST_CELL {
            model.stop_writing_clues();
        }
        self.selection.focus(model.cursor, cell);
        model.cursor = cell;
        if !model.is_digit_first() {
            self.highlight = model.game().digits()[cell].or(self.highlight);
        }
    }

    fn tap(&mut self, tap: Tap, model: &mut Model) {
        let Tap { cell, adds, .. } = tap;
        if model.activity().is_reasoning() || model.activity().is_reviewing() {
            self.selection.set(cell.into());
            return model.raise(Event::BoardTapped(tap));
        }
        if model.has_workbench() && (adds || self.selection.keeps_cells()) {
            model.cursor = self.selection.toggle(cell);
            return;
        }
        self.selection.set(cell.into());
        if !self.holds_keys(model) || model.playback().is_some() {
            return;
        }
        let shown = model.game().digits()[cell];
        let is_own = model.game().setup().placed().contains(cell);
        match (model.input_mode, self.highlight, self.brush) {
            (InputMode::Colours, _, Some(brush)) => {
                writing::paint(brush, self.coloured, cell.into(), model);
            }
            (InputMode::Colours | InputMode::Filter, ..) => {}
            (mode @ InputMode::Digits, Some(digit), _) if is_own && shown == Some(digit) => {
                self.write(digit, mode, model);
            }
            // A filled cell hands its digit over, and is never written on by a stray tap.
            _ if shown.is_some() => self.highlight = shown,
            (mode, Some(digit), _) => self.write(digit, mode, model),
            _ => {}
        }
    }

    /// What a digit's key does, in any mode but that of clues.
    fn press(&mut self, digit: Digit, model: &mut Model) {
        let toggled = |held: Option<Digit>| Some(digit).filter(|_| held != Some(digit));
        match model.input_mode {
            InputMode::Filter => model.filter.toggle_digit(digit),
            InputMode::Colours => self.coloured = toggled(self.coloured),
            _ if self.holds_keys(model) => self.highlight = toggled(self.highlight),
            mode => self.write(digit, mode, model),
        }
    }

    fn write(&mut self, digit: Digit, mode: InputMode, model: &mut Model) {
        self.highlight = Some(digit);
        writing::write(digit, mode, self.cells(model), model);
    }

    fn type_clue(&mut self, action: &Action, last_typed: Option<Cell>, model: &mut Model) {
        let cell = model.cursor;
        match *action {
            Action::Type(_) if last_typed == Some(cell) => {
                self.last_typed = last_typed;
                model.messages.complain("That was the last cell.");
            }
            Action::Type(_) if model.game().setup().placed().contains(cell) => {
                model.messages.complain("That digit is your own. Erase it to put a clue there.");
            }
            Action::Type(digit) => {
                model.play(|game| game.set_clue(cell, digit));
                self.last_typed = Some(cell);
                model.cursor = Cell::from_index((cell.index() + 1).min(80));
            }
            Action::Backspace => {
                let cell = last_typed.unwrap_or(cell);
                model.cursor = cell;
                self.last_typed =
                    last_typed.and_then(|cell| cell.index().checked_sub(1)).map(Cell::from_index);
                model.play(|game| game.set_clue(cell, None));
            }
            _ if last_typed.is_some() && model.game().digits()[cell].is_none() => {
                model.messages.complain("That cell is empty. Undo takes back the last clue.");
            }
            _ => model.play(|game| game.set_clue(cell, None)),
        }
    }

    /// The cells to write to now.
    fn cells(&mut self, model: &Model) -> CellSet {
        self.selection.spend();
        self.selected(model)
    }

    fn selected(&self, model: &Model) -> CellSet {
        if model.has_workbench() { self.selection.cells(model.cursor) } else { model.cursor.into() }
    }

    /// Whether a key stays down for the cells that are tapped next. Several cells that are selected
    /// take it at once.
    pub(super) fn holds_keys(&self, model: &Model) -> bool {
        model.is_digit_first() && !self.selection.is_collecting() && self.selected(model).len() == 1
    }

    /// The key of the pad that is down.
    pub(super) fn held(&self, model: &Model) -> Option<Digit> {
        match model.input_mode {
            InputMode::Filter => model.filter.digit,
            InputMode::Colours => self.coloured,
            _ => self.highlight,
        }
    }

    pub(super) fn coloured(&self, model: &Model) -> Option<Digit> {
        self.coloured.filter(|_| model.input_mode == InputMode::Colours)
    }

    pub(super) fn brush(&self) -> Option<Paint> {
        self.brush
    }

    pub(super) fn selects_many(&self) -> bool {
        self.selection.is_collecting()
    }

    pub(super) fn has_returned(&self) -> bool {
        self.has_returned
    }

    pub(super) fn has_typed_last_cell(&self) -> bool {
        self.last_typed == Some(LAST_CELL)
    }

    /// The game, as the player has it.
    pub fn scene(&self, model: &Model) -> Scene {
        let mut scene = model.game_scene();
        scene.selected = self.selected(model);
        let digit = self.coloured(model).or(self.highlight);
        if let Some(digit) = digit.filter(|_| model.input_mode != InputMode::Clues) {
            scene.pick_out(digit);
        }
        scene
    }
}
