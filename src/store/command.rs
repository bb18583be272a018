//! What a feature can ask to have done.

use ninefold_protocol::{Job, Request, Response, decode};
use ninefold_step::sentence;

use super::{
    host::{Address, Area, Denied},
    storage::{Item, Keys, Written},
};
use crate::route::Route;

/// Turns an outcome into the action that the feature wants to get it in.
type Then<Outcome, Action> = Box<dyn FnOnce(Outcome) -> Action>;
type OnResponse<Action> = Box<dyn Fn(Option<&[u8]>) -> Action>;

/// A feature has one job and one timer of its own at a time. A new one replaces the last.
pub enum Command<Action> {
    Ask {
        request: Request,
        then: OnResponse<Action>,
    },
    CancelJob,
    After {
        millis: u32,
        action: Action,
    },
    Fetch {
        file: &'static str,
        then: fn(Option<String>) -> Action,
    },
    /// Storage answers at once, before the next command is carried out.
    Read {
        area: Area,
        keys: Keys,
        then: Then<Result<Vec<Item>, Denied>, Action>,
    },
    /// Writes in order, as far as the first item that is refused.
    Write {
        area: Area,
        items: Vec<Item>,
        then: fn(Written) -> Action,
    },
    /// Asks the browser not to erase the storage when it needs room.
    Persist,
    Navigate(Route),
    SetAddress(Address),
    /// Goes so many entries forward in the browser's history, or back.
    Travel(i32),
    Download {
        name: &'static str,
        text: String,
    },
    UpdateApp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The worker gave this reason.
    Refused(String),
    /// The worker died, or could not be loaded.
    Stopped,
}

impl Failure {
    /// For the user, about a job of the solver's.
    pub fn message(&self) -> String {
        match self {
            Self::Refused(reason) => sentence(reason),
            Self::Stopped => {
                "The solver stopped unexpectedly, or could not be loaded. Your puzzle \
                 is safe, so try again. If that fails too, reload the page."
                    .to_owned()
            }
        }
    }
}

impl<Action: 'static> Command<Action> {
    /// Gives a worker a job. Each output comes back through `then`.
    pub fn ask<J: Job + 'static>(job: J, then: fn(Result<J::Output, Failure>) -> Action) -> Self {
        let then = move |response: Option<&[u8]>| {
            then(match response.and_then(decode) {
                Some(Response::Partial(output) | Response::Done(output)) => Ok(output),
                Some(Response::Refused(reason)) => Err(Failure::Refused(reason)),
                None => Err(Failure::Stopped),
            })
        };
        Self::Ask { request: job.into(), then: Box::new(then) }
    }

    pub fn read(
        area: Area,
        keys: Keys,
        then: impl FnOnce(Result<Vec<Item>, Denied>) -> Action + 'static,
    ) -> Self {
        Self::Read { area, keys, then: Box::new(then) }
    }
}
