use std::sync::Arc;

use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::*;

use super::{
    board::ReadBoard,
    corners::CornerEditor,
    reading::{Content, Reading},
    state::{Action, Scanner},
};
use crate::{
    components::{Button, DigitKeys, Look, Switch},
    platform::pictures,
    store::use_feature,
};

/// Its children are the way to another picture.
#[component]
pub fn ScanCheck(children: Children) -> impl IntoView {
    let scanner = use_feature::<Scanner>();
    let is_adjusting = scanner.select(|scanner, _| scanner.is_adjusting());
    let flattened = scanner.select(|scanner, _| Some(scanner.reading()?.flattened.clone()));
    let is_checking = move || flattened.read().is_some();
    on_cleanup(pictures::release);
    view! {
        <div class="scan" class:checking=is_checking>
            <p class="advice" aria-live="polite">{scanner.select(|scanner, _| scanner.advice())}</p>
            <Show when=move || is_adjusting.get()>
                <CornerEditor />
            </Show>
            {move || flattened.get().map(|png| view! { <SideBySide png /> })}
            <Show when=is_checking>
                <GridChoice />
                <Corrections />
            </Show>
            <div class="afterwards">
                <div class="row">
                    <Show when=is_checking>
                        <Button label="Adjust corners" on_press=scanner.sender(Action::Adjust) />
                    </Show>
                    {children()}
                </div>
                <p class="remark">"The picture stays on this device."</p>
            </div>
        </div>
    }
}

/// The grid in the picture, beside what was read from it. A small screen has room for one of them,
/// and for the picture's selected cell, which is a switch between the two.
#[component]
fn SideBySide(png: Arc<Vec<u8>>) -> impl IntoView {
    let address = ObjectUrl::from(Blob::new_with_options(&png[..], Some("image/png")));
    let picture = address.to_string();
    // The address works until it is dropped, which is when this component goes.
    StoredValue::new_local(address);
    let cursor = use_feature::<Scanner>().select(|scanner, _| scanner.cursor());
    let row = move || cursor.get().row().offset().to_string();
    let column = move || cursor.get().column().offset().to_string();
    let shows_picture = RwSignal::new(false);
    view! {
        <button
            type="button"
            class="loupe"
            aria-pressed=move || shows_picture.get().to_string()
            style=("--row", row)
            style=("--column", column)
            on:click=move |_| shows_picture.update(|shows| *shows = !*shows)
        >
            <img src=picture.clone() alt="" />
            <span>"Picture"</span>
        </button>
        <div class="pair" class:shows-picture=shows_picture>
            <div class="flattened" style=("--row", row) style=("--column", column)>
                <img src=picture alt="The grid in the picture, flattened" />
            </div>
            <ReadBoard />
        </div>
    }
}

#[component]
fn GridChoice() -> impl IntoView {
    let scanner = use_feature::<Scanner>();
    let count = scanner.select(|scanner, _| scanner.grid_count());
    let choice = move |index: usize| {
        let is_chosen = scanner.select(move |scanner, _| scanner.chosen() == index);
        let on_press = scanner.sender(Action::Choose(index));
        view! { <Button label=format!("Grid {}", index + 1) pressed=is_chosen on_press /> }
    };
    view! {
        <Show when=move || { count.get() > 1 }>
            <div class="row grids" role="group" aria-label="The grids in the picture">
                {move || (0..count.get()).map(choice).collect_view()}
            </div>
        </Show>
    }
}

#[component]
fn Corrections() -> impl IntoView {
    let scanner = use_feature::<Scanner>();
    let holds = |test: fn(&Reading) -> bool| {
        scanner.select(move |scanner, _| scanner.reading().is_some_and(test))
    };
    let is_selected = |test: fn(Content) -> bool| {
        scanner.select(move |scanner, _| {
            scanner.reading().is_some_and(|reading| test(reading.content(scanner.cursor())))
        })
    };
    let has_digit = is_selected(|it| matches!(it, Content::Clue(_) | Content::Entry(_)));
    let is_in_lab = scanner.select(|_, model| model.lab_part().is_some());
    let has_marks = holds(Reading::has_marks);
    let uses_marks = holds(|reading| reading.uses_marks);
    view! {
        <div class="corrections">
            <DigitKeys on_press=move |digit| scanner.send(Action::Write(Some(digit))) />
            <div class="row">
                <Button label="Blank" on_press=scanner.sender(Action::Write(None)) />
                <Button
                    label="Clue"
                    class="given"
                    pressed=is_selected(|it| matches!(it, Content::Clue(_)))
                    enabled=has_digit
                    on_press=scanner.sender(Action::SetClue(true))
                />
                <Button
                    label="My digit"
                    class="entered"
                    pressed=is_selected(|it| matches!(it, Content::Entry(_)))
                    enabled=has_digit
                    on_press=scanner.sender(Action::SetClue(false))
                />
                <Button
                    label="Looks right"
                    is_once=true
                    enabled=holds(|reading| !reading.doubtful().is_empty())
                    on_press=scanner.sender(Action::Confirm)
                />
            </div>
            <div class="row">
                <Button label="Use this puzzle" on_press=scanner.sender(Action::Accept) />
                <Show when=move || !is_in_lab.get()>
                    <Button label="Get a hint" look=Look::Main on_press=scanner.sender(Action::AcceptAndHint) />
                </Show>
            </div>
            <Show when=move || has_marks.get()>
                <Switch
                    label="Keep the pencil marks"
                    is_on=uses_marks
                    on_change=move |is_on| scanner.send(Action::UseMarks(is_on))
                />
            </Show>
        </div>
    }
}
