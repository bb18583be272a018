//! Where the true correction of a one-digit typo is ranked.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_engine::{
    assess,
    generate::{Bank, Puzzle, Random},
    search::count_grid,
};
use ninefold_grid::{Candidate, Cell, Digit, Grid, Position};
use ninefold_step::{Correction, Level, Verdict};
use rayon::prelude::*;

const SEED: u64 = 27;
const TYPOS: u64 = 2000;
/// Fewer for each public set, so that measuring them all stays quick.
const TYPOS_IN_A_SET: u64 = 1000;

struct Trial {
    is_ambiguous: bool,
    /// The true correction's place, counted from 0.
    rank: Option<usize>,
    /// How many corrections change a digit, as the true one does.
    changes: usize,
    time: Duration,
}

pub fn run() -> Result<()> {
    type Source = fn(&mut Random) -> Grid;
    let sources: [(&str, Source); 4] = [
        ("symmetric", |random| Puzzle::random(random, true).givens),
        ("symmetric, with spare clues", with_spare_clues),
        ("minimal", |random| Puzzle::random(random, false).givens),
        ("bank", from_the_bank),
    ];
    for (name, source) in sources {
        println!("{name}: {}", report(&trials(TYPOS, source)?));
    }
    Ok(())
}

pub fn measure_on(puzzles: &[Grid]) -> Result<String> {
    ensure!(!puzzles.is_empty(), "there are no puzzles");
    Ok(report(&trials(TYPOS_IN_A_SET, |random| puzzles[random.below(puzzles.len())])?))
}

/// Like an easier newspaper puzzle: random pairs of clues are put back, up to 30 to 36.
fn with_spare_clues(random: &mut Random) -> Grid {
    let Puzzle { givens, solution, .. } = Puzzle::random(random, true);
    let mut clues = givens.filled();
    let wanted = 30 + random.below(6);
    while clues.len() < wanted {
        let cell = Cell::from_index(random.below(81));
        clues = clues.with(cell).with(cell.opposite());
    }
    solution.only(clues)
}

fn from_the_bank(random: &mut Random) -> Grid {
    let level = Level::ALL[random.below(Level::ALL.len())];
    Bank::BUILT_IN.pick(level, random).expect("the bank has every level")
}

fn trials(count: u64, source: impl Fn(&mut Random) -> Grid + Sync) -> Result<Vec<Trial>> {
    let trial = |index| {
        let random = &mut Random::for_job(SEED, index);
        let puzzle = source(random);
        trial(&puzzle, random).with_context(|| format!("mistyping {puzzle}"))
    };
    (0..count).into_par_iter().map(trial).collect()
}

fn trial(puzzle: &Grid, random: &mut Random) -> Result<Trial> {
    let (copy, truth) = mistype(puzzle, random).context("no typo leaves it improper")?;
    let started = Instant::now();
    let assessment = assess(&copy);
    let time = started.elapsed();
    let diagnosis = assessment.diagnosis.context("there is no diagnosis")?;
    Ok(Trial {
        is_ambiguous: assessment.verdict != Verdict::None,
        rank: diagnosis.corrections().iter().position(|&correction| correction == truth),
        changes: diagnosis.corrections().iter().filter(|it| it.digit.is_some()).count(),
        time,
    })
}

/// A random digit in a random clue's place, drawn again if it repeats a digit in a house, which is
/// refused, or leaves one solution, which no solver can notice.
fn mistype(puzzle: &Grid, random: &mut Random) -> Option<(Position, Correction)> {
    (0..10_000).find_map(|_| {
        let typo =
            Candidate::new(Cell::from_index(random.below(81)), Digit::from_index(random.below(9)));
        let mut copy = *puzzle;
        let truth = Correction { clue: typo, digit: Some(copy[typo.cell].replace(typo.digit)?) };
        let position = Position::try_from(copy).ok()?;
        (count_grid(&copy, 2).count != 1).then_some((position, truth))
    })
}

/// The percentage of trials with the true correction in the first so many places, and what a random
/// order of the changes of digit would give.
fn within(places: usize, trials: &[&Trial]) -> (f64, f64) {
    let found = || trials.iter().filter_map(|trial| Some((trial.rank?, trial.changes)));
    let ranked = found().filter(|&(rank, _)| rank < places).count() as f64;
    let by_chance: f64 = found().map(|(_, all)| places.min(all) as f64 / all as f64).sum();
    let percent = 100.0 / trials.len() as f64;
    (ranked * percent, by_chance * percent)
}

fn report(trials: &[Trial]) -> String {
    let mut times: Vec<Duration> = trials.iter().map(|trial| trial.time).collect();
    times.sort();
    let (median, most) = (times[times.len() / 2], times[times.len() - 1]);
    let mut text = format!("time: median {median:.1?}, most {most:.1?}");
    for (name, kind) in [("all", None), ("no solution", Some(false)), ("several", Some(true))] {
        let is_of_kind = |trial: &&Trial| kind.is_none_or(|kind| trial.is_ambiguous == kind);
        let trials: Vec<&Trial> = trials.iter().filter(is_of_kind).collect();
        let [first, three] = [1, 3].map(|places| {
            let (ranked, by_chance) = within(places, &trials);
            format!("{ranked:.1}% (chance {by_chance:.1}%)")
        });
        let (count, (found, _)) = (trials.len(), within(usize::MAX, &trials));
        text += &format!("\n  {name}, {count}: first {first}, in three {three}, found {found:.1}%");
    }
    text
}

#[test]
fn the_true_correction_is_always_found_and_ranked_well_above_chance() {
    let trials = trials(400, from_the_bank).unwrap();
    for is_ambiguous in [false, true] {
        let trials: Vec<_> = trials.iter().filter(|it| it.is_ambiguous == is_ambiguous).collect();
        assert!(trials.len() >= 100 && trials.iter().all(|trial| trial.rank.is_some()));
        let [(first, first_by_chance), (three, _)] = [1, 3].map(|places| within(places, &trials));
        assert!(first >= first_by_chance + 15.0 && three >= 86.0, "{first}, {three}");
    }
}
