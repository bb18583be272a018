use crate::{
    model::{Event, Model, clock_reading},
    store::{Command, Feature},
};

/// Between moves, the time is saved so often, and whenever it stops.
const SECONDS_BETWEEN_SAVES: u32 = 30;

/// The time itself is kept with the game.
#[derive(Default)]
pub struct Timer {
    is_hidden: bool,
    /// Until the next move.
    is_paused: bool,
}

#[derive(Clone)]
pub enum Action {
    Tick,
    SetHidden(bool),
    SetPaused(bool),
}

impl Feature for Timer {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Tick => {}
            Action::SetHidden(is_hidden) => self.is_hidden = is_hidden,
            Action::SetPaused(is_paused) => self.is_paused = is_paused,
        }
        let was_running = model.games.stopwatch().is_running();
        let runs = self.should_run(model);
        model.games.set_stopwatch_running(runs);
        let stopwatch = model.games.stopwatch();
        let millis = stopwatch.millis_to_next_second();
        if was_running && (!runs || stopwatch.seconds().is_multiple_of(SECONDS_BETWEEN_SAVES)) {
            model.games.save_time();
        }
        Vec::from_iter(runs.then_some(Command::After { millis, action: Action::Tick }))
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let is_running = model.games.stopwatch().is_running();
        match event {
            Event::Visible(is_visible) => Some(Action::SetHidden(!is_visible)),
            Event::GameChanged if self.is_paused => Some(Action::SetPaused(false)),
            // Stopping saves the time, which is too late once an action has settled.
            Event::Settled if is_running => None,
            _ => (self.should_run(model) != is_running).then_some(Action::Tick),
        }
    }
}

impl Timer {
    fn should_run(&self, model: &Model) -> bool {
        let is_at_work = model.route().is_solver()
            && model.dialog().is_none()
            && !model.is_choosing()
            && !model.activity().is_reviewing()
            && model.activity().place_in_solution().is_none();
        is_shown(model)
            && is_at_work
            && !(self.is_hidden || self.is_paused || model.game().is_finished())
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }
}

pub(super) fn is_shown(model: &Model) -> bool {
    model.settings().timer && model.game().is_playable()
}

pub(super) fn reading(model: &Model) -> String {
    clock_reading(model.games.stopwatch().seconds())
}
