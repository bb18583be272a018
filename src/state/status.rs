//! The verdict in words: how many solutions, how hard, and how long it took.

use ninefold_step::counted;

use super::{Outcome, Solve, State, Walk, outline};

#[derive(Clone, PartialEq)]
pub struct Status {
    pub headline: &'static str,
    pub facts: Vec<String>,
    /// Left out on a phone.
    pub detail: Option<String>,
}

impl Status {
    pub fn of(state: &State) -> Self {
        let clues = counted(state.setup().givens().filled().len(), "clue");
        match &state.solve {
            _ if state.unread.is_some() => {
                Self { headline: "Reading…", facts: Vec::new(), detail: None }
            }
            Solve::Running { verdict, .. } => {
                let facts = verdict.iter().map(|verdict| verdict.summary()).collect();
                Self { headline: "Working…", facts, detail: None }
            }
            Solve::Done(walk) if walk.solved.is_partial() => {
                Self { headline: "Working…", facts: vec![walk.solved.progress()], detail: None }
            }
            Solve::Done(walk) if walk.solved.outcome().is_some() => Self::of_solution(walk, clues),
            _ if state.setup().digits().first_repeat().is_some() => Self {
                headline: "Clash",
                facts: vec!["a digit is repeated".to_owned()],
                detail: None,
            },
            _ => {
                let sheet = state.sheet();
                let headline = match (sheet.has_work(), sheet.is_finished()) {
                    (false, _) => "Ready",
                    (true, false) => "Playing",
                    (true, true) => "Finished",
                };
                Self { headline, facts: vec![sheet.summary()], detail: None }
            }
        }
    }

    fn of_solution(walk: &Walk, clues: String) -> Self {
        let facts = |outcome: &Outcome| {
            [outcome.verdict.summary(), outline::duration(outcome.micros.unwrap_or(0))]
        };
        let details = [clues].into_iter().chain(walk.solved.effort());
        Self {
            headline: walk.solved.headline(),
            facts: walk.solved.outcome().into_iter().flat_map(facts).collect(),
            detail: Some(details.collect::<Vec<_>>().join(" · ")),
        }
    }
}
