//! Finds the browsers for the tests, and installs those that are missing where it can.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

use crate::shell::{self, announce, command, output, run};

pub struct Browser {
    name: &'static str,
    /// Names the program: the user to xtask, and xtask to the tests.
    pub variable: &'static str,
    /// What the program may be called on PATH.
    programs: &'static [&'static str],
    /// Other programs that it cannot run without.
    needs: &'static [&'static str],
    debian_packages: &'static str,
}

pub const CHROMIUM: Browser = Browser {
    name: "Chromium",
    variable: "NINEFOLD_BROWSER",
    programs: &["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"],
    needs: &[],
    debian_packages: "chromium",
};

/// The browsers that the tests can go on without.
pub const OPTIONAL: [Browser; 2] = [
    Browser {
        name: "Firefox",
        variable: "NINEFOLD_FIREFOX",
        programs: &["firefox", "firefox-esr"],
        needs: &[],
        debian_packages: "firefox-esr",
    },
    Browser {
        name: "WebKitGTK",
        variable: "NINEFOLD_WEBKIT",
        programs: &["WebKitWebDriver"],
        needs: &["Xvfb"],
        debian_packages: "webkit2gtk-driver xvfb",
    },
];

pub fn chromium() -> Result<PathBuf> {
    let from_playwright = || {
        let script = "require('@playwright/test').chromium.executablePath()";
        output(command("node --print").arg(script)).map(PathBuf::from).filter(|path| path.exists())
    };
    let find = || CHROMIUM.working().or_else(from_playwright);
    if let Some(program) = CHROMIUM.find_or_install(find) {
        return Ok(program);
    }
    let advice = || format!("no Chromium for the tests. {}", CHROMIUM.advice());
    announce("Downloading Playwright's Chromium");
    run(&mut command("npx playwright install --no-shell chromium")).with_context(advice)?;
    find().with_context(advice)
}

impl Browser {
    /// A copy that does not start still counts, so that its test fails and is not skipped.
    pub fn get(&self) -> Option<PathBuf> {
        self.find_or_install(|| self.working().or_else(|| self.on_path().next()))
    }

    pub fn skip_notice(&self) -> String {
        format!("Skipped: the test in {}, which is not installed. {}", self.name, self.advice())
    }

    fn advice(&self) -> String {
        let Self { debian_packages, programs, variable, .. } = self;
        format!(
            "On Debian, run `sudo apt-get install {debian_packages}`; or set {variable} to the path of {}.",
            programs[0]
        )
    }

    fn find_or_install(&self, find: impl Fn() -> Option<PathBuf>) -> Option<PathBuf> {
        let named = env::var_os(self.variable).filter(|path| !path.is_empty());
        named.map(PathBuf::from).or_else(&find).or_else(|| {
            let is_root = output(&mut command("id -u")).as_deref() == Some("0");
            if is_root && shell::exists("apt-get") {
                self.install().unwrap_or_else(|error| eprintln!("    {error:#}"));
            }
            find()
        })
    }

    fn install(&self) -> Result<()> {
        announce(&format!("Installing {}", self.name));
        run(&mut command("apt-get update"))?;
        let install = format!("apt-get install --yes {}", self.debian_packages);
        run(command(&install).env("DEBIAN_FRONTEND", "noninteractive"))
    }

    /// Passes over stubs, such as Ubuntu's for a snap that is not installed.
    fn working(&self) -> Option<PathBuf> {
        self.on_path().find(|program| output(shell::at(program).arg("--version")).is_some())
    }

    fn on_path(&self) -> impl Iterator<Item = PathBuf> {
        let is_complete = self.needs.iter().all(|name| shell::exists(name));
        self.programs.iter().filter(move |_| is_complete).filter_map(|name| which::which(name).ok())
    }
}
