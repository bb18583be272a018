use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, Setup};
use ninefold_step::{Role, Shape, say};

use crate::{
    model::{Activity, Caption, Event, Game, InputMode, KeyPress, Model, Scene, Shortcut},
    store::{Command, Feature},
};

const LAST_CELL: Cell = Cell::from_index(80);

#[derive(Default)]
pub struct Editor {
    /// The digit that is picked out all over the board.
    highlight: Option<Digit>,
    /// The cell of the last clue, for as long as typing has gone on without a break.
    last_typed: Option<Cell>,
    /// Whether the last action was an Undo that went back to another game.
    has_returned: bool,
}

#[derive(Clone)]
pub enum Action {
    Select(Cell),
    SetMode(InputMode),
    /// Writes a digit or a blank. After a clue, the cursor moves on.
    Type(Option<Digit>),
    /// Empties the cell and stays there.
    Delete,
    /// Takes back the clue that has just been typed, or else empties the cell.
    Backspace,
    ToggleAutomaticMarks,
    Clear,
    LoadExample,
    Undo,
    Redo,
    /// Turns from bringing a puzzle to playing it.
    Play,
    Reset,
}

impl Feature for Editor {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::editing("Arrows", "Move on the board"),
        Shortcut::editing("C, D, M", "Write clues, your own digits, or pencil marks"),
        Shortcut::editing("1 to 9", "Enter a digit; after a clue, move on"),
        Shortcut::editing("0 . , Space", "Leave a blank"),
        Shortcut::editing("A", "Automatic candidates, on or off"),
        Shortcut::editing("Delete", "Empty the cell"),
        Shortcut::editing("Ctrl/⌘ Z", "Undo; with Shift, redo"),
    ];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        let writes_clues = model.input_mode == InputMode::Clues;
        let last_typed = self.last_typed.take();
        let has_own_digit = model.game().setup().placed().contains(model.cursor);
        let game = model.games.id();
        let is_undo = matches!(action, Action::Undo);
        if !matches!(action, Action::Undo | Action::Redo | Action::Reset) {
            model.stop_choosing();
        }
        match action {
            Action::Select(cell) => {
                // The focus follows the cursor, and reports the cell that typing has moved it to.
                self.last_typed = last_typed.filter(|&last| last != cell && cell == model.cursor);
                if last_typed == Some(LAST_CELL) && cell != LAST_CELL {
                    model.stop_writing_clues();
                }
                model.cursor = cell;
                self.highlight = model.game().digits()[cell].or(self.highlight);
            }
            Action::SetMode(mode) => model.input_mode = mode,
            Action::Type(_) if writes_clues && last_typed == Some(model.cursor) => {
                self.last_typed = last_typed;
                model.messages.complain("That was the last cell.");
            }
            Action::Type(_) if writes_clues && has_own_digit => {
                model.messages.complain("That digit is your own. Erase it to put a clue there.");
            }
            Action::Type(digit) if writes_clues => {
                write_clue(digit, model);
                self.last_typed = Some(model.cursor);
                model.cursor = Cell::from_index((model.cursor.index() + 1).min(80));
            }
            Action::Backspace if writes_clues => {
                model.cursor = last_typed.unwrap_or(model.cursor);
                self.last_typed =
                    last_typed.and_then(|cell| cell.index().checked_sub(1)).map(Cell::from_index);
                write_clue(None, model);
            }
            Action::Delete
                if last_typed.is_some() && model.game().digits()[model.cursor].is_none() =>
            {
                model.messages.complain("That cell is empty. Undo takes back the last clue.");
            }
            Action::Delete if writes_clues => write_clue(None, model),
            Action::Type(digit) => self.play(digit, model),
            Action::Delete | Action::Backspace => self.play(None, model),
            Action::ToggleAutomaticMarks => {
                model.play(|game| game.set_automatic_marks(!game.has_automatic_marks()));
            }
            Action::Clear => {
                model.load(Setup::default().into());
                model.stop_choosing();
            }
            Action::LoadExample => model.load_puzzle(*Game::example().setup()),
            Action::Undo => model.undo(),
            Action::Redo => model.redo(),
            Action::Play => model.stop_writing_clues(),
            Action::Reset => self.highlight = None,
        }
        self.has_returned = is_undo && model.games.id() != game;
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        (*event == Event::GameLoaded).then_some(Action::Reset)
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        let types_clues =
            model.input_mode == InputMode::Clues && *model.activity() == Activity::Playing;
        let arrow = || press.cell_beside(model.cursor).map(Action::Select);
        Some(match press.name.as_str() {
            _ if !model.route().is_solver() => return None,
            "ctrl+z" if !press.shift => Action::Undo,
            "ctrl+z" | "ctrl+y" => Action::Redo,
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
            " " if types_clues => Action::Type(None),
            _ => press.digit().map(|digit| Action::Type(Some(digit))).or_else(arrow)?,
        })
    }
}

