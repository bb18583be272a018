use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use ninefold_engine::Path;
use ninefold_post::{Markup, Post};
use ninefold_step::{Level, StepKind, Verdict, counted, position_after};
use serde::Serialize;

use crate::{
    args::{Explain, PathKind, PostForm},
    batch::{self, Pace, Puzzle},
    checks,
    json::{self, Assessed},
    output, show,
    status::Status,
};

#[derive(Serialize)]
struct Explained<'a> {
    level: Option<Level>,
    guessed: bool,
    key_steps: usize,
    steps: Vec<json::Step<'a>>,
}

pub fn run(args: &Explain, is_json: bool) -> Result<Status> {
    let is_shortest = args.path == PathKind::Shortest;
    ensure!(is_shortest || args.max_level.is_none(), "--max-level needs --path shortest");
    ensure!(!(is_shortest && args.unabridged), "--unabridged cannot be used with --path shortest");
    let techniques = args.selection.techniques();
    let mut out = output::stdout(is_json || args.to.is_some());
    batch::each_puzzle(args.input.open()?, Pace::Slow, &mut out, |puzzle, report| {
        let assessment = checks::assess_and_report(puzzle, report);
        let path = match args.path {
            PathKind::Shortest => assessment.explain_shortest(&techniques, args.max_level),
            PathKind::Easiest if args.unabridged => assessment.explore(&techniques).unabridged(),
            PathKind::Easiest => assessment.explain(&techniques),
        };
        if let Some(cause) = args.max_level.and_then(|level| path.excess_over(level)) {
            report.fail(Status::Unsolved, puzzle.complaint(cause));
        }
        checks::report_bugs(puzzle, &path, report);
        if is_json {
            let level = assessment.verdict.solution().map(|_| path.level());
            let more = Explained {
                level,
                guessed: path.guessed(),
                key_steps: path.key_steps(),
                steps: json::steps(&path.steps),
            };
            return report.line(json::line(&Assessed::new(&puzzle.entry.setup, &assessment, more)));
        }
        if let Some(form) = args.to {
            return match post(args, form, puzzle, path) {
                Ok(post) => report.line(post + "\n"),
                Err(cause) => report.fail(Status::Unreadable, puzzle.complaint(cause)),
            };
        }
        report.line(show::boards(puzzle.entry, &assessment));
        report.line(show::verdict(&assessment, "") + "\n");
        for (number, proved) in (1..).zip(&path.steps) {
            report.line(show::step(number, &proved.step));
        }
        let gap = if path.steps.is_empty() { "" } else { "\n" };
        report.text.extend(
            closing(&assessment.verdict, &path, is_shortest)
                .map(|words| format!("{gap}{words}\n\n")),
        );
    })
}

fn post(args: &Explain, form: PostForm, puzzle: &Puzzle, path: Path) -> Result<String> {
    let steps = Vec::from_iter(path.steps.into_iter().map(|proved| proved.step));
    let post = match args.step.map(NonZeroUsize::get) {
        Some(number) => {
            ensure!(number <= steps.len(), "the path has only {}", counted(steps.len(), "step"));
            Post::step(&position_after(&puzzle.position, &steps[..number - 1]), &steps[number - 1])
        }
        None if args.key_steps => Post::key_steps(&puzzle.position, &steps),
        None => Post::path(&puzzle.position, &steps),
    };
    let markup = match form {
        PostForm::Forum => Markup::Forum,
        PostForm::Markdown => Markup::Markdown,
    };
    Ok(markup.write(&post, puzzle.entry.title.as_deref().unwrap_or_default()))
}

fn closing(verdict: &Verdict, path: &Path, is_shortest: bool) -> Option<String> {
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
            let keys = if is_shortest {
                format!(" Key steps: {}.", path.key_steps())
            } else {
                String::new()
            };
            format!("Solved in {steps}, each one proved. Level: {}.{keys}", path.level())
        }
    })
}
