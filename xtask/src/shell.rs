//! Running other programs, from the project's root.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the project")
}

pub fn announce(what: &str) {
    eprintln!("\n==> {what}");
}

/// Splits a command line at its spaces. Add paths, which may contain spaces, with `arg`.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    // The look-up also finds Windows wrappers such as npm.cmd.
    let mut command = at(&which::which(program).unwrap_or_else(|_| program.into()));
    command.args(words);
    command
}

pub fn at(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    // `cargo run` sets these variables for xtask. Some build scripts rerun whenever they change.
    for (name, _) in std::env::vars_os() {
        if name
            .to_str()
            .is_some_and(|n| n.starts_with("CARGO_PKG_") || n.starts_with("CARGO_MANIFEST_"))
        {
            command.env_remove(name);
        }
    }
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let status = command.status().with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What a command prints, if it starts and succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn exists(program: &str) -> bool {
    which::which(program).is_ok()
}
