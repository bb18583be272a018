//! The moves of a game, as text.

use ninefold_protocol::{AppliedStep, Record};
use serde::{Deserialize, Serialize};

use super::{change::Change, game::Game, record};

/// Enough for a hard puzzle with every candidate marked by hand.
pub(super) const DEPTH: usize = 1000;

/// Moves, each followed by a space, and the nearest last. A move is a change, and then its records.
/// They stay text until they are needed, so that thousands of games open quickly and take little
/// memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Moves(pub(super) String);

#[derive(Clone, Copy)]
pub(super) struct Move<'a> {
    pub change: Change,
    text: &'a str,
}

impl<'a> Move<'a> {
    fn read(text: &'a str) -> Option<Self> {
        Some(Self { change: text.split(':').next()?.parse().ok()?, text })
    }

    pub fn records(self) -> impl Iterator<Item = Record> {
        record::read_all(self.text)
    }

    pub fn steps(self) -> impl Iterator<Item = AppliedStep> {
        self.records()
            .filter_map(|it| if let Record::Applied(step) = it { Some(step) } else { None })
    }
}

impl Moves {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.matches(' ').count()
    }

    pub fn push(&mut self, change: &Change, records: &[Record]) {
        self.push_text(&format!("{change}{}", record::write_all(records)));
    }

    /// Adds the nearest moves of another list.
    pub fn extend(&mut self, other: &Self, count: usize) {
        let moves = Vec::from_iter(other.iter().take(count));
        moves.iter().rev().for_each(|made| self.push_text(made.text));
    }

    /// Hands the nearest move to another list. The moves beyond a damaged one cannot be reached, so
    /// they go with it.
    pub fn shift(&mut self, to: &mut Self) -> Option<Change> {
        let change = self.iter().next().inspect(|made| to.push_text(made.text)).map(|it| it.change);
        let kept = change.and(self.0.trim_end().rfind(' '));
        self.0.truncate(kept.map_or(0, |space| space + 1));
        change
    }

    /// Nearest first, each with the game that it leads to.
    pub fn replay(&self, from: Game) -> impl Iterator<Item = (Move<'_>, Game)> {
        self.iter().scan(from, |game, made| {
            *game = made.change.applied_to(game);
            Some((made, *game))
        })
    }

    fn iter(&self) -> impl Iterator<Item = Move<'_>> {
        self.0.split_whitespace().rev().map_while(Move::read)
    }

    fn push_text(&mut self, text: &str) {
        self.0.extend([text, " "]);
        if self.len() > DEPTH {
            self.shorten();
        }
    }

    /// Forgets the oldest move. If that has a record, two plain moves after it are joined instead.
    fn shorten(&mut self) {
        let mut moves = Vec::from_iter(self.0.split_terminator(' ').map(str::to_owned));
        let joined =
            |pair: &[String]| Some(pair[0].parse::<Change>().ok()?.then(&pair[1].parse().ok()?));
        let pair = moves.windows(2).enumerate().find_map(|(at, pair)| Some((at, joined(pair)?)));
        match pair.filter(|_| moves[0].contains(':')) {
            Some((at, both)) => _ = moves.splice(at..at + 2, [both.to_string()]),
            None => _ = moves.remove(0),
        }
        self.0 =
            moves.iter().filter(|text| !text.is_empty()).flat_map(|text| [text, " "]).collect();
    }
}
