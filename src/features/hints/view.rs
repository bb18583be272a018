use leptos::prelude::*;
use ninefold_grid::Candidate;
use ninefold_protocol::Question;

use super::{
    stage::Stage,
    state::{Action, Hints},
};
use crate::{
    components::{Button, Look},
    model::Model,
    store::use_feature,
};

#[component]
pub fn HintButton() -> impl IntoView {
    let hint = use_feature::<Hints>().sender(Action::Hint);
    view! { <Button label="Hint" on_press=hint /> }
}

/// The buttons under the words of each stage.
#[component]
pub fn HintActions() -> impl IntoView {
    let hints = use_feature::<Hints>();
    // One button leads through the stages, so that it keeps the focus.
    let further = hints.select(|hints, _| match hints.stage() {
        Stage::Nudge { names_technique: false, .. } => Some("Which technique?"),
        Stage::Nudge { names_technique: true, .. } => Some("Show me"),
        Stage::Mistake { is_revealed: false, .. } => Some("Show where"),
        _ => None,
    });
    let hint = hints.sender(Action::Hint);
    let during = move |test: fn(&Stage) -> bool| {
        let is_so = hints.select(move |hints, _| test(hints.stage()));
        move || is_so.get()
    };
    let can_ask = hints.select(|hints, model| {
        *hints.stage() == Stage::Closed && model.playback().is_none() && !model.game().is_won()
    });
    let questions = hints.select(|hints, model| match hints.stage() {
        Stage::Menu => questions(model),
        _ => Vec::new(),
    });
    view! {
        <Show when=move || can_ask.get()>
            <Button label="Ask a question" on_press=hints.sender(Action::ShowMenu) />
        </Show>
        <For each=move || questions.get() key=|question| *question let(question)>
            <Button label=wording(question) on_press=hints.sender(Action::Ask(question)) />
        </For>
        {move || further.get().map(|label| view! { <Button label look=Look::Main on_press=hint /> })}
        <Show when=during(|stage| matches!(stage, Stage::Nudge { names_technique: true, .. }))>
            <Button label="Learn this technique" on_press=hints.sender(Action::LearnTechnique) />
        </Show>
        <Show when=during(|stage| matches!(stage, Stage::Mistake { .. }))>
            <Button
                label="Go back to the last correct position"
                on_press=hints.sender(Action::GoBackToCorrect)
            />
        </Show>
        <Show when=during(|stage| matches!(stage, Stage::Mistake { is_revealed: true, .. }))>
            <Button label="Take back the mistakes" on_press=hints.sender(Action::TakeBackMistakes) />
        </Show>
    }
}

/// Those about the selected cell, if it is empty, and then the one about the whole board.
fn questions(model: &Model) -> Vec<Question> {
    let cell = model.cursor;
    let digits = model.game().position().candidates().digits_in(cell);
    let why_nots = digits.iter().map(|digit| Question::WhyNot(Candidate::new(cell, digit)));
    let explain = model.game().digits()[cell].is_none().then_some(Question::Cell(cell));
    why_nots.chain(explain).chain([Question::AllSteps]).collect()
}

fn wording(question: Question) -> String {
    match question {
        Question::WhyNot(candidate) => format!("Why not {}?", candidate.digit),
        Question::Cell(_) => "Explain this cell".to_owned(),
        Question::AllSteps => "All steps here".to_owned(),
        Question::NextStep | Question::NextPlacement => "Hint".to_owned(),
    }
}
