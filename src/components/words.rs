use leptos::{either::EitherOf3, prelude::*};
use ninefold_grid::CellSet;
use web_sys::{Element, Event};

use crate::model::Phrase;

/// A sentence whose names of cells and houses are tied to the board.
#[component]
pub fn Words(phrases: Vec<Phrase>) -> impl IntoView {
    let phrase = |phrase| match phrase {
        Phrase::Text(text) => EitherOf3::A(text),
        Phrase::Name { text, cells, colour } => {
            let class =
                colour.map_or("house-name".into(), |it| format!("cell-name {}", it.class()));
            EitherOf3::B(view! { <span class=class data-cells=cells.to_string()>{text}</span> })
        }
        // A recursive view needs its type erased.
        Phrase::Stressed(phrases) => {
            EitherOf3::C(view! { <strong><Words phrases /></strong> }.into_any())
        }
    };
    phrases.into_iter().map(phrase).collect_view()
}

/// The cells whose name, in some [`Words`], an event came from. One listener serves every name.
pub fn named_cells(event: &Event) -> CellSet {
    let cells = event_target::<Element>(event).get_attribute("data-cells");
    cells.and_then(|cells| cells.parse().ok()).unwrap_or_default()
}
