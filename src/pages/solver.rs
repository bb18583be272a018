//! The puzzle, the board and the steps.

use leptos::{either::EitherOf7, prelude::*};
use ninefold_grid::CellSet;

use super::{
    precedence::{caption, scene},
    screen::Screen,
    workbench::Workbench,
};
use crate::{
    components::Look,
    features::{
        chain, editor, games, hints, import, navigation, notices, own_path, pick, playback, review,
        solve, what_if,
    },
    model::{Dialog, Model},
    store::use_store,
};

#[component]
pub fn SolverPage() -> impl IntoView {
    let scene = scene();
    let screen = use_store().select(Screen::of);
    let is_at_line = use_store().select(Model::is_at_line);
    let (spotlight, set_spotlight) = signal(CellSet::EMPTY);
    view! {
        <main class=move || screen.get().class() data-at-line=is_at_line>
            <PuzzleCard />
            <div class="bar game-bar">
                <div class="narrow-only">
                    <editor::UndoButtons />
                    <editor::PlayButton />
                </div>
                <hints::AskButton />
                <hints::HintButton class:main=move || screen.get() == Screen::Playing />
                <solve::SolveButton class:main=move || screen.get() == Screen::Choosing />
            </div>
            <notices::Problem />
            <editor::GameBoard scene spotlight />
            <Controls screen />
            <Workbench />
            <games::ExpiryAdvice>
                <navigation::DialogButton label="Keep them" opens=Dialog::MyPuzzles look=Look::Link />
            </games::ExpiryAdvice>
            <playback::StepsPanel
                caption=caption()
                scene
                spotlight=set_spotlight
                head=move || (screen.get() == Screen::Checking).then(chain::ChainBox)
                list_head=hints::OrderMenu
            >
                <hints::HintActions />
                <solve::SolveActions />
                <review::ReviewItems />
                <Show when=move || screen.get() == Screen::Playing>
                    <review::ReviewButton look=Look::Link />
                </Show>
            </playback::StepsPanel>
        </main>
    }
}

/// The ways to bring a puzzle.
#[component]
fn PuzzleCard() -> impl IntoView {
    view! {
        <div class="puzzle card">
            <import::PuzzleBox />
            <import::PuzzleList />
            <import::FilePicker>
                <div class="row">
                    <pick::PickOne />
                    <import::PhotoButton />
                </div>
                <div class="row">
                    <import::OpenButton label="Open" />
                    <editor::ExampleButton />
                    <editor::TypeInButton />
                </div>
            </import::FilePicker>
        </div>
    }
}

/// What stands under the board. The pad stays mounted for as long as the board is the player's.
#[component]
fn Controls(screen: Memo<Screen>) -> impl IntoView {
    let task = Memo::new(move |_| match screen.get() {
        Screen::Choosing | Screen::Asking => Screen::Playing,
        screen => screen,
    });
    view! {
        <div class="controls">
            {move || match task.get() {
                Screen::Following => EitherOf7::A(view! { <playback::Transport /> }),
                Screen::Answering => EitherOf7::B(view! {
                    <playback::AnswerBar>
                        <own_path::OtherPathButton />
                        <solve::SolveButton class:narrow-only=true />
                    </playback::AnswerBar>
                }),
                Screen::Checking => EitherOf7::C(view! { <chain::ChainControls /> }),
                Screen::Supposing => EitherOf7::D(view! { <what_if::WhatIfControls /> }),
                Screen::Reviewing => EitherOf7::F(view! {
                    <review::ReviewBar>
                        <pick::PickButton label="Next puzzle" />
                    </review::ReviewBar>
                }),
                Screen::Revisiting => EitherOf7::G(view! {
                    <playback::AnswerBar>
                        <review::OtherWayButton />
                    </playback::AnswerBar>
                }),
                _ => EitherOf7::E(view! { <editor::Pad /> }),
            }}
        </div>
    }
}
