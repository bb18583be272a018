//! The record of one technique.

use std::{collections::BTreeSet, fmt, iter};

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Round, Score};
use crate::model::games::Timestamp;

const MOST_KEPT: usize = 12;
/// A position that was missed comes back, in disguise, so many rounds later.
const ROUNDS_TO_RETURN: u32 = 4;
/// A little short of a day, so that an evening's practice is due the next evening.
const DAY: Timestamp = 20 * 3600 * 1000;
/// After a miss has been put right, the technique comes back after each of these in turn.
const RETURNS: [Timestamp; 2] = [DAY, 8 * DAY];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Track {
    /// How many positions of practice have been shown.
    rounds: u32,
    /// The latest few, oldest first.
    attempts: BTreeSet<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    /// So many of the last [`Standing::WINDOW`] were right.
    Learning(usize),
    Learnt,
}

impl Standing {
    pub const WINDOW: usize = 5;
    /// So many of those make it learnt.
    pub const NEEDED: usize = 4;
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::New => f.write_str("New"),
            Self::Learning(right) => write!(f, "Learning: {right} of {}", Self::WINDOW),
            Self::Learnt => f.write_str("Learnt"),
        }
    }
}

impl Track {
    pub(super) const EMPTY: Self = Self { rounds: 0, attempts: BTreeSet::new() };

    /// Within a game, the misses count as the latest. It is not learnt straight after a miss.
    pub fn standing(&self) -> Standing {
        let results = self.latest_first().flat_map(|Attempt { score, .. }| {
            iter::repeat_n(false, score.misses().into())
                .chain(iter::repeat_n(true, score.right.into()))
        });
        match results.take(Standing::WINDOW).filter(|&is_right| is_right).count() {
            _ if self.latest_first().next().is_none() => Standing::New,
            Standing::NEEDED.. if !self.was_missed_last() => Standing::Learnt,
            right => Standing::Learning(right),
        }
    }

    pub fn was_missed_last(&self) -> bool {
        self.latest_first().next().is_some_and(|attempt| attempt.score.missed.is_some())
    }

    /// Without those of games that have since been reviewed again, and show nothing now.
    pub fn latest_first(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().rev().filter(|attempt| attempt.score != Score::default())
    }

    /// Whether it was missed, was put right some time ago, and should be tried again.
    pub fn is_due(&self, now: Timestamp) -> bool {
        let attempts = Vec::from_iter(self.latest_first());
        let Some(miss @ 1..) = attempts.iter().position(|it| it.score.missed.is_some()) else {
            return false;
        };
        let returns = attempts[..miss].windows(2).filter(|it| it[0].at - it[1].at >= DAY).count();
        RETURNS.get(returns).is_some_and(|&wait| now.saturating_sub(attempts[0].at) >= wait)
    }

    /// Positions come in order, which is barest first.
    pub(super) fn next_round(&mut self) -> Round {
        let number = self.rounds;
        self.rounds = number.saturating_add(1);
        let missed = self.latest_first().filter(|it| it.score.missed.is_some());
        let returning = missed
            .filter_map(|attempt| attempt.round)
            .find(|round| number.checked_sub(round.number) == Some(ROUNDS_TO_RETURN));
        Round { number, position: returning.map_or(number, |round| round.position) }
    }

    pub(super) fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter()
    }

    /// A game counts once, as it was last reviewed.
    pub(super) fn add(&mut self, attempt: Attempt) {
        let is_same_game = |other: &Attempt| other.game.is_some() && other.game == attempt.game;
        if self.attempts.iter().all(|other| !is_same_game(other) || *other < attempt) {
            self.attempts.retain(|other| !is_same_game(other));
            self.attempts.insert(attempt);
        }
        if self.attempts.len() > MOST_KEPT {
            self.attempts.pop_first();
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.rounds = self.rounds.max(other.rounds);
        other.attempts.iter().for_each(|&attempt| self.add(attempt));
    }

    /// Returns whether anything is left.
    pub(super) fn forget_until(&mut self, time: Timestamp) -> bool {
        self.attempts.retain(|attempt| attempt.at > time);
        !self.attempts.is_empty()
    }
}
