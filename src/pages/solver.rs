//! One flow from left to right: puzzle, board, steps.

use leptos::{either::EitherOf3, prelude::*};
use ninefold_grid::CellSet;

use crate::{
    components::{Icon, Label},
    features::{editor, hints, import, navigation, notices, pick, playback, solve},
    model::{Activity, Caption, Dialog, Model, Scene},
    store::{use_feature, use_store},
};

#[component]
pub fn SolverPage() -> impl IntoView {
    let scene = scene();
    let class = use_feature::<hints::Hints>().select(layout_class);
    let (spotlight, set_spotlight) = signal(CellSet::EMPTY);
    view! {
        <main class=class>
            <div class="puzzle-column">
                <PuzzleCard />
                <solve::VerdictCard />
            </div>
            <div class="board-column">
                <h2 class="column-title">"2 · Board"</h2>
                <editor::GameBoard scene spotlight />
                <Controls />
            </div>
            <playback::StepsColumn caption=caption() scene spotlight=set_spotlight>
                <hints::HintActions />
                <solve::Remedies />
            </playback::StepsColumn>
        </main>
    }
}

/// Getting a puzzle in, and asking for help with it.
#[component]
fn PuzzleCard() -> impl IntoView {
    view! {
        <div class="puzzle">
            <h2 class="column-title">"1 · Puzzle"</h2>
            <div class="card">
                <import::PuzzleBox />
                <notices::Problem />
                <import::PuzzleList />
                <import::FilePicker>
                    <div class="row">
                        <pick::PickOne />
                        <import::PhotoButton />
                    </div>
                    <div class="row sources">
                        <import::OpenButton label="Open" />
                        <editor::ExampleButton />
                        <editor::ClearButton />
                        <navigation::DialogButton
                            label="My puzzles"
                            opens=Dialog::MyPuzzles
                            icon=Icon::Clock
                            show_label=Label::Never
                        />
                    </div>
                </import::FilePicker>
                <div class="row go">
                    <hints::HintButton />
                    <solve::SolveButton />
                </div>
            </div>
        </div>
    }
}

/// What stands under the board.
#[component]
fn Controls() -> impl IntoView {
    let is_solution = use_store().select(|model| Some(model.playback()?.outcome().is_some()));
    move || match is_solution.get() {
        None => EitherOf3::A(view! { <editor::Pad /> }),
        Some(true) => EitherOf3::B(view! { <playback::Transport /> }),
        Some(false) => EitherOf3::C(view! { <playback::AnswerBar /> }),
    }
}

/// The current step or else the game, and what other features draw on top.
fn scene() -> Memo<Scene> {
    let hints = use_feature::<hints::Hints>();
    let solver = use_feature::<solve::Solver>();
    use_feature::<editor::Editor>().select(move |editor, model| {
        let mut scene = playback::scene(model).unwrap_or_else(|| editor.scene(model));
        hints.with(|hints, model| hints.draw(model, &mut scene));
        solver.with(|solver, model| solver.draw(model, &mut scene));
        scene
    })
}

/// From the first feature that has something to say.
fn caption() -> Memo<Caption> {
    let hints = use_feature::<hints::Hints>();
    use_feature::<editor::Editor>().select(move |editor, model| {
        solve::conclusion(model)
            .or_else(|| playback::caption(model))
            .or_else(|| hints.with(hints::Hints::caption))
            .unwrap_or_else(|| editor.caption(model))
    })
}

/// On a phone, these decide what comes first under the board: the steps being walked through, the
/// words of a hint, or the pad.
fn layout_class(hints: &hints::Hints, model: &Model) -> &'static str {
    match model.activity() {
        Activity::Following(_) => "walking",
        Activity::Asking if hints.needs_room() => "editing helping no-pad",
        Activity::Asking => "editing helping",
        _ if model.game().is_finished() => "editing helping",
        _ => "editing",
    }
}

#[cfg(test)]
mod tests {
    use ninefold_step::{Role, Shape};

    use super::*;
    use crate::testing::{SINGLES, Tab};

    #[test]
    fn the_board_and_the_caption_follow_the_feature_in_hand() {
        let tab = Tab::with_puzzle(SINGLES);
        let (scene, caption) = tab.as_component(|| (scene(), caption()));
        let title_after = |keys| {
            tab.press(keys);
            caption.get_untracked().title
        };
        assert_eq!(title_after("arrowright,arrowright,4").unwrap(), "How it works");
        assert!(matches!(scene.get_untracked().shapes[..], [Shape::Cells(..), Shape::Marks(..)]));
        assert_eq!(title_after("h").unwrap(), "Hint");
        assert!(matches!(scene.get_untracked().shapes[..], [Shape::Houses(_, Role::Extra)]));
        assert_eq!(title_after("s").unwrap(), "The solution");
        assert!(scene.get_untracked().digits.is_solved());
        assert_eq!(title_after("n"), None);
        assert!(!scene.get_untracked().effects.is_empty());
    }
}
