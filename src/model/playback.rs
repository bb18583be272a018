//! The user's place among some steps.

use std::{mem, sync::Arc};

use ninefold_grid::Position;
use ninefold_step::{Effects, Passage, Step, StepKind};

use super::{
    line_cursor::{LineCursor, LineMove},
    sequence::{Outcome, Place, Purpose, Sequence},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    sequence: Arc<Sequence>,
    place: Place,
    line_cursor: LineCursor,
    /// Where to go once the whole path is here, unless the user moves first.
    awaited: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    To(Place),
    Next,
    Back,
    NextPastSingles,
    BackPastSingles,
    /// Within the current step.
    Line(LineMove),
}

impl Playback {
    /// While steps are still arriving it shows the end, and goes to the place when they are here.
    pub fn new(sequence: Arc<Sequence>, place: Place) -> Self {
        let awaited = sequence.is_partial().then_some(place);
        let mut playback =
            Self { sequence, place: Place::End, line_cursor: LineCursor::default(), awaited };
        if awaited.is_none() {
            playback.go(place);
        }
        playback
    }

    pub fn sequence(&self) -> &Arc<Sequence> {
        &self.sequence
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.sequence.outcome()
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn destination(&self) -> Place {
        self.awaited.unwrap_or(self.place)
    }

    /// The position before the current step.
    pub fn position(&self) -> &Position {
        self.sequence.position(self.place)
    }

    pub fn step(&self) -> Option<&Step> {
        self.sequence.steps.get(self.place.step_index()?)
    }

    /// Such as "Step 29 of 59: XY-Wing".
    pub fn title(&self) -> String {
        let steps = &self.sequence.steps;
        match (self.place, self.step()) {
            (Place::Step(index), Some(step)) => {
                format!("Step {} of {}: {}", index + 1, steps.len(), step.name)
            }
            (Place::Start, _) => "The puzzle".to_owned(),
            _ => self.sequence.ending().to_owned(),
        }
    }

    pub fn line_cursor(&self) -> &LineCursor {
        &self.line_cursor
    }

    /// The lines of the current step.
    pub fn passages(&self) -> &[Passage] {
        self.step().map_or(&[], |step| &step.explanation.passages)
    }

    /// Whether the current step can be followed line by line.
    pub fn has_frames(&self) -> bool {
        self.step().is_some_and(|step| step.explanation.has_frames())
    }

    /// The step that Apply applies, after those that it rests on.
    pub fn steps_to_apply(&self) -> &[Step] {
        match (&self.sequence.purpose, self.place) {
            (Purpose::Alternatives, Place::Step(index)) => &self.sequence.steps[index..=index],
            (Purpose::Hint | Purpose::Answer(_), Place::Step(index)) => {
                &self.sequence.steps[..=index]
            }
            _ => &[],
        }
    }

    pub fn make(&mut self, movement: Move) {
        self.awaited = None;
        let is_no_single = |step: &Step| step.kind != StepKind::Single;
        match movement {
            Move::To(place) => self.go(place),
            Move::Next => self.forward(|_| true),
            Move::Back => self.backward(|_| true),
            Move::NextPastSingles => self.forward(is_no_single),
            Move::BackPastSingles => self.backward(is_no_single),
            Move::Line(movement) if self.has_frames() => {
                let mut line_cursor = mem::take(&mut self.line_cursor);
                line_cursor.make(movement, self.passages());
                self.line_cursor = line_cursor;
            }
            Move::Line(_) => {}
        }
    }

    /// Moves on to a longer or a shortened path, and stays at the same step or the next one kept.
    pub fn carry_over(&mut self, sequence: Arc<Sequence>) {
        let earlier = mem::replace(&mut self.sequence, sequence);
        if self.sequence.is_partial() {
            return;
        }
        let is_same = |old: Effects, new: Effects| {
            old.placements == new.placements && old.eliminations.is_subset(&new.eliminations)
        };
        let steps = &self.sequence.steps;
        let kept = |old: &Step| steps.iter().position(|new| is_same(old.effects, new.effects));
        let index = self.place.step_index();
        let place = index.map_or(self.place, |index| {
            Place::Step(earlier.steps[index..].iter().find_map(kept).unwrap_or(0))
        });
        let place = self.awaited.take().unwrap_or(place);
        let line_cursor = mem::take(&mut self.line_cursor);
        self.go(place);
        if self.step() == index.and_then(|index| earlier.steps.get(index)) {
            self.line_cursor = line_cursor;
        }
    }

    /// Only a solution has a start and an end apart from its steps.
    fn go(&mut self, place: Place) {
        let count = self.sequence.steps.len();
        let is_past_the_steps = place >= Place::Step(count);
        self.place = match self.outcome() {
            Some(_) if is_past_the_steps => Place::End,
            Some(_) => place,
            None if is_past_the_steps => Place::Step(count.saturating_sub(1)),
            None => place.max(Place::Step(0)),
        };
        self.line_cursor = LineCursor::default();
    }

    /// From the finished board, it begins again.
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
        let steps = self.sequence.steps.iter().enumerate();
        steps.filter(move |(_, step)| wanted(step)).map(|(index, _)| Place::Step(index))
    }
}
