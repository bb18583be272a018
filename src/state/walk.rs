//! Steps to walk through, and the user's place among them.

use std::sync::Arc;

use ninefold_grid::Position;
use ninefold_step::{Diagnosis, Level, Passage, Rating, Step, StepKind, Verdict};
use ninefold_worker::Question;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq)]
pub enum Purpose {
    Solution(Box<Outcome>),
    Hint,
    Answer(Question),
    /// Each step starts from the same position, as in an example.
    Alternatives,
    Example,
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub verdict: Verdict,
    pub diagnosis: Option<Diagnosis>,
    /// Unknown while steps are still arriving.
    pub micros: Option<u32>,
}

#[derive(Debug)]
pub struct Solved {
    pub purpose: Purpose,
    pub steps: Vec<Step>,
    /// The position before each step, and then the last.
    positions: Vec<Position>,
}

/// Views compare solves on every move, and two solves are never the same one.
impl PartialEq for Solved {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Solved {
    pub fn new(purpose: Purpose, mut position: Position, steps: Vec<Step>) -> Arc<Self> {
        let mut positions = vec![position.clone()];
        for step in &steps {
            if !matches!(purpose, Purpose::Alternatives | Purpose::Example) {
                step.effects.apply(&mut position);
            }
            positions.push(position.clone());
        }
        Arc::new(Self { purpose, steps, positions })
    }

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

    pub fn level(&self) -> Option<Level> {
        self.steps.iter().map(|step| step.level).max()
    }

    pub fn count(&self, kind: StepKind) -> usize {
        self.steps.iter().filter(|step| step.kind == kind).count()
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    To(Place),
    Next,
    Back,
    /// To the next step that is not a single.
    NextKey,
    BackKey,
    ToggleAutoplay,
    /// Autoplay's own move.
    Tick,
    /// Chooses a passage by its index at each depth, or closes it if it is open.
    Choose(Vec<usize>),
    /// Shows one of the two example solutions of an ambiguous puzzle, or hides it again.
    Example(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub solved: Arc<Solved>,
    pub place: Place,
    /// The chosen passage of the current step: its index at each depth.
    pub chosen: Vec<usize>,
    pub example: Option<usize>,
    pub autoplay: bool,
    pub rating: Option<Rating>,
    /// Where to go once the whole path is here, unless the user moves first.
    pub awaited: Option<Place>,
}

impl Walk {
    pub fn new(solved: Arc<Solved>, place: Place) -> Self {
        let (example, rating, awaited) = (None, None, None);
        let mut walk =
            Self { solved, place, chosen: vec![], example, autoplay: false, rating, awaited };
        walk.go(place);
        walk
    }

    /// Moves on to a longer or a shortened path, and stays at the same step or the next one kept.
    pub fn carry_over(&mut self, solved: Arc<Solved>) {
        let earlier = std::mem::replace(&mut self.solved, solved);
        if self.solved.is_partial() {
            return;
        }
        let is_same = |old: &Step, new: &Step| {
            let (old, new) = (old.effects, new.effects);
            old.placements == new.placements && old.eliminations.is_subset(&new.eliminations)
        };
        let kept = |old: &Step| self.solved.steps.iter().position(|new| is_same(old, new));
        let place = match self.place {
            Place::Step(index) => {
                Place::Step(earlier.steps[index..].iter().find_map(kept).unwrap_or(0))
            }
            other => other,
        };
        let (place, chosen) =
            (self.awaited.take().unwrap_or(place), std::mem::take(&mut self.chosen));
        let read =
            if let Place::Step(index) = self.place { earlier.steps.get(index) } else { None };
        self.go(place);
        if self.step() == read {
            self.chosen = chosen;
        }
    }

    pub fn step(&self) -> Option<&Step> {
        match self.place {
            Place::Step(index) => self.solved.steps.get(index),
            _ => None,
        }
    }

    /// Such as "Step 29 of 59: XY-Wing".
    pub fn title(&self) -> String {
        let steps = &self.solved.steps;
        match (self.place, self.step()) {
            (Place::Step(index), Some(step)) => {
                format!("Step {} of {}: {}", index + 1, steps.len(), step.name)
            }
            (Place::Start, _) => "The puzzle".to_owned(),
            _ => self.solved.conclusion().0.to_owned(),
        }
    }

    /// The chosen passage, after those that enclose it.
    pub fn chosen_passages(&self) -> Vec<&Passage> {
        let mut level = self.step().map_or(&[][..], |step| &step.explanation.passages);
        let descend = |&index: &usize| level.get(index).inspect(|passage| level = &passage.details);
        self.chosen.iter().map_while(descend).collect()
    }

    /// How long autoplay stays here: long enough to read.
    pub fn pause_millis(&self) -> u32 {
        match self.step() {
            Some(step) if step.kind != StepKind::Single => {
                1500 + 1000 * step.explanation.passages.len() as u32
            }
            _ => 900,
        }
    }

    pub(super) fn make(&mut self, movement: Move) {
        self.awaited = None;
        let was_playing = std::mem::take(&mut self.autoplay);
        match movement {
            Move::To(place) => self.go(place),
            Move::Next => self.forward(|_| true),
            Move::Back => self.backward(|_| true),
            Move::NextKey => self.forward(is_key),
            Move::BackKey => self.backward(is_key),
            Move::ToggleAutoplay | Move::Tick => {
                if was_playing == (movement == Move::Tick) {
                    self.forward(|_| true);
                    self.autoplay = self.place != Place::End && self.solved.outcome().is_some();
                }
            }
            Move::Example(index) => {
                self.example = Some(index).filter(|_| self.example != Some(index));
            }
            Move::Choose(mut path) => {
                if self.chosen.starts_with(&path) {
                    path.pop();
                }
                self.chosen = path;
            }
        }
    }

    fn go(&mut self, place: Place) {
        let past_the_end = matches!(place, Place::Step(index) if index >= self.solved.steps.len());
        self.place = match (place, self.solved.outcome()) {
            (Place::Start, None) => Place::Step(0),
            (_, None) if past_the_end || place == Place::End => {
                Place::Step(self.solved.steps.len().saturating_sub(1))
            }
            _ if past_the_end => Place::End,
            _ => place,
        };
        self.chosen.clear();
        self.example = None;
    }

    /// From the finished board, the walk begins again.
    fn forward(&mut self, wanted: fn(&Step) -> bool) {
        let here = if self.place == Place::End { Place::Start } else { self.place };
        let next = self.places(wanted).find(|&place| place > here);
        self.go(next.unwrap_or(Place::End));
    }

    fn backward(&mut self, wanted: fn(&Step) -> bool) {
        let previous = self.places(wanted).filter(|&place| place < self.place).last();
        self.go(previous.unwrap_or(Place::Start));
    }

    fn places(&self, wanted: fn(&Step) -> bool) -> impl Iterator<Item = Place> {
        let steps = self.solved.steps.iter().enumerate();
        steps.filter(move |(_, step)| wanted(step)).map(|(index, _)| Place::Step(index))
    }
}

fn is_key(step: &Step) -> bool {
    step.kind != StepKind::Single
}
