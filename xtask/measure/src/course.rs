//! Finds positions in which to see and practise each technique, and whole puzzles that need it.
//!
//! Both files have one line a technique, with tabs between. It opens with the technique's id. A position is
//! the fragment of a link. The first is the lesson's example: the least cluttered that is clean. The
//! rest are for practice, barest first.

use std::{fs, path::PathBuf};

use anyhow::Result;
use ninefold_engine::{
    ProvedStep, Techniques, assess,
    generate::{Puzzle, Random, Wanted},
};
use ninefold_formats::Format;
use ninefold_grid::{Grid, Position, Setup};
use ninefold_step::{
    Claim, FAMOUS, Level, Shape, Step, StepKind,
    catalogue::{self, Family, Technique},
};
use rayon::prelude::*;

const POSITIONS: &str = "course/positions.tsv";
const WHOLE: &str = "crates/engine/src/generate/puzzles.tsv";

const SEED: u64 = 9;
const PUZZLES: u64 = 400_000;
/// Techniques that are off by default are tried on this many of them.
const PUZZLES_FOR_THE_REST: u64 = 6_000;
const FOR_PRACTICE: usize = 12;
const WHOLE_PUZZLES: usize = 4;
/// How many sightings are tried for those.
const MOST_EASED: usize = 300;
/// How many of the least cluttered are looked through for a clean example.
const MOST_VETTED: usize = 500;

/// Patterns too rare for the generator, from the list of hardest puzzles that the Sudoku Players'
/// Forum made in 2011.
const PUBLISHED: [&str; 2] = [
    "...2....87.......9..3.9.5....8.3...51.....3.....4..6....6.8..5..7...1...2....4...",
    "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3",
];

fn file(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)
}

pub fn rebuild() -> Result<()> {
    let published = FAMOUS.iter().map(|famous| famous.cells).chain(PUBLISHED);
    let published: Vec<Grid> = published.map(str::parse).collect::<Result<_, _>>()?;
    let random = |index| Puzzle::random(&mut Random::for_job(SEED, index), index % 2 == 0).givens;
    let mut found: Vec<Sighting> = (0..PUZZLES)
        .into_par_iter()
        .flat_map_iter(|index| sightings(random(index), index < PUZZLES_FOR_THE_REST))
        .collect();
    found.extend(published.into_iter().flat_map(|grid| sightings(grid, true)));

    let lines = |technique: &'static Technique| {
        let own = Vec::from_iter(found.iter().filter(|found| found.id == technique.id));
        let line = |fields: Vec<String>| {
            fields.iter().fold(technique.id.to_owned(), |line, field| line + "\t" + field) + "\n"
        };
        let puzzles = whole_puzzles(&own, technique);
        eprintln!(
            "{:>7} sightings, {} whole puzzles  {}",
            own.len(),
            puzzles.len(),
            technique.name
        );
        let links = positions(own, technique).map(|setup| Format::Link.write(&setup));
        (line(links.collect()), line(puzzles.iter().map(Grid::to_string).collect()))
    };
    let (positions, puzzles): (String, String) = catalogue::ALL.par_iter().map(lines).unzip();
    fs::write(file(POSITIONS), positions)?;
    Ok(fs::write(file(WHOLE), puzzles)?)
}

/// The example, and then those for practice.
fn positions(
    mut own: Vec<&Sighting>,
    technique: &'static Technique,
) -> impl Iterator<Item = Setup> {
    own.sort_by_key(|found| found.clutter);
    let clean = own.iter().take(MOST_VETTED).position(|found| is_clean(found, technique));
    let example = (!own.is_empty()).then(|| own.remove(clean.unwrap_or(0)).setup);
    // Most come from the bare end, and the last is as cluttered as one in four.
    let spare = own.len().saturating_sub(FOR_PRACTICE) * 3 / 4;
    let rank = |index: usize| index + spare * index.pow(2) / (FOR_PRACTICE - 1).pow(2);
    let mut practice =
        Vec::from_iter((0..FOR_PRACTICE).filter_map(|index| Some(own.get(rank(index))?.setup)));
    practice.sort_by_key(|setup| setup.candidates().len());
    example.into_iter().chain(practice)
}

fn whole_puzzles(own: &[&Sighting], technique: &'static Technique) -> Vec<Grid> {
    let wanted = Wanted::default().using(technique);
    let puzzles = own.iter().take(MOST_EASED).filter_map(|found| Puzzle::new(found.setup.givens()));
    let eased = puzzles.filter_map(|puzzle| wanted.made_from(puzzle)).take(4 * WHOLE_PUZZLES);
    let mut eased = Vec::from_iter(eased);
    eased.sort_by_key(|puzzle| !wanted.is_needed_strictly(puzzle));
    eased.iter().take(WHOLE_PUZZLES).map(|puzzle| puzzle.givens).collect()
}

struct Sighting {
    id: &'static str,
    setup: Setup,
    clutter: usize,
}

/// How much there is to take in: what is drawn, what is said, and the candidates around it.
fn clutter(step: &Step, position: &Position) -> usize {
    let drawn = |shape: &Shape| match shape {
        Shape::Marks(marks, _) => marks.len(),
        Shape::Cells(cells, _) => cells.len(),
        Shape::Houses(houses, _) => houses.len(),
        _ => 2,
    };
    let drawn: usize = step.explanation.shapes.iter().map(drawn).sum();
    let said = step.explanation.to_string().split_whitespace().count();
    4 * drawn + said + step.explanation.notation.len() + position.all_candidates().len()
}

