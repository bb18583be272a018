use anyhow::Result;
use ninefold_engine::Path;
use ninefold_step::{Level, StepKind, Verdict, counted};
use serde::Serialize;

use crate::{
    args::Explain,
    batch::{self, Pace},
    checks,
    json::{self, Assessed},
    output, show,
    status::Status,
};

#[derive(Serialize)]
struct Explained<'a> {
    level: Option<Level>,
    guessed: bool,
    steps: Vec<json::Step<'a>>,
}

pub fn run(args: &Explain, is_json: bool) -> Result<Status> {
    let techniques = args.selection.techniques();
    let mut out = output::stdout(is_json);
    batch::each_puzzle(args.input.open()?, Pace::Slow, &mut out, |puzzle, report| {
        let assessment = checks::assess_and_report(puzzle, report);
        let explorer = assessment.explore(&techniques);
        let path = if args.unabridged { explorer.unabridged() } else { explorer.shortened() };
        checks::report_bugs(puzzle, &path, report);
        if is_json {
            let level = assessment.verdict.solution().map(|_| path.level());
            let more =
                Explained { level, guessed: path.guessed(), steps: json::steps(&path.steps) };
            return report.line(json::line(&Assessed::new(&puzzle.entry.setup, &assessment, more)));
        }
        report.line(show::boards(puzzle, &assessment));
        report.line(show::verdict(&assessment, "") + "\n");
        for (number, proved) in (1..).zip(&path.steps) {
            report.line(show::step(number, &proved.step));
        }
        let gap = if path.steps.is_empty() { "" } else { "\n" };
        report
            .text
            .extend(closing(&assessment.verdict, &path).map(|words| format!("{gap}{words}\n\n")));
    })
}

fn closing(verdict: &Verdict, path: &Path) -> Option<String> {
    let steps = counted(path.steps.len(), "step");
    let guesses = path.steps.iter().filter(|proved| proved.step.kind == StepKind::Search).count();
    Some(match verdict {
        Verdict::None => return None,
        Verdict::Multiple { .. } => {
            format!("Logic goes no further: {steps} hold in every solution.")
        }
        Verdict::Unique(_) if path.steps.is_empty() => {
            "The grid is already full, and correct.".into()
        }
        Verdict::Unique(_) if guesses > 0 => {
            format!("Solved in {steps}, {guesses} by backtracking.")
        }
        Verdict::Unique(_) => {
            format!("Solved in {steps}, each one proved. Level: {}.", path.level())
        }
    })
}
