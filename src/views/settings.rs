//! The settings dialog.

use web_sys::{Event, HtmlInputElement};

use super::controls::{remark, setting};
use crate::{
    html::{Element, View, div, el, views},
    state::{Action, Course, Lesson, Notation, Setting, Theme},
    store::Store,
};

pub fn settings() -> View {
    let techniques = Store::from_context()
        .show(|state| state.course.clone(), |course| course.as_deref().map(families));
    views![
        setting(
            "Theme",
            &Theme::ALL.map(Theme::name),
            |state| state.settings.theme as usize,
            |index| Action::Set(Setting::Theme(Theme::ALL[index])),
        ),
        setting(
            "Cell names",
            &Notation::ALL.map(Notation::name),
            |state| state.settings.notation as usize,
            |index| Action::Set(Setting::Notation(Notation::ALL[index])),
        ),
        setting(
            "Candidates",
            &["By hand", "Automatic"],
            |state| state.sheet().automatic.into(),
            |index| Action::Set(Setting::AutomaticMarks(index == 1)),
        ),
        setting(
            "Path",
            &["Needed steps only", "Unabridged"],
            |state| state.settings.choices.unabridged.into(),
            |index| Action::Set(Setting::Unabridged(index == 1)),
        ),
        el("h3").child("Techniques"),
        remark("With too many off, backtracking takes over, and is labelled as such."),
        techniques,
    ]
}

fn families(course: &Course) -> Vec<View> {
    let mut names: Vec<&str> = Vec::new();
    for Lesson { family, .. } in course.techniques() {
        if !names.contains(&&**family) {
            names.push(family);
        }
    }
    let family = |name: &str| {
        let members = course.techniques().filter(|one| one.family == name);
        let members = members.map(|one| switch(&one.name, &one.id, Setting::Technique));
        let summary = el("summary").label(&format!("Choose among {name}")).child("Choose");
        div("family")
            .child(switch(name, name, Setting::Family))
            .child(el("details").child(summary).children(members))
            .into()
    };
    names.into_iter().map(family).collect()
}

/// `name` is a technique's id or a family's name.
fn switch(label: &str, name: &str, setting: fn(String, bool) -> Setting) -> Element {
    let store = Store::from_context();
    let (name, watched) = (name.to_owned(), name.to_owned());
    let is_on = store.select(move |state| state.uses_any(&watched));
    let checkbox = el("input")
        .attr("type", "checkbox")
        .effect(move |input: &HtmlInputElement| input.set_checked(is_on.get()))
        .on("change", move |_: &Event| {
            store.send(Action::Set(setting(name.clone(), !is_on.get())));
        });
    el("label").class("switch").child(checkbox).child(label)
}
