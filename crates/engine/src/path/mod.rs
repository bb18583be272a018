//! The way from a position to its solution.

mod explorer;
mod questions;
mod shorten;

pub use explorer::Explorer;
pub(crate) use explorer::fill_singles;
use ninefold_step::{
    Level, Step, StepKind, Verdict,
    catalogue::{BACKTRACKING, Technique},
};

use crate::{
    Assessment, Techniques,
    finders::find,
    finding::{Flow, ProvedStep, Unsound},
    survey::Survey,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    pub steps: Vec<ProvedStep>,
    /// Steps that failed the checker and were left out. Whoever shows the path must say so.
    pub unsound: Vec<Unsound>,
}

impl Path {
    /// Whether any step is backtracking.
    pub fn guessed(&self) -> bool {
        self.steps.iter().any(|proved| proved.step.kind == StepKind::Search)
    }

    /// The first of the costliest steps.
    pub fn hardest(&self) -> Option<&Step> {
        self.steps.iter().rev().map(|proved| &proved.step).max_by_key(|step| step.cost)
    }

    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        self.hardest().map_or(Level::Easy, |step| step.level)
    }
}

impl Path {
    /// Whether the step was sound.
    fn push(&mut self, step: Result<ProvedStep, Unsound>) -> bool {
        step.map(|step| self.steps.push(step)).map_err(|bug| self.unsound.push(bug)).is_ok()
    }
}

impl Assessment {
    /// Explains the way to the solution, with no step that the rest can do without.
    ///
    /// With several solutions, the path goes as far as logic can. With none, it is empty.
    pub fn explain(&self, techniques: &Techniques) -> Path {
        self.explore(techniques).shortened()
    }

    /// The same search, to be run a step at a time.
    pub fn explore<'a>(&'a self, techniques: &'a Techniques) -> Explorer<'a> {
        Explorer::new(self, techniques)
    }

    /// The easiest step, if any of the techniques finds one.
    pub fn next_step(&self, techniques: &Techniques) -> Path {
        self.first_steps(techniques.iter(), 1)
    }

    /// The same, or else backtracking.
    pub fn hint(&self, techniques: &Techniques) -> Path {
        self.first_steps(techniques.iter().chain([&BACKTRACKING]), 1)
    }

    /// Every step available, easiest first. These are alternatives, not a sequence. A step is left
    /// out if simpler ones of its technique do all that it does.
    pub fn all_steps(&self, techniques: &Techniques) -> Path {
        self.first_steps(techniques.iter(), usize::MAX)
    }

    /// The last resort: a digit of the only solution.
    pub fn backtrack(&self) -> Option<ProvedStep> {
        self.first_steps([&BACKTRACKING].into_iter(), 1).steps.pop()
    }

    fn first_steps(
        &self,
        mut techniques: impl Iterator<Item = &'static Technique>,
        most: usize,
    ) -> Path {
        let mut found = Path::default();
        if self.verdict != Verdict::None {
            let survey = Survey::new(&self.position, self.verdict.solution());
            let _ = techniques.try_for_each(|technique| {
                find(technique, &survey, &mut |finding| {
                    found.push(finding.to_step(&self.position));
                    if found.steps.len() < most { Flow::Continue(()) } else { Flow::Break(()) }
                })
            });
        }
        found
    }
}
