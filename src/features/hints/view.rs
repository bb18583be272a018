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
    view! { <Button label="Hint" class="hint" on_press=hint is_once=true /> }
}

#[component]
pub fn AskButton() -> impl IntoView {
    let ask = use_feature::<Hints>().sender(Action::ShowMenu);
    view! { <Button label="Ask" class="ask" on_press=ask /> }
}

/// The buttons under the words of each stage. They are not keyed, so that the first keeps the
/// focus as one stage leads to the next.
#[component]
pub fn HintActions() -> impl IntoView {
    let hints = use_feature::<Hints>();
    let actions = hints.select(|hints, model| actions(hints.stage(), model));
    let button = move |(label, action): (String, Action)| {
        let look = if action == Action::Hint { Look::Main } else { Look::Plain };
        view! { <Button label look on_press=hints.sender(action) /> }
    };
    move || actions.get().into_iter().map(button).collect_view()
}

/// Each after its label.
fn actions(stage: &Stage, model: &Model) -> Vec<(String, Action)> {
    let go_back = ("Go back to the last correct position", Action::GoBackToCorrect);
    let mut actions = match stage {
        Stage::Menu => return questions(model),
        Stage::Nudge { names_technique: false, .. } => vec![("Which technique?", Action::Hint)],
        Stage::Nudge { names_technique: true, .. } => {
            vec![("Show me", Action::Hint), ("Learn this technique", Action::LearnTechnique)]
        }
        Stage::Mistake { is_revealed: false, .. } => vec![("Show where", Action::Hint), go_back],
        Stage::Mistake { is_revealed: true, .. } => {
            vec![("Take back the mistakes", Action::TakeBackMistakes), go_back]
        }
        Stage::Closed | Stage::Waiting(_) | Stage::Told(_) => Vec::new(),
    };
    if matches!(stage, Stage::Nudge { .. }) && model.game().shows_notes() {
        actions.push(("Use my marks as candidates", Action::UseNotesAsCandidates));
    }
    actions.into_iter().map(|(label, action)| (label.to_owned(), action)).collect()
}

/// Those about the selected cell, if it is empty, and then the one about the whole board.
fn questions(model: &Model) -> Vec<(String, Action)> {
    let cell = model.cursor;
    let mut questions = Vec::new();
    for digit in model.game().setup().candidates().digits_in(cell) {
        questions
            .push((format!("Why not {digit}?"), Question::WhyNot(Candidate::new(cell, digit))));
    }
    if model.game().digits()[cell].is_none() {
        questions.push(("Explain this cell".to_owned(), Question::Cell(cell)));
    }
    questions.push(("All steps here".to_owned(), Question::AllSteps));
    questions.into_iter().map(|(label, question)| (label, Action::Ask(question))).collect()
}
