//! The table of techniques in the docs, which is the last thing in its file.

use std::{fmt::Write, fs, path::PathBuf};

use anyhow::{Context, Result};
use ninefold_step::catalogue;

const HEADER: &str = "| Technique | Id | Family | Level | Default | SudokuWiki | HoDoKu |\n";

fn file() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../docs/techniques.md")
}

fn with_table(page: &str) -> Result<String> {
    let (prose, _) = page.split_once(HEADER).context("the table's header is missing")?;
    let mut page = format!("{prose}{HEADER}|---|---|---|---|---|---|---|\n");
    for technique in catalogue::ALL {
        let numbers: Vec<String> = technique.sudokuwiki.iter().map(u8::to_string).collect();
        writeln!(
            page,
            "| {} | `{}` | `{}` | {} | {} | {} | {} |",
            technique.name,
            technique.id,
            technique.family.id(),
            technique.level,
            if technique.is_default { "on" } else { "off" },
            numbers.join(", "),
            technique.hodoku.join(", "),
        )?;
    }
    Ok(page)
}

pub fn rewrite() -> Result<()> {
    Ok(fs::write(file(), with_table(&fs::read_to_string(file())?)?)?)
}

#[test]
fn the_table_is_current() {
    let page = fs::read_to_string(file()).unwrap().replace("\r\n", "\n");
    assert!(page == with_table(&page).unwrap(), "run `cargo xtask docs`");
}
