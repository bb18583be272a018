//! A game, with the moves that Undo and Redo can make in it.

use std::iter;

use ninefold_grid::{CandidateSet, Setup};
use ninefold_protocol::{AppliedStep, Record, Turn};
use serde::{Deserialize, Serialize};

use super::{change::Change, game::Game, moves::Moves, record};

/// Of what happens between two moves, no more records than these are kept.
const MOST_PENDING: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct History {
    present: Game,
    #[serde(default, skip_serializing_if = "Moves::is_empty")]
    past: Moves,
    #[serde(default, skip_serializing_if = "Moves::is_empty")]
    future: Moves,
    /// Records that are waiting for the next move.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pending: String,
}

impl From<Game> for History {
    fn from(present: Game) -> Self {
        Self { present, past: Moves::default(), future: Moves::default(), pending: String::new() }
    }
}

impl History {
    pub fn present(&self) -> &Game {
        &self.present
    }

    /// Latest first.
    pub fn past(&self) -> impl Iterator<Item = Game> {
        self.past.replay(self.present).map(|(_, game)| game)
    }

    /// The present position, and those that Undo can reach.
    pub fn so_far(&self) -> impl Iterator<Item = Game> {
        iter::once(self.present).chain(self.past())
    }

    pub fn has_been_at(&self, game: &Game) -> bool {
        self.so_far().any(|position| position == *game)
    }

    /// Those that Redo can reach, until the next move discards them. Nearest first.
    pub fn future(&self) -> impl Iterator<Item = Game> {
        self.future.replay(self.present).map(|(_, game)| game)
    }

    pub fn moves_made(&self) -> usize {
        self.past.len()
    }

    /// Made or undone.
    pub fn has_moves(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Whether the last move switched automatic marks on, so that an elimination could be seen.
    pub fn has_forced_marks(&self) -> bool {
        let struck_since = |before: Game| self.present.setup().removed() - before.setup().removed();
        let before = self.past().next().filter(|before| !before.has_automatic_marks());
        self.present.has_automatic_marks() && before.is_some_and(|it| !struck_since(it).is_empty())
    }

    /// Whether it is a bare puzzle that nobody has written on.
    pub fn is_untouched(&self) -> bool {
        !(self.has_moves() || self.present.has_work())
    }

    /// The moves that applied steps, oldest first, each after the position that it was made in. A
    /// step whose changes were taken back since is left out.
    pub fn applied_steps(&self) -> Vec<(Setup, Vec<AppliedStep>)> {
        let left = self.present.setup().candidates();
        let entered = self.present.digits().entry_set();
        let mut moves: Vec<(Setup, Vec<AppliedStep>)> = Vec::new();
        for (made, before) in self.past.replay(self.present) {
            let steps = Vec::from_iter(made.steps());
            let Some(last) = steps.last().map(|step| step.effects.essential()) else { continue };
            let stands = last.placements.is_subset(&entered)
                && !last.eliminations.intersects(&(left | entered));
            if stands && moves.iter().all(|(_, later)| later.last() != steps.last()) {
                moves.push((before.setup(), steps));
            }
        }
        moves.reverse();
        moves
    }

    /// The moves for a review, since the clues last changed.
    pub fn turns(&self) -> Vec<Turn> {
        let turn = |before: &Game, after: &Game, records| {
            let entered = before.entered_in(after);
            let struck =
                if entered.is_empty() { before.struck_in(after) } else { CandidateSet::EMPTY };
            Turn { before: before.setup(), entered, struck, records }
        };
        let mut after = self.present;
        let mut turns = vec![turn(&after, &after, self.since_last_move())];
        for (made, before) in self.past.replay(self.present) {
            if before.givens() != after.givens() {
                break;
            }
            turns.push(turn(&before, &after, made.records().collect()));
            after = before;
        }
        turns.reverse();
        turns
    }

    /// Keeps the steps of a hint or an answer for the next move.
    pub fn note_seen(&mut self, steps: impl IntoIterator<Item = AppliedStep>) {
        let mut records = Vec::from_iter(record::read_all(&self.pending));
        for seen in steps.into_iter().map(Record::Seen) {
            if !records.contains(&seen) && records.len() < MOST_PENDING {
                records.push(seen);
            }
        }
        self.pending = record::write_all(&records);
    }

    /// A new move discards those that were undone. Their digits and hints stay on record with it.
    fn since_last_move(&self) -> Vec<Record> {
        let mut records = Vec::new();
        let mut digits = Vec::new();
        let mut before = self.present;
        for (made, after) in self.future.replay(self.present) {
            records.extend(
                made.records().filter(|it| matches!(it, Record::Seen(_) | Record::Undone(_))),
            );
            digits.extend(before.entered_in(&after).iter());
            before = after;
        }
        records.extend((!digits.is_empty()).then_some(Record::Undone(digits)));
        records.extend(record::read_all(&self.pending));
        records.split_off(records.len().saturating_sub(MOST_PENDING))
    }

    pub fn push(&mut self, next: Game, records: &[Record]) {
        let records = [&self.since_last_move(), records].concat();
        self.past.push(&Change::between(&self.present, &next), &records);
        self.present = next;
        self.future = Moves::default();
        self.pending.clear();
    }

    /// Makes the last moves of another history, which passed through this one's position.
    pub fn catch_up(&mut self, other: &Self, moves: usize) {
        self.past.extend(&other.past, moves);
        self.present = other.present;
        self.pending.clone_from(&other.pending);
        self.future = Moves::default();
    }

    /// Returns whether there was a move to undo. So does `redo`.
    pub fn undo(&mut self) -> bool {
        shift(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> bool {
        shift(&mut self.future, &mut self.present, &mut self.past)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn shift(from: &mut Moves, present: &mut Game, to: &mut Moves) -> bool {
    from.shift(to).map(|change| *present = change.applied_to(present)).is_some()
}

#[cfg(test)]
mod tests {
    use ninefold_step::Effects;

    use super::*;
    use crate::model::moves::DEPTH;

    #[test]
    fn only_the_oldest_moves_are_forgotten() {
        let mut history = History::from(Game::example());
        for _ in 0..DEPTH + 5 {
            let mut next = *history.present();
            next.toggle_mark("r1c3=4".parse().unwrap());
            history.push(next, &[]);
        }
        let last = *history.present();
        assert_eq!(iter::from_fn(|| history.undo().then_some(())).count(), DEPTH);
        assert_eq!(history.future().last(), Some(last));
    }

    #[test]
    fn a_step_outlasts_any_number_of_later_moves() {
        let mut history = History::from(Game::example());
        let effects = Effects::placing("r1c3=4".parse::<CandidateSet>().unwrap());
        let step = AppliedStep {
            technique: "hidden-single".into(),
            effects,
            argument: None,
            is_own: false,
        };
        let mut next = *history.present();
        next.apply(effects);
        history.push(next, &[Record::Applied(step.clone())]);
        for mark in ["r2c1=1", "r2c1=2", "r2c1=3"].iter().cycle().take(DEPTH + 50) {
            next.toggle_mark(mark.parse().unwrap());
            history.push(next, &[]);
        }
        assert_eq!(history.applied_steps(), [(Game::example().setup(), vec![step])]);
        assert!(history.moves_made() <= DEPTH);
    }

    #[test]
    fn undo_stops_at_a_damaged_move() {
        let past = Moves("n121 damaged n413 ".to_owned());
        let mut history = History { past, ..Game::example().into() };
        assert!(history.undo() && !history.undo() && !history.can_undo());
        assert_eq!(history.present().marks().to_string(), "r1c3=4");
    }
}
