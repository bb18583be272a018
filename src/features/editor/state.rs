use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, Setup};
use ninefold_step::{Role, Shape, say};

use crate::{
    model::{Caption, Event, Game, InputMode, KeyPress, Model, Scene, Shortcut},
    store::{Command, Feature},
};

#[derive(Default)]
pub struct Editor {
    /// The digit that is picked out all over the board.
    highlight: Option<Digit>,
}

#[derive(Clone)]
pub enum Action {
    Select(Cell),
    SetMode(InputMode),
    /// Writes a digit or a blank. After a clue, the cursor moves on.
    Type(Option<Digit>),
    /// Empties the cell and stays there.
    Delete,
    /// Empties the cell or, among clues, the one before if it is empty already.
    Backspace,
    ToggleAutomaticMarks,
    Clear,
    LoadExample,
    Undo,
    Redo,
    DropHighlight,
}

impl Feature for Editor {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::editing("Arrows", "Move on the board"),
        Shortcut::editing("C, D, M", "Write clues, your own digits, or pencil marks"),
        Shortcut::editing("1 to 9", "Enter a digit; after a clue, move on"),
        Shortcut::editing("0 . Space", "Leave a blank"),
        Shortcut::editing("A", "Automatic candidates, on or off"),
        Shortcut::editing("Delete", "Empty the cell"),
        Shortcut::editing("Ctrl/⌘ Z", "Undo; with Shift, redo"),
    ];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        let writes_clues = model.input_mode == InputMode::Clues;
        match action {
            Action::Select(cell) => {
                model.cursor = cell;
                self.highlight = model.game().digits()[cell].or(self.highlight);
            }
            Action::SetMode(mode) => model.input_mode = mode,
            Action::Type(digit) if writes_clues => {
                write_clue(digit, model);
                model.cursor = Cell::from_index((model.cursor.index() + 1).min(80));
            }
            Action::Backspace if writes_clues => {
                if model.game().digits()[model.cursor].is_none() {
                    model.cursor = Cell::from_index(model.cursor.index().saturating_sub(1));
                }
                write_clue(None, model);
            }
            Action::Delete if writes_clues => write_clue(None, model),
            Action::Type(digit) => self.play(digit, model),
            Action::Delete | Action::Backspace => self.play(None, model),
            Action::ToggleAutomaticMarks => {
                model.set_automatic_marks(!model.game().has_automatic_marks());
            }
            Action::Clear => model.load(Setup::default().into()),
            Action::LoadExample => model.load_puzzle(*Game::example().setup()),
            Action::Undo => model.undo(),
            Action::Redo => model.redo(),
            Action::DropHighlight => self.highlight = None,
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        (*event == Event::GameLoaded).then_some(Action::DropHighlight)
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        Some(match press.name.as_str() {
            _ if !model.route().is_solver() => return None,
            "ctrl+z" if !press.shift => Action::Undo,
            "ctrl+z" | "ctrl+y" => Action::Redo,
            // Among steps, it takes a deliberate move to the board to write on it.
            _ if model.playback().is_some() && !press.is_on_board => return None,
            "a" => Action::ToggleAutomaticMarks,
            "c" => Action::SetMode(InputMode::Clues),
            "d" => Action::SetMode(InputMode::Digits),
            "m" => Action::SetMode(InputMode::Marks),
            "delete" => Action::Delete,
            "backspace" => Action::Backspace,
            "0" | "." => Action::Type(None),
            " " if press.is_on_board => Action::Type(None),
            _ => match press.digit() {
                Some(digit) => Action::Type(Some(digit)),
                None => Action::Select(press.cell_beside(model.cursor)?),
            },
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
        let solve = say!(
            "Paste a puzzle, pick one, or clear the board and type one in. *Solve* gives the solution and every step to it."
        );
        let hint = say!(
            "Stuck? Enter your own digits, and *Hint* takes you on from there, a little at a time."
        );
        Caption::new("How it works", [solve, hint])
    }
}

fn write_clue(digit: Option<Digit>, model: &mut Model) {
    let cell = model.cursor;
    model.play(|game| game.set_clue(cell, digit));
}
