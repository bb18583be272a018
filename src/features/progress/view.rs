use leptos::prelude::*;
use ninefold_step::{
    Level,
    catalogue::{self, Technique},
};

use super::{
    state::{Action, ProgressMap},
    thumbnail::Thumbnail,
};
use crate::{
    components::{Button, Look},
    model::{Advice, Standing},
    route::{Drill, Route},
    store::use_feature,
};

#[component]
pub fn Map() -> impl IntoView {
    let map = use_feature::<ProgressMap>();
    let advice = map.select(|_, model| model.progress.advice(model.now()));
    let openings = map.select(|_, model| {
        let openings = model.course.lessons().iter().filter(|it| it.technique().is_none());
        Vec::from_iter(openings.map(|lesson| (lesson.title.clone(), lesson.id.clone())))
    });
    view! {
        <h2 class="unseen">"Learn"</h2>
        {move || advice.get().map(|advice| view! { <NextForYou advice /> })}
        <div class="row map-links">
            <For each=move || openings.get() key=Clone::clone let((label, id))>
                <Button label on_press=map.sender(Action::Go(Route::Lesson(id))) />
            </For>
            <Button label="Mixed drill" on_press=map.sender(Action::Go(Route::Practice(Drill::Mixed))) />
        </div>
        {Level::ALL.map(|level| view! { <Chapter level /> })}
        <Reset />
    }
}

#[component]
fn NextForYou(advice: Advice) -> impl IntoView {
    let go = |route| use_feature::<ProgressMap>().sender(Action::Go(route));
    let drill = Drill::Of(advice.technique);
    view! {
        <section class="card next-for-you" aria-label="Next for you">
            <Thumbnail id=advice.technique.id />
            <div>
                <p class="remark">"Next for you"</p>
                <h3>{advice.technique.name}</h3>
                <p>{advice.reason.to_string()}</p>
            </div>
            <div class="row">
                <Button label="Lesson" on_press=go(drill.lesson()) />
                <Button label="Practise" look=Look::Main on_press=go(Route::Practice(drill)) />
            </div>
        </section>
    }
}

/// The higher levels are folded until the user has met one of their techniques.
#[component]
fn Chapter(level: Level) -> impl IntoView {
    let map = use_feature::<ProgressMap>();
    let techniques =
        move || catalogue::in_teaching_order().into_iter().filter(move |it| it.level == level);
    let count = move |is_counted: fn(Standing) -> bool| {
        map.select(move |_, model| {
            techniques().filter(|it| is_counted(model.progress.of(it).standing())).count()
        })
    };
    let learnt = count(|standing| standing == Standing::Learnt);
    let is_open = level <= Level::Hard || count(|it| it != Standing::New).get_untracked() > 0;
    view! {
        <details class="chapter" open=is_open>
            <summary>
                <h3>{level.name()}</h3>
                " "
                <span class="remark">
                    {move || format!("{} of {} learnt", learnt.get(), techniques().count())}
                </span>
            </summary>
            <div class="technique-cards">
                {techniques().map(|technique| view! { <Card technique /> }).collect_view()}
            </div>
        </details>
    }
}

#[component]
fn Card(technique: &'static Technique) -> impl IntoView {
    let map = use_feature::<ProgressMap>();
    let standing = map.select(move |_, model| model.progress.of(technique).standing());
    let share = move || match standing.get() {
        Standing::New => 0,
        Standing::Learning(right) => right,
        Standing::Learnt => Standing::WINDOW,
    };
    view! {
        <button
            type="button"
            class="card technique-card"
            on:click=move |_| map.send(Action::Go(Drill::Of(technique).lesson()))
        >
            <Thumbnail id=technique.id />
            <strong>{technique.name}</strong>
            " "
            <span class="remark">{move || standing.get().to_string()}</span>
            <progress aria-hidden="true" max=Standing::WINDOW value=share />
        </button>
    }
}

#[component]
fn Reset() -> impl IntoView {
    let map = use_feature::<ProgressMap>();
    let can_put_back = map.select(|map, _| map.can_put_back());
    view! {
        <div class="map-foot">
            <p class="remark">
                "Your progress comes from practice and from the games that you finish or review. It stays in this browser, and My puzzles exports it."
            </p>
            <Button
                label="Reset progress"
                enabled=map.select(|_, model| !model.progress.is_empty())
                on_press=map.sender(Action::Reset)
            />
            <Button label="Put back" enabled=can_put_back on_press=map.sender(Action::PutBack) />
        </div>
    }
}
