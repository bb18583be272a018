//! Positions for tests.

#![allow(dead_code, reason = "each test program uses its own part")]

use ninefold_engine::{
    ProvedStep, Techniques, assess,
    generate::{Puzzle, Random},
};
use ninefold_grid::{CandidateSet, CellSet, DigitSet, Grid, Position, Region, Setup};
use ninefold_step::{
    Verdict,
    catalogue::{self, Family},
};

pub fn position(line: &str) -> Position {
    Position::try_from(line.parse::<Grid>().unwrap()).unwrap()
}

/// A board with some regions cut down. `r1c1:12` leaves a cell two digits, `5r1:r1c2,r1c7` leaves
/// a digit two places in a house, `r1c1-12` takes two away, `r1c1=5` is a given and `r1c1+5` a
/// placed digit. A word of 81 characters or more gives all the digits.
pub fn sketch(text: &str) -> Position {
    let mut setup = Setup::default();
    for part in text.split_whitespace() {
        let Some(at) = part.find([':', '=', '+', '-']).filter(|_| part.len() < 81) else {
            setup = ninefold_formats::read_one(part).unwrap();
            continue;
        };
        let region = part[..at].parse::<Region>().unwrap();
        let kept = &part[at + 1..];
        let kept = match (region, &part[at..=at]) {
            (Region::Cell(cell), "=") => {
                setup.set_given(cell, kept.parse().ok());
                continue;
            }
            (Region::Cell(cell), "+") => {
                setup.place(cell, kept.parse().unwrap());
                continue;
            }
            (Region::Cell(cell), "-") => CandidateSet::of(cell, !kept.parse::<DigitSet>().unwrap()),
            (Region::Cell(cell), _) => CandidateSet::of(cell, kept.parse::<DigitSet>().unwrap()),
            (Region::Digit(digit, _), _) => {
                CandidateSet::of(kept.replace(',', " ").parse::<CellSet>().unwrap(), digit)
            }
        };
        setup.remove(region.candidates() - kept);
    }
    Position::new(&setup).unwrap()
}

/// Everything that one technique finds, all of which must pass the checker. A sketch has many
/// solutions, but stands for part of a puzzle that has one.
pub fn steps_of(id: &str, position: &Position) -> Vec<ProvedStep> {
    let technique = catalogue::by_id(id).unwrap();
    let mut assessment = assess(position);
    if let (Family::Uniqueness, Verdict::Multiple { examples, .. }) =
        (technique.family, &assessment.verdict)
    {
        assessment.verdict = Verdict::Unique(examples[0]);
        assessment.position = position.clone();
    }
    let found = assessment.all_steps(&Techniques::only(technique));
    assert_eq!(found.unsound, []);
    found.steps
}

pub fn puzzles(seed: u64, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |index| Puzzle::random(&mut Random::for_job(seed, index), index % 4 == 0))
}

/// The position before each step of a path.
pub fn along<'a>(
    start: &Position,
    steps: &'a [ProvedStep],
) -> impl Iterator<Item = (Position, &'a ProvedStep)> + use<'a> {
    let mut position = start.clone();
    steps.iter().map(move |proved| {
        let before = position.clone();
        proved.step.effects.apply(&mut position);
        (before, proved)
    })
}
