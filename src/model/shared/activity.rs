//! What is done with the game.

use std::sync::Arc;

use ninefold_step::Step;

use super::Model;
use crate::model::{
    activity::Activity,
    event::Event,
    playback::{Move, Playback},
    sequence::{Place, Purpose, Sequence},
};

impl Model {
    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn begin(&mut self, activity: Activity) {
        self.is_just_opened &= matches!(activity, Activity::Playing | Activity::Choosing);
        self.activity = activity;
        self.raise(Event::ActivityChanged);
    }

    /// Whether the user is bringing a puzzle, and not doing anything with it yet.
    pub fn is_choosing(&self) -> bool {
        self.activity == Activity::Choosing
            || (self.activity == Activity::Playing && self.is_just_opened)
    }

    pub fn is_just_opened(&self) -> bool {
        self.is_just_opened
    }

    /// A change that is made in the Puzzle box leaves the box on show.
    pub fn keep_choosing(&mut self) {
        self.is_just_opened = true;
    }

    pub fn stop_choosing(&mut self) {
        self.is_just_opened = false;
        if self.activity == Activity::Choosing {
            self.begin(Activity::Playing);
        }
    }

    /// Has the game solved, if it passes the check, and opens the solution at a place.
    pub fn solve(&mut self, place: Place) {
        if self.check_puzzle(*self.game().digits()) {
            self.begin(Activity::Solving(place));
        }
    }

    /// The steps on show.
    pub fn playback(&self) -> Option<&Playback> {
        if self.route.is_solver() { self.activity.playback() } else { self.lesson_steps.as_ref() }
    }

    /// Whether a step is being followed line by line.
    pub fn is_at_line(&self) -> bool {
        self.playback().is_some_and(|playback| playback.line_cursor().current().is_some())
    }

    /// The steps on show, if they are those of a solution.
    pub fn solution(&self) -> Option<&Playback> {
        self.playback().filter(|playback| playback.outcome().is_some())
    }

    /// The steps on show, if they are those that the user has applied.
    pub fn own_path(&self) -> Option<&Arc<Sequence>> {
        Some(self.playback()?.sequence()).filter(|it| it.purpose == Purpose::OwnPath)
    }

    /// Whether the steps on show are the shortest path, set against that one.
    pub fn compares_own_path(&self) -> bool {
        self.playback()
            .is_some_and(|it| matches!(it.sequence().purpose, Purpose::Comparison { .. }))
    }

    pub fn move_playback(&mut self, movement: Move) {
        let is_solver = self.route.is_solver();
        let shown =
            if is_solver { self.activity.playback_mut() } else { self.lesson_steps.as_mut() };
        if let Some(playback) = shown {
            playback.make(movement);
        }
    }

    /// The steps about the game, even while a lesson is in front of them.
    pub fn game_playback_mut(&mut self) -> Option<&mut Playback> {
        self.activity.playback_mut()
    }

    /// Applies the step of a hint or an answer that is on show.
    pub fn apply_steps(&mut self) {
        if let Some(playback) = self.activity.playback().cloned() {
            self.apply(playback.steps_to_apply(), false);
        }
    }

    /// Makes the changes of the last step alone, and puts the cursor there. The others are those
    /// that it rests on, and are kept with it.
    pub fn apply(&mut self, steps: &[Step], are_own: bool) {
        let Some(last) = steps.last().map(|step| step.effects.essential()) else { return };
        self.play_steps(steps, are_own, |game| game.apply(last));
        let changed = if last.placements.is_empty() { last.eliminations } else { last.placements };
        self.cursor = changed.cells().first().unwrap_or(self.cursor);
        self.begin(Activity::Playing);
    }

    /// Begins to build an argument, unless the board breaks a rule.
    pub fn begin_reasoning(&mut self, activity: Activity) {
        if self.check_puzzle(*self.game().digits()) {
            self.stop_writing_clues();
            self.begin(activity);
        }
    }
}
