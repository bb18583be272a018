use leptos::{either::EitherOf3, prelude::*};
use ninefold_grid::{Cell, CellSet};

use super::{
    state::{Action, Practice},
    tools::{Tool, Tools, Use},
};
use crate::{
    components::{Board, Button, DigitKeys, Look, Swatches},
    model::{Scene, Tap},
    platform::random_seed,
    route::Route,
    store::{Handle, use_feature},
};

/// A slice of the tools, which is the default until there is a position.
fn of_tools<T: Default + PartialEq + Send + Sync + 'static>(
    practice: Handle<Practice>,
    slice: impl Fn(&Tools) -> T + Send + Sync + 'static,
) -> Memo<T> {
    practice.select(move |practice, model| {
        practice.shown(model).map(|exercise| slice(&exercise.tools)).unwrap_or_default()
    })
}

#[component]
pub fn PracticeBoard(scene: Memo<Scene>, spotlight: ReadSignal<CellSet>) -> impl IntoView {
    let practice = use_feature::<Practice>();
    let cursor = of_tools(practice, |tools| Some(tools.cursor));
    view! {
        <Board
            scene
            spotlight
            cursor=Memo::new(move |_| cursor.get().unwrap_or(Cell::at(0, 0)))
            notation=practice.select(|_, model| model.settings().notation)
            on_select=move |cell| practice.send(Action::Use(Use::Select(cell)))
            on_tap=move |tap: Tap| practice.send(Action::Use(Use::Tap(tap.cell)))
            taps_toggle=of_tools(practice, |it| matches!(it.in_hand, Tool::Pattern | Tool::Colour))
        />
    }
}

/// The pad and the bar.
#[component]
pub fn PracticeControls() -> impl IntoView {
    let practice = use_feature::<Practice>();
    let is_open = practice.select(Practice::is_open);
    let lesson = practice.select(|practice, model| Some(practice.lesson(model)?.id.clone()));
    let is_last =
        practice.select(|it, model| it.shown(model).is_some_and(|it| it.is_at_last_help()));
    let to_lesson = move || {
        if let Some(id) = lesson.get_untracked() {
            practice.send(Action::Go(Route::Lesson(id)));
        }
    };
    let help = move || {
        let label = if is_last.get() { "Show me" } else { "Help" };
        view! { <Button label enabled=is_open is_once=true on_press=practice.sender(Action::Help) /> }
    };
    view! {
        <Show when=move || is_open.get()>
            <Pad />
        </Show>
        <div class="bar even" role="group" aria-label="What to do next">
            <Button label="Lesson" enabled=Signal::derive(move || lesson.read().is_some()) on_press=to_lesson />
            {help}
            <Button label="Another" look=Look::Main is_once=true on_press=practice.sender(Action::Another) />
        </div>
    }
}

#[component]
fn Pad() -> impl IntoView {
    let practice = use_feature::<Practice>();
    let tool = of_tools(practice, |tools| Some(tools.in_hand));
    let own_keys = of_tools(practice, |it| {
        Some(it.in_hand).filter(|it| matches!(it, Tool::Pattern | Tool::Colour))
    });
    let chosen = of_tools(practice, |it| (it.in_hand == Tool::Filter).then_some(it.filter.digit));
    let keys = move || match own_keys.get() {
        Some(Tool::Pattern) => EitherOf3::A(view! {
            <Button
                label="Clear pattern"
                enabled=of_tools(practice, |tools| !tools.pattern.is_empty())
                on_press=practice.sender(Action::Use(Use::ClearPattern))
            />
        }),
        Some(_) => EitherOf3::B(view! { <Palette /> }),
        None => EitherOf3::C(view! {
            <DigitKeys chosen on_press=move |digit| practice.send(Action::Press(digit)) />
        }),
    };
    let tools = [
        ("Remove", Tool::Remove),
        ("Place", Tool::Place),
        ("Pattern", Tool::Pattern),
        ("Colour", Tool::Colour),
        ("Filter", Tool::Filter),
    ];
    let button = move |(label, this): (&'static str, Tool)| {
        let pressed = Signal::derive(move || tool.get() == Some(this));
        view! { <Button label pressed on_press=practice.sender(Action::Use(Use::Take(this))) /> }
    };
    view! {
        <div class="pad" role="group" aria-label="Digit pad">
            {keys}
            <div class="pad-tools">
                <div class="modes" role="group" aria-label="Tools">{tools.map(button)}</div>
            </div>
        </div>
    }
}

#[component]
fn Palette() -> impl IntoView {
    let practice = use_feature::<Practice>();
    view! {
        <Swatches
            digit=of_tools(practice, |tools| tools.filter.digit)
            chosen=of_tools(practice, |tools| Some(Some(tools.brush)))
            can_clear=of_tools(practice, |tools| !tools.colours.is_empty())
            on_press=move |paint| practice.send(Action::Use(Use::Brush(paint)))
            on_clear=practice.sender(Action::Use(Use::ClearColours))
        />
    }
}

/// The filters that the digit keys do not cover. They are there while Show is in hand.
#[component]
pub fn FilterSwitches() -> impl IntoView {
    let practice = use_feature::<Practice>();
    let is_open = practice.select(Practice::is_open);
    let is_in_hand = of_tools(practice, |tools| tools.in_hand == Tool::Filter);
    view! {
        <Show when=move || is_open.get() && is_in_hand.get()>
            <div class="row">
                <Button
                    label="Two-mark cells"
                    pressed=of_tools(practice, |tools| tools.filter.two_mark_cells)
                    on_press=practice.sender(Action::Use(Use::TwoMarkCells))
                />
                <Button
                    label="Strong links"
                    pressed=of_tools(practice, |tools| tools.filter.strong_links)
                    on_press=practice.sender(Action::Use(Use::StrongLinks))
                />
            </div>
        </Show>
    }
}

/// Puts a verdict away, as a tap on the board does.
#[component]
pub fn TryAgainButton() -> impl IntoView {
    let practice = use_feature::<Practice>();
    let has_verdict = practice.select(Practice::has_verdict);
    view! {
        <Show when=move || has_verdict.get()>
            <Button label="Try again" on_press=practice.sender(Action::TryAgain) />
        </Show>
    }
}

/// For practice, or a lesson.
#[component]
pub fn WholePuzzleButton() -> impl IntoView {
    let practice = use_feature::<Practice>();
    let has_puzzle = practice.select(|it, model| {
        !it.has_verdict(model) && it.lesson(model).is_some_and(|it| it.puzzle(0).is_some())
    });
    view! {
        <Show when=move || has_puzzle.get()>
            <Button
                label="A whole puzzle that needs this"
                look=Look::Link
                class="whole-puzzle"
                on_press=move || practice.send(Action::WholePuzzle { seed: random_seed() })
            />
        </Show>
    }
}
