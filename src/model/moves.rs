//! The moves of a game, as text.

use ninefold_formats::triples;
use ninefold_protocol::AppliedStep;
use ninefold_step::Effects;
use serde::{Deserialize, Serialize};

use super::{change::Change, game::Game};

/// Enough for a hard puzzle with every candidate marked by hand.
pub(super) const DEPTH: usize = 1000;
/// The letters of a step's placements and eliminations.
const EFFECTS: [char; 2] = ['e', 'x'];

/// Moves, each followed by a space, and the nearest last. A move is a change, and then a colon and
/// a record for each step that it applied. They stay text until they are needed, so that thousands
/// of games open quickly and take little memory.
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

    /// A record that is damaged is left out.
    pub fn steps(self) -> impl Iterator<Item = AppliedStep> {
        self.text.split(':').skip(1).filter_map(read_step)
    }
}

impl Moves {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.matches(' ').count()
    }

    pub fn push(&mut self, change: &Change, steps: &[AppliedStep]) {
        self.push_text(
            &steps.iter().fold(change.to_string(), |text, it| text + ":" + &write_step(it)),
        );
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

    /// Forgets the oldest move. If that applied a step, two plain moves after it are joined instead.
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

/// Such as `xy-wing/x355`. A star comes first if it is the user's own, and its argument last.
fn write_step(AppliedStep { technique, effects, argument, is_own }: &AppliedStep) -> String {
    let star = if *is_own { "*" } else { "" };
    let effects = triples::write_layers(EFFECTS, [effects.placements, effects.eliminations]);
    let argument = argument.iter().flat_map(|text| ["/"].into_iter().chain(text.split(' ')));
    format!("{star}{technique}/{effects}{}", String::from_iter(argument))
}

fn read_step(text: &str) -> Option<AppliedStep> {
    let mut fields = text.trim_start_matches('*').split('/');
    let technique = fields.next()?.to_owned();
    let [placements, eliminations] = triples::read_layers(EFFECTS, fields.next()?)?;
    Some(AppliedStep {
        technique,
        effects: Effects { placements, eliminations },
        argument: fields.next().map(str::to_owned),
        is_own: text.starts_with('*'),
    })
}
