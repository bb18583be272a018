use anyhow::{Result, ensure};
use ninefold_formats::Format;

use crate::{
    args::Convert,
    batch::{self, Pace},
    output,
    status::Status,
};

pub fn run(args: &Convert, is_json: bool) -> Result<Status> {
    let format = args.to.unwrap_or(Format::Json);
    ensure!(!is_json || format == Format::Json, "--json cannot be used with --to {}", format.id());
    batch::each_puzzle(
        args.input.open()?,
        Pace::Quick,
        &mut output::stdout(true),
        |puzzle, report| {
            report.puzzle(format, &puzzle.entry.setup, &args.base_url);
        },
    )
}
