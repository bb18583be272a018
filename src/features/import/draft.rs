//! The text in the Puzzle box.

use std::mem;

use ninefold_formats::read_one;
use ninefold_grid::Setup;

use crate::{model::Model, route::Link};

/// A longer text would only slow the Puzzle box down.
const LONGEST_SHOWN: usize = 20_000;
/// Text that differs from the game's clues in more cells than this is another puzzle.
const MOST_CORRECTED: usize = 3;

/// What was put into the Puzzle box, while that is not just the board's own text.
#[derive(Default)]
pub enum Draft {
    #[default]
    None,
    /// Its puzzle has just been loaded. Only a later `GameChanged` makes it out of date.
    Loading(String),
    Shown(String),
    /// It stays for as long as the error that it caused.
    Unread(String),
}

impl Draft {
    pub fn unread(text: &str) -> Self {
        Self::Unread(text.chars().take(LONGEST_SHOWN).collect())
    }

    /// Keeps a text that has been read, and shows its error if it has one.
    pub fn after_reading(text: String, loaded: Result<(), String>, model: &mut Model) -> Self {
        match loaded {
            Ok(()) if text.len() <= LONGEST_SHOWN => Self::Loading(text),
            Ok(()) => Self::None,
            Err(error) => {
                model.messages.set_puzzle_box_error(Some(error));
                Self::unread(&text)
            }
        }
    }

    pub fn follow_game(&mut self) {
        if let Self::Loading(text) = mem::take(self) {
            *self = Self::Shown(text);
        }
    }

    pub fn text(&self, model: &Model) -> String {
        match self {
            Self::Loading(text) | Self::Shown(text) => text.clone(),
            Self::Unread(text) if model.messages.puzzle_box_error().is_some() => text.clone(),
            // The player's digits stay out of it, or an edit would turn them into clues.
            _ if model.game().givens().filled().is_empty() => String::new(),
            _ => model.game().givens().to_string(),
        }
    }
}

/// Takes an edit of the box as a correction to the clues of a game in progress, which keeps the
/// player's work. Returns false if it is none.
pub fn correct_clues(text: &str, model: &mut Model) -> bool {
    if !model.game().has_work() || text.len() > LONGEST_SHOWN || text.contains(Link::START) {
        return false;
    }
    let Some(edited) = read_one(text).ok().filter(Setup::is_unplayed) else { return false };
    let changed = edited.givens().differences(&model.game().givens());
    if changed.len() > MOST_CORRECTED {
        return false;
    }
    model.play(|game| changed.iter().for_each(|cell| game.set_clue(cell, edited.givens()[cell])));
    model.messages.set_puzzle_box_error(None);
    model.keep_choosing();
    true
}
