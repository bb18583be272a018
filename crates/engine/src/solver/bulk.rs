//! A search fills singles in bulk, and finds them again one by one when its path is explained.

use ninefold_grid::Position;
use ninefold_step::catalogue::{Family, Key, Technique};

use super::{moves::Move, singles::fill_singles};
use crate::{Path, Techniques, cache::PositionCache, finders::find, finding::Finding, sink::Flow};

#[derive(Clone, Copy)]
pub(super) struct Bulk<'a> {
    techniques: &'a Techniques,
    /// If not, each single is a move like any other.
    is_on: bool,
}

impl<'a> Bulk<'a> {
    pub fn new(techniques: &'a Techniques) -> Self {
        let is_on =
            [Key::HiddenSingle, Key::NakedSingle].map(|it| techniques.contains(it.technique()));
        Self { techniques, is_on: is_on == [true; 2] }
    }

    pub fn off(self) -> Self {
        Self { is_on: false, ..self }
    }

    /// The techniques whose steps are moves.
    pub fn others(self) -> impl Iterator<Item = &'static Technique> + use<'a> {
        self.techniques.iter().filter(move |technique| !self.covers(technique))
    }

    pub fn filled(self, position: &Position) -> Position {
        let mut position = position.clone();
        self.fill(&mut position);
        position
    }

    /// Where a step leads, with the singles that follow from it.
    pub fn after(self, position: &Position, finding: &Finding) -> Position {
        let mut after = position.clone();
        finding.effects(position).apply(&mut after);
        self.fill(&mut after);
        after
    }

    /// Up to `most` of the singles that it would fill, easiest first.
    pub fn singles(self, position: &Position, most: usize) -> Vec<Finding> {
        let cache = PositionCache::new(position, None);
        let mut found = Vec::new();
        let _ = self.techniques.iter().take_while(|it| self.covers(it)).try_for_each(|technique| {
            find(technique, &cache, &mut |finding| {
                found.push(finding);
                if found.len() < most { Flow::Continue(()) } else { Flow::Break(()) }
            })
        });
        found
    }

    /// Turns moves into explained steps, with the singles between them, and adds them to the path.
    pub fn explain(self, mut path: Path, position: &mut Position, moves: &[Move]) -> Path {
        let mut moves = moves.iter().map(|taken| taken.finding.clone());
        while let Some(next) = self.singles(position, 1).pop().or_else(|| moves.next())
            && path.push(next.to_step(position))
        {
            next.effects(position).apply(position);
        }
        path
    }

    fn covers(self, technique: &Technique) -> bool {
        self.is_on && technique.family == Family::Singles
    }

    fn fill(self, position: &mut Position) {
        if self.is_on {
            fill_singles(position);
        }
    }
}
