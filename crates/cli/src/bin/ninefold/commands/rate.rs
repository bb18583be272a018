use anyhow::Result;
use ninefold_engine::Techniques;
use ninefold_step::{Level, Rating, counted};
use serde::Serialize;

use crate::{
    args::Input,
    batch::{self, Pace},
    checks,
    json::{self, Assessed},
    output,
    status::Status,
};

#[derive(Serialize)]
struct Rated<'a> {
    level: Option<Level>,
    se: Option<f64>,
    se_is_coarse: bool,
    se_at_least: Option<f64>,
    hardest: Option<&'a str>,
}

pub fn run(input: &Input, is_json: bool) -> Result<Status> {
    let techniques = Techniques::default();
    batch::each_puzzle(input.open()?, Pace::Slow, &mut output::stdout(true), |puzzle, report| {
        let assessment = checks::assess_and_report(puzzle, report);
        let path = assessment.verdict.solution().map(|_| assessment.explain(&techniques));
        path.iter().for_each(|path| checks::report_bugs(puzzle, path, report));
        let hardest = path.as_ref().and_then(|path| path.hardest());
        let se = assessment.rating();
        if is_json {
            let level = path.as_ref().map(|path| path.level());
            let more = Rated {
                level,
                se: se.map(Rating::value),
                se_is_coarse: se.is_some_and(Rating::is_coarse),
                se_at_least: se.and_then(Rating::lower_bound).map(Rating::value),
                hardest: hardest.map(|step| &*step.technique),
            };
            return report.line(json::line(&Assessed::new(&puzzle.entry.setup, &assessment, more)));
        }
        let rating = match (&path, hardest) {
            (Some(path), Some(step)) => {
                let se = se.map(Rating::label).unwrap_or_default();
                let steps = counted(path.steps.len(), "step");
                format!("{:<6}  {se}  {}, {steps}", step.level, step.name)
            }
            (Some(_), None) => "already solved".to_owned(),
            (None, _) => assessment.verdict.summary(),
        };
        report.line(format_args!("{}  {rating}", puzzle.position.digits()));
    })
}
