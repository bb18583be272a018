use anyhow::{Result, ensure};
use ninefold_formats::{Entry, Format};

use crate::{
    args::Convert,
    batch::{self, Pace},
    output,
    report::Report,
    status::Status,
};

pub fn run(args: &Convert, is_json: bool) -> Result<Status> {
    let format = args.to.unwrap_or(Format::Json);
    ensure!(!is_json || format == Format::Json, "--json cannot be used with --to {}", format.id());
    let write = |entry: &Entry, report: &mut Report| {
        report.puzzle(format, &entry.setup, &args.base_url);
    };
    // Rewriting needs no candidates, which cost more than all the rest.
    let short_cut = |entry: &Entry, report: &mut Report| {
        entry.setup.digits().first_repeat().is_none().then(|| write(entry, report)).is_some()
    };
    let mut out = output::stdout(true);
    batch::each_puzzle_unless(
        short_cut,
        args.input.open()?,
        Pace::Quick,
        &mut out,
        |puzzle, report| {
            write(puzzle.entry, report);
        },
    )
}
