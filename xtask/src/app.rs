//! Building and serving the web app with Trunk.

use std::{
    env, fs,
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::PathBuf,
    process::Command,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

use crate::{
    shell::{self, announce, root, run},
    tools,
};

pub fn build() -> Result<()> {
    let mut trunk = trunk()?;
    announce("Building the app. The first build takes a few minutes.");
    run(trunk.args(["build", "--release"]))
}

/// A second release build, for the tests of updates. Turning on one of the allocator's features
/// makes its wasm differ from the first build's, with no change to the source.
pub fn build_next() -> Result<()> {
    const PAGE: &str = "next-build.html";
    let mut page = fs::read_to_string(root().join("index.html"))?;
    for program in [r#"data-bin="ninefold-app""#, r#"data-bin="worker""#] {
        page = page.replace(program, &format!(r#"{program} data-cargo-features="talc/counters""#));
    }
    announce("Building a second version of the app, to test updates with");
    fs::write(root().join(PAGE), page)?;
    let built = run(trunk()?.args(["build", "--release", "--dist", "target/next-build", PAGE]));
    fs::remove_file(root().join(PAGE))?;
    built
}

pub fn serve(dev: bool, port: Option<u16>) -> Result<()> {
    let mut trunk = trunk()?;
    let is_free = |port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok();
    let port = match port {
        Some(port) => {
            Some(port).filter(is_free).with_context(|| format!("port {port} is taken"))?
        }
        None => (8080..8180).find(is_free).context("no free port; choose one with --port")?,
    };
    trunk.args(["serve", "--port", &port.to_string()]);
    if !dev {
        trunk.args(["--release", "--no-autoreload"]);
    }
    announce("Building the app. The first build takes a few minutes.");
    // Trunk listens only once the first build is done.
    thread::spawn(move || {
        while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
            thread::sleep(Duration::from_millis(200));
        }
        println!("\nNinefold is at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
    });
    run(&mut trunk)
}

/// Trunk, with the tools that it calls on its PATH.
fn trunk() -> Result<Command> {
    tools::wasm_target()?;
    let mut trunk = shell::at(&tools::trunk()?);
    let helpers = [tools::wasm_bindgen()?, tools::wasm_opt()?];
    let folders = helpers.iter().filter_map(|program| Some(program.parent()?.to_owned()));
    let path = env::var_os("PATH").unwrap_or_default();
    trunk.env("PATH", env::join_paths(folders.chain(env::split_paths(&path)))?);
    trunk.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", path_remappings());
    // Trunk refuses any value of NO_COLOR but "true" and "false".
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    Ok(trunk)
}

/// Flags that keep this computer's folders out of the wasm's panic messages.
fn path_remappings() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).unwrap_or_default();
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let sysroot = shell::output(&mut shell::command("rustc --print sysroot"));
    let folders = registries.map(|entry| entry.path().display().to_string()).chain(sysroot);
    // Cargo splits these flags at spaces.
    let folders = folders.filter(|folder| !folder.contains(char::is_whitespace));
    folders.map(|folder| format!("--remap-path-prefix={folder}= ")).collect()
}
