use ninefold_step::{Level, Step, StepKind, hardest, key_steps};

use crate::finding::{ProvedStep, Unsound};

/// The steps that the solver found.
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
        hardest(self.steps.iter().map(|proved| &proved.step)).map(|(_, step)| step)
    }

    /// How many steps are above Medium.
    pub fn key_steps(&self) -> usize {
        key_steps(self.steps.iter().map(|proved| &proved.step))
    }

    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        self.hardest().map_or(Level::Easy, |step| step.level)
    }

    /// A complaint, if it has a step above a level.
    pub fn excess_over(&self, max_level: Level) -> Option<String> {
        let level = self.level();
        (level > max_level).then(|| {
            format!("no path stays within the level {max_level}: the puzzle needs {level} steps")
        })
    }

    /// Adds a step to `steps` or to `unsound`, and returns whether it was sound.
    pub(crate) fn push(&mut self, step: Result<ProvedStep, Unsound>) -> bool {
        step.map(|step| self.steps.push(step)).map_err(|bug| self.unsound.push(bug)).is_ok()
    }
}
