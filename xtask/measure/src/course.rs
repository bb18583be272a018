//! Finds positions in which to see and practise each technique.
//!
//! One line a technique, with tabs between: its id, and then each position as the fragment of a link.

use std::{fs, path::PathBuf};

use anyhow::Result;
use ninefold_engine::{
    Techniques, assess,
    generate::{Puzzle, Random},
};
use ninefold_formats::Format;
use ninefold_grid::{Grid, Position};
use ninefold_step::{
    FAMOUS, Level, StepKind,
    catalogue::{self, Technique},
};
use rayon::prelude::*;

const SEED: u64 = 9;
const PUZZLES: u64 = 400_000;
/// Techniques that are off by default are tried on this many of them.
const PUZZLES_FOR_THE_REST: u64 = 6_000;
const POSITIONS: usize = 5;

/// Patterns too rare for the generator, from the list of hardest puzzles that the Sudoku Players'
/// Forum made in 2011.
const PUBLISHED: [&str; 2] = [
    "...2....87.......9..3.9.5....8.3...51.....3.....4..6....6.8..5..7...1...2....4...",
    "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3",
];

fn file() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../course/positions.tsv")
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

    let mut table = String::new();
    for technique in catalogue::ALL {
        let mut own: Vec<&Sighting> =
            found.iter().filter(|found| found.id == technique.id).collect();
        eprintln!("{:>7}  {}", own.len(), technique.name);
        // Of the first few dozen, those with least to read.
        own.truncate(POSITIONS * 8);
        own.sort_by_key(|found| found.length);
        let count = if technique.is_default { POSITIONS } else { 1 };
        let links = own.iter().take(count).map(|found| format!("\t{}", found.link));
        table += &format!("{}{}\n", technique.id, links.collect::<String>());
    }
    Ok(fs::write(file(), table)?)
}

struct Sighting {
    id: &'static str,
    link: String,
    length: usize,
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
                let link = Format::Link.write(&position.to_setup());
                let length = first.step.explanation.to_string().lines().count();
                found.push(Sighting { id: technique.id, link, length });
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
    use ninefold_grid::Setup;

    use super::*;

    #[test]
    fn every_position_holds_its_technique_in_any_disguise() {
        let table = fs::read_to_string(file()).unwrap();
        assert_eq!(table.lines().count(), catalogue::ALL.len(), "run `cargo xtask course`");
        let random = &mut Random::new(1);
        for (line, technique) in table.lines().zip(catalogue::ALL) {
            let links = line.strip_prefix(technique.id).expect("run `cargo xtask course`");
            let setups: Vec<Setup> =
                links.split_whitespace().map(|l| read_one(l).unwrap()).collect();
            let is_common = technique.is_default && technique.level < Level::Master;
            assert!(setups.len() >= if is_common { POSITIONS } else { 1 }, "{}", technique.id);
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
}
