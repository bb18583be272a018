//! Builds everything that is timed, and runs the benchmarks in `bench/`.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    app, browser, cli, release,
    shell::{announce, command, run as execute},
    tools,
};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    /// The search and explanations, natively and as wasm, against a peer
    Engine,
    /// The same against the last release, and the shortest path against the easiest
    Release,
    /// The reader on large collections, against the last release
    Reader,
    /// The scanner, on generated screenshots
    Screenshots,
    /// The scanner, on the app's own pictures and printed puzzles
    Pictures,
    /// The page, against the last release
    Page,
    /// The page with thousands of saved games, against none
    Games,
}

pub fn run(only: Option<Part>, files: &[PathBuf]) -> Result<()> {
    let is_wanted = |part| only.is_none_or(|only| only == part);
    let files: Vec<PathBuf> = files.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
    // This comes first so that a missing commit is reported at once.
    let needs_release = is_wanted(Part::Page) || is_wanted(Part::Release);
    let last_release = needs_release.then(release::build).transpose()?;
    tools::node_modules()?;
    let chromium = browser::chromium()?;
    let with_browser = |line| {
        let mut command = command(line);
        command.env("NINEFOLD_BROWSER", &chromium);
        command
    };
    if !matches!(only, Some(Part::Screenshots | Part::Reader)) {
        app::build()?;
    }

    if is_wanted(Part::Engine) {
        let ninefold = cli::build()?;
        announce("Timing the engine");
        let bench = "cargo run --release --manifest-path bench/Cargo.toml --target-dir target --";
        execute(with_browser(bench).arg(ninefold).args(&files))?;
    }
    if let Some(app) = last_release.as_ref().filter(|_| is_wanted(Part::Release)) {
        let programs = [release::build_cli()?, cli::build()?];
        announce("Timing the engine, in turn with the last release");
        execute(with_browser("node bench/release.js").args(programs).arg(app).args(&files))?;
    }
    if is_wanted(Part::Reader) {
        let programs = [release::build_cli()?, cli::build()?];
        announce("Timing the reader, in turn with the last release");
        execute(command("node bench/reader.js").args(programs))?;
    }
    if is_wanted(Part::Screenshots) {
        let ninefold = cli::build()?;
        announce("Reading generated screenshots");
        execute(with_browser("node bench/screenshots.js").arg(ninefold))?;
    }
    if is_wanted(Part::Pictures) {
        let ninefold = cli::build()?;
        announce("Reading the app's own pictures");
        execute(with_browser("node bench/pictures.js").arg(ninefold))?;
    }
    if let Some(last_release) = last_release.filter(|_| is_wanted(Part::Page)) {
        announce("Timing the page, in turn with the last release");
        execute(with_browser("node bench/page.js").arg(last_release).args(files.last()))?;
    }
    if is_wanted(Part::Games) {
        announce("Timing the page with many saved games");
        execute(&mut with_browser("node bench/games.js"))?;
    }
    Ok(())
}
