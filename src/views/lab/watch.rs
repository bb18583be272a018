//! One search, or two side by side, move by move.

use ninefold_grid::{Cell, CellSet};
use ninefold_step::grouped;
use ninefold_worker::Frame;

use super::{act, section};
use crate::{
    html::{Element, div, el, span},
    state::{Action, LabAction, SPEEDS},
    store::Store,
    views::controls::{group, remark, setting},
};

/// In the order of the engine's textbook methods.
const METHODS: [(&str, &str); 4] = [
    (
        "Plain",
        "Takes cells in reading order, and digits from 1 to 9. A wrong digit near the top may go unnoticed for a long time.",
    ),
    (
        "MRV",
        "Minimum remaining values: takes the cell with the fewest digits left, so that a wrong turn shows itself early.",
    ),
    (
        "LCV",
        "Least constraining value: takes cells in reading order, and tries first the digit that costs other cells the fewest options.",
    ),
    ("MRV with LCV", "Chooses the cell as MRV does, and orders its digits as LCV does."),
];

pub fn watch() -> Element {
    let store = Store::from_context();
    let buttons = div("row")
        .child(act("Restart", LabAction::Restart))
        .child(act("One move", LabAction::Step))
        .child(
            act("Play", LabAction::TogglePlay).pressed(store.select(|state| state.lab.is_playing)),
        );
    let searches = store.show(
        |state| (state.lab.methods, state.lab.frames.clone(), state.setup().givens().filled()),
        |(methods, frames, givens)| {
            let searches = methods.iter().flatten().zip(frames);
            div("race").children(searches.map(|(&method, frame)| search(method, frame, *givens)))
        },
    );
    section("Watch").child(menus()).child(buttons).child(searches).child(remark(
        "A node is a digit placed, and a backtrack is one taken back. Each deeper shade of a cell means ten times as many tries there.",
    ))
}

fn menus() -> Element {
    let names = METHODS.map(|(name, _)| name);
    div("menus")
        .child(setting(
            "Method",
            &names,
            |state| state.lab.methods[0].unwrap_or(0),
            |index| Action::Lab(LabAction::SetMethod(0, Some(index))),
        ))
        .child(setting(
            "Against",
            &[&["Nothing"], &names[..]].concat(),
            |state| state.lab.methods[1].map_or(0, |method| method + 1),
            |index| Action::Lab(LabAction::SetMethod(1, index.checked_sub(1))),
        ))
        .child(setting(
            "Speed",
            &SPEEDS.map(|speed| speed.0),
            |state| state.lab.speed,
            |index| Action::Lab(LabAction::SetSpeed(index)),
        ))
}

fn search(method: usize, frame: &Frame, givens: CellSet) -> Element {
    let (name, idea) = METHODS[method];
    let square = |(cell, heat): (Cell, &u8)| {
        let author = if givens.contains(cell) { "given" } else { "tried" };
        let here = if frame.cell == Some(cell) { " here" } else { "" };
        span(&format!("{author} heat-{heat}{here}"))
            .children(frame.grid[cell].map(|digit| digit.to_string()))
    };
    let board = div("small-board")
        .role("img")
        .label(&format!("The board: {}", frame.grid))
        .children(Cell::all().zip(&frame.heat).map(square));
    let [depth, nodes, backtracks] = frame.figures.map(|figure| grouped(figure.into()));
    let figures = format!("Depth {depth}\nNodes {nodes}\nBacktracks {backtracks}");
    group("", name)
        .child(el("h3").child(name))
        .child(board)
        .child(el("p").class("figures").child(figures))
        .child(el("p").class("move").child(&*frame.words))
        .child(remark(idea))
}
