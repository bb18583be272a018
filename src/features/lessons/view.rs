use leptos::{html::Div, prelude::*};
use ninefold_course::{Lesson, Part};
use ninefold_grid::CellSet;
use ninefold_step::catalogue::{self, Technique};

use super::state::{Action, Lessons, open_lesson};
use crate::{
    components::{Board, Button, Look},
    model::{Download, Scene},
    platform::dom,
    route::{Drill, Route},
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
    let count = lessons.select(|_, model| model.course.lessons().len());
    let open = lessons.select(|_, model| model.route().lesson_id().map(str::to_owned));
    let list = NodeRef::<Div>::new();
    Effect::new(move || {
        open.track();
        if let Some(list) = list.get() {
            dom::scroll_to_row(&list, "[aria-pressed=true]");
        }
    });
    let entry = move |index: usize| {
        let (heading, Lesson { id, title, .. }) = lessons.with_untracked(|_, model| {
            let all = model.course.lessons();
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
    let practice = use_feature::<Lessons>()
        .select(|_, model| Some(Route::Practice(Drill::Of(open_lesson(model)?.technique()?))));
    view! {
        <Parts />
        <div class="bar" role="group" aria-label="What to do next">
            <TurnButton offset=-1 />
            <RouteButton label="Practise" to=practice />
            <TurnButton offset=1 />
        </div>
    }
}

/// A button for each page of the open lesson.
#[component]
fn Parts() -> impl IntoView {
    let lessons = use_feature::<Lessons>();
    let open = lessons.select(|lessons, model| Some(lessons.page(model)?.part));
    let parts = lessons.select(|_, model| {
        let pages = &open_lesson(model)?.pages;
        (pages.len() > 1).then(|| pages.iter().map(|page| page.part).collect::<Vec<_>>())
    });
    let button = move |(index, part): (usize, Part)| {
        let pressed = Signal::derive(move || open.get() == Some(part));
        view! { <Button label=part.name() look=Look::Quiet pressed on_press=lessons.sender(Action::Turn(index)) /> }
    };
    move || {
        let buttons = parts.get()?.into_iter().enumerate().map(button).collect_view();
        Some(
            view! { <div class="parts" role="group" aria-label="Parts of the lesson">{buttons}</div> },
        )
    }
}

/// Leads a page on or back.
#[component]
fn TurnButton(offset: isize) -> impl IntoView {
    let lessons = use_feature::<Lessons>();
    let enabled = lessons.select(move |lessons, model| lessons.turn(offset, model).is_some());
    let turn = move || {
        if let Some(action) = lessons.with_untracked(|lessons, model| lessons.turn(offset, model)) {
            lessons.send(action);
        }
    };
    let (label, look) = if offset < 0 { ("Previous", Look::Plain) } else { ("Next", Look::Main) };
    view! { <Button label look enabled on_press=turn /> }
}

/// The lessons to take first, on a lesson's last page.
#[component]
pub fn BuildsOn() -> impl IntoView {
    let lessons = use_feature::<Lessons>();
    let earlier = lessons.select(|lessons, model| {
        let lesson = open_lesson(model).filter(|_| lessons.is_at_last_page(model));
        let ids = lesson.map_or(&[][..], |lesson| &lesson.builds_on);
        ids.iter().filter_map(|id| catalogue::by_id(id)).collect::<Vec<_>>()
    });
    let button = move |technique: &'static Technique| {
        let on_press = lessons.sender(Action::Go(Route::Lesson(technique.id.to_owned())));
        view! { <Button label=technique.name look=Look::Chip on_press /> }
    };
    move || earlier.get().into_iter().map(button).collect_view()
}

#[component]
pub fn RetryButton() -> impl IntoView {
    let again = use_feature::<Lessons>()
        .select(|_, model| matches!(model.course, Download::Failed).then(|| model.route().clone()));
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
