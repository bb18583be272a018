use std::io::Write;

use anyhow::Result;
use ninefold_step::{
    Level,
    catalogue::{self, Technique},
};
use serde::Serialize;

use crate::{json, output, show, status::Status};

#[derive(Serialize)]
struct Listed {
    id: &'static str,
    name: &'static str,
    family: &'static str,
    level: Level,
    default: bool,
    sudokuwiki: &'static [u8],
    hodoku: &'static [&'static str],
}

pub fn run(is_json: bool) -> Result<Status> {
    let mut out = output::stdout(is_json);
    let row = |id, name, family, level| format!("{id:<30}{name:<32}{family:<16}{level}");
    if !is_json {
        writeln!(out, "{}", show::styled(show::STRONG, row("ID", "NAME", "FAMILY", "LEVEL")))?;
    }
    for &Technique { id, name, family, level, sudokuwiki, hodoku, is_default, .. } in catalogue::ALL
    {
        let family = family.id();
        if is_json {
            writeln!(
                out,
                "{}",
                json::line(&Listed {
                    id,
                    name,
                    family,
                    level,
                    default: is_default,
                    sudokuwiki,
                    hodoku
                })
            )?;
        } else {
            let remark = if is_default { "" } else { ", off by default" };
            writeln!(out, "{}{remark}", row(id, name, family, level.name()))?;
        }
    }
    Ok(Status::Done)
}
