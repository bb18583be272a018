//! One file for each command.

mod check;
mod compare;
mod convert;
mod explain;
mod generate;
mod hint;
mod rate;
mod scan;
mod short;
mod solve;
mod techniques;
mod verify;

use std::{io::Write, num::NonZeroUsize};

use anyhow::{Result, ensure};
use clap::CommandFactory;

use crate::{
    args::{Cli, Command},
    output,
    status::Status,
};

pub fn run(Cli { command, short, json, threads }: Cli) -> Result<Status> {
    // More threads than cores would only cost memory.
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(cores).min(cores).get());
    pool.use_current_thread().build_global()?;

    let Some(command) = command else { return short::run(short, json) };
    ensure!(short.first.is_none(), "the command must come before the input; try --help");
    match command {
        Command::Solve(args) => solve::run(&args, json),
        Command::Explain(args) => explain::run(&args, json),
        Command::Hint(args) => hint::run(&args, json),
        Command::Check(args) => check::run(&args, json),
        Command::Verify { file } => verify::run(file.as_deref(), json),
        Command::Rate(input) => rate::run(&input, json),
        Command::Convert(args) => convert::run(&args, json),
        Command::Generate(args) => generate::run(&args, json),
        Command::Compare(args) => compare::run(&args, json),
        Command::Scan { images, to } => scan::run(&images, to, json),
        Command::Techniques => techniques::run(json),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
            output::stdout(true).write_all(&script)?;
            Ok(Status::Done)
        }
    }
}
