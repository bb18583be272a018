use std::{mem, sync::Arc};

use super::read::Found;
use crate::{
    model::{Dialog, Event, GamesFile, Model, Shortcut},
    route::{DamagedLink, Link},
    store::{Command, Feature},
};

/// A longer text would only slow the Puzzle box down.
const LONGEST_SHOWN: usize = 20_000;

#[derive(Default)]
pub struct Import {
    draft: Draft,
    /// The puzzle of the collection that was chosen last.
    chosen: usize,
}

/// What was put into the Puzzle box, while that is not just the board's own text.
#[derive(Default)]
enum Draft {
    #[default]
    None,
    /// Its puzzle has just been loaded. Only a later `GameChanged` makes it out of date.
    Loading(String),
    Shown(String),
    /// It stays for as long as the error that it caused.
    Unread(String),
}

pub enum Action {
    /// Text typed into the Puzzle box, or pasted or dropped anywhere.
    Read(String),
    OpenFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// The picture has this address in the page.
    OpenPicture(String),
    FileFailed {
        name: String,
    },
    /// Takes a puzzle of the collection.
    Choose(usize),
    FollowGame,
}

impl Feature for Import {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[Shortcut::editing("Ctrl/⌘ V", "Paste a puzzle")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Read(text) => self.read_text(text, model),
            Action::OpenFile { name, bytes } => self.open_file(&name, &bytes, model),
            Action::OpenPicture(address) => model.raise(Event::PictureOpened(address)),
            Action::FileFailed { name } => {
                model.messages.complain(format!("The browser could not read {name}."));
            }
            Action::Choose(index) => {
                let puzzle = model.collection.as_ref().and_then(|all| all.puzzles.get(index));
                if let Some(&(_, setup)) = puzzle {
                    self.chosen = index;
                    model.load_puzzle(setup);
                }
            }
            Action::FollowGame => {
                if let Draft::Loading(text) = mem::take(&mut self.draft) {
                    self.draft = Draft::Shown(text);
                }
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        (*event == Event::GameChanged).then_some(Action::FollowGame)
    }
}

impl Import {
    pub(super) fn box_text(&self, model: &Model) -> String {
        match &self.draft {
            Draft::Loading(text) | Draft::Shown(text) => text.clone(),
            Draft::Unread(text) if model.messages.puzzle_box_error().is_some() => text.clone(),
            _ if model.game().digits().filled().is_empty() => String::new(),
            _ => model.game().digits().to_string(),
        }
    }

    pub(super) fn chosen(&self) -> usize {
        self.chosen
    }

    fn read_text(&mut self, text: String, model: &mut Model) {
        self.draft = if text.trim().is_empty() {
            model.messages.set_puzzle_box_error(None);
            Draft::Shown(text)
        } else if let Err(error) = self.load_text(&text, model) {
            model.messages.set_puzzle_box_error(Some(error));
            Draft::Unread(text.chars().take(LONGEST_SHOWN).collect())
        } else if text.len() <= LONGEST_SHOWN {
            Draft::Loading(text)
        } else {
            Draft::None
        };
    }

    /// One of our own links holds more than a puzzle: marks made by hand, and a step.
    fn load_text(&mut self, text: &str, model: &mut Model) -> Result<(), String> {
        let bare = text.trim().trim_matches(['<', '>', '(', ')', '"', '\'']);
        if !bare.contains("#p=") || bare.contains(char::is_whitespace) {
            return self.load_first(text.as_bytes(), model);
        }
        model.open_link(&bare.parse::<Link>().map_err(DamagedLink::message)?);
        Ok(())
    }

    fn open_file(&mut self, name: &str, bytes: &[u8], model: &mut Model) {
        let problem = if GamesFile::is_one(bytes) {
            let read = GamesFile::read(bytes).map(|games| model.games.add(games));
            read.iter().for_each(|()| model.show_dialog(Some(Dialog::MyPuzzles)));
            read.err().map(str::to_owned)
        } else {
            let refusal = self.load_first(bytes, model).err();
            refusal.or(model.messages.problem().map(str::to_owned))
        };
        model.messages.set_problem(problem.map(|problem| format!("{name}: {problem}")));
    }

    /// Puts the first puzzle on the board, and lists them all if there are several.
    fn load_first(&mut self, bytes: &[u8], model: &mut Model) -> Result<(), String> {
        let found = Found::among(bytes);
        let collection = found.collection();
        let Some(&(_, first)) = collection.puzzles.first() else {
            return Err(found.complaint().unwrap_or_default());
        };
        self.chosen = 0;
        model.collection = (collection.puzzles.len() > 1).then(|| Arc::new(collection));
        model.load_puzzle(first);
        if let Some(complaint) = found.complaint() {
            model.messages.complain(complaint);
        }
        Ok(())
    }
}
