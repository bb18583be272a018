//! What the app has to tell the user, apart from sudoku.

use ninefold_protocol::CheckedSteps;
use ninefold_step::Step;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Messages {
    /// Why the last thing that the user asked for did not happen.
    problem: Option<String>,
    is_about_puzzle_box: bool,
    /// What the app says about itself, such as that it cannot save.
    pub notice: Option<String>,
}

impl Messages {
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub fn set_problem(&mut self, problem: Option<String>) {
        self.problem = problem;
        self.is_about_puzzle_box = false;
    }

    pub fn complain(&mut self, problem: impl Into<String>) {
        self.set_problem(Some(problem.into()));
    }

    pub fn complain_of_puzzle_box(&mut self, problem: String) {
        self.problem = Some(problem);
        self.is_about_puzzle_box = true;
    }

    /// Whether the Puzzle box holds text that could not be read, and so is not on the board.
    pub fn is_puzzle_box_unread(&self) -> bool {
        self.is_about_puzzle_box
    }

    /// Takes steps from a worker, and owns up to one that failed its check.
    pub fn accept(&mut self, CheckedSteps { steps, unsound }: CheckedSteps) -> Vec<Step> {
        if let Some(fault) = unsound {
            self.notice = Some(format!("Ninefold has a bug: {fault}."));
        }
        steps
    }
}
