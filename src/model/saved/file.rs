//! The file that My puzzles exports.

use serde::{Deserialize, Serialize};

use super::{bundle::VERSION, format1};
use crate::model::{
    games::{GameList, GamesById},
    progress::Progress,
};

#[derive(Serialize, Deserialize)]
pub struct GamesFile {
    ninefold: u32,
    #[serde(default)]
    pub games: GamesById,
    /// The reader of puzzles would take a field named `progress` for a player's digits.
    #[serde(rename = "learning", default, skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
    /// Format 1 has these in their place.
    #[serde(default, skip_serializing)]
    puzzles: Vec<format1::Game>,
}

impl GamesFile {
    pub fn write(list: &GameList, progress: &Progress) -> String {
        let games = list.iter().map(|(id, saved)| (id, saved.clone())).collect();
        let file =
            Self { ninefold: VERSION, games, progress: progress.clone(), puzzles: Vec::new() };
        serde_json::to_string(&file).expect("games are plain data")
    }

    /// Looks only at how the file starts, so that a damaged export is still reported as one.
    pub fn is_one(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        start.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('{')
            && start.contains("\"ninefold\"")
    }

    pub fn read(bytes: &[u8]) -> Result<Self, &'static str> {
        let text = String::from_utf8_lossy(bytes);
        let file: Self = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|_| "This file of puzzles is damaged, or is from a newer Ninefold.")?;
        match file.ninefold {
            ..VERSION => Ok(Self { games: format1::migrate_list(&file.puzzles), ..file }),
            VERSION => Ok(file),
            _ => Err("This file of puzzles is from a newer Ninefold."),
        }
    }
}
