//! The `ninefold` command. `docs/cli.md` is its manual.

mod args;
mod batch;
mod commands;
mod input;
mod json;
mod output;
mod report;
mod show;

use std::{io, process::ExitCode};

use clap::Parser;

/// The exit status. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Done,
    /// No solution or several, an invalid proof, or a budget that ran out.
    Unsolved,
    /// Bad usage, or input that cannot be read.
    Unreadable,
}

fn main() -> ExitCode {
    let status = commands::run(args::Cli::parse()).unwrap_or_else(|error| {
        // Whoever closed the pipe has all that they wanted.
        if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Done;
        }
        output::complain(&format!("{error:#}"));
        Status::Unreadable
    });
    ExitCode::from(status as u8)
}
