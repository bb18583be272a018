//! The games that were on the board before this one, and the file that they travel in.

use serde::{Deserialize, Serialize};

use super::game::Game;

/// Games with work on them are kept until the user removes them.
const MOST_UNTOUCHED: usize = 20;
const FILE_VERSION: u32 = 1;

/// Latest first, and no two alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentGames(Vec<Game>);

#[derive(Serialize, Deserialize)]
struct File {
    ninefold: u32,
    puzzles: Vec<Game>,
}

impl RecentGames {
    pub fn games(&self) -> &[Game] {
        &self.0
    }

    /// Keeps the game that leaves the board, and gives up the one that comes on to it.
    pub fn swap(&mut self, leaving: Game, arriving: &Game) {
        if leaving != *arriving {
            self.keep(leaving);
        }
        self.forget(arriving);
    }

    pub fn keep(&mut self, game: Game) {
        let is_same_puzzle = |kept: &Game| kept.givens() == game.givens();
        self.0.retain(|kept| *kept != game && (kept.has_work() || !is_same_puzzle(kept)));
        let adds_nothing = !game.has_work() && self.0.iter().any(is_same_puzzle);
        let is_blank = !game.has_work() && game.digits().filled().is_empty();
        if !(adds_nothing || is_blank) {
            self.0.insert(0, game);
        }
        let mut untouched = 0;
        self.0.retain(|kept| {
            untouched += usize::from(!kept.has_work());
            kept.has_work() || untouched <= MOST_UNTOUCHED
        });
    }

    pub fn forget(&mut self, game: &Game) {
        self.0.retain(|kept| kept != game);
    }

    pub fn export(&self, present: Game) -> String {
        let file = File { ninefold: FILE_VERSION, puzzles: [&[present], &self.0[..]].concat() };
        serde_json::to_string(&file).expect("games are plain data")
    }

    /// Looks only at how the file starts, so that a damaged export is still reported as one.
    pub fn is_export(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        start.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('{')
            && start.contains("\"ninefold\"")
    }

    /// Adds the games of an exported file.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), &'static str> {
        let text = String::from_utf8_lossy(bytes);
        let file: File = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|_| "This file of puzzles is damaged, or is from a newer Ninefold.")?;
        if file.ninefold > FILE_VERSION {
            return Err("This file of puzzles is from a newer Ninefold.");
        }
        file.puzzles.iter().rev().for_each(|&game| self.keep(game));
        Ok(())
    }
}
