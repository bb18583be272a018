//! The list of lessons, which takes the puzzle card's place during one.

use super::{
    controls::{back_to_puzzle, button, reveal},
    puzzle_card::problem,
};
use crate::{
    html::{View, el, views},
    state::{Action, Course, Lesson},
    store::Store,
};

pub fn contents() -> View {
    let store = Store::from_context();
    let open = store.select(|state| (state.fragment(), state.course.is_some()));
    let chapters =
        store.show(|state| state.course.clone(), |course| course.as_deref().map(chapters));
    let list = el("nav")
        .class("puzzle contents card")
        .label("Lessons")
        .child(el("h2").class("unseen").child("Lessons"))
        .child(problem())
        .child(chapters)
        .effect(move |list| {
            open.track();
            reveal(list, "[aria-pressed=true]");
        });
    views![back_to_puzzle(), list]
}

fn chapters(course: &Course) -> Vec<View> {
    let mut views = Vec::new();
    for lessons in course.lessons.chunk_by(|a, b| a.level == b.level) {
        views.push(el("h3").child(&*lessons[0].level).into());
        views.extend(lessons.iter().map(entry));
    }
    views
}

fn entry(lesson: &Lesson) -> View {
    let id = lesson.id.clone();
    let is_open = Store::from_context()
        .select(move |state| state.study.as_ref().is_some_and(|study| study.id == id));
    let open = Action::Study(lesson.id.clone(), None);
    button(&lesson.name, open).class("quiet").pressed(is_open).into()
}
