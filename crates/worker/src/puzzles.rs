//! The jobs that hand out ready-made puzzles.

use ninefold_engine::{
    generate::{Bank, Random},
    search,
};
use ninefold_grid::{Grid, Position, Setup};
use ninefold_protocol::{Deal, Dealt, Disguise, Pick, PuzzleSource};

use crate::practice::disguise;

const NO_BANK: &str = "the ready-made puzzles could not be read";

pub fn pick(&Pick { level, seed }: &Pick, bank: Bank) -> Result<Grid, String> {
    let picked = bank.pick(level, &mut Random::new(seed.into()));
    picked.ok_or(NO_BANK.to_owned())
}

pub fn deal(&Deal { ref source, count, seed }: &Deal, bank: Bank) -> Result<Vec<Dealt>, String> {
    let mut random = Random::new(seed.into());
    let puzzles: Vec<Setup> = match source {
        PuzzleSource::Level(level) => {
            bank.deal(*level, &mut random).take(count).map(Into::into).collect()
        }
        PuzzleSource::Technique(id, puzzles) => {
            let disguised = |(number, &puzzle): (u32, &Grid)| {
                let job =
                    Disguise { puzzle, technique: id.clone(), seed: seed.wrapping_add(number) };
                disguise(&job).map(Into::into)
            };
            (0..)
                .zip(puzzles.iter().cycle())
                .take(count)
                .map(disguised)
                .collect::<Result<_, _>>()?
        }
        PuzzleSource::Own(puzzles) => puzzles.iter().take(count).copied().collect(),
    };
    if puzzles.is_empty() {
        return Err(NO_BANK.to_owned());
    }
    let solution = |puzzle| search::count(&Position::new(&puzzle).ok()?, 2).only();
    Ok(puzzles.into_iter().map(|puzzle| Dealt { puzzle, solution: solution(puzzle) }).collect())
}
