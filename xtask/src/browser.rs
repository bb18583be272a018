//! Finds the browsers for the tests, and gets a Chromium if there is none.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

use crate::shell::{self, announce, command, output, run};

const NAMES: [&str; 5] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

pub fn chromium() -> Result<PathBuf> {
    if let Some(browser) = find() {
        return Ok(browser);
    }
    announce("Installing Chromium");
    let is_root = output(&mut command("id -u")).as_deref() == Some("0");
    if is_root && shell::exists("apt-get") {
        let installed = run(&mut command("apt-get update"))
            .and_then(|()| run(&mut command("apt-get install --yes chromium")));
        if let (Ok(()), Some(browser)) = (installed, find()) {
            return Ok(browser);
        }
    }
    let advice = "no browser for the tests: install Chromium, or name one in NINEFOLD_BROWSER";
    run(&mut command("npx playwright install --no-shell chromium")).context(advice)?;
    find().context(advice)
}

pub fn firefox() -> Option<PathBuf> {
    env::var_os("NINEFOLD_FIREFOX")
        .map(PathBuf::from)
        .or_else(|| on_path(&["firefox", "firefox-esr"]))
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let starts = |path: &PathBuf| output(shell::at(path).arg("--version")).is_some();
    names.iter().filter_map(|name| which::which(name).ok()).find(starts)
}

fn find() -> Option<PathBuf> {
    let from_playwright = || {
        let script = "require('@playwright/test').chromium.executablePath()";
        output(command("node --print").arg(script)).map(PathBuf::from).filter(|path| path.exists())
    };
    env::var_os("NINEFOLD_BROWSER")
        .map(PathBuf::from)
        .or_else(|| on_path(&NAMES))
        .or_else(from_playwright)
}
