//! A search's tree, drawn. Pressing it chooses the nearest node.

use leptos::{ev::MouseEvent, html::Button, prelude::*};

use super::{
    layout::{Layout, Node, SIZE, Scale},
    state::{Action, Watcher},
};
use crate::{platform::dom, store::use_feature};

#[component]
pub fn Tree(side: usize, name: &'static str) -> impl IntoView {
    let watcher = use_feature::<Watcher>();
    let layout = watcher.select(move |watcher, _| {
        let scale = Scale::of(watcher.snapshots());
        watcher.snapshot(side).map(|search| Layout::new(search, scale)).unwrap_or_default()
    });
    let chosen = watcher.select(move |watcher, _| watcher.chosen(side));
    let chosen = Memo::new(move |_| {
        layout.read().nodes.iter().find(|node| Some(node.first_move) == chosen.get()).copied()
    });
    let button = NodeRef::<Button>::new();
    let choose = move |click: MouseEvent| {
        let place = button.get_untracked().and_then(|button| dom::place_of(&click, &button));
        let node = match place.map(|shares| shares.map(|share| (share * f64::from(SIZE)) as i32)) {
            Some([x, y]) => layout.read_untracked().node_near((x, y)),
            None => layout.read_untracked().costliest(),
        };
        if let Some(node) = node {
            watcher.send(Action::Choose(side, node));
            dom::reveal(".followed .move");
            dom::reveal(".followed .diagram");
        }
    };
    let outline = move |part: fn(&Layout) -> &String| move || part(&layout.read()).clone();
    let dot = |(x, y): (i32, i32)| format!("M{x} {y}h0");
    let on_path = move || {
        let layout = layout.read();
        String::from_iter(layout.nodes.iter().filter(|it| it.lost == 0).map(|it| dot(it.at)))
    };
    // Only the inner drawing is stretched, so the counts keep their shape.
    let count = |(Node { at: (x, y), height, .. }, count): (Node, String)| {
        let percent = |units: i32| format!("{}%", units * 100 / SIZE);
        view! { <text x=percent(x) y=percent(y + height) dy="-0.5em">{count}</text> }
    };
    view! {
        <div class="tree">
            <svg aria-hidden="true">
                <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none">
                    <path class="twigs" d=outline(|it| &it.twigs) />
                    <path class="failed" d=outline(|it| &it.failed) />
                    <path class="deduced" d=outline(|it| &it.deduced) />
                    <path class="path" d=outline(|it| &it.path) />
                    <path class="dots" d=on_path />
                    <path class="tip" d=move || dot(layout.read().tip) />
                    <path class="chosen" d=move || chosen.get().map(|node| node.outline()) />
                    <path class="chosen tip" d=move || chosen.get().map(|node| dot(node.at)) />
                </svg>
                {move || layout.read().labelled().map(count).collect_view()}
            </svg>
            <button
                type="button"
                aria-label=format!("Choose a node of the tree of {name}")
                node_ref=button
                on:click=choose
            />
        </div>
    }
}
