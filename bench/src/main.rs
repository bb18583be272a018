//! `cargo xtask bench` runs this, with the `ninefold` binary and any files of puzzles, one a line.

use std::{
    env,
    fmt::Write,
    fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use ninefold_engine::{Techniques, assess, generate::Bank, search};
use ninefold_grid::{Grid, Position};
use ninefold_step::Level;

/// Each figure is the best of so many rounds, in which the rivals take turns.
const ROUNDS: usize = 5;
/// A set is repeated until the peer needs about this many seconds for it.
const BATCH_SECONDS: f64 = 0.5;
/// The most puzzles of a set that are explained.
const MOST_EXPLAINED: usize = 95;

fn main() -> Result<()> {
    let mut args = env::args_os().skip(1).map(PathBuf::from);
    let ninefold = args.next().context("the first argument is the ninefold binary")?;
    let mut sets = Vec::new();
    for path in args {
        let text =
            fs::read_to_string(&path).with_context(|| format!("reading {}", path.display()))?;
        sets.push((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), text));
    }
    if sets.is_empty() {
        let lines = |level| Bank::BUILT_IN.puzzles(level).map(|grid| format!("{grid}\n")).collect();
        sets.extend(
            [Level::Easy, Level::Master].map(|level| (format!("{level} bank"), lines(level))),
        );
    }
    let scratch = ninefold.with_file_name("bench-batch.txt");
    let mut slowest_peer: f64 = 0.0;
    let mut explained = Vec::new();
    for (name, text) in &sets {
        let peer = against_the_peer(name, text, &ninefold, &scratch)?;
        slowest_peer = slowest_peer.max(peer);
        explained.push((name, in_and_out_of_wasm(text, &scratch)?));
    }
    for (name, seconds) in explained {
        println!(
            "{name}: explaining takes {:.1}× the peer's mean on its hardest set",
            seconds / slowest_peer
        );
    }
    Ok(fs::remove_file(scratch)?)
}

/// The best time of each task, in seconds.
fn race<const N: usize>(tasks: [&dyn Fn() -> Result<()>; N]) -> Result<[f64; N]> {
    let mut best = [f64::MAX; N];
    for _ in 0..ROUNDS {
        for (task, best) in tasks.iter().zip(&mut best) {
            let started = Instant::now();
            task()?;
            *best = best.min(started.elapsed().as_secs_f64());
        }
    }
    Ok(best)
}

/// Reads, solves, proves unique and prints.
fn peer(text: &str) -> Result<()> {
    let mut out = String::new();
    for line in text.lines() {
        let puzzle = sudoku::Sudoku::from_str_line(line).ok().context("a line is no puzzle")?;
        writeln!(out, "{}", puzzle.solution().context("a puzzle is not proper")?.to_str_line())?;
    }
    black_box(out);
    Ok(())
}

fn solve(ninefold: &Path, file: &Path, threads: &str) -> Result<()> {
    let mut command = Command::new(ninefold);
    command
        .arg("solve")
        .arg(file)
        .args(["--to", "line", "--threads", threads])
        .stdout(Stdio::null());
    ensure!(command.status()?.success(), "ninefold solve failed");
    Ok(())
}

/// Returns the peer's seconds for a puzzle.
fn against_the_peer(name: &str, text: &str, ninefold: &Path, scratch: &Path) -> Result<f64> {
    let [once] = race([&|| peer(text)])?;
    let batch = format!("{}\n", text.trim_end()).repeat((BATCH_SECONDS / once).ceil() as usize);
    fs::write(scratch, &batch)?;
    let [theirs, ours, on_two] = race([
        &|| peer(&fs::read_to_string(scratch)?),
        &|| solve(ninefold, scratch, "1"),
        &|| solve(ninefold, scratch, "2"),
    ])?;
    fs::write(scratch, batch.repeat(10))?;
    let started = Instant::now();
    solve(ninefold, scratch, "2")?;
    let (tenfold, count) = (started.elapsed().as_secs_f64(), batch.lines().count() as f64);

    println!("{name}");
    println!(
        "  search over the peer's: {:.2} ({:.1} and {:.1} µs)",
        ours / theirs,
        ours / count * 1e6,
        theirs / count * 1e6
    );
    println!(
        "  two threads: {:.2}× as fast; ten times the puzzles: {:.1}× as long",
        ours / on_two,
        tenfold / on_two
    );
    Ok(theirs / count)
}

/// Returns the native seconds to explain a puzzle.
fn in_and_out_of_wasm(text: &str, scratch: &Path) -> Result<f64> {
    let grids: Vec<Grid> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    let few = &grids[..grids.len().min(MOST_EXPLAINED)];
    let explain = |grid: &Grid| {
        black_box(assess(&Position::try_from(*grid)?).explain(&Techniques::default()));
        Ok(())
    };
    let count = |line: &str| line.parse().map(|grid| _ = black_box(search::count_grid(&grid, 2)));
    let [searching, explaining] =
        race([&|| Ok(text.lines().try_for_each(count)?), &|| few.iter().try_for_each(explain)])?;

    fs::write(scratch, text)?;
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("wasm.js");
    let output =
        Command::new("node").arg(script).arg(scratch).arg(few.len().to_string()).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let wasm: Vec<f64> = String::from_utf8(output.stdout)?
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    println!("  wasm search over native: {:.2}", wasm[0] / searching);
    let mean = explaining / few.len() as f64;
    println!("  explaining: {:.2} ms; as wasm, {:.2}× that", mean * 1e3, wasm[1] / explaining);
    Ok(mean)
}
