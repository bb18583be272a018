//! `cargo xtask`: sets up, serves and tests Ninefold.

mod app;
mod bench;
mod browser;
mod cli;
mod dist;
mod fuzz;
mod release;
mod shell;
mod stamp;
mod test;
mod tools;
mod train;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

/// Each task installs the tools that it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the app and serve it on this computer
    Serve {
        /// A quick build that reloads on every edit, with no offline support
        #[arg(long)]
        dev: bool,
        /// The port to listen on [default: the first free one from 8080]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Build the app into dist/
    Build,
    /// Pack the app into an archive for any static host
    Dist,
    /// Run every check and test
    Test {
        /// Run one part only
        part: Option<test::Part>,
        /// Arguments for that part's test runner
        #[arg(last = true)]
        runner_args: Vec<String>,
    },
    /// Measure the engine against a peer, and the page against the last release
    Bench {
        /// Run one part only
        #[arg(long)]
        only: Option<bench::Part>,
        /// Files of puzzles, one a line. The page is timed on the last
        files: Vec<PathBuf>,
    },
    /// Fuzz the readers of puzzles, links, saved work, chains and proofs
    Fuzz {
        /// Run one target only
        #[arg(value_parser = fuzz::TARGETS)]
        target: Option<String>,
        /// How long to run each target
        #[arg(long, default_value_t = 10)]
        minutes: u32,
    },
    /// Rebuild the puzzles behind "Pick one"
    Bank,
    /// Measure the engine on the public puzzle sets in a folder
    Corpus {
        dir: PathBuf,
        /// Measure only the files whose names contain this
        #[arg(default_value = "")]
        only: String,
    },
    /// Run every finder at each position along the paths of many puzzles
    Soak {
        #[arg(default_value = "10000")]
        puzzles: String,
    },
    /// Measure how often the true correction of a mistyped clue is ranked near the top
    Typos,
    /// Rebuild the positions and puzzles for lessons and practice
    Course,
    /// Train the scanner's network
    Train {
        /// A folder of labelled photographs, as docs/scanning.md describes
        photos: PathBuf,
    },
    /// Rewrite the table of techniques in the docs
    Docs,
    /// Trunk's post-build hook
    #[command(hide = true)]
    Stamp,
}

fn main() -> ExitCode {
    let Err(error) = run(Task::parse()) else { return ExitCode::SUCCESS };
    eprintln!("\nerror: {error:#}");
    ExitCode::FAILURE
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve { dev, port } => app::serve(dev, port),
        Task::Build => app::build(),
        Task::Dist => dist::run(),
        Task::Fuzz { target, minutes } => fuzz::run(target.as_deref(), minutes),
        Task::Test { part, runner_args } => test::run(part, &runner_args),
        Task::Bench { only, files } => bench::run(only, &files),
        Task::Bank => measure(&["bank".as_ref()]),
        Task::Corpus { dir, only } => {
            measure(&["corpus".as_ref(), std::path::absolute(dir)?.as_ref(), only.as_ref()])
        }
        Task::Soak { puzzles } => measure(&["soak".as_ref(), puzzles.as_ref()]),
        Task::Typos => measure(&["typos".as_ref()]),
        Task::Course => measure(&["course".as_ref()]),
        Task::Train { photos } => train::run(&photos),
        Task::Docs => measure(&["docs".as_ref()]),
        Task::Stamp => stamp::run(),
    }
}

fn measure(args: &[&std::ffi::OsStr]) -> Result<()> {
    shell::run(shell::command("cargo run --release --package xtask-measure --").args(args))
}
