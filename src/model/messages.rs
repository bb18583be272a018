//! What the app has to tell the user, apart from sudoku.

use std::sync::Arc;

use ninefold_grid::Position;
use ninefold_protocol::{CheckedSteps, Example};
use ninefold_step::Step;

use super::sequence::{Purpose, Sequence};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Messages {
    /// Why the last thing that the user asked for did not happen.
    problem: Option<String>,
    /// Why the text in the Puzzle box is not on the board. The text stays for as long as this does.
    puzzle_box_error: Option<String>,
    /// What the app says about itself, such as that it cannot save.
    notices: Vec<String>,
    /// Whether some work is waiting for room in the storage.
    pub is_storage_full: bool,
}

impl Messages {
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn set_problem(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    pub fn complain(&mut self, problem: impl Into<String>) {
        self.set_problem(Some(problem.into()));
    }

    pub fn puzzle_box_error(&self) -> Option<&str> {
        self.puzzle_box_error.as_deref()
    }

    /// It is shown as the problem, and is remembered when another problem takes its place.
    pub fn set_puzzle_box_error(&mut self, error: Option<String>) {
        self.problem.clone_from(&error);
        self.puzzle_box_error = error;
    }

    /// For an error that is worth showing only if the user goes on as if there were none.
    pub fn set_silent_puzzle_box_error(&mut self, error: Option<String>) {
        self.problem = None;
        self.puzzle_box_error = error;
    }

    /// To dismiss the Puzzle box's error is to give its text up.
    pub fn dismiss_problem(&mut self) {
        if self.problem.take() == self.puzzle_box_error {
            self.puzzle_box_error = None;
        }
    }

    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    pub fn notify(&mut self, notice: String) {
        self.dismiss_notice(&notice);
        self.notices.push(notice);
    }

    pub fn dismiss_notice(&mut self, notice: &str) {
        self.notices.retain(|shown| shown != notice);
    }

    /// Takes steps from a worker.
    pub fn accept(&mut self, CheckedSteps { steps, unsound }: CheckedSteps) -> Vec<Step> {
        self.own_up(unsound);
        steps
    }

    /// Takes a step from a worker, with the position that it was found in.
    pub fn accept_example(&mut self, Example { setup, step }: Example) -> Option<Arc<Sequence>> {
        let steps = self.accept(step);
        Some(Sequence::new(Purpose::Example, Position::new(&setup).ok()?, steps))
    }

    /// Tells of a step that failed its check, if one did.
    pub fn own_up(&mut self, unsound: Option<String>) {
        if let Some(fault) = unsound {
            self.notify(format!("{fault}."));
        }
    }
}
