use std::{io::Read, path::PathBuf, sync::Mutex};

use anyhow::{Context, Result};
use ninefold_formats::Format;
use ninefold_grid::{CandidateSet, Cell, Grid};
use ninefold_scan::{Reading, ScanError};
use ninefold_step::{Words, counted};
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
    #[serde(flatten)]
    likeliest: ScannedGrid,
    /// The picture's other grids, the likelier first.
    others: Vec<ScannedGrid>,
}

#[derive(Default, Serialize)]
struct ScannedGrid {
    puzzle: Option<Grid>,
    givens: Option<Grid>,
    removed: CandidateSet,
    doubtful: Vec<Place>,
    /// Whether the givens have exactly one solution.
    proper: bool,
}

#[derive(Serialize)]
struct Place {
    row: usize,
    col: usize,
}

impl From<&Reading> for ScannedGrid {
    fn from(Reading { setup, doubtful, is_proper, .. }: &Reading) -> Self {
        let place = |cell: Cell| Place { row: cell.row().number(), col: cell.column().number() };
        Self {
            puzzle: Some(*setup.digits()),
            givens: Some(setup.givens()),
            removed: setup.removed(),
            doubtful: doubtful.iter().map(place).collect(),
            proper: *is_proper,
        }
    }
}

pub fn run(images: &[PathBuf], form: Format, is_json: bool) -> Result<Status> {
    let job = |path: &&PathBuf, report: &mut Report| {
        let file = path.display().to_string();
        let readings = match read(path) {
            Ok(readings) => readings,
            Err(error) => return report.fail(Status::Unreadable, format!("{error:#}")),
        };
        let readings = readings.unwrap_or_else(|error| {
            report.fail(Status::Unsolved, format!("{file}: {error}"));
            Vec::new()
        });
        if let Some(likeliest) = readings.first() {
            warn(&file, likeliest, report);
        }
        if is_json {
            let mut grids = readings.iter().map(ScannedGrid::from);
            let likeliest = grids.next().unwrap_or_default();
            report.line(json::line(&Scanned { file, likeliest, others: grids.collect() }));
        } else if let [likeliest, others @ ..] = &readings[..] {
            report.puzzle(form, &likeliest.setup, LOCAL_APP);
            if !others.is_empty() {
                let others = counted(others.len(), "other grid");
                report.warn(format!("{file}: the picture has {others}, which --json lists"));
            }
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
fn read(path: &std::path::Path) -> Result<Result<Vec<Reading>, ScanError>> {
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
    if let Some(left_out) = reading.left_out {
        report.warn(format!("{file}: {left_out}"));
    }
    if !reading.doubtful.is_empty() {
        report.warn(format!("{file}: check {}", Words::from(reading.doubtful)));
    }
}
