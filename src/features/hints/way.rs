//! A hint's way to the next digit, before its steps are shown.

use std::sync::Arc;

use ninefold_grid::CandidateSet;
use ninefold_step::{Effects, Step, StepKind, Words, and, hardest, say};

use crate::model::{Caption, MarkLayout, Model, Nudge, Place, Purpose, Scene, Sequence};

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// It has at least one step, and only its last places a digit.
    pub sequence: Arc<Sequence>,
    /// About the first step.
    pub nudge: Nudge,
    /// The easy steps that have just been made for the player.
    pub skipped: Vec<Step>,
}

impl Way {
    pub fn new(sequence: Arc<Sequence>) -> Self {
        Self { sequence, nudge: Nudge::Place, skipped: Vec::new() }
    }

    pub fn first(&self) -> &Step {
        &self.sequence.steps[0]
    }

    /// The index of the hardest step, and that step.
    pub fn obstacle(&self) -> (usize, &Step) {
        hardest(&self.sequence.steps).unwrap_or((0, self.first()))
    }

    /// The way from the obstacle on.
    pub fn skip(&self) -> Self {
        let (index, _) = self.obstacle();
        let (skipped, rest) = self.sequence.steps.split_at(index);
        let position = self.sequence.position(Place::Step(index)).clone();
        let sequence = Sequence::new(Purpose::Hint, position, rest.to_vec());
        Self { skipped: skipped.to_vec(), ..Self::new(sequence) }
    }

    pub fn caption(&self, model: &Model) -> Caption {
        let first = self.first();
        let (number, words) = match self.nudge {
            Nudge::Place => (1, self.nudge.words(first).then(self.distance())),
            Nudge::Pattern => {
                let name = first.technique().name;
                (2, say!("*{name}:* {idea}", name, idea = self.nudge.words(first)))
            }
        };
        let notes = (model.game().shows_notes() && self.skipped.is_empty())
            .then(|| say!("Your pencil marks count as notes, so this hint does not rely on them."));
        let paragraphs =
            [words.then(self.made(model).unwrap_or_default())].into_iter().chain(notes);
        Caption::new(&format!("Hint {number} of 3"), paragraphs)
    }

    pub fn draw(&self, scene: &mut Scene) {
        let struck = self.struck();
        let needs_marks = self.nudge == Nudge::Pattern && self.first().kind != StepKind::Single;
        if needs_marks || !struck.is_empty() {
            scene.layout = MarkLayout::Keypad;
            scene.candidates = *self.sequence.position(Place::Start).all_candidates() | struck;
            scene.effects = Effects::eliminating(struck);
        }
        scene.shapes = self.nudge.shapes(self.first());
    }

    fn distance(&self) -> Words {
        let (index, obstacle) = self.obstacle();
        let obstacle = obstacle.technique().with_article();
        match (self.sequence.steps.len(), index) {
            _ if !self.skipped.is_empty() => say!("Find *{obstacle}*.", obstacle),
            (1, _) => say!("The next digit is one step away: *{obstacle}*.", obstacle),
            (count, 0) => say!(
                "The next digit is {count} steps away, and this is the hardest: *{obstacle}*.",
                count,
                obstacle
            ),
            (count, _) => say!(
                "The next digit is {count} steps away, and the hardest is *{obstacle}*.",
                count,
                obstacle
            ),
        }
    }

    /// They are shown until the pattern is, which they would clutter.
    fn struck(&self) -> CandidateSet {
        let shown = self.skipped.iter().filter(|_| self.nudge == Nudge::Place);
        shown.map(|step| step.effects.eliminations).collect()
    }

    fn made(&self, model: &Model) -> Option<Words> {
        let struck = Some(self.struck()).filter(|struck| !struck.is_empty())?;
        let mut names = Vec::from_iter(self.skipped.iter().map(|step| step.technique()));
        names.sort_by_key(|technique| technique.key as usize);
        names.dedup();
        Some(say!(
            "{names} struck {struck}{marks}.",
            marks = if model.games.history().has_forced_marks() { ", with marks on" } else { "" },
            names = and(names.iter().map(|technique| technique.name)),
            struck = and(struck
                .blocks()
                .map(|(cells, digits)| { say!("{digits} from {cells}", digits, cells) }))
        ))
    }
}
