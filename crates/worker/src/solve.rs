//! The jobs of solving, and of hints.

use ninefold_engine::{Explorer, Path, Techniques, assess, generate::Puzzle, search};
use ninefold_grid::{Grid, Setup};
use ninefold_protocol::{
    Answer, Ask, CheckedSteps, Choices, CountSolutions, FindLevels, FindPath, Question, Solve,
    SolveUpdate,
};
use ninefold_step::Level;

use crate::convert::{checked, position, techniques};

/// A solve that is over within this time reports no progress.
const MILLIS_TO_FIRST_REPORT: f64 = 40.0;
const MILLIS_BETWEEN_REPORTS: f64 = 250.0;

pub fn solve(
    Solve { setup, choices }: &Solve,
    clock: &dyn Fn() -> f64,
    report: &mut dyn FnMut(SolveUpdate),
) -> Result<SolveUpdate, String> {
    let started = clock();
    let assessment = assess(&position(setup)?);
    report(SolveUpdate::Verdict(assessment.verdict.clone()));

    let techniques = techniques(choices);
    let mut explorer = assessment.explore(&techniques);
    let mut due = started + MILLIS_TO_FIRST_REPORT;
    while explorer.advance() {
        if clock() >= due && !explorer.position().is_solved() {
            report(SolveUpdate::Progress(checked(explorer.fresh_steps())));
            due = clock() + MILLIS_BETWEEN_REPORTS;
        }
    }
    let path = easiest(&mut explorer, choices);
    let micros = || ((clock() - started) * 1000.0) as u32;
    let diagnosis = assessment.diagnosis.clone();
    report(SolveUpdate::Path { steps: checked(path), diagnosis, micros: micros() });
    let rating = SolveUpdate::Rating(assessment.rating());
    if !choices.shortest {
        return Ok(rating);
    }
    // It goes first, so that it is not lost if the search is cancelled.
    report(rating);

    let mut search = explorer.shortest_search(None);
    while search.advance() {
        if clock() >= due {
            report(SolveUpdate::Searching(search.percent()));
            due = clock() + MILLIS_BETWEEN_REPORTS;
        }
    }
    let steps = search.has_found_shorter().then(|| checked(search.path()));
    Ok(SolveUpdate::Shortest { steps, micros: micros() })
}

/// The path that [`solve`] ends with.
pub fn find_path(FindPath { setup, choices }: &FindPath) -> Result<CheckedSteps, String> {
    let assessment = assess(&position(setup)?);
    let techniques = techniques(choices);
    let mut explorer = assessment.explore(&techniques);
    if choices.shortest {
        let mut search = explorer.shortest_search(None);
        while search.advance() {}
        if search.has_found_shorter() {
            return Ok(checked(search.path()));
        }
    }
    Ok(checked(easiest(&mut explorer, choices)))
}

fn easiest(explorer: &mut Explorer, choices: &Choices) -> Path {
    if choices.unabridged { explorer.unabridged() } else { explorer.shortened() }
}

pub fn ask(Ask { setup, choices, question }: &Ask) -> Result<Answer, String> {
    if let Some(solution) = contradicted_solution(setup) {
        return Ok(Answer::Mistake { solution });
    }
    let assessment = assess(&position(setup)?);
    if assessment.verdict.solution().is_none() {
        return Ok(Answer::Improper);
    }
    let techniques = techniques(choices);
    Ok(Answer::Steps(checked(match *question {
        Question::NextPlacement(near) => assessment.next_placement(near, &techniques),
        Question::WhyNot(candidate) => assessment.why_not(candidate, &techniques),
        Question::Cell(cell) => assessment.explain_cell(cell, &techniques),
        Question::AllSteps => {
            let all = assessment.distinct_steps(&techniques);
            let gains = assessment.gains(&all);
            return Ok(Answer::Alternatives(checked(all), gains));
        }
    })))
}

pub fn count(CountSolutions { clues }: &CountSolutions) -> u32 {
    search::count_grid(clues, 2).count
}

pub fn find_levels(FindLevels { puzzles }: &FindLevels) -> Vec<Option<Level>> {
    let techniques = Techniques::default();
    let level = |&clues| Some(Puzzle::new(clues)?.assessment().explore(&techniques).level());
    puzzles.iter().map(level).collect()
}

/// The givens' one solution, if the player's digits or marks go against it.
fn contradicted_solution(setup: &Setup) -> Option<Grid> {
    let solution = search::only_solution(&setup.givens())?;
    (setup.mistakes(&solution) != Default::default()).then_some(solution)
}
