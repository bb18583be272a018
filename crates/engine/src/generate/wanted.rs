//! Puzzles of a level, and puzzles that need a technique.

use ninefold_grid::Cell;
use ninefold_step::{Level, Step, catalogue::Technique};

use super::{Puzzle, Random, Shuffle};
use crate::{Path, Techniques};

/// Once a puzzle is found, so many more tries and finds go into one that needs the technique
/// strictly. Some techniques have none: a Locked Pair is always a Naked Pair too.
const STRICT_SEARCH: (u32, usize) = (1000, 7);

/// A shuffle changes which of two equal steps comes first, and now and then what the rest needs.
const MOST_SHUFFLES: usize = 10;

/// A line for each technique: its id, and a few puzzles that need it. `cargo xtask course` rebuilds it.
const READY_MADE: &str = include_str!("puzzles.tsv");

/// What a new puzzle should be like. By default, anything will do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    level: Option<Level>,
    technique: Option<&'static Technique>,
}

impl Wanted {
    /// How many random puzzles are looked at before giving up.
    pub const TRIES: u32 = 20_000;

    /// The level of the hardest technique that it needs.
    #[must_use]
    pub fn of_level(self, level: impl Into<Option<Level>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// A technique that it needs. It needs none harder, unless a higher level is wanted too.
    #[must_use]
    pub fn using(self, technique: impl Into<Option<&'static Technique>>) -> Self {
        Self { technique: technique.into(), ..self }
    }

    pub fn generate(&self, random: &mut Random) -> Option<Puzzle> {
        let mut attempt = |_| self.made_from(Puzzle::random(random, true));
        let Some(first) = (0..Self::TRIES).find_map(&mut attempt) else {
            return self.ready_made(random);
        };
        let (tries, finds) = STRICT_SEARCH;
        let others = (0..tries).filter_map(attempt).take(finds);
        [first].into_iter().chain(others).find(|it| self.is_needed_strictly(it)).or(Some(first))
    }

    /// The puzzle, if it is as wanted. One that needs harder steps as well gets clues in their place.
    pub fn made_from(&self, mut puzzle: Puzzle) -> Option<Puzzle> {
        let mut excess = self.excess(&puzzle)?;
        while excess > 0 {
            // A stride, so that the clues do not gather in the top rows.
            let cells = (0..81).map(|index| Cell::from_index(index * 37 % 81));
            let blanks = cells.filter(|&cell| puzzle.givens[cell].is_none());
            (puzzle, excess) = blanks.map(|cell| puzzle.with_clues_at(cell)).find_map(|eased| {
                Some((eased, self.excess(&eased).filter(|&left| left < excess)?))
            })?;
        }
        Some(puzzle)
    }

    /// The same puzzle with its digits and lines shuffled, and still as wanted.
    pub fn disguise(&self, puzzle: Puzzle, random: &mut Random) -> Puzzle {
        let shuffled = |_| {
            let shuffle = Shuffle::symmetric(random);
            Puzzle {
                givens: shuffle.grid(&puzzle.givens),
                solution: shuffle.grid(&puzzle.solution),
            }
        };
        (0..MOST_SHUFFLES).map(shuffled).find(|it| self.is_met_by(it)).unwrap_or(puzzle)
    }

    pub fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        self.excess(puzzle) == Some(0)
    }

    /// For a technique that is too rare to turn up in the tries.
    fn ready_made(&self, random: &mut Random) -> Option<Puzzle> {
        let id = self.hardest()?.id;
        let line = READY_MADE.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix('\t'))?;
        let all = Vec::from_iter(line.split('\t'));
        let puzzle = Puzzle::new(all[random.below(all.len())].parse().ok()?)?;
        Some(self.disguise(puzzle, random))
    }

    /// The technique, unless the level leaves room for harder ones.
    fn hardest(&self) -> Option<&'static Technique> {
        self.technique.filter(|it| self.level.is_none_or(|level| level == it.level))
    }

    /// Whether the path may use a technique. One that is off by default is rarely the easiest step,
    /// so when it is wanted, only Easy and Medium techniques compete with it.
    fn allows(&self, technique: &Technique) -> bool {
        let is_in_time = match self.technique {
            Some(wanted) if wanted.key == technique.key => return true,
            Some(wanted) if !wanted.is_default => technique.level <= Level::Medium,
            _ => technique.is_default,
        };
        is_in_time && self.level.is_none_or(|level| technique.level <= level)
    }

    /// How many steps of the path are harder than is wanted. None if the puzzle fails in another way.
    fn excess(&self, puzzle: &Puzzle) -> Option<usize> {
        let allowed = Techniques::all().filter(|technique| self.allows(technique));
        let assessment = puzzle.assessment();
        let mut explorer = assessment.explore(&allowed);
        if self.hardest().is_none() && self.level.is_some_and(|level| explorer.level() != level) {
            return None;
        }
        let Some(wanted) = self.technique else { return Some(0) };
        let path = explorer.shortened();
        steps(&path).find(|step| step.technique == wanted.id)?;
        let is_excess = |step: &&Step| step.cost >= wanted.cost && step.technique != wanted.id;
        Some(self.hardest().map_or(0, |_| steps(&path).filter(is_excess).count()))
    }

    /// Whether no technique of the same cost would do in its place.
    pub fn is_needed_strictly(&self, puzzle: &Puzzle) -> bool {
        self.hardest().is_none_or(|wanted| {
            let others = Techniques::all()
                .filter(|it| self.allows(it) && it.cost <= wanted.cost && it.key != wanted.key);
            puzzle.assessment().explore(&others).unabridged().guessed()
        })
    }
}

fn steps(path: &Path) -> impl Iterator<Item = &Step> {
    path.steps.iter().map(|proved| &proved.step)
}

#[cfg(test)]
mod tests {
    use ninefold_step::catalogue::Key;

    use super::*;

    #[test]
    fn a_rare_technique_gets_a_ready_made_puzzle_in_disguise() {
        let wanted = Wanted::default().using(Key::LockedTriple.technique());
        let made = wanted.ready_made(&mut Random::new(1)).unwrap();
        assert!(wanted.is_met_by(&made) && !READY_MADE.contains(&made.givens.to_string()));
        assert_eq!(wanted.of_level(Level::Hard).ready_made(&mut Random::new(1)), None);
    }
}
