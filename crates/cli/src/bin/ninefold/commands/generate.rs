use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, ensure};
use ninefold_engine::generate::{Random, Wanted};
use ninefold_grid::Grid;
use serde::Serialize;

use crate::{
    args::Generate,
    batch::{self, Pace},
    input::Chunk,
    json, output,
    status::Status,
};

#[derive(Serialize)]
struct Generated {
    puzzle: Grid,
    solution: Grid,
    seed: u64,
}

pub fn run(
    &Generate { level, technique, count, seed }: &Generate,
    is_json: bool,
) -> Result<Status> {
    if let (Some(level), Some(technique)) = (level, technique) {
        ensure!(technique.level <= level, "{} is above the level {level}", technique.name);
    }
    // Small enough for a reader of JSON that keeps numbers as doubles.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32);
    let wanted = Wanted::default().of_level(level).using(technique);

    // Each puzzle has its own random generator, so the output does not depend on the threads.
    let pace = Pace::Slow;
    let chunks = (0..count).step_by(pace as usize).map(|done| {
        let items: Vec<u64> = (done..count).take(pace as usize).collect();
        Ok(Chunk { size: items.len(), items })
    });
    batch::each(chunks, Some(count), pace, &mut output::stdout(true), |&index, report| match wanted
        .generate(&mut Random::for_job(seed, index))
    {
        Some(made) if is_json => {
            report.line(json::line(&Generated {
                puzzle: made.givens,
                solution: made.solution,
                seed,
            }));
        }
        Some(made) => report.line(made.givens),
        None => {
            let cause = format!("found no such puzzle in the budget of {} tries", Wanted::TRIES);
            report.fail(Status::Unsolved, cause);
        }
    })
}
