//! The tasks of `cargo xtask` that run the engine. They start in the project's root.

mod bank;
mod corpus;
mod course;
mod docs;
mod soak;
mod typos;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Task {
    Bank,
    Course,
    Docs,
    Soak { puzzles: u64 },
    Typos,
    Corpus { dir: PathBuf, only: Option<String> },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bank => bank::rebuild(),
        Task::Course => course::rebuild(),
        Task::Docs => docs::rewrite(),
        Task::Soak { puzzles } => soak::run(puzzles),
        Task::Typos => typos::run(),
        Task::Corpus { dir, only } => corpus::measure(&dir, only.as_deref().unwrap_or("")),
    }
}
