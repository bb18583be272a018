use ninefold_protocol::{Frame, Watch, WatchedSearch};
use ninefold_step::Method;

use crate::{
    model::{Event, Model},
    route::Route,
    store::{Command, Failure, Feature},
};

/// The worker makes some moves at a time, with a pause between.
#[derive(Clone, Copy, PartialEq)]
pub struct Speed {
    pub name: &'static str,
    moves: u32,
    pause_millis: u32,
}

pub const SPEEDS: [Speed; 5] = [
    Speed { name: "1 move/s", moves: 1, pause_millis: 1000 },
    Speed { name: "10/s", moves: 1, pause_millis: 100 },
    Speed { name: "200/s", moves: 10, pause_millis: 50 },
    Speed { name: "20,000/s", moves: 1000, pause_millis: 50 },
    Speed { name: "Full", moves: 2_000_000, pause_millis: 0 },
];

pub struct Watcher {
    method: Method,
    rival: Option<Method>,
    speed: Speed,
    is_playing: bool,
    /// One for each method, once the worker has answered.
    frames: Vec<Frame>,
}

impl Default for Watcher {
    fn default() -> Self {
        Self {
            method: Method::Plain,
            rival: Some(Method::Mrv),
            speed: SPEEDS[1],
            is_playing: false,
            frames: Vec::new(),
        }
    }
}

#[derive(Clone)]
pub enum Action {
    SetMethod(Method),
    SetRival(Option<Method>),
    SetSpeed(Speed),
    OneMove,
    TogglePlay,
    Tick,
    Restart,
    Stop,
    Advanced(Result<Vec<Frame>, Failure>),
}

impl Feature for Watcher {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::SetMethod(method) => {
                self.method = method;
                return self.restart(model);
            }
            Action::SetRival(rival) => {
                self.rival = rival;
                return self.restart(model);
            }
            Action::SetSpeed(speed) => self.speed = speed,
            Action::OneMove => {
                self.is_playing = false;
                return self.advance(1, model);
            }
            Action::TogglePlay if self.is_playing => self.is_playing = false,
            Action::TogglePlay => {
                if self.is_over() {
                    self.frames.clear();
                }
                self.is_playing = true;
                return self.advance(self.speed.moves, model);
            }
            Action::Tick if self.is_playing => return self.advance(self.speed.moves, model),
            Action::Tick => {}
            Action::Restart => return self.restart(model),
            Action::Stop => {
                self.is_playing = false;
                return vec![Command::CancelJob];
            }
            Action::Advanced(Ok(frames)) => {
                self.frames = frames;
                self.is_playing &= !self.is_over();
                if self.is_playing {
                    let millis = self.speed.pause_millis;
                    return vec![Command::After { millis, action: Action::Tick }];
                }
            }
            Action::Advanced(Err(failure)) => {
                self.is_playing = false;
                model.messages.complain(failure.message());
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match (event, model.route()) {
            (Event::RouteChanged | Event::GameLoaded, Route::Lab) => Some(Action::Restart),
            (Event::RouteChanged, _) => Some(Action::Stop),
            _ => None,
        }
    }
}

impl Watcher {
    pub(super) fn method(&self) -> Method {
        self.method
    }

    pub(super) fn rival(&self) -> Option<Method> {
        self.rival
    }

    pub(super) fn speed(&self) -> Speed {
        self.speed
    }

    pub(super) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(super) fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub(super) fn methods(&self) -> impl Iterator<Item = Method> {
        std::iter::once(self.method).chain(self.rival)
    }

    fn is_over(&self) -> bool {
        self.frames.iter().all(|frame| frame.is_over)
    }

    fn restart(&mut self, model: &Model) -> Vec<Command<Action>> {
        self.is_playing = false;
        self.frames.clear();
        self.advance(0, model)
    }

    fn advance(&self, moves: u32, model: &Model) -> Vec<Command<Action>> {
        let search = |(side, method): (usize, Method)| WatchedSearch {
            method,
            checkpoint: self.frames.get(side).map(|frame| frame.checkpoint.clone()),
        };
        let searches = self.methods().enumerate().map(search).collect();
        let job = Watch { puzzle: model.game().givens(), searches, moves };
        vec![Command::ask(job, Action::Advanced)]
    }
}
