//! `ninefold BOARD OUTPUT [METHOD]` and `ninefold CONFIG`.

use std::{
    ffi::OsStr,
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::CommandFactory;
use ninefold_engine::search::textbook::{Method, Search};
use ninefold_formats::Format;

use super::solve::{self, Solving};
use crate::{
    args::{Cli, Input, Short, Solve},
    batch::{self, Pace},
    input::{Source, is_standard_stream},
    output, replacement,
    status::Status,
};

/// A board or a config file is far smaller than this.
const MOST_BYTES: u64 = 1 << 20;

pub fn run(Short { first, output, method }: Short, is_json: bool) -> Result<Status> {
    let Some(first) = first else {
        write!(output::styled(), "{}", Cli::command().render_help().ansi())?;
        return Ok(Status::Done);
    };
    if let Some(output) = output {
        return solve_into(&first, &output, method.unwrap_or(Method::Plain), is_json);
    }
    match Config::read(Path::new(&first))? {
        Some(config) => {
            solve_into(config.board.as_os_str(), &config.output, config.method, is_json)
        }
        None => {
            open(&first)?;
            let input = Input { input: Some(first) };
            solve::run(&Solve { input, method: None, budget: 0, to: None, output: None }, is_json)
        }
    }
}

/// A first word that is no file may be a mistyped command.
fn open(board: &OsStr) -> Result<Source> {
    Source::open(Some(board)).map_err(|error| anyhow!("{error:#}; --help lists the commands"))
}

fn solve_into(board: &OsStr, output: &Path, method: Method, is_json: bool) -> Result<Status> {
    let mut source = open(board)?;
    let mut bytes = Vec::new();
    let read = source.bytes.take(MOST_BYTES + 1).read_to_end(&mut bytes);
    let size = read.with_context(|| format!("cannot read {}", source.name))?;
    ensure!(size as u64 <= MOST_BYTES, "{}: over 1 MiB is too much for one board", source.name);
    let puzzles = ninefold_files::read(&bytes).iter().flatten().count();
    ensure!(puzzles < 2, "{} holds {puzzles} puzzles; use `ninefold solve` for many", source.name);
    source.bytes = Box::new(std::io::Cursor::new(bytes));

    let inputs = Vec::from_iter(source.file.take());
    if !is_standard_stream(output) {
        replacement::ensure_no_input(output, &inputs)?;
    }
    let solution = OnceLock::new();
    let status =
        batch::each_puzzle(source, Pace::Slow, &mut output::stdout(is_json), |puzzle, report| {
            let solving = Solving::of(puzzle, Some(method), Search::BUDGET, report);
            report.line(if is_json { solving.to_json(puzzle) } else { solving.to_text(puzzle) });
            solution.get_or_init(|| solving.solution().copied());
        })?;
    if let (Status::Done, Some(&Some(solution))) = (status, solution.get()) {
        let lines = Format::Hash.write(&solution.into()) + "\n";
        if is_standard_stream(output) {
            output::stdout(true).write_all(lines.as_bytes())?;
        } else {
            replacement::replace(output, &inputs, &lines)?;
        }
    }
    Ok(status)
}

struct Config {
    board: PathBuf,
    output: PathBuf,
    method: Method,
}

impl Config {
    /// Returns `None` if the path is no file, or if the file looks like a puzzle, even a faulty
    /// one.
    fn read(path: &Path) -> Result<Option<Self>> {
        if !path.metadata().is_ok_and(|data| data.is_file() && data.len() <= MOST_BYTES) {
            return Ok(None);
        }
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = ninefold_files::text(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<(usize, &str)> = (1..)
            .zip(text.lines().map(|line| line.trim().trim_matches('"')))
            .filter(|(_, line)| !line.is_empty())
            .collect();
        let is_path = |&(_, line): &(usize, &str)| line.contains(char::is_alphabetic);
        if ninefold_files::read(&bytes).iter().any(Result::is_ok)
            || !lines.first().is_some_and(is_path)
            || lines.len() > 8
        {
            return Ok(None);
        }

        let located =
            |line, cause| anyhow!(batch::located(&path.display().to_string(), line, cause));
        let (board, output, method) = match *lines.as_slice() {
            [board, output] => (board, output.1, Method::Plain),
            [board, output, (line, name)] => {
                let method = name.parse().map_err(|e| located(line, format!("“{name}”: {e}")))?;
                (board, output.1, method)
            }
            _ => bail!(
                "{} holds no puzzle, and is no config file of two or three lines: \
                 the board's path, the output's path, and perhaps MRV or LCV",
                path.display()
            ),
        };
        // Both paths start from the same folder: the one in which the board is found.
        let folders = [Path::new(""), path.parent().unwrap_or(Path::new(""))];
        let folder = folders.into_iter().find(|folder| folder.join(board.1).exists());
        let folder =
            folder.ok_or_else(|| located(board.0, format!("found no board at {}", board.1)))?;
        let output = folder.join(output);
        let is_itself = output.is_file() && same_file::is_same_file(path, &output)?;
        ensure!(!is_itself, "{} names itself as the output", path.display());
        Ok(Some(Self { board: folder.join(board.1), output, method }))
    }
}
