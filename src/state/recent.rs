//! The puzzles that were on the board before this one.

use serde::{Deserialize, Serialize};

use super::{Sheet, State};

/// Puzzles with work on them are kept until the user removes them.
const MOST_UNTOUCHED: usize = 20;
const FILE_VERSION: u32 = 1;

/// Latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recent(Vec<Sheet>);

#[derive(Serialize, Deserialize)]
struct File {
    ninefold: u32,
    puzzles: Vec<Sheet>,
}

impl Recent {
    pub fn sheets(&self) -> &[Sheet] {
        &self.0
    }

    /// Keeps the sheet that leaves the board, and gives up the one that comes on to it.
    pub fn swap(&mut self, leaving: Sheet, arriving: &Sheet) {
        if leaving != *arriving {
            self.keep(leaving);
        }
        self.forget(arriving);
    }

    pub fn keep(&mut self, sheet: Sheet) {
        let is_same_puzzle = |kept: &Sheet| kept.setup.givens() == sheet.setup.givens();
        self.0.retain(|kept| *kept != sheet && (kept.has_work() || !is_same_puzzle(kept)));
        let adds_nothing = !sheet.has_work() && self.0.iter().any(is_same_puzzle);
        let is_blank = !sheet.has_work() && sheet.setup.digits().filled().is_empty();
        if !(adds_nothing || is_blank) {
            self.0.insert(0, sheet);
        }
        let mut untouched = 0;
        self.0.retain(|kept| {
            untouched += usize::from(!kept.has_work());
            kept.has_work() || untouched <= MOST_UNTOUCHED
        });
    }

    /// The sheet that a link leads to.
    pub fn find(&self, link: &str) -> Option<usize> {
        self.0.iter().position(|sheet| sheet.link() == link)
    }

    pub fn forget(&mut self, sheet: &Sheet) {
        self.0.retain(|kept| kept != sheet);
    }

    pub fn export(&self, present: Sheet) -> String {
        let file = File { ninefold: FILE_VERSION, puzzles: [&[present], &self.0[..]].concat() };
        serde_json::to_string(&file).expect("sheets are plain data")
    }

    pub fn is_export(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        start.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('{')
            && start.contains("\"ninefold\"")
    }

    /// Adds the puzzles of an exported file, and says how many it held.
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, &'static str> {
        let text = String::from_utf8_lossy(bytes);
        let file: File = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|_| "This file of puzzles is damaged, or is from a newer Ninefold.")?;
        if file.ninefold > FILE_VERSION {
            return Err("This file of puzzles is from a newer Ninefold.");
        }
        file.puzzles.iter().rev().for_each(|&sheet| self.keep(sheet));
        Ok(file.puzzles.len())
    }
}

impl State {
    pub(super) fn toggle_removal(&mut self, index: usize) {
        let Some(sheet) = self.recent.sheets().get(index) else { return };
        match self.removals.iter().position(|marked| marked == sheet) {
            Some(at) => _ = self.removals.swap_remove(at),
            None => self.removals.push(*sheet),
        }
    }

    pub(super) fn make_removals(&mut self) {
        std::mem::take(&mut self.removals).iter().for_each(|sheet| self.recent.forget(sheet));
    }
}
