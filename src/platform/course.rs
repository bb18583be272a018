//! Fetches the lessons when they are first needed. Offline, the service worker has them.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::Response;

use crate::{
    state::{Course, Report, State},
    store::Store,
};

pub fn connect(store: Store) {
    store.watch(State::needs_course, move |&is_needed| {
        if is_needed {
            spawn_local(async move { store.report(Report::Course(course().await)) });
        }
    });
}

async fn course() -> Option<Course> {
    Some(Course::read(&fetch("lessons.md").await?, &fetch("techniques.tsv").await?))
}

async fn fetch(name: &str) -> Option<String> {
    let address = super::of_this_build(name);
    let response: Response = window().fetch_with_str(&address).await.ok()?.unchecked_into();
    response.ok().then(|| response.text().ok())??.await.ok()?.as_string()
}
