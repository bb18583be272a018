//! Everything that can happen to the state, and where each thing is handled.

use ninefold_grid::{Cell, Digit};
use ninefold_step::Level;
use ninefold_worker::{Question, Reply};

use super::{
    Course, Dialog, Edit, Help, LabAction, Move, ScanAction, Setting, Solve, State, saved::Rewrite,
};

/// What the user does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    /// Text typed into the puzzle box, or pasted anywhere.
    Read(String),
    Open {
        name: String,
        bytes: Vec<u8>,
    },
    /// Takes a puzzle of the list.
    Choose(usize),
    /// Changes a suspect clue, and solves again.
    Correct(Cell, Option<Digit>),
    TakeBackMistakes,
    /// The fragment of the page's address.
    FollowLink(String),
    /// The same, for an entry that the app made in the browser's history.
    Return(String),
    Pick {
        seed: u32,
    },
    Solve,
    /// Stops a solve, or leaves a finished one, and returns to the puzzle.
    Cancel,
    Walk(Move),
    SetLevel(Level),
    SetFamous(usize),
    Set(Setting),
    /// Asks for a hint, or for its next stage.
    Hint,
    ShowQuestions,
    Ask(Question),
    ApplySteps,
    GoBackToCorrect,
    PlayFromHere,
    /// Opens a lesson, or with a round its practice.
    Study(String, Option<u32>),
    Reveal,
    Lab(LabAction),
    Scan(ScanAction),
    /// Leaves a lesson or the Lab.
    BackToPuzzle,
    /// Takes up a recent puzzle again.
    Resume(usize),
    /// Marks a recent puzzle to go when the dialog closes, or takes the mark off again.
    ToggleRemoval(usize),
    Show(Option<Dialog>),
    Complain(String),
    DismissProblem,
    DismissNotice,
    PostponeUpdate,
}

/// What happens without the user.
pub enum Report {
    Reply(Reply),
    WorkerFailed,
    /// Nothing, if the lessons could not be fetched.
    Course(Option<Course>),
    /// Another tab has saved.
    Stored(Box<Rewrite>),
    Notice(Option<String>),
    UpdateReady(bool),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        let Some(action) = self.put_off(action) else { return };
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Read(text) => self.read(text),
            Action::Open { name, bytes } => self.open(name, &bytes),
            Action::Choose(index) => self.choose(index),
            Action::Correct(cell, digit) => self.correct(cell, digit),
            Action::TakeBackMistakes => self.take_back_mistakes(),
            Action::FollowLink(fragment) => self.follow_link(&fragment),
            Action::Return(fragment) => self.return_to(&fragment),
            Action::Pick { seed } => self.pick(seed),
            Action::Solve => self.solve(),
            Action::Cancel => self.stop_solving(),
            Action::Walk(movement) => self.make_move(movement),
            Action::SetLevel(level) => (self.settings.level, self.famous) = (level, None),
            Action::SetFamous(index) => self.famous = Some(index),
            Action::Set(setting) => self.set(setting),
            Action::Hint => self.hint(),
            Action::ShowQuestions => {
                self.stop_solving();
                self.help = Help::Menu;
            }
            Action::Ask(question) => self.consult(question),
            Action::ApplySteps => self.apply_steps(),
            Action::GoBackToCorrect => self.go_back_to_correct(),
            Action::PlayFromHere => self.play_from_here(),
            Action::Study(id, round) => self.open_study(&id, round),
            Action::Reveal => self.reveal(),
            Action::Lab(action) => self.in_lab(action),
            Action::BackToPuzzle => self.back_to_puzzle(),
            Action::Resume(index) => self.take_up(index),
            Action::ToggleRemoval(index) => self.toggle_removal(index),
            Action::Show(dialog) => self.show(dialog),
            Action::Scan(action) => self.in_scan(action),
            Action::Complain(problem) => self.problem = Some(problem),
            Action::DismissProblem => (self.problem, self.draft) = (None, None),
            Action::DismissNotice => self.notice = None,
            Action::PostponeUpdate => self.update_ready = false,
        }
    }

    pub fn hear(&mut self, report: Report) {
        match report {
            Report::Reply(reply) => self.receive(reply),
            Report::WorkerFailed => self.worker_failed(),
            Report::Course(course) => self.take_course(course),
            Report::Stored(rewrite) => self.merge(&rewrite),
            Report::Notice(notice) => self.notice = notice,
            Report::UpdateReady(is_ready) => self.update_ready = is_ready,
        }
    }

    fn make_move(&mut self, movement: Move) {
        let walk = match (&mut self.study, &mut self.solve) {
            (Some(study), _) if !study.is_open_question() => study.shown.as_mut(),
            (None, Solve::Done(walk)) => Some(walk),
            _ => None,
        };
        if let Some(walk) = walk {
            walk.make(movement);
        }
    }
}
