use ninefold_engine::{
    Path, Techniques, assess,
    generate::{Bank, Random, Shuffle},
    search,
};
use ninefold_grid::{Grid, Position, Setup};
use ninefold_lab::bank_trials;
use ninefold_step::{Step, catalogue};

use crate::{Choices, Job, News, Question, Reply, Request, collection, lab};

/// Milliseconds before the first report of progress, and between later ones.
const PATIENCE: (f64, f64) = (40.0, 250.0);

type Tell<'a> = &'a mut dyn FnMut(News);

/// Does a job, and sends its replies. `clock` gives milliseconds. It decides when progress is
/// reported, and never what the result is.
pub fn respond(
    request: &Request,
    bank: Bank,
    clock: &dyn Fn() -> f64,
    send: &mut dyn FnMut(Reply),
) {
    let tell = &mut |news| send(Reply { revision: request.revision, news });
    let last = match request.job {
        Job::Read(ref bytes) => Ok(News::Read(collection::read(bytes))),
        Job::Solve { ref setup, ref choices } => solve(setup, choices, clock, tell),
        Job::Ask { ref setup, ref choices, question } => ask(setup, choices, question, tell),
        Job::Show { ref setup, ref technique, seed } => show(setup, technique, seed, tell),
        Job::Watch { ref setup, ref searches, moves } => {
            position(setup).map(|start| lab::watch(&start, searches, moves))
        }
        Job::Compare { ref own, per_level } => {
            Ok(lab::compare(own, bank_trials(bank, per_level), clock, tell))
        }
        Job::Pick { level, seed } => {
            let picked = bank.pick(level, &mut Random::new(seed.into()));
            picked.map(News::Picked).ok_or("the ready-made puzzles could not be read".to_owned())
        }
    };
    tell(last.unwrap_or_else(News::Refused));
}

fn position(setup: &Setup) -> Result<Position, String> {
    Position::new(setup).map_err(|repeat| repeat.to_string())
}

fn techniques(choices: &Choices) -> Techniques {
    Techniques::all().filter(|one| choices.uses(one.id, one.is_default))
}

fn steps(path: Path, tell: Tell) -> Vec<Step> {
    path.unsound.iter().take(1).for_each(|bug| tell(News::Fault(bug.to_string())));
    path.steps.into_iter().map(|proved| proved.step).collect()
}

fn solve(
    setup: &Setup,
    choices: &Choices,
    clock: &dyn Fn() -> f64,
    tell: Tell,
) -> Result<News, String> {
    let started = clock();
    let (assessment, techniques) = (assess(&position(setup)?), techniques(choices));
    tell(News::Verdict(Box::new(assessment.verdict.clone())));
    let (mut explorer, mut due) = (assessment.explore(&techniques), started + PATIENCE.0);
    while explorer.advance() {
        if clock() >= due && !explorer.position().is_solved() {
            let fresh = steps(explorer.fresh_steps(), tell);
            tell(News::Progress(fresh));
            due = clock() + PATIENCE.1;
        }
    }
    let path = if choices.unabridged { explorer.unabridged() } else { explorer.shortened() };
    let (micros, steps) = (((clock() - started) * 1000.0) as u32, steps(path, tell));
    tell(News::Solved { steps, diagnosis: assessment.diagnosis.clone().map(Box::new), micros });
    Ok(News::Rated(assessment.rating()))
}

fn ask(setup: &Setup, choices: &Choices, question: Question, tell: Tell) -> Result<News, String> {
    if let Some(solution) = strayed_from(setup) {
        return Ok(News::Strayed(solution));
    }
    let (assessment, techniques) = (assess(&position(setup)?), techniques(choices));
    if assessment.verdict.solution().is_none() {
        return Ok(News::Improper);
    }
    let path = match question {
        Question::NextStep => assessment.hint(&techniques),
        Question::NextPlacement => assessment.next_placement(&techniques),
        Question::WhyNot(candidate) => assessment.why_not(candidate, &techniques),
        Question::Cell(cell) => assessment.explain_cell(cell, &techniques),
        Question::AllSteps => assessment.distinct_steps(&techniques),
    };
    Ok(News::Answer(steps(path, tell)))
}

/// The givens' one solution, if the player's digits or marks go against it.
fn strayed_from(setup: &Setup) -> Option<Grid> {
    let solution = *search::verdict(&Position::try_from(setup.givens()).ok()?).solution()?;
    (setup.mistakes(&solution) != Default::default()).then_some(solution)
}

fn show(setup: &Setup, id: &str, seed: u32, tell: Tell) -> Result<News, String> {
    let technique = catalogue::by_id(id).ok_or("there is no such technique")?;
    let setup = match seed {
        0 => *setup,
        _ => Shuffle::random(&mut Random::new(seed.into())).setup(setup),
    };
    let path = assess(&position(&setup)?).all_steps(&Techniques::only(technique));
    Ok(News::Shown(Box::new(setup), steps(path, tell)))
}
