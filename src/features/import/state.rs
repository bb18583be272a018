use std::sync::Arc;

use ninefold_formats::Listing;
use ninefold_protocol::ReadFile;

use super::{
    draft::{Draft, correct_clues},
    read,
};
use crate::{
    model::{Activity, Collection, Dialog, Event, GamesFile, Model, Shortcut},
    route::{Link, Route},
    store::{Command, Failure, Feature},
};

const EMPTY_BOX: &str =
    "The Puzzle box is empty. Paste a puzzle, or dismiss this to keep the one on the board.";
const STILL_READING: &str = "The puzzle is still being read. Try again in a moment.";
const NO_READER: &str = "The reader for this kind of file could not be loaded, or has stopped. \
                         Try again, or paste the puzzle as plain text. The board is unchanged.";

#[derive(Default)]
pub struct Import {
    draft: Draft,
    /// The puzzle of the collection that was chosen last.
    chosen: usize,
    /// Off once another puzzle has come, which a slow file must not replace.
    awaits_file: bool,
    /// What the reader's worker has been given.
    reading: Option<Origin>,
}

enum Origin {
    /// By its name.
    File(String),
    /// What is typed stays in the Puzzle box, and so does one pasted line.
    Text { text: String, stays: bool },
    /// Copied markup. Its plain text is read if that has no puzzle.
    Cells { text: String },
    /// Anything that is brought to the Lab, which leaves the board alone. A file has a name.
    Lab(Option<String>),
}

