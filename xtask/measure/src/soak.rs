//! Every finder alone, at each position along the paths of many puzzles.

use anyhow::{Result, ensure};
use ninefold_engine::{
    Techniques, assess,
    generate::{Bank, Puzzle, Random},
};
use ninefold_grid::{CandidateSet, Position};
use ninefold_step::{
    Level,
    catalogue::{self, Technique},
};
use rayon::prelude::*;

const SEED: u64 = 81;

/// A technique is run on one puzzle in so many.
fn sampling(technique: &Technique) -> u64 {
    match technique.level {
        Level::Master => 101,
        Level::Expert => 11,
        _ => 1,
    }
}

pub fn run(puzzles: u64) -> Result<()> {
    let counts = soak(0..puzzles, sampling)?;
    for (technique, count) in catalogue::ALL.iter().zip(&counts) {
        println!("{count:>10}  {}, on one puzzle in {}", technique.name, sampling(technique));
    }
    let total: usize = counts.iter().sum();
    println!("{total} steps in {puzzles} puzzles: no true digit removed, no proof rejected");
    Ok(())
}

/// How many steps each technique found.
fn soak(indices: std::ops::Range<u64>, sampling: fn(&Technique) -> u64) -> Result<Vec<usize>> {
    let none = || vec![0; catalogue::ALL.len()];
    let add = |a: Vec<usize>, b: Vec<usize>| Ok(a.iter().zip(b).map(|(a, b)| a + b).collect());
    indices.into_par_iter().map(|index| soak_one(index, sampling)).try_reduce(none, add)
}

/// Most random puzzles are easy, so every third is a hard one from the bank, in disguise.
fn puzzle(index: u64) -> Result<Position> {
    let random = &mut Random::for_job(SEED, index);
    Ok(Position::try_from(match index % 6 {
        0 => Bank::BUILT_IN.pick(Level::Master, random).expect("the bank has every level"),
        3 => Bank::BUILT_IN.pick(Level::Expert, random).expect("the bank has every level"),
        other => Puzzle::random(random, other % 2 == 0).givens,
    })?)
}

fn soak_one(index: u64, sampling: fn(&Technique) -> u64) -> Result<Vec<usize>> {
    let mut position = puzzle(index)?;
    let start = assess(&position);
    let truth: CandidateSet =
        start.verdict.solution().iter().flat_map(|grid| grid.entries()).collect();
    let mut counts = vec![0; catalogue::ALL.len()];
    for taken in start.explore(&Techniques::default()).unabridged().steps {
        let here = assess(&position);
        for (technique, count) in catalogue::ALL.iter().zip(&mut counts) {
            if !index.is_multiple_of(sampling(technique)) {
                continue;
            }
            let found = here.all_steps(&Techniques::only(technique));
            ensure!(found.unsound.is_empty(), "puzzle {index}: {}", found.unsound[0]);
            for step in found.steps.iter().map(|proved| &proved.step) {
                let is_true = step.effects.placements.is_subset(&truth)
                    && !step.effects.eliminations.intersects(&truth);
                ensure!(is_true, "puzzle {index}: {} is false", step.notation());
            }
            *count += found.steps.len();
        }
        taken.step.effects.apply(&mut position);
    }
    Ok(counts)
}

#[test]
fn a_slice_of_the_soak() {
    let counts =
        soak(0..12, |technique| if technique.level == Level::Master { 6 } else { 1 }).unwrap();
    let fired = counts.iter().filter(|&&count| count > 0).count();
    assert!(fired > 70, "only {fired} techniques found anything");
}