impl Editor {
    /// Writes the player's own digit or mark. The same one again takes it away.
    fn play(&mut self, digit: Option<Digit>, model: &mut Model) {
        let cell = model.cursor;
        let present = model.game().digits()[cell];
        let writes_marks = model.input_mode == InputMode::Marks;
        self.highlight = digit;
        match digit.map(|digit| Candidate::new(cell, digit)) {
            _ if model.game().givens()[cell].is_some() => {
                model.messages.complain("That cell is a clue. Choose Clues to change it.");
            }
            Some(_) if writes_marks && present.is_some() => {
                model.messages.complain("That cell is filled. Erase it to mark it.");
            }
            Some(mark) if writes_marks && !model.game().possible().contains(mark) => {
                let problem = "That cell already sees this digit in its row, column or box.";
                model.messages.complain(problem);
            }
            Some(mark) if writes_marks => model.play(|game| game.toggle_mark(mark)),
            Some(entry) if digit != present => model.play(|game| game.enter(entry)),
            _ => model.play(|game| game.erase(cell)),
        }
    }

    /// The game, as the player has it.
    pub fn scene(&self, model: &Model) -> Scene {
        let mut scene = Scene::from(model.game());
        if let Some(digit) = self.highlight.filter(|_| model.input_mode != InputMode::Clues) {
            let cells = scene.digits.filled().filter(|cell| scene.digits[cell] == Some(digit));
            let marks = CandidateSet::of(scene.candidates[digit], digit);
            scene.shapes =
                vec![Shape::cells(cells, Role::Primary), Shape::marks(marks, Role::Primary)];
        }
        scene
    }

    /// What to say when no other feature has anything to.
    pub fn caption(&self, model: &Model) -> Caption {
        if model.game().is_won() {
            let words = say!(
                "Every row, column and box holds 1 to 9. Pick another puzzle when you are ready."
            );
            return Caption::new("You finished it", [words]);
        }
        let advice = match model.input_mode {
            _ if self.has_returned && model.games.can_redo() => {
                say!("This is the game that you had before. *Redo* returns to the other.")
            }
            _ if model.is_choosing() && !model.game().has_work() => {
                let solve = say!(
                    "Paste a puzzle, pick one, photograph it or type it in. *Solve* gives the solution and every step to it."
                );
                let hint = say!(
                    "Stuck? Enter your own digits, and *Hint* takes you on from there, a little at a time."
                );
                return Caption::new("How it works", [solve, hint]);
            }
            InputMode::Clues
                if self.last_typed == Some(LAST_CELL) && model.game().is_playable() =>
            {
                say!("That is the whole puzzle. Select a cell to play, or press *Solve*.")
            }
            InputMode::Clues => say!(
                "Type the clues row by row, with *Blank* for an empty cell. *My digits* is for playing."
            ),
            InputMode::Digits => {
                say!("Select a cell, and then a digit. *Hint* takes you on from where you are.")
            }
            InputMode::Marks => {
                say!("Select a cell, and then a digit to mark it or to strike it out.")
            }
        };
        Caption::untitled(advice)
    }
}

fn write_clue(digit: Option<Digit>, model: &mut Model) {
    let cell = model.cursor;
    model.play(|game| game.set_clue(cell, digit));
}
