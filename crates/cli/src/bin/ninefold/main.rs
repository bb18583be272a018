//! The `ninefold` command. `docs/cli.md` is its manual.

mod args;
mod batch;
mod checks;
mod commands;
mod input;
mod json;
mod output;
mod replacement;
mod report;
mod show;
mod status;

use std::{io, process::ExitCode};

use clap::Parser;
use status::Status;

fn main() -> ExitCode {
    let status = commands::run(args::Cli::parse()).unwrap_or_else(|error| {
        // A reader such as `head` may close the pipe early, which is no error.
        if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Done;
        }
        output::complain(&format!("{error:#}"));
        Status::Unreadable
    });
    ExitCode::from(status as u8)
}
