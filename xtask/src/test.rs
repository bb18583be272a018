//! Every check and test, quickest first.

use anyhow::Result;

use crate::{
    app, browser, cli, release,
    shell::{announce, command, run as execute},
    tools,
};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    /// rustfmt, clippy, the JavaScript linter and the type checker
    Lint,
    /// Rust tests
    Unit,
    /// Playwright tests of the release build
    Browser,
    /// The app and the command against a build of the last release. It runs only if it is named
    Compatibility,
}

pub fn run(only: Option<Part>, runner_args: &[String]) -> Result<()> {
    let mut skipped = Vec::new();
    let parts = only.map_or(vec![Part::Lint, Part::Unit, Part::Browser], |part| vec![part]);
    let outcome = parts.into_iter().try_for_each(|part| match part {
        Part::Lint => lint(),
        Part::Unit => unit(runner_args),
        Part::Browser => in_browser(runner_args, &mut skipped),
        Part::Compatibility => against_release(runner_args),
    });
    if outcome.is_ok() {
        announce(if skipped.is_empty() { "All passed" } else { "All that ran passed" });
    }
    // Said again, since the first notice has long scrolled away.
    for notice in skipped {
        eprintln!("    {notice}");
    }
    outcome
}

fn lint() -> Result<()> {
    tools::rust_linters()?;
    tools::wasm_target()?;
    tools::node_modules()?;
    let clippy_wasm = format!(
        "cargo clippy --locked -p ninefold-app -p ninefold-worker -p ninefold-scanner -p ninefold-reader --target {} -- -D warnings",
        tools::WASM
    );
    for (what, line) in [
        ("Checking the layout of the Rust code", "cargo fmt --all --check"),
        ("Linting the JavaScript and CSS", "npx biome ci --error-on-warnings"),
        ("Checking the types of the workers' JavaScript", "npx tsc --project public"),
        (
            "Checking the types of the page's JavaScript",
            "npx tsc --project public/tsconfig.page.json",
        ),
        ("Running clippy", "cargo clippy --locked --workspace --all-targets -- -D warnings"),
        (
            "Running clippy on the library alone",
            "cargo clippy --locked -p ninefold --no-default-features -- -D warnings",
        ),
        ("Running clippy for WebAssembly", &clippy_wasm),
    ] {
        announce(what);
        execute(&mut command(line))?;
    }
    for package in ["bench", "fuzz"] {
        announce(&format!("Checking {package}/, which is outside the workspace"));
        let manifest = format!("--manifest-path {package}/Cargo.toml");
        execute(&mut command(&format!("cargo fmt {manifest} --check")))?;
        execute(&mut command(&format!(
            "cargo clippy {manifest} --target-dir target -- -D warnings"
        )))?;
    }
    Ok(())
}

fn unit(runner_args: &[String]) -> Result<()> {
    announce("Running the Rust tests");
    // xtask has no tests, and Windows cannot rebuild it while it runs.
    execute(command("cargo test --locked --workspace --exclude xtask").args(runner_args))
}

fn in_browser(runner_args: &[String], skipped: &mut Vec<String>) -> Result<()> {
    tools::node_modules()?;
    let chromium = browser::chromium()?;
    let mut playwright = command("npx playwright test");
    playwright.args(runner_args).env(browser::CHROMIUM.variable, &chromium);
    for optional in browser::OPTIONAL {
        if let Some(program) = optional.get() {
            playwright.env(optional.variable, program);
        } else {
            let notice = optional.skip_notice();
            announce(&notice);
            skipped.push(notice);
        }
    }
    app::build()?;
    app::build_next()?;
    announce(&format!("Running the browser tests in {}", chromium.display()));
    execute(&mut playwright)
}

fn against_release(runner_args: &[String]) -> Result<()> {
    tools::node_modules()?;
    let mut playwright = command("npx playwright test --config tests/compatibility");
    playwright.args(runner_args).envs([
        ("NINEFOLD_RELEASED_APP", release::build()?),
        ("NINEFOLD_RELEASED_CLI", release::build_cli()?),
        ("NINEFOLD_CLI", cli::build()?),
        (browser::CHROMIUM.variable, browser::chromium()?),
    ]);
    app::build()?;
    announce("Testing against the last release");
    execute(&mut playwright)
}
