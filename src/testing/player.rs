//! Scripted players, who press the keys that a person would.

use ninefold_grid::{Candidate, CandidateSet, Region};

use super::Tab;

impl Tab {
    /// A digit with one place in a house, or a cell with one digit.
    pub fn single(&self) -> Option<Candidate> {
        let candidates: CandidateSet = self.game().setup().candidates();
        let options = Region::all().map(|region| candidates & region.candidates());
        options.filter(|options| options.len() == 1).find_map(|only| only.iter().next())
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
