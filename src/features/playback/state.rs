use ninefold_step::StepKind;

use crate::{
    model::{
        Activity, Event, InputMode, KeyPress, LineMove, Model, Move, Panel, Place, Playback,
        Shortcut,
    },
    route::Route,
    store::{Command, Feature},
};

#[derive(Default)]
pub struct Stepper {
    /// While autoplay is on: the place where it is waiting.
    waiting_at: Option<Place>,
}

#[derive(Clone)]
pub enum Action {
    Move(Move),
    ToggleAutoplay,
    /// Autoplay's own move.
    Tick,
    Pause,
    Close,
    /// Applies the step of a hint or an answer that is on show.
    Apply,
    /// Makes the position on the board the player's own.
    PlayFromHere,
    LearnTechnique,
}

impl Feature for Stepper {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::steps("→ or N", "Next step; with Shift, skip singles"),
        Shortcut::steps("← or B", "Back; with Shift, skip singles"),
        Shortcut::steps("↓ or J, ↑ or K", "Next line of the step, or previous line"),
        Shortcut::steps("W", "Show why the current line holds, or fold that away"),
        Shortcut::steps("Home, End", "The puzzle, or the finished board"),
        Shortcut::steps("P", "Autoplay, or pause"),
        Shortcut::steps("Esc", "Cancel, or close what is open"),
    ];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        let was_playing = self.waiting_at.take().is_some();
        match action {
            Action::Move(movement) => model.move_playback(movement),
            Action::ToggleAutoplay if !was_playing => return self.play_on(model),
            Action::Tick if was_playing => return self.play_on(model),
            Action::ToggleAutoplay | Action::Tick | Action::Pause => {}
            Action::Close => model.close(Panel::Activity),
            Action::Apply => model.apply_steps(),
            Action::PlayFromHere => {
                if let Some(playback) = model.playback().cloned() {
                    let steps = &playback.sequence().steps;
                    let taken = &steps[..playback.place().step_index().unwrap_or_default()];
                    let position = playback.position().to_setup();
                    model.play_steps(taken, false, |game| game.continue_from(position));
                    model.input_mode = InputMode::Digits;
                    model.begin(Activity::Playing);
                }
            }
            Action::LearnTechnique => {
                let step = model.playback().and_then(Playback::step);
                let lesson = step.map(|step| Route::Lesson(step.technique.to_string()));
                return Vec::from_iter(lesson.map(Command::Navigate));
            }
        }
        Vec::new()
    }

    /// Autoplay stops when anything else moves the steps, or takes them away.
    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let place = self.waiting_at.filter(|_| *event == Event::Settled)?;
        let solution = model.solution();
        (solution.map(Playback::place) != Some(place)).then_some(Action::Pause)
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        Some(Action::Move(match (press.name.as_str(), press.shift) {
            _ if model.playback().is_none() => return None,
            ("p", _) if model.solution().is_some() => return Some(Action::ToggleAutoplay),
            // On the board, the arrows move the cursor.
            (name, _) if press.is_on_board && name.starts_with("arrow") => return None,
            ("arrowdown" | "j", _) if model.playback()?.has_frames() => Move::Line(LineMove::Next),
            ("arrowup" | "k", _) if model.playback()?.has_frames() => {
                Move::Line(LineMove::Previous)
            }
            ("w", _) => Move::Line(fold(model.playback()?)?),
            // Lessons and practice have uses of their own for these keys.
            _ if model.route().is_learning() => return None,
            ("arrowright" | "n", false) => Move::Next,
            ("arrowright" | "n", true) => Move::NextPastSingles,
            ("arrowleft" | "b", false) => Move::Back,
            ("arrowleft" | "b", true) => Move::BackPastSingles,
            ("home", _) => Move::To(Place::Start),
            ("end", _) => Move::To(Place::End),
            _ => return None,
        }))
    }
}

/// Opens or folds the current line. A line with no details folds the case that it is in.
fn fold(playback: &Playback) -> Option<LineMove> {
    let mut path = playback.line_cursor().current()?.clone();
    if playback.line_cursor().line(playback.passages())?.0.details.is_empty() {
        path.pop();
    }
    (!path.is_empty()).then_some(LineMove::Fold(path))
}

impl Stepper {
    pub(super) fn is_playing(&self) -> bool {
        self.waiting_at.is_some()
    }

    fn play_on(&mut self, model: &mut Model) -> Vec<Command<Action>> {
        model.move_playback(Move::Next);
        let solution = model.solution();
        let Some(step) = solution.and_then(Playback::step) else { return Vec::new() };
        self.waiting_at = solution.map(Playback::place);
        // Long enough to read.
        let millis = match step.kind {
            StepKind::Single => 900,
            _ => 1500 + 1000 * step.explanation.passages.len() as u32,
        };
        vec![Command::After { millis, action: Action::Tick }]
    }
}
