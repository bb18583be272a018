use leptos::prelude::*;

use super::{
    state::{Action, Reviewer, topic},
    summary::Item,
};
use crate::{
    components::{Button, Look},
    model::{Colour, Topic},
    route::{Drill, Route},
    store::use_feature,
};

/// Absent until the player has entered a digit.
#[component]
pub fn ReviewButton(#[prop(optional)] look: Look) -> impl IntoView {
    let reviewer = use_feature::<Reviewer>();
    let is_shown = reviewer.select(|_, model| {
        model.games.history().has_moves() && !model.game().setup().placed().is_empty()
    });
    let is_won = reviewer.select(|_, model| model.game().is_won());
    view! {
        <Show when=move || is_shown.get()>
            <Button
                label="Review this game"
                look
                class="review-game"
                class:won=is_won
                on_press=reviewer.sender(Action::Start)
            />
        </Show>
    }
}

/// The summary and its advice, or a list.
#[component]
pub fn ReviewItems() -> impl IntoView {
    let reviewer = use_feature::<Reviewer>();
    let items = reviewer.select(|reviewer, model| {
        let write = |words| model.settings().notation.write(words);
        let items = reviewer.items(model);
        Vec::from_iter(items.iter().map(|it| (write(&it.heading), write(&it.detail), it.clone())))
    });
    let advice = reviewer.select(|reviewer, model| {
        reviewer.advice().filter(|_| topic(model) == Some(Topic::Summary)).cloned()
    });
    let button = move |(heading, detail, Item { role, opens, .. })| {
        let open = reviewer.sender(Action::Open(opens));
        let colour = role.map_or("", |role| Colour::from(role).class());
        view! {
            <button type="button" class=format!("review-item {colour}") on:click=move |_| open.run(())>
                <strong>{heading}</strong>
                " "
                <span>{detail}</span>
            </button>
        }
    };
    let advice = move || {
        let advice = advice.get()?;
        Some(view! {
            <p class="review-advice">
                <strong>{format!("Practise {}.", advice.technique.name)}</strong>
                " "
                {advice.reason.to_string()}
            </p>
        })
    };
    view! {
        <Show when=move || !items.read().is_empty()>
            <div class="review-items">
                {move || items.get().into_iter().map(button).collect_view()}
            </div>
        </Show>
        {advice}
    }
}

/// Under the summary or a list. Its children lead on from a game that is won.
#[component]
pub fn ReviewBar(children: ChildrenFn) -> impl IntoView {
    let reviewer = use_feature::<Reviewer>();
    let is_summary = reviewer.select(|_, model| topic(model) == Some(Topic::Summary));
    let is_won = reviewer.select(|_, model| model.game().is_won());
    let technique = reviewer.select(|reviewer, _| reviewer.advice().map(|it| it.technique));
    let back = move |label| view! { <Button label on_press=reviewer.sender(Action::Back) /> };
    let first = move || match (is_summary.get(), is_won.get()) {
        (true, true) => children(),
        (true, false) => back("Play on").into_any(),
        (false, _) => back("Summary").into_any(),
    };
    let go = move |route: fn(Drill) -> Route| {
        move || {
            let drill = technique.get_untracked().map_or(Drill::Mixed, Drill::Of);
            reviewer.send(Action::Go(route(drill)));
        }
    };
    view! {
        <div class="bar" role="group" aria-label="What to do next">
            {first}
            <Button label="Lesson" on_press=go(Drill::lesson) />
            <Button label="Practise" look=Look::Main on_press=go(Route::Practice) />
        </div>
    }
}

/// For a leap or a wild slip, whose cell took far more than another did.
#[component]
pub fn OtherWayButton() -> impl IntoView {
    let reviewer = use_feature::<Reviewer>();
    let shows_easier = reviewer.select(Reviewer::shows_easier);
    move || {
        let label = if shows_easier.get()? { "What it needed" } else { "What was easier" };
        Some(view! { <Button label is_once=true on_press=reviewer.sender(Action::ShowOtherWay) /> })
    }
}
