//! The picture beside what was read from it.

use leptos::prelude::event_target;
use ninefold_grid::{Cell, Digit};
use web_sys::{HtmlElement, KeyboardEvent, PointerEvent};

use super::controls::{Button, button, plain_button, remark};
use crate::{
    html::{Element, View, div, el, views},
    state::{Action, Reading, Scan, ScanAction},
    store::Store,
};

const CORNERS: [&str; 4] = ["First corner", "Second corner", "Third corner", "Fourth corner"];

fn act(label: &str, action: ScanAction) -> Button {
    button(label, Action::Scan(action))
}

pub fn scan() -> View {
    Store::from_context().show(|state| state.scan.clone(), |scan| scan.as_ref().map(stage))
}

fn stage(scan: &Scan) -> View {
    let work = match &scan.reading {
        _ if scan.order.is_some() => None,
        Some(found) if !scan.is_adjusting => Some(reading(found, scan.cursor)),
        _ => Some(corners(scan)),
    };
    views![
        el("p").class("advice").attr("aria-live", "polite").child(scan.advice()),
        work,
        remark("The picture stays on this device. Only print is read reliably, not handwriting."),
    ]
}

fn reading(reading: &Reading, cursor: Cell) -> View {
    let store = Store::from_context();
    let square = |cell: Cell| {
        let digit = reading.grid[cell].map(|digit| digit.to_string());
        let (class, doubt) =
            if reading.doubtful.contains(cell) { ("doubtful", ", doubtful") } else { ("", "") };
        div(class)
            .role("option")
            .attr("id", format!("read-{cell}"))
            .label(&format!("{cell}: {}{doubt}", digit.as_deref().unwrap_or("blank")))
            .attr("aria-selected", cell == cursor)
            .on_click(move || store.send(Action::Scan(ScanAction::Select(cell))))
            .children(digit)
    };
    let board = div("small-board")
        .role("listbox")
        .label("What was read")
        .attr("aria-activedescendant", format!("read-{cursor}"))
        .attr("tabindex", "0")
        .children(Cell::all().map(square));
    let picture =
        el("img").attr("src", &reading.flattened).attr("alt", "The grid in the picture, flattened");
    let key = |digit: Digit| act(&digit.to_string(), ScanAction::Write(Some(digit)));
    views![
        div("pair").child(picture).child(board),
        div("answers")
            .children(Digit::all().map(key))
            .child(act("Blank", ScanAction::Write(None)).class("word")),
        div("row")
            .child(act("Adjust corners", ScanAction::Adjust))
            .child(act("Use this puzzle", ScanAction::Accept).class("main")),
    ]
}

fn corners(scan: &Scan) -> View {
    let photo =
        el("img").attr("src", &scan.photo).attr("alt", "Your picture").attr("draggable", "false");
    views![
        div("photo").child(photo).children((0..4).map(|index| handle(index, scan.corners[index]))),
        div("row").child(act("Read again", ScanAction::ReadAgain).class("main")),
    ]
}

fn handle(index: usize, [x, y]: [f32; 2]) -> Element {
    let store = Store::from_context();
    let move_to = move |place| store.send(Action::Scan(ScanAction::MoveCorner(index, place)));
    let grab = |event: &PointerEvent| {
        _ = event_target::<HtmlElement>(event).set_pointer_capture(event.pointer_id());
    };
    let drag = move |event: &PointerEvent| {
        let frame = event_target::<HtmlElement>(event).parent_element();
        if let Some(frame) = frame.filter(|_| event.buttons() != 0) {
            let frame = frame.get_bounding_client_rect();
            let x = (f64::from(event.client_x()) - frame.left()) / frame.width();
            let y = (f64::from(event.client_y()) - frame.top()) / frame.height();
            move_to([x as f32, y as f32]);
        }
    };
    let nudge = move |event: &KeyboardEvent| {
        let key = event.key();
        let by = |less: &str, more: &str| 0.01 * (f32::from(key == more) - f32::from(key == less));
        if key.starts_with("Arrow") {
            event.prevent_default();
            move_to([x + by("ArrowLeft", "ArrowRight"), y + by("ArrowUp", "ArrowDown")]);
        }
    };
    // The Content-Security-Policy allows no style attribute, so this goes through the style object.
    let place = move |handle: &HtmlElement| {
        for (side, share) in [("left", x), ("top", y)] {
            // Whole numbers keep the code for printing floats out of the page.
            let offset = format!("calc({}% / 10)", (share * 1000.0) as u32);
            let _ = handle.style().set_property(side, &offset);
        }
    };
    plain_button()
        .class("handle")
        .label(CORNERS[index])
        .effect(place)
        .on("pointerdown", grab)
        .on("pointermove", drag)
        .on("keydown", nudge)
}
