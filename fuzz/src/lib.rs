//! The app's state, built from its own source: the app is a binary, and needs a browser.

#![allow(unused, reason = "the views are not here")]

#[path = "../../src/board/scene.rs"]
mod board;
#[path = "../../src/state/mod.rs"]
pub mod state;

use ninefold_worker::{Bank, Job, respond};
use state::{Action, Edit, Report, State};

/// Lets the worker read. Solving would take all of the fuzzer's time.
pub fn finish_reading(state: &mut State) {
    if let Some(request) = state.request.clone().filter(|one| matches!(one.job, Job::Read(_))) {
        respond(&request, Bank::BUILT_IN, &|| 0.0, &mut |reply| state.hear(Report::Reply(reply)));
    }
}

/// Works out what the page would show, through a few moves.
pub fn exercise(mut state: State) {
    let moves = [Edit::Undo, Edit::Redo, Edit::ToggleAutomatic, Edit::Erase].map(Action::Edit);
    for action in moves.into_iter().chain([Action::ShowQuestions, Action::Resume(0)]) {
        std::hint::black_box((state.scene(), state.announcement(), state.fragment()));
        state.apply(action);
    }
}
