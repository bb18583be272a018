use leptos::prelude::*;
use ninefold_grid::Candidate;
use ninefold_protocol::Question;

use super::{
    stage::Stage,
    state::{Action, Hints, is_going_back_further, shows_alternatives},
};
use crate::{
    components::{Button, Field, Look},
    model::{MarkRule, Model, Nudge},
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

/// The first row of the list of all steps here.
#[component]
pub fn OrderMenu() -> impl IntoView {
    let hints = use_feature::<Hints>();
    let is_shown = hints.select(|_, model| shows_alternatives(model));
    view! {
        <Show when=move || is_shown.get()>
            <li class="list-head">
                <Field
                    label="Order"
                    options=vec![(false, "Easiest first".into()), (true, "Most progress first".into())]
                    value=hints.select(|_, model| model.settings().most_progress_first)
                    on_change=move |by_progress| hints.send(Action::SortByProgress(by_progress))
                />
            </li>
        </Show>
    }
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

/// The label and the action of each button.
fn actions(stage: &Stage, model: &Model) -> Vec<(String, Action)> {
    let go_back = ("Go back to the last correct position", Action::GoBackToCorrect);
    let mut actions = match stage {
        Stage::Menu => return questions(model),
        Stage::Nudge(way) if way.nudge == Nudge::Place => vec![("Show the pattern", Action::Hint)],
        Stage::Nudge(_) => {
            vec![("Show me", Action::Hint), ("Lesson", Action::LearnTechnique)]
        }
        Stage::Mistake { is_revealed: false, .. } => vec![("Show where", Action::Hint), go_back],
        Stage::Mistake { is_revealed: true, solution } => {
            let go_back = is_going_back_further(solution, model).then_some(go_back);
            [("Take back the mistakes", Action::TakeBackMistakes)]
                .into_iter()
                .chain(go_back)
                .collect()
        }
        Stage::Closed | Stage::Waiting(_) | Stage::Told(_) => Vec::new(),
    };
    if matches!(stage, Stage::Nudge(_)) && model.game().shows_notes() {
        actions.push(("Use my marks as candidates", Action::CountMarksAs(MarkRule::Candidates)));
    }
    if matches!(stage, Stage::Mistake { .. }) && model.game().rule() == MarkRule::Candidates {
        actions.push(("Use my marks as notes", Action::CountMarksAs(MarkRule::Notes)));
    }
    let mut actions = Vec::from_iter(actions.into_iter().map(|(label, it)| (label.to_owned(), it)));
    if let Stage::Nudge(way) = stage
        && let (1.., obstacle) = way.obstacle()
    {
        actions
            .insert(1, (format!("Skip to {}", obstacle.technique().name), Action::SkipToObstacle));
    }
    actions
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
