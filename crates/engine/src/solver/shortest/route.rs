//! From a sequence of key steps to the moves of a path, with nothing in them to spare.

use ninefold_grid::{Grid, Position};

use super::{basics::Basics, repertoire::Repertoire, stretches::narrowed};
use crate::{
    cache::PositionCache,
    changes::Changes,
    finding::{Finding, Unsound},
    sink::Flow,
    solver::{merge::merge, moves::Move, shorten::shorten},
};

pub(super) struct Router<'a> {
    /// With its singles filled.
    pub start: Position,
    pub solution: Option<&'a Grid>,
    pub basics: Basics<'a>,
    pub repertoire: Repertoire,
}

impl Router<'_> {
    /// The key steps, and the basic ones that they need. None, if they are too large once joined.
    pub fn through(&self, keys: &[&Finding]) -> Result<Option<Vec<Move>>, Unsound> {
        let mut moves = Vec::new();
        let mut position = self.start.clone();
        let mut keys = keys.iter();
        loop {
            let mut take = |finding, before: &Position| moves.push(Move::checked(finding, before));
            position = self.basics.settle(position, Changes::ALL, &mut take);
            let Some(&key) = keys.next() else { break };
            take(key.clone(), &position);
            position = self.basics.bulk.after(&position, key);
        }
        Ok(self.tidied(&moves.into_iter().collect::<Result<Vec<_>, _>>()?))
    }

    /// The search favours steps that remove much. This puts in the place of each the easiest that
    /// removes enough.
    pub fn eased(&self, found: &[Move]) -> Vec<Move> {
        let mut moves = found.to_vec();
        let mut position = self.start.clone();
        for index in 0..moves.len() {
            let (current, rest) = moves[index..].split_at_mut(1);
            let current = &mut current[0];
            if current.finding.technique.level.is_key() && current.applies_to(&position) {
                let will_do = |other| self.in_place_of_one(other, &position, rest);
                if let Some(easier) = self.easier(&current.finding, &position, &will_do) {
                    *current = easier;
                }
                while let Some(narrower) = narrowed(&current.finding).into_iter().find_map(will_do)
                {
                    *current = narrower;
                }
            }
            if current.applies_to(&position) {
                position = self.basics.bulk.after(&position, &current.finding);
            }
        }
        self.tidied(&moves).unwrap_or_else(|| found.to_vec())
    }

    fn easier(
        &self,
        finding: &Finding,
        position: &Position,
        will_do: &dyn Fn(Finding) -> Option<Move>,
    ) -> Option<Move> {
        let cache = PositionCache::new(position, self.solution);
        let targets = finding.scope.eliminations | finding.scope.placements.rivals();
        let techniques = self.repertoire.techniques.iter();
        techniques.filter(|it| it.cost <= finding.technique.cost && !it.is_last_resort).find_map(
            |technique| {
                let mut easier = None;
                self.repertoire.find(technique, &cache, targets, &mut |other| {
                    if other.effort() >= finding.effort() {
                        return Flow::Break(());
                    }
                    easier = will_do(other);
                    if easier.is_some() { Flow::Break(()) } else { Flow::Continue(()) }
                });
                easier
            },
        )
    }

    /// The finding as a move, if the rest of the path goes through after it.
    fn in_place_of_one(
        &self,
        finding: Finding,
        position: &Position,
        rest: &[Move],
    ) -> Option<Move> {
        let after = self.basics.bulk.after(position, &finding);
        let is_enough = !finding.effects(position).is_empty() && self.solves(after, rest);
        let checked = is_enough.then(|| Move::checked(finding, position).ok())??;
        self.repertoire.fits(&checked).then_some(checked)
    }

    fn tidied(&self, moves: &[Move]) -> Option<Vec<Move>> {
        let bulk = self.basics.bulk;
        let needed = shorten(&self.start, &Position::is_solved, moves, bulk);
        let moves = merge(&self.start, needed, bulk, &|joined| self.repertoire.fits(joined));
        let mut position = self.start.clone();
        for Move { finding, .. } in &moves {
            if !self.repertoire.allows(finding, &position) {
                return None;
            }
            position = bulk.after(&position, finding);
        }
        position.is_solved().then_some(moves)
    }

    fn solves(&self, mut position: Position, moves: &[Move]) -> bool {
        for next in moves {
            if next.applies_to(&position) {
                position = self.basics.bulk.after(&position, &next.finding);
            }
        }
        position.is_solved()
    }
}
