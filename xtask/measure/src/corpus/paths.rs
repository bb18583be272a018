//! Whole solves: how many need no guess, how long they are and how long they take.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_engine::{Path, ProvedStep, Techniques, assess};
use ninefold_grid::{CandidateSet, Position};
use ninefold_proof::{Literal, Proof};
use ninefold_step::{
    Step, StepKind,
    catalogue::{self, Family},
};
use rayon::prelude::*;

use super::{chains::accepted, common};

struct Solve {
    guessed: bool,
    beyond_singles: usize,
    largest_step: usize,
    most_words: usize,
    repeats: usize,
    /// The length of each chain and net in notation.
    arguments: Vec<usize>,
    time: Duration,
}

pub fn measure(text: &str) -> Result<String> {
    let solves: Vec<Solve> = text.par_lines().map(solve).collect::<Result<_>>()?;
    let count = solves.len();
    let unguessed = solves.iter().filter(|solve| !solve.guessed).count();
    let beyond_singles =
        solves.iter().map(|solve| solve.beyond_singles).sum::<usize>() as f64 / count as f64;
    let repeats: usize = solves.iter().map(|solve| solve.repeats).sum();
    let times = sorted(solves.iter().map(|solve| solve.time));
    let sizes = sorted(solves.iter().map(|solve| solve.largest_step));
    let words = sorted(solves.iter().map(|solve| solve.most_words));
    let arguments = sorted(solves.iter().flat_map(|solve| solve.arguments.iter().copied()));
    Ok(format!(
        "{} with no backtracking\n  steps beyond singles: mean {beyond_singles:.1}\n  \
         placements in the largest step: median {}, most {}\n  \
         words in the longest step: median {}, most {}\n  \
         neighbouring nets that share two thirds of their placements: {repeats}\n  \
         chains and nets, all accepted by the checker of chains: {}, of up to {} characters\n  \
         time: mean {:.1?}, median {:.1?}, most {:.1?}",
        common::share(unguessed, count),
        sizes[count / 2],
        sizes[count - 1],
        words[count / 2],
        words[count - 1],
        arguments.len(),
        arguments.last().unwrap_or(&0),
        times.iter().sum::<Duration>() / count as u32,
        times[count / 2],
        times[count - 1],
    ))
}

fn solve(line: &str) -> Result<Solve> {
    let position = common::position(line)?;
    let started = Instant::now();
    let path = assess(&position).explain(&Techniques::default());
    let time = started.elapsed();
    let texts = path.steps.iter().map(|proved| proved.step.explanation.to_string());
    Ok(Solve {
        guessed: path.guessed(),
        beyond_singles: path
            .steps
            .iter()
            .filter(|proved| proved.step.kind != StepKind::Single)
            .count(),
        largest_step: largest_step(&path),
        most_words: texts.map(|text| text.split_whitespace().count()).max().unwrap_or(0),
        repeats: repeats(&path.steps),
        arguments: replay(position, &path).context(line.to_owned())?,
        time,
    })
}

/// Requires that a path is sound and solves the puzzle, and that the checker of chains accepts its
/// chains and nets. Gives the length of each of those in notation.
pub fn replay(mut position: Position, path: &Path) -> Result<Vec<usize>> {
    ensure!(path.unsound.is_empty(), "{}", path.unsound[0]);
    let mut arguments = Vec::new();
    for ProvedStep { step, .. } in &path.steps {
        if step.is_argument() {
            arguments.push(accepted(&position, step)?);
        }
        step.effects.apply(&mut position);
    }
    ensure!(position.digits().is_solved(), "it was not solved");
    Ok(arguments)
}

/// The placements of its largest forcing chain or net.
pub fn largest_step(path: &Path) -> usize {
    let nets = path.steps.iter().filter(|proved| is_forcing(&proved.step));
    nets.filter_map(|net| net.proof.as_ref()).map(Proof::placements).max().unwrap_or(0)
}

/// Pairs of nets, with at most singles between them, in which the smaller shares two thirds of its
/// placements with the larger.
fn repeats(steps: &[ProvedStep]) -> usize {
    let placed = |proved: &ProvedStep| -> CandidateSet {
        let lemmas = proved
            .proof
            .iter()
            .filter(|_| is_forcing(&proved.step))
            .flat_map(|proof| &proof.lemmas);
        let claims = lemmas.filter(|lemma| !lemma.trail.is_empty()).flat_map(|lemma| {
            lemma.assume.iter().copied().chain(lemma.trail.iter().map(|line| line.then))
        });
        claims.filter(|claim| matches!(claim, Literal::Is(_))).map(Literal::candidate).collect()
    };
    let beyond_singles = steps.iter().filter(|proved| proved.step.kind != StepKind::Single);
    let nets: Vec<CandidateSet> = beyond_singles.map(placed).collect();
    let is_repeat = |pair: &&[CandidateSet]| {
        let shared = (pair[0] & pair[1]).len();
        shared > 0 && 3 * shared >= 2 * pair[0].len().min(pair[1].len())
    };
    nets.windows(2).filter(is_repeat).count()
}

fn is_forcing(step: &Step) -> bool {
    catalogue::by_id(&step.technique).is_some_and(|technique| technique.family == Family::Forcing)
}

fn sorted<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut values: Vec<T> = values.collect();
    values.sort();
    values
}