/// Whether the step is a plain case of its technique. It is not if an easier technique does as
/// much, a chain happens to close, a single rests on earlier eliminations, or a deadly pattern
/// lacks some of its candidates.
fn is_clean(found: &Sighting, technique: &'static Technique) -> bool {
    let Ok(position) = Position::new(&found.setup) else { return false };
    let here = assess(&position);
    let Some(ProvedStep { step, .. }) = here.next_step(&Techniques::only(technique)).steps.pop()
    else {
        return false;
    };
    let easier = Techniques::default()
        .filter(|other| other.cost < technique.cost && other.level < Level::Master);
    let changes = |step: &Step| step.effects.placements | step.effects.eliminations;
    let does_as_much = |other: &ProvedStep| changes(&step).is_subset(&changes(&other.step));
    let is_disguise = here.all_steps(&easier).steps.iter().any(does_as_much);
    let has_closed = step.explanation.notation.ends_with("loop") && step.name != technique.name;
    let needs_marks = step.kind == StepKind::Single && !found.setup.removed().is_empty();
    let is_unmarked = |claim: &Claim| matches!(*claim, Claim::Pictured(digit) if position.open().contains(digit.cell) && !position.has(digit));
    let is_incomplete = technique.family == Family::Uniqueness
        && step.explanation.passages.iter().flat_map(|line| &line.claims).any(is_unmarked);
    !(is_disguise || has_closed || needs_marks || is_incomplete)
}

/// The first position of a puzzle's path at which each technique is the easiest step. For one that
/// is off by default, it is enough that there is nothing Easy or Medium to do.
fn sightings(givens: Grid, tries_all: bool) -> Vec<Sighting> {
    let Ok(mut position) = Position::try_from(givens) else { return Vec::new() };
    let (start, techniques) = (assess(&position), Techniques::default());
    let mut found: Vec<Sighting> = Vec::new();
    if !tries_all && start.explore(&techniques).level() < Level::Hard {
        return found;
    }
    for taken in start.explore(&techniques).unabridged().steps {
        let is_wanted = |technique: &&Technique| match technique.is_default {
            true => technique.cost == taken.step.cost,
            false => tries_all && taken.step.level > Level::Medium,
        };
        let is_telling =
            taken.step.kind != StepKind::Single || (tries_all && position.open().len() > 30);
        for technique in catalogue::ALL.iter().filter(|_| is_telling).filter(is_wanted) {
            if found.iter().all(|found| found.id != technique.id)
                && let Some(first) =
                    assess(&position).next_step(&Techniques::only(technique)).steps.pop()
            {
                let clutter = clutter(&first.step, &position);
                found.push(Sighting { id: technique.id, setup: position.to_setup(), clutter });
            }
        }
        taken.step.effects.apply(&mut position);
    }
    found
}

#[cfg(test)]
mod tests {
    use ninefold_engine::generate::Shuffle;
    use ninefold_formats::read_one;

    use super::*;

    #[test]
    fn every_position_holds_its_technique_in_any_disguise() {
        let table = fs::read_to_string(file(POSITIONS)).unwrap();
        assert_eq!(table.lines().count(), catalogue::ALL.len(), "run `cargo xtask course`");
        let random = &mut Random::new(1);
        for (line, technique) in table.lines().zip(catalogue::ALL) {
            let links = line.strip_prefix(technique.id).expect("run `cargo xtask course`");
            let setups: Vec<Setup> =
                links.split_whitespace().map(|l| read_one(l).unwrap()).collect();
            let is_common = technique.level < Level::Master;
            assert!(setups.len() > if is_common { 4 } else { 0 }, "{}", technique.id);
            assert!(setups[1..].is_sorted_by_key(|setup| setup.candidates().len()));
            for setup in
                setups.iter().flat_map(|setup| [*setup, Shuffle::random(random).setup(setup)])
            {
                let here = assess(&Position::new(&setup).unwrap());
                let easier = Techniques::default().filter(|other| other.cost < technique.cost);
                assert!(here.verdict.solution().is_some());
                assert_eq!(
                    here.next_step(&Techniques::only(technique)).steps.len(),
                    1,
                    "{}",
                    technique.id
                );
                assert!(
                    !technique.is_default || here.next_step(&easier).steps.is_empty(),
                    "{}",
                    technique.id
                );
            }
        }
    }

    #[test]
    fn every_whole_puzzle_needs_its_technique_in_any_disguise() {
        let table = fs::read_to_string(file(WHOLE)).unwrap();
        assert_eq!(table.lines().count(), catalogue::ALL.len(), "run `cargo xtask course`");
        let random = &mut Random::new(1);
        for (line, technique) in table.lines().zip(catalogue::ALL) {
            let wanted = Wanted::default().using(technique);
            let puzzles = line.strip_prefix(technique.id).expect("run `cargo xtask course`");
            assert!(technique.level > Level::Hard || !puzzles.is_empty(), "{}", technique.id);
            for cells in puzzles.split_whitespace() {
                let puzzle = Puzzle::new(cells.parse().unwrap()).unwrap();
                assert!(wanted.is_met_by(&wanted.disguise(puzzle, random)), "{}", technique.id);
            }
        }
    }
}
