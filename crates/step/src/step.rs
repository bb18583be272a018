use std::{borrow::Cow, cmp::Reverse};

use ninefold_grid::Position;
use serde::{Deserialize, Serialize};

use crate::{
    Effects, Explanation, Level,
    catalogue::{self, Family, Technique},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    /// A digit with only one place, or a cell with only one digit.
    Single,
    /// Any other proved step.
    Pattern,
    /// A digit taken from the solution, with no proof.
    Search,
}

/// One move of a solve, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The technique's id, such as `xy-wing`.
    pub technique: Cow<'static, str>,
    /// The technique's name, such as "XY-Wing", or the name that experts have for this form of it.
    pub name: Cow<'static, str>,
    pub kind: StepKind,
    pub level: Level,
    /// The technique's effort for a person, from 1 to 100.
    pub cost: u8,
    pub effects: Effects,
    pub explanation: Explanation,
}

impl Step {
    pub fn new(technique: &Technique, effects: Effects, explanation: Explanation) -> Self {
        let Technique { id, name, family, level, cost, .. } = *technique;
        let kind = match family {
            Family::Singles => StepKind::Single,
            Family::Search => StepKind::Search,
            _ => StepKind::Pattern,
        };
        Self { technique: id.into(), name: name.into(), kind, level, cost, effects, explanation }
    }

    /// Its row of the catalogue.
    pub fn technique(&self) -> &'static Technique {
        catalogue::by_id(&self.technique).unwrap_or(&catalogue::BACKTRACKING)
    }

    /// Whether its [notation](Self::notation) is a chain or a net.
    pub fn is_argument(&self) -> bool {
        self.technique().is_argument()
    }

    /// The step on one line, for experts to copy.
    pub fn notation(&self) -> String {
        match self.explanation.notation.as_str() {
            "" => format!("{} => {}", self.name, self.effects.notation()),
            pattern => format!("{}: {pattern} => {}", self.name, self.effects.notation()),
        }
    }
}

pub fn position_after<'a>(start: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Position {
    let mut position = start.clone();
    steps.into_iter().for_each(|step| step.effects.apply(&mut position));
    position
}

/// How many are above Medium.
pub fn key_steps<'a>(steps: impl IntoIterator<Item = &'a Step>) -> usize {
    steps.into_iter().filter(|step| step.level.is_key()).count()
}

/// The first of the costliest steps, after its index.
pub fn hardest<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Option<(usize, &'a Step)> {
    steps.into_iter().enumerate().min_by_key(|(_, step)| Reverse(step.cost))
}
