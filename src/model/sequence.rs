//! Steps that the worker has found, with the position before each.

use std::sync::Arc;

use ninefold_grid::Position;
use ninefold_protocol::{Question, Replayed, ReplayedStep};
use ninefold_step::{Diagnosis, Level, Step, StepKind, Verdict, counted};
use serde::{Deserialize, Serialize};

#[derive(Debug)]
pub struct Sequence {
    pub purpose: Purpose,
    pub steps: Vec<Step>,
    /// What a list says beside each step, after its changes. Most sequences have none.
    pub remarks: Vec<String>,
    /// The position before each step, and then the last.
    positions: Vec<Position>,
}

#[derive(Debug, PartialEq)]
pub enum Purpose {
    Solution(Box<Outcome>),
    Hint,
    Answer(Question),
    /// Every step of one position.
    Alternatives,
    /// A step in the position of a lesson, or of practice.
    Example,
    /// The steps that the user has applied in this game.
    OwnPath,
    /// The shortest path from where that starts, which has so many key steps.
    Comparison {
        own_key_steps: usize,
    },
    /// A solution that is posted or printed, and never put on the board.
    Handout,
    /// One moment of a review, which was opened from this part of it.
    Review(Topic),
}

/// A part of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Summary,
    Slips,
    Hints,
    Leaps,
    Digits,
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub verdict: Verdict,
    pub diagnosis: Option<Diagnosis>,
    /// The time that the solve took. Until it is known, steps are still arriving.
    pub micros: Option<u32>,
}

impl Outcome {
    /// Whether the clues are sound, and only the player's entries leave no solution.
    pub fn is_players_mistake(&self) -> bool {
        matches!(self.diagnosis, Some(Diagnosis::Mistakes { .. }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Start,
    /// Counted from 0.
    Step(usize),
    End,
}

impl Place {
    /// Steps are numbered from 1, so 0 is the start.
    pub fn numbered(number: usize) -> Self {
        number.checked_sub(1).map_or(Self::Start, Self::Step)
    }

    pub fn step_index(self) -> Option<usize> {
        match self {
            Self::Step(index) => Some(index),
            Self::Start | Self::End => None,
        }
    }
}

/// By identity: memos compare sequences at every move, and a sequence never changes.
impl PartialEq for Sequence {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Sequence {
    /// For the user, in place of a handout.
    pub const NO_STEPS: &str = "No step can be proved from this position. Solve says why.";

    pub fn new(purpose: Purpose, mut position: Position, steps: Vec<Step>) -> Arc<Self> {
        let mut positions = vec![position.clone()];
        for step in &steps {
            step.effects.apply(&mut position);
            positions.push(position.clone());
        }
        Arc::new(Self { purpose, steps, remarks: Vec::new(), positions })
    }

    /// Steps that do not follow from one another: a position, a step and a remark for each.
    pub fn apart(
        purpose: Purpose,
        entries: impl IntoIterator<Item = (Position, Step, String)>,
    ) -> Arc<Self> {
        let (mut positions, steps, remarks): (Vec<_>, _, _) = entries.into_iter().collect();
        positions.extend(positions.last().cloned());
        Arc::new(Self { purpose, steps, remarks, positions })
    }

    /// The steps that the user has applied, and what to tell them if some could not be replayed.
    pub fn own_path(Replayed { steps, lost }: Replayed) -> (Arc<Self>, Option<String>) {
        let entry = |ReplayedStep { before, step, is_own }| {
            let author = if is_own { "your own" } else { "Ninefold's" };
            Some((Position::new(&before).ok()?, step, author.to_owned()))
        };
        let loss = format!("Left out: {} that could not be proved again.", counted(lost, "step"));
        (
            Self::apart(Purpose::OwnPath, steps.into_iter().filter_map(entry)),
            (lost > 0).then_some(loss),
        )
    }

    /// Only a solution has one.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.purpose {
            Purpose::Solution(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn is_partial(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.micros.is_none())
    }

    pub fn position(&self, place: Place) -> &Position {
        &self.positions[match place {
            Place::Start => 0,
            Place::Step(index) => index,
            Place::End => self.steps.len(),
        }]
    }

    /// Each step, with the position that it is made in.
    pub fn entries(&self) -> impl Iterator<Item = (&Position, &Step)> {
        self.positions.iter().zip(&self.steps)
    }

    pub fn level(&self) -> Option<Level> {
        self.steps.iter().map(|step| step.level).max()
    }

    pub fn count(&self, kind: StepKind) -> usize {
        self.steps.iter().filter(|step| step.kind == kind).count()
    }

    /// What the last position is called.
    pub fn ending(&self) -> &'static str {
        match self.outcome().map(|outcome| &outcome.verdict) {
            _ if self.is_partial() => "Finding the steps",
            _ if self.outcome().is_some_and(Outcome::is_players_mistake) => "There is a mistake",
            None | Some(Verdict::None) => "No solution",
            Some(Verdict::Multiple { .. }) => "More than one solution",
            Some(_) if self.position(Place::Start).is_solved() => "Already complete",
            Some(_) => "The solution",
        }
    }
}
