//! The whole app as one plain value, changed only by an [`Action`] or a [`Report`].

mod action;
mod address;
mod course;
mod editing;
mod history;
pub mod keys;
mod lab;
pub mod outline;
mod panel;
mod reading;
mod recent;
pub mod saved;
mod scanning;
mod scene;
mod settings;
mod sheet;
mod solving;
mod status;
mod study;
#[cfg(test)]
mod tests;
mod tutor;
mod walk;

use std::sync::Arc;

pub use action::{Action, Report};
pub use course::{Course, Lesson};
pub use editing::{Edit, Pen};
use history::History;
pub use lab::{Lab, LabAction, PUZZLES_PER_LEVEL, SPEEDS};
use ninefold_grid::{Cell, Digit, Setup};
use ninefold_step::{EXAMPLE, sentence};
use ninefold_worker::{Collection, Request};
pub use panel::{Offer, Panel};
use reading::{Draft, Unread};
use recent::Recent;
pub use scanning::{Corners, Reading, Scan, ScanAction};
pub use settings::{Notation, Setting, Settings, Theme};
pub use sheet::Sheet;
pub use solving::Solve;
pub use status::Status;
use study::Study;
pub use tutor::Help;
pub use walk::{Move, Outcome, Place, Purpose, Solved, Walk};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    board: History,
    pub recent: Recent,
    /// Those of the recent puzzles that will go when their dialog closes.
    pub removals: Vec<Sheet>,
    pub cursor: Cell,
    pub pen: Pen,
    /// The digit that is picked out all over the board.
    highlight: Option<Digit>,
    draft: Option<Draft>,
    unread: Option<Unread>,
    /// The puzzles to choose from, if several came together, and the one that was chosen last.
    pub list: Option<(Arc<Collection>, usize)>,
    pub solve: Solve,
    pub help: Help,
    /// The lesson or the practice that is in front of the user's puzzle.
    pub study: Option<Study>,
    pub course: Option<Arc<Course>>,
    course_failed: bool,
    pub lab: Lab,
    pub scan: Option<Scan>,
    /// The famous puzzle that "Pick one" takes, in place of one of a level.
    pub famous: Option<usize>,
    /// Counts the moves that deserve an entry in the browser's history.
    pub visits: u32,
    pub settings: Settings,
    /// Why the last thing that the user asked for did not happen.
    pub problem: Option<String>,
    /// What the app has to say about itself, such as that it cannot save.
    pub notice: Option<String>,
    pub update_ready: bool,
    pub dialog: Option<Dialog>,
    /// What the worker should be doing now.
    pub request: Option<Request>,
    revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Export,
    Recent,
    Scan,
    Settings,
    Shortcuts,
}

impl Default for State {
    fn default() -> Self {
        Self {
            board: History::new(example().into()),
            recent: Recent::default(),
            removals: Vec::new(),
            pen: Pen::Clues,
            highlight: None,
            help: Help::None,
            study: None,
            course: None,
            course_failed: false,
            lab: Lab::default(),
            scan: None,
            famous: None,
            visits: 0,
            cursor: Cell::at(0, 0),
            draft: None,
            unread: None,
            list: None,
            solve: Solve::Idle,
            settings: Settings::default(),
            problem: None,
            notice: None,
            update_ready: false,
            dialog: None,
            request: None,
            revision: 0,
        }
    }
}

fn example() -> Setup {
    EXAMPLE.parse::<ninefold_grid::Grid>().unwrap_or_default().into()
}

impl State {
    pub fn sheet(&self) -> &Sheet {
        self.board.present()
    }

    pub fn setup(&self) -> &Setup {
        &self.sheet().setup
    }

    pub fn can_undo(&self) -> bool {
        self.board.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.board.can_redo()
    }

    /// The steps on show.
    pub fn walk(&self) -> Option<&Walk> {
        match (&self.study, &self.solve) {
            (Some(study), _) => study.shown.as_ref().filter(|_| !study.is_open_question()),
            (None, Solve::Done(walk)) => Some(walk),
            _ => None,
        }
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        self.scan.take_if(|_| dialog != Some(Dialog::Scan));
        self.make_removals();
        (self.dialog, self.course_failed) = (dialog, false);
    }

    pub fn is_at_a_step(&self) -> bool {
        self.walk().is_some_and(|walk| walk.step().is_some())
    }

    /// The position that the board shows.
    pub fn shown_setup(&self) -> Setup {
        self.walk()
            .map_or(self.sheet().position(), |walk| walk.solved.position(walk.place).to_setup())
    }
}
