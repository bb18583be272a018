use anyhow::Result;
use ninefold_engine::Techniques;
use ninefold_grid::CandidateSet;
use ninefold_step::{Diagnosis, Verdict};
use serde::Serialize;

use crate::{
    args::Hint,
    batch::{self, Pace},
    checks,
    json::{self, Assessed},
    output, show,
    status::Status,
};

#[derive(Serialize)]
struct Hinted<'a> {
    mistakes: Vec<json::RowColDigit>,
    steps: Vec<json::Step<'a>>,
}

pub fn run(args: &Hint, is_json: bool) -> Result<Status> {
    let techniques = args.technique.map_or_else(|| args.selection.techniques(), Techniques::only);
    let mut out = output::stdout(is_json);
    batch::each_puzzle(args.input.open()?, Pace::Slow, &mut out, |puzzle, report| {
        let assessment = checks::assess_and_report(puzzle, report);
        let mut found = if args.all {
            assessment.all_steps(&techniques)
        } else {
            assessment.next_step(&techniques)
        };
        if found.steps.is_empty() && args.technique.is_none() {
            found.steps.extend(assessment.backtrack());
        }
        checks::report_bugs(puzzle, &found, report);

        if is_json {
            let mistakes = match assessment.diagnosis {
                Some(Diagnosis::Mistakes { placed, removed }) => placed | removed,
                _ => CandidateSet::EMPTY,
            };
            let more = Hinted {
                mistakes: json::candidate_list(mistakes),
                steps: json::steps(&found.steps),
            };
            return report.line(json::line(&Assessed::new(&puzzle.entry.setup, &assessment, more)));
        }
        if assessment.diagnosis.is_some() {
            report.line(show::verdict(&assessment, ""));
        }
        for (number, proved) in (1..).zip(&found.steps) {
            report.line(show::step(number, &proved.step));
        }
        match args.technique {
            _ if !found.steps.is_empty() || assessment.verdict == Verdict::None => {}
            _ if puzzle.position.is_solved() => report.line("The grid is full, and correct."),
            Some(technique) => report.line(format!("There is no {} here.", technique.name)),
            None => report.line("Logic goes no further."),
        }
        report.line("");
    })
}
