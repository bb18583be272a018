//! Checks that the solving commands share: the number of solutions, and unsound steps.

use ninefold_engine::{Assessment, Path, assess};

use crate::{batch::Puzzle, report::Report, status::Status};

/// Counts the solutions, and complains unless there is exactly one.
pub fn assess_and_report(puzzle: &Puzzle, report: &mut Report) -> Assessment {
    let assessment = assess(&puzzle.position);
    if assessment.verdict.solution().is_none() {
        let cause = format!("the puzzle has {}", assessment.verdict.summary());
        report.fail(Status::Unsolved, puzzle.complaint(cause));
    }
    assessment
}

/// Complains of each step that failed the checker.
pub fn report_bugs(puzzle: &Puzzle, path: &Path, report: &mut Report) {
    for bug in &path.unsound {
        report.fail(Status::Unsolved, puzzle.complaint(bug));
    }
}
