//! The search's budget. It counts what is done and reads no clock, so that every device finds the
//! same path. The weights are roughly microseconds on a laptop.

use ninefold_step::catalogue::{Key, Technique};

use crate::solver::moves::Move;

/// The search may do so many times the work of the usual path. The weights overrate the search, so
/// this leaves room for the last position, which is looked at in full.
const TIMES_THE_USUAL: usize = 50;

/// Each weight holds from its technique's cost up.
type Weights = [(Key, usize)];

/// Reaching a technique means trying every easier one first.
const TO_REACH: [(Key, usize); 6] = [
    (Key::FullHouse, 15),
    (Key::XWing, 40),
    (Key::FinnedSwordfish, 100),
    (Key::AlsXz, 250),
    (Key::DeathBlossom, 550),
    (Key::VerityNet, 2000),
];
const TO_SEARCH: [(Key, usize); 5] = [
    (Key::FullHouse, 2),
    (Key::XCycle, 30),
    (Key::AlsXyWing, 300),
    (Key::DeathBlossom, 80),
    (Key::VerityNet, 1000),
];

fn weight(weights: &Weights, technique: &Technique) -> usize {
    let reached = weights.iter().rfind(|(from, _)| from.technique().cost <= technique.cost);
    reached.map_or(0, |&(_, weight)| weight)
}

pub(super) struct Work {
    done: usize,
    budget: usize,
}

impl Work {
    pub fn in_proportion_to(usual: &[Move]) -> Self {
        let to_reach = |taken: &Move| weight(&TO_REACH, taken.finding.technique);
        let usual = 200 + usual.iter().map(to_reach).sum::<usize>();
        Self { done: 0, budget: TIMES_THE_USUAL * usual }
    }

    /// For all the instances of a technique in one position.
    pub fn add_search(&mut self, technique: &Technique) {
        self.done += weight(&TO_SEARCH, technique);
    }

    pub fn add_finding(&mut self) {
        self.done += 2;
    }

    /// For following a step through the basic ones after it.
    pub fn add_outcome(&mut self) {
        self.done += 6;
    }

    pub fn is_spent(&self) -> bool {
        self.done >= self.budget
    }

    pub fn percent(&self) -> u8 {
        (self.done.min(self.budget) as u64 * 100 / self.budget as u64) as u8
    }
}
