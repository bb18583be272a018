//! The tracks of all techniques. Any two copies merge, in either order, to the same.

use std::collections::BTreeMap;

use ninefold_step::catalogue::{self, Technique};
use serde::{Deserialize, Serialize};

use super::{
    attempt::{Attempt, Round, Score},
    track::Track,
};
use crate::model::games::{GameId, Timestamp};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// When it was last reset, so that another tab does not bring back what came before.
    reset: Timestamp,
    /// By id. One that this version does not know is kept.
    techniques: BTreeMap<String, Track>,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        self.techniques.is_empty()
    }

    pub fn of(&self, technique: &Technique) -> &Track {
        static EMPTY: Track = Track::EMPTY;
        self.techniques.get(technique.id).unwrap_or(&EMPTY)
    }

    /// The position to practise next.
    pub fn next_round(&mut self, technique: &Technique) -> Round {
        self.track(technique).next_round()
    }

    pub fn note_practice(
        &mut self,
        technique: &Technique,
        round: Option<Round>,
        score: Score,
        now: Timestamp,
    ) {
        let at = self.after_all(now);
        self.track(technique).add(Attempt { at, game: None, round, score });
    }

    /// It takes the place of what an earlier review of the game showed.
    pub fn note_game(&mut self, id: GameId, scores: &[(&Technique, Score)], now: Timestamp) {
        let (at, game) = (self.after_all(now), Some(id));
        for technique in catalogue::ALL {
            let score =
                scores.iter().find(|it| it.0 == technique).map(|it| it.1).unwrap_or_default();
            let earlier = self.of(technique).attempts().find(|it| it.game == game);
            if earlier.map(|it| it.score).unwrap_or_default() != score {
                self.track(technique).add(Attempt { at, game, round: None, score });
            }
        }
    }

    /// Returns what there was.
    pub fn reset(&mut self, now: Timestamp) -> Self {
        let fresh = Self { reset: self.after_all(now), ..Self::default() };
        std::mem::replace(self, fresh)
    }

    /// Takes in another tab's copy, and any reset that it has had.
    pub fn merge(&mut self, mut other: Self) {
        if other.reset > self.reset {
            std::mem::swap(self, &mut other);
        }
        if other.reset < self.reset {
            other.techniques.retain(|_, track| track.forget_until(self.reset));
        }
        self.import(&other);
    }

    /// Takes in a file's copy, whenever either was reset.
    pub fn import(&mut self, other: &Self) {
        for (id, track) in &other.techniques {
            self.techniques.entry(id.clone()).or_default().merge(track);
        }
    }

    fn track(&mut self, technique: &Technique) -> &mut Track {
        self.techniques.entry(technique.id.to_owned()).or_default()
    }

    /// The clock may have been put back.
    fn after_all(&self, now: Timestamp) -> Timestamp {
        let times = self.techniques.values().flat_map(Track::attempts).map(|attempt| attempt.at);
        now.max(times.fold(self.reset, Timestamp::max).saturating_add(1))
    }
}
