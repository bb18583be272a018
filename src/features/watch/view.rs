use leptos::prelude::*;
use ninefold_protocol::Snapshot;
use ninefold_step::{Method, counted};

use super::{
    state::{Action, Watcher},
    tree::Tree,
};
use crate::{
    components::{Button, Diagram},
    store::use_feature,
};

#[component]
pub fn Race() -> impl IntoView {
    let sides = use_feature::<Watcher>().select(|_, model| model.experiment().methods());
    view! {
        <section class="watch" aria-label="Watch">
            <div class="race">
                <For each=move || sides.get().into_iter().enumerate() key=|side| *side let((side, method))>
                    <Racer side method />
                </For>
            </div>
            <dl class="lab-key remark">
                <dt>"The race"</dt>
                <dd>
                    "Both searches make the same number of moves. Press the name of one to follow it: Next backtrack then goes to its next one."
                </dd>
                <dt>"The board"</dt>
                <dd>
                    "Purple digits are tries, and blue ones are deduced. Red marks have just been removed, and green ones given back. A cross is a cell with no digit left. Each deeper shade means ten times as many tries there."
                </dd>
                <dt>"The tree"</dt>
                <dd>
                    "It grows down as cells are filled. A failed branch folds into a red triangle, as deep as it got and as wide as the nodes lost in it, on one scale for both trees. Press a node to see its board."
                </dd>
            </dl>
        </section>
    }
}

#[component]
fn Racer(side: usize, method: Method) -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let is_followed = watcher.select(move |watcher, _| watcher.followed() == side);
    let notation = watcher.select(|_, model| model.settings().notation);
    let picture = watcher.select(move |watcher, _| watcher.picture(side));
    let figures = watcher.select(move |watcher, _| watcher.snapshot(side).map(figures));
    let progress = watcher.select(move |watcher, _| watcher.snapshot(side).map(progress));
    // A screen reader could not keep up with a race that runs by itself.
    let is_read_out =
        watcher.select(move |watcher, model| watcher.followed() == side && !model.is_racing());
    view! {
        <div class="racer" class:followed=is_followed role="group" aria-label=method.label()>
            <Button
                label=method.label()
                class="follow"
                pressed=is_followed
                on_press=watcher.sender(Action::Follow(side))
                attr:data-gloss=progress
            />
            <Diagram
                scene=Memo::new(move |_| picture.read().scene.clone())
                shades=Memo::new(move |_| picture.read().heat.clone())
                notation
            />
            <p class="move" aria-live=move || if is_read_out.get() { "polite" } else { "off" }>
                {move || notation.get().rename(&picture.read().words)}
            </p>
            <Tree side name=method.label() />
            <p class="figures"><b class="narrow-only">{method.label()} "\n"</b>{figures}</p>
            <p class="idea remark">{idea(method)}</p>
        </div>
    }
}

fn progress(search: &Snapshot) -> String {
    let stage = match search.is_over() {
        true if search.grid.is_solved() => "Solved: ",
        true => "Stopped: ",
        false => "",
    };
    format!("{stage}{}", counted(search.nodes, "node"))
}

fn figures(search: &Snapshot) -> String {
    let counts = [(search.nodes, "node"), (search.backtracks, "backtrack")];
    let deduced = Some((search.deductions, "deduction")).filter(|&(count, _)| count > 0);
    let lines = counts.into_iter().chain(deduced).map(|(n, noun)| counted(n, noun));
    Vec::from_iter(lines).join("\n")
}

fn idea(method: Method) -> &'static str {
    match method {
        Method::Plain => {
            "Plain backtracking takes cells in reading order, and digits from 1 to 9. A node is a digit placed. A wrong one may go unnoticed for a long time."
        }
        Method::Mrv => {
            "Minimum remaining values takes the cell with the fewest digits left, so that a wrong turn shows itself early."
        }
        Method::Lcv => {
            "Least constraining value takes cells in reading order, and tries first the digit that costs other cells the fewest options."
        }
        Method::MrvLcv => "It chooses the cell as MRV does, and orders its digits as LCV does.",
        Method::Forward => {
            "Forward checking goes in the same order as Plain, but gives a digit up as soon as it leaves any cell with none."
        }
        Method::Norvig => {
            "Peter Norvig's search fills every cell with one digit left, and every digit with one place left. Then it guesses, as MRV would. Only a guess is a node."
        }
    }
}
