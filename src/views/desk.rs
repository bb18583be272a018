//! The three columns, and how they are arranged for what the user is doing.

use leptos::prelude::RwSignal;
use ninefold_grid::CellSet;

use super::{controls::column_title, course, pad, puzzle_card, steps, transport, verdict};
use crate::{
    board::Board,
    html::{Element, div, el, views},
    state::{Action, Edit, Help, State},
    store::Store,
};

/// What stands under the board.
#[derive(Clone, Copy, PartialEq)]
enum Controls {
    Pad,
    Transport,
    Bar,
}

/// The classes that the layout keys on, and the controls.
fn arrangement(state: &State) -> (&'static str, Controls) {
    match (&state.study, state.walk()) {
        (Some(study), _) if study.is_open_question() => ("studying editing helping", Controls::Bar),
        (Some(_), _) => ("studying walking", Controls::Bar),
        (None, Some(walk)) if walk.solved.outcome().is_some() => ("walking", Controls::Transport),
        (None, Some(_)) => ("walking", Controls::Bar),
        (None, None) if matches!(state.help, Help::Menu | Help::Mistake { .. }) => {
            ("editing helping asking", Controls::Pad)
        }
        (None, None) if state.help != Help::None || state.sheet().is_finished() => {
            ("editing helping", Controls::Pad)
        }
        (None, None) => ("editing", Controls::Pad),
    }
}

pub fn desk() -> Element {
    let store = Store::from_context();
    let class = store.select(|state| arrangement(state).0);
    let (scene, spotlight) = (store.select(State::scene), RwSignal::new(CellSet::EMPTY));
    let left = store.show(
        |state| state.study.is_some(),
        |is_studying| match is_studying {
            true => course::contents(),
            false => views![puzzle_card::puzzle_card(), verdict::verdict_card()],
        },
    );
    let board = Board {
        scene,
        cursor: store.select(|state| state.cursor),
        row_names: store.select(|state| std::array::from_fn(|at| state.settings.notation.row(at))),
        spotlight,
        on_select: Box::new(move |cell| store.send(Action::Edit(Edit::Select(cell)))),
    };
    let controls = store.show(
        |state| arrangement(state).1,
        |controls| match controls {
            Controls::Pad => pad::pad().into(),
            Controls::Transport => transport::transport(),
            Controls::Bar => transport::bar(),
        },
    );
    el("main")
        .live_attr("class", move || Some(class.get().to_owned()))
        .child(div("puzzle-column").child(left))
        .child(
            div("board-column")
                .child(column_title("2 · Board"))
                .child(board.view())
                .child(controls),
        )
        .child(steps::steps(scene, spotlight))
}
