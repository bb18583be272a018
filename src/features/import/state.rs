use std::{mem, sync::Arc};

use ninefold_formats::read_one;
use ninefold_grid::Setup;

use super::read::Found;
use crate::{
    model::{Activity, Dialog, Event, GamesFile, Model, Shortcut},
    route::{DamagedLink, Link},
    store::{Command, Feature},
};

/// A longer text would only slow the Puzzle box down.
const LONGEST_SHOWN: usize = 20_000;
/// Text that differs from the game's clues in more cells than this is another puzzle.
const MOST_CORRECTED: usize = 3;
const EMPTY_BOX: &str =
    "The Puzzle box is empty. Paste a puzzle, or dismiss this to keep the one on the board.";

#[derive(Default)]
pub struct Import {
    draft: Draft,
    /// The puzzle of the collection that was chosen last.
    chosen: usize,
    /// Off once another puzzle has come, which a slow file must not replace.
    awaits_file: bool,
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

#[derive(Clone)]
pub enum Action {
    /// Text that is pasted or dropped anywhere.
    Read(String),
    /// The text of the Puzzle box, after a key has changed it.
    Edit(String),
    /// The browser has begun to read a file.
    AwaitFile,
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
    /// Drops what belonged to the last puzzle.
    FollowLoad,
    ShowPuzzleBox,
}

impl Feature for Import {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[Shortcut::editing("Ctrl/⌘ V", "Paste a puzzle")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Read(text) => self.read_text(text, model),
            Action::Edit(text) => self.edit(text, model),
            Action::AwaitFile => self.awaits_file = true,
            Action::OpenFile { .. } | Action::OpenPicture(_) if !self.awaits_file => {}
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
            Action::FollowLoad => {
                self.awaits_file = false;
                let givens = model.game().givens();
                model.collection.take_if(|all| all.puzzles[self.chosen].1.givens() != givens);
            }
            Action::ShowPuzzleBox if model.is_choosing() => {}
            Action::ShowPuzzleBox => model.begin(Activity::Choosing),
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        match event {
            Event::GameChanged => Some(Action::FollowGame),
            Event::GameLoaded => Some(Action::FollowLoad),
            _ => None,
        }
    }
}

impl Import {
    pub(super) fn box_text(&self, model: &Model) -> String {
        match &self.draft {
            Draft::Loading(text) | Draft::Shown(text) => text.clone(),
            Draft::Unread(text) if model.messages.puzzle_box_error().is_some() => text.clone(),
            // The player's digits stay out of it, or an edit would turn them into clues.
            _ if model.game().givens().filled().is_empty() => String::new(),
            _ => model.game().givens().to_string(),
        }
    }

    pub(super) fn chosen(&self) -> usize {
        self.chosen
    }

    fn edit(&mut self, text: String, model: &mut Model) {
        let before = *model.game();
        self.draft = match correct_clues(&text, model) {
            false => return self.read_text(text, model),
            true if *model.game() == before => Draft::Shown(text),
            true => Draft::Loading(text),
        };
    }

    fn read_text(&mut self, text: String, model: &mut Model) {
        self.draft = if text.trim().is_empty() {
            let has_clues = !model.game().givens().filled().is_empty();
            model.messages.set_silent_puzzle_box_error(has_clues.then(|| EMPTY_BOX.to_owned()));
            Draft::Unread(text)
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
            let added = GamesFile::read(bytes).map(|games| {
                let count = model.games.add(games);
                model.raise(Event::GamesImported(count));
                model.show_dialog(Some(Dialog::MyPuzzles));
            });
            added.err().map(str::to_owned)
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

/// Takes an edit of the box as a correction to the clues of a game in progress, which keeps the
/// player's work. Returns false if it is none.
fn correct_clues(text: &str, model: &mut Model) -> bool {
    if !model.game().has_work() || text.len() > LONGEST_SHOWN || text.contains("#p=") {
        return false;
    }
    let Some(edited) = read_one(text).ok().filter(Setup::is_unplayed) else { return false };
    let changed = edited.givens().differences(&model.game().givens());
    if changed.len() > MOST_CORRECTED {
        return false;
    }
    model.play(|game| changed.iter().for_each(|cell| game.set_clue(cell, edited.givens()[cell])));
    model.messages.set_puzzle_box_error(None);
    model.is_just_opened = true;
    true
}
