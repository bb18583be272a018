//! Turning what a mouse or a finger does on the cells into taps and drags.

use leptos::prelude::*;
use ninefold_grid::{Cell, Digit};
use web_sys::{Element, MouseEvent, PointerEvent};

use crate::{model::Tap, platform::dom};

/// A drag takes in a cell only this far from its edges, so that it can go by a diagonal, and so that
/// a finger that wobbles at a line still taps.
const MARGIN: f64 = 0.15;

/// A cell that a drag has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    pub cell: Cell,
    /// Whether it joins the cells that are selected, as every one but a drag's first does.
    pub adds: bool,
}

#[derive(Clone, Copy, Default)]
struct Press {
    is_finger: bool,
    /// The cell that it was last in, while the pointer is down.
    cell: Option<Cell>,
    has_dragged: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Pointer(StoredValue<Press>);

impl Pointer {
    pub fn press(self, event: &PointerEvent) {
        let cell = cell_of(event).filter(|_| event.is_primary() && event.button() == 0);
        self.0.set_value(Press {
            is_finger: event.pointer_type() == "touch",
            cell,
            has_dragged: false,
        });
    }

    /// The cells that a move adds: the first as well, when it is the first to leave that cell.
    pub fn drag(self, event: &PointerEvent, grid: &Element) -> Vec<Drag> {
        let press = self.0.get_value();
        let Some(from) = press.cell.filter(|_| event.buttons() & 1 == 1) else { return Vec::new() };
        let inner = |at: f64| {
            (at % 1.0 > MARGIN && at % 1.0 < 1.0 - MARGIN && at < 9.0).then_some(at as usize)
        };
        let [across, down] = dom::shares(event, grid).map(|share| inner(share * 9.0));
        let cell = down.zip(across).map(|(row, column)| Cell::at(row, column));
        let Some(cell) = cell.filter(|&cell| cell != from) else { return Vec::new() };
        self.0.set_value(Press { cell: Some(cell), has_dragged: true, ..press });
        let start = (!press.has_dragged).then(|| Drag { cell: from, adds: adds(event) });
        start.into_iter().chain([Drag { cell, adds: true }]).collect()
    }

    /// A click that ends a drag is none.
    pub fn tap(self, event: &MouseEvent) -> Option<Tap> {
        let press = self.0.try_update_value(std::mem::take)?;
        let has_place = event.detail() > 0;
        let cell = cell_of(event).filter(|_| !(has_place && press.has_dragged))?;
        let thirds =
            dom::shares(event, &event_target(event)).map(|share| ((share * 3.0) as usize).min(2));
        let digit = has_place.then(|| Digit::from_index(thirds[1] * 3 + thirds[0]));
        Some(Tap { cell, digit, is_finger: press.is_finger, adds: adds(event) })
    }
}

pub fn cell_of(event: &web_sys::Event) -> Option<Cell> {
    event_target::<Element>(event).id().parse().ok()
}

fn adds(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}
