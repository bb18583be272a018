//! Everything that touches the browser outside the views.

mod address;
mod course;
pub mod files;
pub mod focus;
mod input;
mod scanner;
mod solver;
mod storage;
pub mod updates;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, EventTarget};

use crate::{
    state::{Action, Help, LabAction, Move, State, Theme},
    store::Store,
};

/// Restores the saved state and connects it to the browser.
pub fn start() -> Store {
    let store = storage::restore();
    input::connect(store);
    focus::connect();
    address::connect(store);
    course::connect(store);
    files::connect(store);
    solver::connect(store);
    scanner::connect(store);
    updates::connect(store);
    follow_theme(store);
    repeat(store, Action::Walk(Move::Tick), |state| {
        state.walk().filter(|walk| walk.autoplay).map(|walk| (walk.pause_millis(), walk.place))
    });
    repeat(store, Action::Lab(LabAction::Tick), |state| {
        Some((state.lab_pause()?, state.lab.frames.clone()))
    });
    keep_board_in_view(store);
    store
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// The page's own address, with no query or fragment.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Returns whether the browser took the text.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // A page that is not served securely has no clipboard.
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

/// The name of this release build, which `xtask` stamps into the page. Dev builds have none.
fn build() -> Option<String> {
    let stamp = document().query_selector("meta[name=ninefold-build]").ok()??;
    stamp.get_attribute("content").filter(|name| !name.is_empty())
}

/// These files lie in a folder named after the build, so a page never gets those of another.
fn of_this_build(file: &str) -> String {
    format!("{}/{file}", build().as_deref().unwrap_or("."))
}

/// Listens for as long as the target lives.
fn listen(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    let _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

fn follow_theme(store: Store) {
    let apply = |theme: &Theme| {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-theme", &theme.name().to_ascii_lowercase());
        }
    };
    store.watch(|state| state.settings.theme, apply);
}

/// Sends an action after each pause that the state asks for. A new mark starts the wait again.
fn repeat<Mark: PartialEq + Send + Sync + 'static>(
    store: Store,
    tick: Action,
    pause: fn(&State) -> Option<(u32, Mark)>,
) {
    let mut timer = None;
    store.watch(pause, move |pause| {
        let tick = tick.clone();
        let next =
            pause.as_ref().map(|(millis, _)| Timeout::new(*millis, move || store.send(tick)));
        // Dropping the earlier timer cancels it.
        drop(std::mem::replace(&mut timer, next));
    });
}

/// On a phone, the button that brings something new to the board may be far below it.
fn keep_board_in_view(store: Store) {
    let subject = |state: &State| {
        let place = state.walk().map(|walk| walk.place);
        (state.visits, state.help != Help::None, state.is_solving(), place)
    };
    let mut is_first = true;
    store.watch(subject, move |_| {
        if !std::mem::take(&mut is_first) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}
