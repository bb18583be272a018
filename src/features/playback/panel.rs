//! The words that go with the board: a caption, the current step, and under them the list of steps.

use leptos::{html::Div, prelude::*};
use ninefold_grid::CellSet;
use ninefold_step::StepKind;
use web_sys::Element;

use super::{
    line_bar::LineBar,
    list::StepList,
    narration::{StepText, announcement},
    state::{Action, Stepper},
    step_card::StepCard,
};
use crate::{
    components::{AutoplayButton, Button, CloseButton, Label, Look, Words, named_cells},
    model::{Caption, Panel, Phraser, Playback, Scene},
    platform::{dom, focus},
    store::use_feature,
};

#[component]
pub fn StepsPanel(
    caption: Memo<Caption>,
    /// Names of cells take their colours from it.
    scene: Memo<Scene>,
    /// Gets the cells whose name is being pointed at.
    spotlight: WriteSignal<CellSet>,
    /// What stands above the caption or, in a short panel, after it.
    #[prop(optional, into)]
    head: ViewFn,
    /// What stands above the list of steps.
    #[prop(optional, into)]
    list_head: ViewFn,
    /// The buttons under the caption.
    children: Children,
) -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let step = stepper.select(move |_, model| StepText::new(model, &scene.read()));
    let announced = stepper.select(move |_, model| announcement(model, &caption.read()));
    let place = stepper.select(|_, model| model.playback().map(Playback::place));

    let current = NodeRef::<Div>::new();
    let start_at_the_top = move |_: &(), _: Option<&()>, _: Option<()>| {
        // Scrolling now would lay the page out an extra time.
        let current = current.get_untracked();
        request_animation_frame(move || {
            // In a short panel, the words and the list scroll as one.
            if let Some(current) = current {
                current.set_scroll_top(0);
                // The box that is being typed in must stay in view.
                let is_typing = |panel: &Element| panel.matches(":has(textarea:focus)") == Ok(true);
                current
                    .parent_element()
                    .filter(|it| !is_typing(it))
                    .inspect(|it| it.set_scroll_top(0));
            }
            focus::recover();
        });
        // A name that is taken away while it is pointed at sends no mouse-out event.
        spotlight.set(CellSet::EMPTY);
    };
    let on_new_words = move || caption.with(|_| place.with(|_| ()));
    Effect::watch(on_new_words, start_at_the_top, false);

    let line = stepper.select(|_, model| model.playback()?.line_cursor().current().cloned());
    Effect::new(move || {
        // Read, not just tracked: a memo that nothing reads never notifies.
        line.with(|_| ());
        if let Some(current) = current.get_untracked() {
            current.parent_element().inspect(|panel| panel.set_scroll_top(0));
            dom::scroll_to_row(&current, "[aria-current]");
        }
    });

    view! {
        <div class="steps-panel">
            <h2 class="unseen">"Steps"</h2>
            <section class="steps card" aria-label="Steps">
                <div class="panel-head">{move || head.run()}</div>
                <div
                    node_ref=current
                    class="current"
                    tabindex="0"
                    on:mouseover=move |event| spotlight.set(named_cells(&event))
                    on:mouseout=move |_| spotlight.set(CellSet::EMPTY)
                >
                    <Corner />
                    <CaptionText caption scene />
                    <div class="actions">{children()}</div>
                    {move || step.get().map(|step| view! { <StepCard step /> })}
                    <StepLinks />
                </div>
                <LineBar />
                <StepList head=list_head />
            </section>
            <div class="unseen" aria-live="polite">{announced}</div>
        </div>
    }
}

/// The buttons that stay in the corner while the words scroll.
#[component]
fn Corner() -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let is_open = stepper.select(|_, model| {
        model.route().is_solver() && model.is_open(Panel::Activity) && !model.is_choosing()
    });
    let has_path = stepper.select(|_, model| {
        model.solution().is_some_and(|solution| !solution.sequence().steps.is_empty())
    });
    let is_playing = stepper.select(|stepper, _| stepper.is_playing());
    let on_press = stepper.sender(Action::ToggleAutoplay);
    view! {
        <Show when=move || is_open.get()>
            <div class="corner">
                <Show when=move || has_path.get()>
                    <AutoplayButton is_playing look=Look::Quiet show_label=Label::Never on_press />
                </Show>
                <CloseButton label="Close panel" on_press=stepper.sender(Action::Close) />
            </div>
        </Show>
    }
}

#[component]
fn CaptionText(caption: Memo<Caption>, scene: Memo<Scene>) -> impl IntoView {
    let paragraphs = use_feature::<Stepper>().select(move |_, model| {
        let scene = scene.read();
        let mut phraser = Phraser::new(model.settings().notation, &scene);
        caption
            .read()
            .paragraphs
            .iter()
            .map(|words| phraser.phrases(words, &[]))
            .collect::<Vec<_>>()
    });
    let paragraph = |phrases| view! { <p><Words phrases /></p> };
    view! {
        {move || caption.read().title.clone().map(|title| view! { <h3>{title}</h3> })}
        {move || paragraphs.get().into_iter().map(paragraph).collect_view()}
    }
}

/// The ways on from a step about the user's own game.
#[component]
fn StepLinks() -> impl IntoView {
    let stepper = use_feature::<Stepper>();
    let kind = stepper.select(|_, model| {
        Some(model.playback().filter(|_| model.route().is_solver())?.step()?.kind)
    });
    let is_solution = stepper.select(|_, model| model.solution().is_some());
    view! {
        <div class="actions small">
            <Show when=move || kind.get().is_some_and(|kind| kind != StepKind::Search)>
                <Button label="Lesson" on_press=stepper.sender(Action::LearnTechnique) />
            </Show>
            <Show when=move || kind.get().is_some() && is_solution.get()>
                <Button label="Play from here" on_press=stepper.sender(Action::PlayFromHere) />
            </Show>
        </div>
    }
}
