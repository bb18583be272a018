//! Taking in a puzzle from text or a file.
//!
//! A plain line and a link of our own are read at once. The worker reads everything else, which
//! keeps the reader out of the first download, and a huge paste from freezing the page.

use std::sync::Arc;

use ninefold_grid::Grid;
use ninefold_worker::{Collection, Job};

use super::{Action, Dialog, Place, Recent, State};

/// A longer text would only slow the puzzle box down.
const LONGEST_SHOWN: usize = 20_000;

/// What was put into the puzzle box, while that is not just the board's own text.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    text: Option<String>,
    /// Unknown while the worker has it, and if the worker failed.
    is_readable: Option<bool>,
}

/// Text or a file that is with the worker.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unread {
    file_name: Option<String>,
    /// What the user has done meanwhile, which is meant for the new puzzle.
    waiting: Vec<Action>,
}

impl State {
    pub fn puzzle_text(&self) -> String {
        match self.draft.as_ref().and_then(|draft| draft.text.clone()) {
            Some(text) => text,
            None if self.setup().digits().filled().is_empty() => String::new(),
            None => self.setup().digits().to_string(),
        }
    }

    pub(super) fn read(&mut self, text: String) {
        let bare = text.trim().trim_matches(['<', '>', '(', ')', '"', '\'']);
        let is_readable = if text.trim().is_empty() {
            self.problem = None;
            Some(true)
        } else if let Ok(grid) = bare.parse::<Grid>() {
            self.list = None;
            self.load_puzzle(grid.into());
            self.complain_of_repeats();
            Some(true)
        } else if bare.contains("#p=") && !bare.contains(char::is_whitespace) {
            Some(self.open_link(bare)).filter(|_| self.unread.is_none())
        } else {
            self.ask_to_read(None, text.as_bytes());
            None
        };
        let text = (text.len() <= LONGEST_SHOWN).then_some(text);
        self.draft = Some(Draft { text, is_readable });
    }

    /// Solving the old board under text that was not read would answer the wrong puzzle.
    pub(super) fn solve(&mut self) {
        match self.draft.clone() {
            _ if self.study.is_some() => {}
            None | Some(Draft { is_readable: Some(true), .. }) => self.solve_then(Place::End),
            Some(Draft { is_readable: None, text: Some(text) }) => {
                self.read(text);
                self.apply(Action::Solve);
            }
            Some(_) => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        self.unread.is_some() || self.is_solving()
    }

    pub(super) fn open(&mut self, name: String, bytes: &[u8]) {
        if Recent::is_export(bytes) {
            self.make_removals();
            self.problem = self.recent.import(bytes).err().map(|cause| format!("{name}: {cause}"));
            self.dialog = self.problem.is_none().then_some(Dialog::Recent);
        } else {
            self.ask_to_read(Some(name), bytes);
        }
    }

    pub(super) fn ask_to_read(&mut self, file_name: Option<String>, bytes: &[u8]) {
        self.ask(Job::Read(bytes[..bytes.len().min(Collection::MOST_BYTES)].to_vec()));
        self.unread = Some(Unread { file_name, waiting: Vec::new() });
    }

    /// Keeps an action until the reading is done, or gives it back if it need not wait.
    pub(super) fn put_off(&mut self, action: Action) -> Option<Action> {
        let Some(Unread { waiting, .. }) = &mut self.unread else { return Some(action) };
        match (&action, waiting.last()) {
            (Action::Cancel, _) => {
                (self.unread, self.draft) = (None, None);
                return Some(action);
            }
            (Action::Show(_) | Action::DismissNotice | Action::PostponeUpdate, _) => {
                return Some(action);
            }
            (Action::Read(_), Some(Action::Read(_))) => _ = waiting.pop(),
            _ => {}
        }
        waiting.push(action);
        None
    }

    /// Puts the first puzzle on the board, if there is one.
    pub(super) fn take_collection(&mut self, mut collection: Collection) {
        let Unread { file_name, waiting } = self.unread.take().unwrap_or_default();
        let (count, complaint) = (collection.puzzles.len(), collection.complaint.take());
        let draft = self.draft.take();
        if count > 0 {
            self.list = Some((Arc::new(collection), 0));
            self.choose(0);
            self.list.take_if(|_| count == 1);
        } else {
            self.resume();
        }
        let problem = complaint.or(self.problem.take());
        (self.problem, self.draft) = match file_name {
            Some(name) => (problem.map(|problem| format!("{name}: {problem}")), None),
            None => (problem, draft.map(|draft| Draft { is_readable: Some(count > 0), ..draft })),
        };
        waiting.into_iter().for_each(|action| self.apply(action));
    }

    pub(super) fn choose(&mut self, index: usize) {
        let Some((collection, chosen)) = &mut self.list else { return };
        let Some(&(_, setup)) = collection.puzzles.get(index) else { return };
        *chosen = index;
        self.load_puzzle(setup);
        self.complain_of_repeats();
    }
}
