//! Every check and test, quickest first.

use anyhow::Result;

use crate::{
    app, browser,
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
}

pub fn run(only: Option<Part>, runner_args: &[String]) -> Result<()> {
    for part in only.map_or(vec![Part::Lint, Part::Unit, Part::Browser], |part| vec![part]) {
        match part {
            Part::Lint => lint()?,
            Part::Unit => {
                announce("Running the Rust tests");
                // xtask has no tests, and Windows cannot rebuild it while it runs.
                execute(
                    command("cargo test --locked --workspace --exclude xtask").args(runner_args),
                )?;
            }
            Part::Browser => in_browser(runner_args)?,
        }
    }
    announce("All passed");
    Ok(())
}

fn lint() -> Result<()> {
    tools::rust_linters()?;
    tools::wasm_target()?;
    tools::node_modules()?;
    let clippy_wasm = format!(
        "cargo clippy --locked -p ninefold-app -p ninefold-worker -p ninefold-scanner --target {} -- -D warnings",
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

fn in_browser(runner_args: &[String]) -> Result<()> {
    tools::node_modules()?;
    let chromium = browser::chromium()?;
    app::build()?;
    app::build_next()?;
    announce(&format!("Running the browser tests in {}", chromium.display()));
    let mut playwright = command("npx playwright test");
    playwright.args(runner_args).env("NINEFOLD_BROWSER", chromium);
    match browser::firefox() {
        Some(firefox) => _ = playwright.env("NINEFOLD_FIREFOX", firefox),
        None => eprintln!("    Firefox is not installed, so its one test will be skipped."),
    }
    execute(&mut playwright)
}
