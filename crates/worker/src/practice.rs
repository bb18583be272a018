//! The jobs of lessons and practice.

use ninefold_engine::{
    Techniques, assess,
    generate::{Puzzle, Random, Shuffle, Wanted},
};
use ninefold_grid::Grid;
use ninefold_protocol::{Disguise, Example, FindExample, Judge};
use ninefold_step::{
    Feedback,
    catalogue::{self, Technique},
};

use crate::convert::{checked, position};

pub fn find_example(job: &FindExample) -> Result<Example, String> {
    let setup = match job.shuffle {
        Some(seed) => Shuffle::random(&mut Random::new(seed.into())).setup(&job.setup),
        None => job.setup,
    };
    let only = Techniques::only(technique(&job.technique)?);
    Ok(Example { setup, step: checked(assess(&position(&setup)?).next_step(&only)) })
}

pub fn judge(job: &Judge) -> Result<Feedback, String> {
    let here = assess(&position(&job.setup)?);
    let feedback = here.judge(job.claimed, technique(&job.technique)?, job.is_named);
    feedback.ok_or("that answer does not fit the position".to_owned())
}

pub fn disguise(job: &Disguise) -> Result<Grid, String> {
    let puzzle = Puzzle::new(job.puzzle).ok_or("the ready-made puzzle is damaged")?;
    let wanted = Wanted::default().using(technique(&job.technique)?);
    Ok(wanted.disguise(puzzle, &mut Random::new(job.seed.into())).givens)
}

fn technique(id: &str) -> Result<&'static Technique, &'static str> {
    catalogue::by_id(id).ok_or("there is no such technique")
}
