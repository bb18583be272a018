use std::{io::Read, path::PathBuf, sync::Mutex};

use anyhow::{Context, Result};
use ninefold_formats::Format;
use ninefold_grid::Grid;
use ninefold_scan::{Reading, ScanError};
use ninefold_step::Words;
use serde::Serialize;

use crate::{
    args::LOCAL_APP,
    batch::{self, Pace},
    input::{Chunk, Source},
    json, output,
    report::Report,
    status::Status,
};

#[derive(Serialize)]
struct Scanned {
    file: String,
    puzzle: Option<Grid>,
    doubtful: Vec<Place>,
    /// Whether the puzzle has exactly one solution.
    proper: bool,
}

#[derive(Serialize)]
struct Place {
    row: usize,
    col: usize,
}

pub fn run(images: &[PathBuf], form: Format, is_json: bool) -> Result<Status> {
    let job = |path: &&PathBuf, report: &mut Report| {
        let file = path.display().to_string();
        let reading = match read(path) {
            Ok(reading) => reading,
            Err(error) => return report.fail(Status::Unreadable, format!("{error:#}")),
        };
        match &reading {
            Err(error) => report.fail(Status::Unsolved, format!("{file}: {error}")),
            Ok(reading) => warn(&file, reading, report),
        }
        let reading = reading.ok();
        if is_json {
            let doubtful = reading.iter().flat_map(|reading| reading.doubtful);
            let doubtful = doubtful
                .map(|cell| Place { row: cell.row().number(), col: cell.column().number() })
                .collect();
            let puzzle = reading.as_ref().map(|r| r.grid);
            let proper = reading.is_some_and(|r| r.is_proper);
            report.line(json::line(&Scanned { file, puzzle, doubtful, proper }));
        } else if let Some(reading) = reading {
            report.puzzle(form, &reading.grid.into(), LOCAL_APP);
        }
    };
    let chunk = Chunk { items: images.iter().collect(), size: images.len() };
    batch::each(
        [Ok(chunk)].into_iter(),
        Some(images.len() as u64),
        Pace::Slow,
        &mut output::stdout(true),
        job,
    )
}

/// The outer error is for a file that is no picture, and the inner for a picture with no grid.
fn read(path: &std::path::Path) -> Result<Result<Reading, ScanError>> {
    // A large picture takes half a gigabyte until it is reduced, so only one is decoded at a time.
    static DECODING: Mutex<()> = Mutex::new(());
    let lock = DECODING.lock();
    let Source { name, bytes, .. } = Source::file_or_stdin(Some(path))?;
    let mut file = Vec::new();
    let read = bytes.take(ninefold_scan::MOST_BYTES as u64 + 1).read_to_end(&mut file);
    read.with_context(|| format!("cannot read {name}"))?;
    let picture = ninefold_scan::decode(&file).context(name)?;
    drop((file, lock));
    Ok(ninefold_scan::scan(&picture))
}

fn warn(file: &str, reading: &Reading, report: &mut Report) {
    if !reading.is_proper {
        let cause = "as read, the puzzle does not have exactly one solution";
        report.fail(Status::Unsolved, format!("{file}: {cause}; compare it with the picture"));
    }
    if !reading.doubtful.is_empty() {
        report.warn(format!("{file}: check {}", Words::from(reading.doubtful)));
    }
}
