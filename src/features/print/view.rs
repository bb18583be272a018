use leptos::{either::EitherOf4, prelude::*};

use super::{
    paper::Paper,
    state::{Action, Kind, Print},
    worksheet::{PAGES, PER_PAGE, Source, Worksheet},
};
use crate::{
    components::{Button, Field, Look, Switch, TextField, WithPreview},
    platform::printing,
    store::use_feature,
};

const KINDS: [(Kind, &str); 4] = [
    (Kind::Puzzle, "This puzzle"),
    (Kind::Worksheet, "A worksheet"),
    (Kind::Solution, "The solution"),
    (Kind::Lesson, "A lesson"),
];

#[component]
pub fn PrintTab(
    /// The box for the game's title.
    #[prop(into)]
    title: ViewFn,
) -> impl IntoView {
    let print = use_feature::<Print>();
    let kind = print.select(|print, _| print.kind());
    let sheet = print.select(Print::chosen_sheet);
    let can_deal_again = print.select(|it, _| {
        it.kind() == Kind::Worksheet && it.worksheet().source != Source::Collection
    });
    let choices = move || match kind.get() {
        Kind::Puzzle => EitherOf4::A(view! { {title.run()} <BlankSwitch /> }),
        Kind::Worksheet => EitherOf4::B(view! { <WorksheetChoices /> }),
        Kind::Solution => EitherOf4::C(title.run()),
        Kind::Lesson => EitherOf4::D(view! { <LessonChoice /> }),
    };
    view! {
        <WithPreview
            remark=print.select(Print::remark)
            preview=move || view! { <div class="proof">{move || sheet.get().map(|sheet| view! { <Paper sheet /> })}</div> }
        >
            <Field
                label="What to print"
                options=KINDS.map(|(kind, name)| (kind, name.into())).into()
                value=kind
                on_change=move |kind| print.send(Action::SetKind(kind))
            />
            {choices}
        </WithPreview>
        <div class="row parcel-bar">
            <Button
                label="Print…"
                look=Look::Main
                is_once=true
                enabled=Signal::derive(move || sheet.read().is_some())
                on_press=printing::print
            />
            <Show when=move || can_deal_again.get()>
                <Button label="Other puzzles" on_press=print.sender(Action::OtherPuzzles) />
            </Show>
        </div>
    }
}

#[component]
fn BlankSwitch() -> impl IntoView {
    let print = use_feature::<Print>();
    let has_marks =
        print.select(|_, model| model.game().has_work() || model.game().has_automatic_marks());
    view! {
        <Show when=move || has_marks.get()>
            <Switch
                label="Clues only"
                is_on=print.select(|print, _| print.is_blank())
                on_change=move |is_blank| print.send(Action::SetBlank(is_blank))
            />
        </Show>
    }
}

#[component]
fn WorksheetChoices() -> impl IntoView {
    let print = use_feature::<Print>();
    let now = print.select(|print, _| print.worksheet().clone());
    let set = move |worksheet| print.send(Action::SetWorksheet(worksheet));
    let sources = print.select(|_, model| Source::offered(model));
    let source = Memo::new(move |_| now.read().source);
    let numbers = |all: &[usize]| all.iter().map(|&count| (count, count.to_string())).collect();
    view! {
        {move || view! {
            <Field
                label="Puzzles"
                options=sources.get().into_iter().map(|it| (it, it.name().into())).collect()
                value=source
                on_change=move |source| set(Worksheet { source, ..now.get_untracked() })
            />
        }}
        <Field
            label="On each page"
            options=numbers(&PER_PAGE)
            value=Memo::new(move |_| now.read().per_page)
            on_change=move |per_page| set(Worksheet { per_page, ..now.get_untracked() })
        />
        <Field
            label="Pages"
            options=numbers(&PAGES)
            value=Memo::new(move |_| now.read().pages)
            on_change=move |pages| set(Worksheet { pages, ..now.get_untracked() })
        />
        <TextField
            label="Title"
            value=Memo::new(move |_| now.read().title.clone())
            on_change=move |title| set(Worksheet { title, ..now.get_untracked() })
        />
        <Switch
            label="With answers"
            is_on=Memo::new(move |_| now.read().has_answers)
            on_change=move |has_answers| set(Worksheet { has_answers, ..now.get_untracked() })
        />
    }
}

#[component]
fn LessonChoice() -> impl IntoView {
    let print = use_feature::<Print>();
    let titles = print.select(|_, model| {
        Vec::from_iter(model.course.lessons().iter().map(|it| it.title.clone()))
    });
    let chosen = print.select(|print, model| {
        model.course.lessons().iter().position(|it| it.id == print.lesson()).unwrap_or_default()
    });
    let choose = move |index: usize| {
        let id = print.with_untracked(|_, model| model.course.lessons()[index].id.clone());
        print.send(Action::SetLesson(id));
    };
    move || view! { <Field label="Lesson" options=titles.get().into_iter().enumerate().collect() value=chosen on_change=choose /> }
}
