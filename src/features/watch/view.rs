use leptos::prelude::*;
use ninefold_grid::{Cell, CellSet};
use ninefold_protocol::Frame;
use ninefold_step::{Method, grouped};

use super::state::{Action, SPEEDS, Watcher};
use crate::{
    components::{Button, Field},
    store::use_feature,
};

#[component]
pub fn WatchCard() -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let sides = watcher.select(|watcher, _| {
        watcher.methods().enumerate().take(watcher.frames().len()).collect::<Vec<_>>()
    });
    view! {
        <section class="card" aria-label="Watch">
            <h2>"Watch"</h2>
            <Menus />
            <div class="row">
                <Button label="Restart" on_press=watcher.sender(Action::Restart) />
                <Button label="One move" on_press=watcher.sender(Action::OneMove) />
                <Button
                    label="Play"
                    pressed=watcher.select(|watcher, _| watcher.is_playing())
                    on_press=watcher.sender(Action::TogglePlay)
                />
            </div>
            <div class="race">
                <For each=move || sides.get() key=|side| *side let((side, method))>
                    <Search side method />
                </For>
            </div>
            <p class="remark">
                "A node is a digit placed, and a backtrack is one taken back. Each deeper shade of a cell means ten times as many tries there."
            </p>
        </section>
    }
}

#[component]
fn Menus() -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let rivals = Method::ALL.map(|method| (Some(method), name(method).into()));
    view! {
        <div class="menus">
            <Field
                label="Method"
                options=Method::ALL.map(|method| (method, name(method).into())).into()
                value=watcher.select(|watcher, _| watcher.method())
                on_change=move |method| watcher.send(Action::SetMethod(method))
            />
            <Field
                label="Against"
                options=[(None, "Nothing".into())].into_iter().chain(rivals).collect()
                value=watcher.select(|watcher, _| watcher.rival())
                on_change=move |rival| watcher.send(Action::SetRival(rival))
            />
            <Field
                label="Speed"
                options=SPEEDS.map(|speed| (speed, speed.name.into())).into()
                value=watcher.select(|watcher, _| watcher.speed())
                on_change=move |speed| watcher.send(Action::SetSpeed(speed))
            />
        </div>
    }
}

#[component]
fn Search(side: usize, method: Method) -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let frame = watcher.select(move |watcher, _| watcher.frames().get(side).cloned());
    let givens = watcher.select(|_, model| model.game().givens().filled());
    view! {
        <div role="group" aria-label=name(method)>
            <h3>{name(method)}</h3>
            {move || frame.get().map(|frame| view! { <Moment frame givens=givens.get() /> })}
            <p class="remark">{idea(method)}</p>
        </div>
    }
}

#[component]
fn Moment(frame: Frame, givens: CellSet) -> impl IntoView {
    let square = |(cell, heat): (Cell, &u8)| {
        let author = if givens.contains(cell) { "given" } else { "tried" };
        let here = if frame.cell == Some(cell) { " here" } else { "" };
        let digit = frame.grid[cell].map(|digit| digit.to_string());
        view! { <span class=format!("{author} heat-{heat}{here}")>{digit}</span> }
    };
    let squares = Cell::all().zip(&frame.heat).map(square).collect_view();
    let figures = format!(
        "Depth {}\nNodes {}\nBacktracks {}",
        frame.depth,
        grouped(frame.nodes),
        grouped(frame.backtracks)
    );
    view! {
        <div class="small-board" role="img" aria-label=format!("The board: {}", frame.grid)>
            {squares}
        </div>
        <p class="figures">{figures}</p>
        <p class="move">{frame.words}</p>
    }
}

fn name(method: Method) -> &'static str {
    if method == Method::Plain { "Plain" } else { method.name() }
}

fn idea(method: Method) -> &'static str {
    match method {
        Method::Plain => {
            "Takes cells in reading order, and digits from 1 to 9. A wrong digit near the top may go unnoticed for a long time."
        }
        Method::Mrv => {
            "Minimum remaining values: takes the cell with the fewest digits left, so that a wrong turn shows itself early."
        }
        Method::Lcv => {
            "Least constraining value: takes cells in reading order, and tries first the digit that costs other cells the fewest options."
        }
        Method::MrvLcv => "Chooses the cell as MRV does, and orders its digits as LCV does.",
    }
}