#[derive(Clone)]
pub enum Action {
    /// Text that is pasted or dropped anywhere.
    Read(String),
    /// The same from a table or the like, which the browser gives as markup too.
    ReadCells {
        html: String,
        text: String,
    },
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
    /// The reader's worker has answered.
    Take(Result<Listing, Failure>),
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
        let is_in_lab = *model.route() == Route::Lab;
        match action {
            Action::Read(text) | Action::ReadCells { text, .. } if is_in_lab => {
                return self.read(text.into(), Origin::Lab(None), model);
            }
            Action::Read(text) => return self.read_pasted(text, model),
            Action::ReadCells { html, text } => {
                // What is copied may start in the middle of a line of words.
                return self.read(format!("<body>{html}").into(), Origin::Cells { text }, model);
            }
            Action::Edit(text) => return self.edit(text, model),
            Action::AwaitFile => self.awaits_file = true,
            Action::OpenFile { .. } | Action::OpenPicture(_) if !self.awaits_file => {}
            Action::OpenFile { name, bytes } if is_in_lab => {
                return self.read(bytes, Origin::Lab(Some(name)), model);
            }
            Action::OpenFile { name, bytes } if GamesFile::is_one(&bytes) => {
                add_games(&name, &bytes, model);
            }
            Action::OpenFile { name, bytes } => return self.read(bytes, Origin::File(name), model),
            Action::Take(outcome) => {
                if let Some(origin) = self.reading.take() {
                    return self.take(outcome.ok(), origin, model);
                }
            }
            Action::OpenPicture(address) => model.raise(Event::PictureOpened(address)),
            Action::FileFailed { name } => {
                model.messages.complain(format!("The browser could not read {name}."));
            }
            Action::Choose(index) => {
                let all = model.collection.clone();
                if let Some(puzzle) = all.as_ref().and_then(|all| all.puzzles.get(index)) {
                    self.chosen = index;
                    model.load_listed(puzzle);
                }
            }
            Action::FollowGame => self.draft.follow_game(),
            Action::FollowLoad => {
                self.awaits_file = false;
                self.reading = None;
                let givens = model.game().givens();
                model.collection.take_if(|all| all.puzzles[self.chosen].setup.givens() != givens);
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
        self.draft.text(model)
    }

    pub(super) fn chosen(&self) -> usize {
        self.chosen
    }

    fn edit(&mut self, text: String, model: &mut Model) -> Vec<Command<Action>> {
        let before = *model.game();
        self.draft = match correct_clues(&text, model) {
            false => return self.read_text(text, true, model),
            true if *model.game() == before => Draft::Shown(text),
            true => Draft::Loading(text),
        };
        self.reading = None;
        Vec::new()
    }

    /// The box has three rows, which would show little of a grid but its frame.
    fn read_pasted(&mut self, text: String, model: &mut Model) -> Vec<Command<Action>> {
        let is_one_line = !text.trim().contains('\n');
        self.read_text(text, is_one_line, model)
    }

    fn read_text(&mut self, text: String, stays: bool, model: &mut Model) -> Vec<Command<Action>> {
        let bare = text.trim().trim_matches(['<', '>', '(', ')', '"', '\'']);
        if text.trim().is_empty() {
            let has_clues = !model.game().givens().filled().is_empty();
            model.messages.set_silent_puzzle_box_error(has_clues.then(|| EMPTY_BOX.to_owned()));
            self.draft = Draft::Unread(text);
        } else if bare.contains(Link::START) && !bare.contains(char::is_whitespace) {
            // One of our own links holds more than a puzzle: the kind of marks, and a step.
            let opened = bare.parse::<Link>().map(|link| model.open_link(&link));
            let opened = opened.map_err(|link| model.settings().notation.rename(&link.message()));
            self.draft = Draft::after_reading(text, opened, model);
        } else {
            return self.read(text.clone().into(), Origin::Text { text, stays }, model);
        }
        self.reading = None;
        Vec::new()
    }

    fn read(&mut self, bytes: Vec<u8>, origin: Origin, model: &mut Model) -> Vec<Command<Action>> {
        // Whatever the worker has in hand is no longer wanted.
        if let Some(Origin::Text { .. } | Origin::Cells { .. }) = self.reading.take() {
            model.messages.set_silent_puzzle_box_error(None);
        }
        if let Some(listing) = read::at_once(&bytes) {
            return self.take(Some(listing), origin, model);
        }
        if let Origin::Text { text, .. } | Origin::Cells { text } = &origin {
            model.messages.set_silent_puzzle_box_error(Some(STILL_READING.to_owned()));
            self.draft = Draft::unread(text);
        }
        self.reading = Some(origin);
        vec![Command::ask(ReadFile { bytes }, Action::Take)]
    }

    fn take(
        &mut self,
        listing: Option<Listing>,
        origin: Origin,
        model: &mut Model,
    ) -> Vec<Command<Action>> {
        let loaded = listing.map_or(Err(NO_READER.to_owned()), |it| self.load(&it, &origin, model));
        match origin {
            Origin::Text { text, stays } if stays || loaded.is_err() => {
                self.draft = Draft::after_reading(text, loaded, model);
            }
            Origin::Cells { text } if loaded.is_err() => return self.read_pasted(text, model),
            Origin::Text { .. } | Origin::Cells { .. } => self.draft = Draft::None,
            Origin::Lab(None) => loaded.unwrap_or_else(|problem| model.messages.complain(problem)),
            Origin::File(name) | Origin::Lab(Some(name)) => {
                let problem = loaded.err().or(model.messages.problem().map(str::to_owned));
                model.messages.set_problem(problem.map(|problem| format!("{name}: {problem}")));
            }
        }
        Vec::new()
    }

    /// Outside the Lab, it puts the first puzzle on the board, and lists them if there are several.
    fn load(
        &mut self,
        listing: &Listing,
        origin: &Origin,
        model: &mut Model,
    ) -> Result<(), String> {
        let notation = model.settings().notation;
        let complaint = read::complaint(listing).map(|complaint| notation.rename(&complaint));
        let Some(first) = listing.puzzles.first() else {
            return Err(complaint.unwrap_or_default());
        };
        if let Origin::Lab(_) = origin {
            model.messages.set_problem(None);
            model.bring_to_lab(listing.puzzles.iter().map(|listed| listed.setup).collect());
        } else {
            self.chosen = 0;
            let collection = || Arc::new(Collection { puzzles: listing.puzzles.clone() });
            model.collection = (listing.puzzles.len() > 1).then(collection);
            model.load_listed(first);
        }
        if let Some(complaint) = complaint {
            model.messages.complain(complaint);
        }
        Ok(())
    }
}

/// Takes a file that My puzzles has exported.
fn add_games(name: &str, bytes: &[u8], model: &mut Model) {
    let added = GamesFile::read(bytes).map(|file| {
        model.progress.import(&file.progress);
        let count = model.games.add(file.games);
        model.raise(Event::GamesImported(count));
        model.show_dialog(Some(Dialog::MyPuzzles));
    });
    model.messages.set_problem(added.err().map(|problem| format!("{name}: {problem}")));
}
