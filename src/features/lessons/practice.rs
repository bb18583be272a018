//! One position in which to find a technique.

use std::sync::Arc;

use ninefold_grid::Candidate;
use ninefold_step::{Step, StepKind, Words, say};

use crate::model::{Place, Playback, Scene, Sequence};

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    /// Counted from 1. Each round has a position and a shuffle of its own.
    pub round: u32,
    /// Every instance of the technique in the position, once the worker has found them.
    pub examples: Option<Arc<Sequence>>,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Looking,
    Missed(Candidate),
    Found,
    Revealed,
}

impl Practice {
    pub fn new(round: u32) -> Self {
        Self { round, examples: None, progress: Progress::Looking }
    }

    /// Whether the step is still kept from the user.
    pub fn is_open(&self) -> bool {
        matches!(self.progress, Progress::Looking | Progress::Missed(_))
    }

    /// The bare position.
    pub fn scene(&self) -> Option<Scene> {
        Some(self.examples.as_ref()?.position(Place::Start).into())
    }

    /// Any instance of the technique counts. Returns the one that the user has found.
    pub fn attempt(&mut self, guess: Candidate) -> Option<Playback> {
        let examples = self.examples.clone().filter(|_| self.is_open())?;
        let is_answer = |step: &Step| match self.wants_placement() {
            true => step.effects.placements.contains(guess),
            false => step.effects.eliminations.contains(guess),
        };
        let found = examples.steps.iter().position(is_answer);
        self.progress = found.map_or(Progress::Missed(guess), |_| Progress::Found);
        Some(Playback::new(examples, Place::Step(found?)))
    }

    pub fn reveal(&mut self) -> Option<Playback> {
        let examples = self.examples.clone()?;
        self.progress = Progress::Revealed;
        Some(Playback::new(examples, Place::Step(0)))
    }

    pub fn paragraphs(&self) -> Vec<Words> {
        let (target, verb) = match self.wants_placement() {
            true => ("the digit that it places", "places"),
            false => ("a candidate that it removes", "removes"),
        };
        let task =
            say!("Find an example on this board. Select a cell, and press {target}.", target);
        match self.progress {
            Progress::Looking => vec![task],
            Progress::Missed(Candidate { cell, digit }) => {
                let verdict = say!(
                    "*Not this one.* Nothing of this kind {verb} the {digit} in {cell}.",
                    verb,
                    digit,
                    cell
                );
                vec![verdict, task]
            }
            Progress::Found => vec![say!("*That is right.*")],
            Progress::Revealed => Vec::new(),
        }
    }

    fn wants_placement(&self) -> bool {
        let first = self.examples.as_ref().and_then(|examples| examples.steps.first());
        first.is_some_and(|step| step.kind == StepKind::Single)
    }
}
