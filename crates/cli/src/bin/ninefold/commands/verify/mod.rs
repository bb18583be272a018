//! Checks explained paths with the proof checker alone. No technique is run.

mod records;
mod replay;

use std::{
    io::{BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result};
use ninefold_step::counted;

use self::{
    records::{Record, Records},
    replay::Verified,
};
use crate::{
    batch::{self, Pace},
    input::{Chunk, Source},
    json, output,
    report::Report,
    status::Status,
};

const CHUNK_BYTES: usize = 1 << 20;

pub fn run(file: Option<&Path>, is_json: bool) -> Result<Status> {
    let Source { name, size, bytes, .. } = Source::file_or_stdin(file)?;
    let mut records = Records::new(BufReader::new(bytes));
    let chunks = std::iter::from_fn(|| chunk(&mut records).context(name.clone()).transpose());
    let job = |Record { line, text }: &Record, report: &mut Report| {
        let located = |cause: &str| batch::located(&name, *line, cause);
        let mut verified = match replay::verify(text) {
            Ok(verified) => verified,
            Err(error) => return report.fail(Status::Unreadable, located(&format!("{error:#}"))),
        };
        verified.reason = verified.reason.as_deref().map(output::printable);
        if let Some(reason) = &verified.reason {
            report.fail(Status::Unsolved, located(reason));
        }
        report.line(if is_json { json::line(&verified) } else { to_text(&verified) });
    };
    batch::each(chunks, size, Pace::Slow, &mut output::stdout(true), job)
}

fn chunk(records: &mut Records<impl BufRead>) -> Result<Option<Chunk<Record>>> {
    let mut chunk = Chunk { items: Vec::new(), size: 0 };
    while chunk.size < CHUNK_BYTES {
        let Some(record) = records.next()? else { break };
        chunk.size += record.text.len();
        chunk.items.push(record);
    }
    Ok((chunk.size > 0).then_some(chunk))
}

fn to_text(verified: &Verified) -> String {
    let Verified { ref start, proved, guesses, solved, ref reason, .. } = *verified;
    if let Some(reason) = reason {
        return format!("{}  invalid: {reason}", start.puzzle);
    }
    let mut finding = format!("{}  valid: {} proved", start.puzzle, counted(proved, "step"));
    if guesses > 0 {
        finding += &format!(", and {guesses} by backtracking");
    }
    if !start.removed.is_empty() {
        finding +=
            &format!(", with {} taken as removed", counted(start.removed.len(), "candidate"));
    }
    finding + if solved { "" } else { "; the board is not finished" }
}
