//! The one technique to practise next, and why.

use std::cmp::Reverse;

use ninefold_step::{
    Words,
    catalogue::{self, Family, Technique},
    counted, say,
};

use super::{
    attempt::{Attempt, Miss, Score},
    journal::Progress,
    track::Standing,
};
use crate::model::games::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub technique: &'static Technique,
    pub reason: Words,
}

impl Progress {
    /// What was missed last; or is due again; or is half learnt; or comes next. None once all are
    /// learnt.
    pub fn advice(&self, now: Timestamp) -> Option<Advice> {
        let latest =
            Vec::from_iter(catalogue::ALL.iter().filter_map(|technique| {
                Some((technique, *self.of(technique).latest_first().next()?))
            }));
        let missed = latest.iter().filter(|(_, attempt)| attempt.score.missed.is_some());
        let missed = missed.max_by_key(|&&(technique, it)| (it.at, urgency(technique, it.score)));
        let due = || latest.iter().find(|(technique, _)| self.of(technique).is_due(now));
        let begun = || {
            let begun = latest.iter().filter(|(technique, attempt)| {
                attempt.game.is_none() || technique.family != Family::Singles
            });
            let begun = begun.filter_map(|&(technique, it)| Some((it.at, self.go_on(technique)?)));
            begun.max_by_key(|(at, advice)| (*at, advice.technique.cost)).map(|(_, advice)| advice)
        };
        let again = say!("You missed it a while ago. See whether it has stuck.");
        (missed.map(|&(technique, _)| Advice { technique, reason: self.why_missed(technique) }))
            .or_else(|| due().map(|&(technique, _)| Advice { technique, reason: again }))
            .or_else(begun)
            .or_else(|| self.step_up())
    }

    /// The same, from what one game showed. Its scores are easiest first.
    pub fn advice_after(&self, scores: &[(&'static Technique, Score)]) -> Option<Advice> {
        let missed = scores.iter().max_by_key(|&&(technique, score)| urgency(technique, score));
        let missed = missed.and_then(|&(technique, score)| {
            let (miss, times) = score.missed?;
            Some(Advice { technique, reason: say!("{why}.", why = why(miss, times.into())) })
        });
        let found =
            scores.iter().rev().filter(|(technique, _)| technique.family != Family::Singles);
        missed
            .or_else(|| found.into_iter().find_map(|&(technique, _)| self.go_on(technique)))
            .or_else(|| self.step_up())
    }

    fn why_missed(&self, technique: &Technique) -> Words {
        let miss_of = |attempt: &Attempt| attempt.score.missed.map(|(miss, _)| miss);
        let attempts = Vec::from_iter(self.of(technique).latest_first());
        let Some((miss, times)) = attempts[0].score.missed else { return Words::default() };
        let in_a_row = attempts.iter().take_while(|it| miss_of(it) == Some(miss)).count();
        match (miss, in_a_row) {
            (Miss::Wrong | Miss::Help | Miss::Stop, _) => say!("{why}.", why = why(miss, 1)),
            (_, 1) => say!("{why}, in a recent game.", why = why(miss, times.into())),
            (_, games) => say!("{why}, in {games} games.", why = why(miss, 1), games),
        }
    }

    fn go_on(&self, technique: &'static Technique) -> Option<Advice> {
        let Standing::Learning(right @ 1..) = self.of(technique).standing() else { return None };
        let (times, needed, window) = (times(right), Standing::NEEDED, Standing::WINDOW);
        let reason = say!(
            "You have found it {times}. {needed} of {window} make it learnt.",
            times,
            needed,
            window
        );
        Some(Advice { technique, reason })
    }

    /// Whoever plays knows all three singles, though a game's easiest reasons may use just two.
    fn step_up(&self) -> Option<Advice> {
        let is_learnt = |technique: &Technique| self.of(technique).standing() == Standing::Learnt;
        let is_played = |it: &Attempt| it.game.is_some() && it.score.right > 0;
        let plays = catalogue::ALL.iter().any(|it| self.of(it).latest_first().any(is_played));
        let mut ladder = catalogue::in_teaching_order();
        ladder.retain(|it| it.is_default && !(plays && it.family == Family::Singles));
        let top = ladder.iter().rposition(|technique| is_learnt(technique));
        let above = top.and_then(|top| Some((ladder[top], *ladder.get(top + 1)?)));
        let (technique, reason) = match (above, top) {
            (Some((top, next)), _) => {
                (next, say!("It is the next step up from {top}.", top = top.name))
            }
            (None, None) if plays => (ladder[0], say!("It is the first step beyond singles.")),
            (None, None) => (ladder[0], say!("It is the simplest, and the others build on it.")),
            (None, Some(_)) => {
                let gap = catalogue::in_teaching_order()
                    .into_iter()
                    .find(|technique| !is_learnt(technique))?;
                (gap, say!("It is the easiest that you have yet to learn."))
            }
        };
        Some(Advice { technique, reason })
    }
}

/// Of those missed as often, the easiest comes first, since the others build on it.
fn urgency(technique: &Technique, score: Score) -> (u8, Reverse<u8>) {
    (score.misses(), Reverse(technique.cost))
}

fn why(miss: Miss, count: usize) -> Words {
    match (miss, count) {
        (Miss::Wrong, _) => say!("You missed it in practice"),
        (Miss::Help, _) => say!("You needed help with it in practice"),
        (Miss::Hint, 1) => say!("You took a hint for it"),
        (Miss::Hint, _) => say!("You took {hints} for it", hints = counted(count, "hint")),
        (Miss::Leap, 1) => say!("It was on offer when you chose a far harder cell"),
        (Miss::Leap, _) => {
            say!("It was on offer {times} when you chose a far harder cell", times = times(count))
        }
        (Miss::Slip, 1) => say!("It would have spared you a slip"),
        (Miss::Slip, _) => say!("It would have spared you {slips}", slips = counted(count, "slip")),
        (Miss::Pause, _) => say!("It was what you needed when you were stuck"),
        (Miss::Stop, _) => say!("Your game stopped where it is needed"),
    }
}

fn times(count: usize) -> Words {
    match count {
        1 => say!("once"),
        2 => say!("twice"),
        _ => say!("{count} times", count),
    }
}
