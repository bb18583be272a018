//! Runs the scanner's worker for as long as a picture is being read. `public/scanner-loader.js` is
//! the other end.

use std::cell::RefCell;

use js_sys::{Array, Float32Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, File, MessageEvent, Url, Worker};

use super::listen;
use crate::{
    state::{Action, Corners, Reading, ScanAction, State},
    store::Store,
};

const FAILED: &str = "the picture reader stopped, or could not be loaded; please try again";

thread_local! {
    /// The latest picture, and the addresses that were made for it.
    static PICTURE: RefCell<(Option<File>, Vec<String>)> = RefCell::default();
}

struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

pub fn begin(store: Store, file: File) {
    let (_, outdated) = PICTURE.replace((Some(file.clone()), Vec::new()));
    outdated.iter().for_each(|address| _ = Url::revoke_object_url(address));
    store.send(Action::Scan(ScanAction::Begin(address_of(&file))));
}

fn address_of(blob: &JsValue) -> String {
    let address = Url::create_object_url_with_blob(blob.unchecked_ref()).unwrap_or_default();
    PICTURE.with_borrow_mut(|(_, addresses)| addresses.push(address.clone()));
    address
}

pub fn connect(store: Store) {
    let order = |state: &State| {
        state.scan.as_ref().and_then(|scan| Some((scan.photo.clone(), scan.order?)))
    };
    let mut running = None;
    store.watch(order, move |order| {
        // Ending the worker gives its memory back.
        running.take();
        if let Some((_, corners)) = *order {
            running = start(store, corners);
            if running.is_none() {
                store.send(Action::Scan(ScanAction::Refused(FAILED.to_owned())));
            }
        }
    });
}

fn start(store: Store, corners: Option<Corners>) -> Option<Running> {
    let worker = Worker::new(&super::of_this_build("scanner-loader.js")).ok()?;
    for name in ["message", "error"] {
        let hear = move |event: Event| {
            event.prevent_default();
            store.send(Action::Scan(
                result(&event).unwrap_or(ScanAction::Refused(FAILED.to_owned())),
            ));
        };
        listen(&worker, name, Box::new(hear));
    }
    let corners =
        Float32Array::from(corners.as_ref().map_or(&[][..], |corners| corners.as_flattened()));
    let file = PICTURE.with_borrow(|(file, _)| file.clone())?;
    worker.post_message(&Array::of2(&file, &corners)).ok()?;
    Some(Running(worker))
}

fn result(event: &Event) -> Option<ScanAction> {
    let data = event.dyn_ref::<MessageEvent>()?.data();
    let field = |name: &str| Reflect::get(&data, &name.into()).unwrap_or_default();
    if let Some(problem) = field("problem").as_string() {
        return Some(if field("isPicture").is_truthy() {
            ScanAction::Missed(problem)
        } else {
            ScanAction::Refused(problem)
        });
    }
    let reading = Reading {
        grid: field("cells").as_string()?.parse().ok()?,
        doubtful: field("doubtful").as_string()?.parse().ok()?,
        is_proper: field("isProper").as_bool(),
        flattened: address_of(&field("flattened")),
    };
    let corners = Float32Array::new(&field("corners")).to_vec();
    Some(ScanAction::Read(Box::new(reading), corners.as_chunks().0.try_into().ok()?))
}
