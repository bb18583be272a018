use leptos::{html::Div, prelude::*};
use ninefold_course::Lesson;
use ninefold_grid::CellSet;

use super::state::{Action, Lessons};
use crate::{
    components::{Board, Button, DigitKeys, Look},
    model::Scene,
    platform::dom,
    route::Route,
    store::use_feature,
};

#[component]
pub fn LessonBoard(scene: Memo<Scene>, spotlight: ReadSignal<CellSet>) -> impl IntoView {
    let lessons = use_feature::<Lessons>();
    view! {
        <Board
            scene
            spotlight
            cursor=lessons.select(|lessons, _| lessons.cursor())
            notation=lessons.select(|_, model| model.settings().notation)
            on_select=move |cell| lessons.send(Action::Select(cell))
        />
    }
}

/// The list of lessons.
#[component]
pub fn Contents() -> impl IntoView {
    let lessons = use_feature::<Lessons>();
    let count = lessons.select(|lessons, _| lessons.all().len());
    let open = lessons.select(|lessons, model| Some(lessons.lesson(model)?.id.clone()));
    let list = NodeRef::<Div>::new();
    Effect::new(move || {
        open.track();
        if let Some(list) = list.get() {
            dom::scroll_to_row(&list, "[aria-pressed=true]");
        }
    });
    let entry = move |index: usize| {
        let (heading, Lesson { id, title, .. }) = lessons.with_untracked(|lessons, _| {
            let all = lessons.all();
            let chapter = chapter(&all[index]);
            let is_first = !all[..index].iter().any(|earlier| self::chapter(earlier) == chapter);
            (is_first.then_some(chapter), all[index].clone())
        });
        let on_press = lessons.sender(Action::Go(Route::Lesson(id.clone())));
        let pressed = Signal::derive(move || open.read().as_ref() == Some(&id));
        view! {
            {heading.map(|heading| view! { <h3>{heading}</h3> })}
            <Button label=title look=Look::Quiet pressed on_press />
        }
    };
    view! {
        <div node_ref=list class="contents">
            <For each=move || 0..count.get() key=|index| *index children=entry />
        </div>
    }
}

fn chapter(lesson: &Lesson) -> &'static str {
    lesson.technique().map_or("To begin", |technique| technique.level.name())
}

/// The controls under the board.
#[component]
pub fn LessonBar() -> impl IntoView {
    let lessons = use_feature::<Lessons>();
    let awaits_answer = lessons.select(|lessons, _| lessons.awaits_answer());
    let is_practice = lessons.select(|lessons, model| {
        lessons.lesson(model).is_some() && matches!(model.route(), Route::Practice(_))
    });
    let lesson_at = move |offset| {
        lessons.select(move |lessons, model| {
            Some(Route::Lesson(lessons.neighbour(offset, model)?.id.clone()))
        })
    };
    let practice = lessons.select(|lessons, model| {
        let technique = lessons.lesson(model)?.technique()?;
        technique.is_default.then(|| Route::Practice(technique.id.to_owned()))
    });
    view! {
        <Show when=move || awaits_answer.get()>
            <div class="pad" role="group" aria-label="Digit pad">
                <DigitKeys on_press=move |digit| lessons.send(Action::Attempt(digit)) />
            </div>
        </Show>
        <div class="bar" role="group" aria-label="What to do next">
            <Show when=move || !is_practice.get()>
                <RouteButton label="Previous" to=lesson_at(-1) />
                <RouteButton label="Practise" to=practice look=Look::Main />
                <RouteButton label="Next lesson" to=lesson_at(1) />
            </Show>
            <Show when=move || is_practice.get()>
                <RouteButton label="Lesson" to=lesson_at(0) />
                <Show when=move || awaits_answer.get()>
                    <Button label="Show me" on_press=lessons.sender(Action::Reveal) />
                </Show>
                <Button label="Another" look=Look::Main on_press=lessons.sender(Action::NextRound) />
            </Show>
        </div>
    }
}

#[component]
pub fn RetryButton() -> impl IntoView {
    let again = use_feature::<Lessons>()
        .select(|lessons, model| lessons.has_failed().then(|| model.route().clone()));
    view! { <RouteButton label="Try again" to=again look=Look::Main /> }
}

/// Absent while it has nowhere to lead.
#[component]
fn RouteButton(
    label: &'static str,
    to: Memo<Option<Route>>,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let lessons = use_feature::<Lessons>();
    let go = move || {
        if let Some(route) = to.get_untracked() {
            lessons.send(Action::Go(route));
        }
    };
    view! {
        <Show when=move || to.read().is_some()>
            <Button label look on_press=go />
        </Show>
    }
}
