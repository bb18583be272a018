//! The search's budget. It counts what is done and reads no clock, so that every device finds the
//! same path. The weights are roughly microseconds on a laptop.

use ninefold_step::catalogue::Technique;

use crate::solver::shorten::Move;

/// The search may do so many times the work of the usual path. The weights overrate the search, so
/// this leaves room for the last position, which is looked at in full.
const TIMES_THE_USUAL: usize = 50;

pub(super) struct Work {
    done: usize,
    budget: usize,
}

impl Work {
    pub fn in_proportion_to(usual: &[Move]) -> Self {
        // Reaching a technique means trying every easier one first.
        let to_reach = |taken: &Move| match taken.finding.technique.cost {
            ..30 => 15,
            30..50 => 40,
            50..67 => 100,
            67..75 => 250,
            75..92 => 550,
            92.. => 2000,
        };
        let usual = 200 + usual.iter().map(to_reach).sum::<usize>();
        Self { done: 0, budget: TIMES_THE_USUAL * usual }
    }

    /// For all the instances of a technique in one position.
    pub fn add_search(&mut self, technique: &Technique) {
        self.done += match technique.cost {
            ..58 => 2,
            58..72 => 30,
            72..75 => 300,
            75..92 => 80,
            92.. => 1000,
        };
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
