//! Shortest paths: how many key steps they save, and at what cost.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_engine::{Path, Techniques, assess};
use ninefold_step::{Level, catalogue::Family};
use rayon::prelude::*;

use super::{
    common,
    paths::{largest_step, replay},
};

struct Figures {
    key_steps: usize,
    beyond_intersections: usize,
    words: usize,
    seconds: f64,
}

/// The rows of a table of puzzles and ratings that are rated from 7.0 to 8.5.
pub fn of_rated(text: &str) -> Result<String> {
    let mut puzzles = Vec::new();
    for line in text.lines() {
        let (puzzle, rating) = line.split_once('\t').context("a line has no rating")?;
        puzzles.extend((7.0..=8.5).contains(&rating.parse::<f64>()?).then_some(puzzle));
    }
    measure(&puzzles, None)
}

/// The first column of a table with a heading, with steps of any level.
pub fn of_published(text: &str) -> Result<String> {
    let puzzles = text.lines().skip(1).filter_map(|line| line.split('\t').next());
    measure(&Vec::from_iter(puzzles), Some(Level::Master))
}

fn measure(puzzles: &[&str], max_level: Option<Level>) -> Result<String> {
    let pairs: Vec<[Figures; 2]> =
        puzzles.par_iter().map(|puzzle| both(puzzle, max_level)).collect::<Result<_>>()?;
    let row = |title: &str, figure: fn(&Figures) -> f64| {
        let [easiest, shortest] =
            [0, 1].map(|at| pairs.iter().map(|it| figure(&it[at])).sum::<f64>());
        format!("\n  {title}: {shortest:.0} against {easiest:.0} ({:.2})", shortest / easiest)
    };
    let mut costs = Vec::from_iter(pairs.iter().map(|[usual, it]| it.seconds / usual.seconds));
    costs.sort_by(f64::total_cmp);
    Ok(format!(
        "{} puzzles, shortest against easiest{}{}{}{}\n  \
         times the easiest's cost, by puzzle: median {:.0}, 95th percentile {:.0}, most {:.0}",
        pairs.len(),
        row("key steps", |it| it.key_steps as f64),
        row("steps beyond singles and intersections", |it| it.beyond_intersections as f64),
        row("words beyond singles", |it| it.words as f64),
        row("ms", |it| it.seconds * 1000.0),
        costs[costs.len() / 2],
        costs[costs.len() * 95 / 100],
        costs[costs.len() - 1],
    ))
}

fn both(puzzle: &str, max_level: Option<Level>) -> Result<[Figures; 2]> {
    let position = common::position(puzzle)?;
    let techniques = Techniques::default();
    let started = Instant::now();
    let easiest = assess(&position).explain(&techniques);
    let halfway = Instant::now();
    let shortest = assess(&position).explain_shortest(&techniques, max_level);
    let times = [halfway - started, halfway.elapsed()];
    replay(position, &shortest).context(puzzle.to_owned())?;
    ensure!(shortest.level() <= max_level.unwrap_or(easiest.level()), "{puzzle} is made harder");
    ensure!(largest_step(&shortest) <= largest_step(&easiest).max(8), "{puzzle} has a huge net");
    Ok([figures(&easiest, times[0]), figures(&shortest, times[1])])
}

fn figures(path: &Path, time: Duration) -> Figures {
    let patterns = path.steps.iter().map(|it| &it.step).filter(|step| step.level > Level::Easy);
    let words = patterns.clone().map(|it| it.explanation.to_string().split_whitespace().count());
    Figures {
        key_steps: path.key_steps(),
        words: words.sum(),
        beyond_intersections: patterns
            .filter(|it| it.technique().family != Family::Intersections)
            .count(),
        seconds: time.as_secs_f64(),
    }
}
