//! Ready-made puzzles of each level. `cargo xtask bank` rebuilds them.

use ninefold_grid::Grid;
use ninefold_step::Level;

use super::{Random, shuffle::Shuffle};

/// One puzzle a line, after its level and a space.
#[derive(Clone, Copy, Debug)]
pub struct Bank<'a>(pub &'a str);

impl Bank<'_> {
    /// The app fetches this file when it is first needed, and does not link it.
    pub const BUILT_IN: Self = Self(include_str!("bank.txt"));

    pub fn puzzles(self, level: Level) -> impl Iterator<Item = Grid> {
        let rows = self.0.lines().filter_map(|line| line.split_once(' '));
        rows.filter(move |(name, _)| *name == level.name())
            .filter_map(|(_, cells)| cells.parse().ok())
    }

    /// A random puzzle of the level, with its digits and lines shuffled.
    pub fn pick(self, level: Level, random: &mut Random) -> Option<Grid> {
        let puzzles: Vec<Grid> = self.puzzles(level).collect();
        let chosen = puzzles.get(random.below(puzzles.len().max(1)))?;
        Some(Shuffle::symmetric(random).grid(chosen))
    }

    /// Every puzzle of the level once, in random order, and each shuffled likewise.
    pub fn deal(self, level: Level, random: &mut Random) -> impl Iterator<Item = Grid> {
        let mut puzzles: Vec<Grid> = self.puzzles(level).collect();
        random.shuffle(&mut puzzles);
        puzzles.into_iter().map(|puzzle| Shuffle::symmetric(random).grid(&puzzle))
    }
}
