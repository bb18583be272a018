//! What the editor says when no other feature has anything to.

use ninefold_step::{Words, say};

use super::state::Editor;
use crate::model::{Caption, InputMode, MarkRule, Model};

impl Editor {
    pub fn caption(&self, model: &Model) -> Caption {
        if model.game().is_won() {
            let words = say!(
                "Every row, column and box holds 1 to 9. Pick another puzzle when you are ready."
            );
            return Caption::new("You finished it", [words]);
        }
        let advice = match model.input_mode {
            _ if self.has_returned() && model.games.can_redo() => {
                say!("This is the game that you had before. *Redo* returns to the other.")
            }
            InputMode::Digits | InputMode::Marks if model.games.history().has_forced_marks() => {
                say!("*Auto marks* came on, to show what is struck out. *Undo* takes both back.")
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
            InputMode::Clues if self.has_typed_last_cell() && model.game().is_playable() => {
                say!("That is the whole puzzle. Select a cell to play, or press *Solve*.")
            }
            InputMode::Clues => say!(
                "Type the clues row by row, with *Blank* for an empty cell. *My digits* is for playing."
            ),
            InputMode::Digits if model.is_digit_first() => {
                say!("Choose a digit, and then each cell for it.")
            }
            InputMode::Digits => {
                say!("Select a cell, and then a digit. *Hint* takes you on from where you are.")
            }
            InputMode::Marks => of_centre_marks(model),
            InputMode::Corner => {
                say!("Corner marks are *notes*: hints and chains never rely on them.")
            }
            InputMode::Colours => match self.held(model) {
                Some(digit) => {
                    say!("A colour goes on the *{digit}s* of the selected cells.", digit)
                }
                None => say!(
                    "A colour goes on the selected cells. Choose a digit first to colour just its marks."
                ),
            },
            InputMode::Filter => say!("Choose a digit to see where it can go."),
        };
        Caption::untitled(advice)
    }
}

fn of_centre_marks(model: &Model) -> Words {
    match model.game().rule() {
        MarkRule::Candidates => {
            say!("Your marks are *candidates*: a cell that has some can be no other digit.")
        }
        _ if !model.settings().workbench => {
            say!("Select a cell, and then a digit to mark it or to strike it out.")
        }
        MarkRule::Notes => say!(
            "Centre marks are *notes* until you choose *Candidates*: a missing one rules nothing out."
        ),
        MarkRule::Automatic => {
            say!("Every candidate is shown. A digit strikes one out, or puts it back.")
        }
    }
}
