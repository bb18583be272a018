//! Scripted players, who press the keys that a person would.

use ninefold_grid::{Candidate, Grid};

use super::Tab;
use crate::model::Place;

impl Tab {
    /// As someone who has looked it up elsewhere knows it.
    pub fn solution(&self) -> Grid {
        let elsewhere = Self::with_puzzle(&self.game().givens().to_string());
        *elsewhere.press("s").playback().unwrap().sequence().position(Place::End).digits()
    }

    /// A digit with one place in a house, or a cell with one digit.
    pub fn single(&self) -> Option<Candidate> {
        let candidates = self.game().setup().candidates();
        candidates.iter().find(|&candidate| candidates.has_single(candidate))
    }

    pub fn enter(&self, digit: Candidate) -> &Self {
        self.write(&digit.to_string())
    }

    /// Until none is left.
    pub fn play_singles(&self) -> &Self {
        while let Some(single) = self.single() {
            self.enter(single);
        }
        self
    }
}
