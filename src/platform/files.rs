//! Files in and out.

use leptos::{prelude::*, task::spawn_local};
use ninefold_worker::Collection;
use wasm_bindgen::JsCast;
use web_sys::{Blob, DragEvent, File, FileList, HtmlAnchorElement, HtmlElement, Url};

use super::listen;
use crate::{state::Action, store::Store};

/// Takes a file or text that is dropped anywhere on the page.
pub fn connect(store: Store) {
    listen(&window(), "dragover", Box::new(|event| event.prevent_default()));
    listen(&window(), "drop", Box::new(move |event| on_drop(store, event.unchecked_ref())));
}

fn on_drop(store: Store, event: &DragEvent) {
    event.prevent_default();
    let Some(data) = event.data_transfer() else { return };
    if !open(store, data.files()) {
        let text = data.get_data("text").ok().filter(|text| !text.is_empty());
        text.into_iter().for_each(|text| store.send(Action::Read(text)));
    }
}

/// Shows the browser's file chooser.
pub fn choose(kinds: &str) -> Option<()> {
    let picker = document().query_selector("input[type=file]").ok()??;
    picker.set_attribute("accept", kinds).ok()?;
    picker.unchecked_ref::<HtmlElement>().click();
    Some(())
}

/// Opens the first of the files, and returns whether there was one.
pub fn open(store: Store, files: Option<FileList>) -> bool {
    let Some(file) = files.and_then(|files| files.get(0)) else { return false };
    spawn_local(async move {
        store.send(match bytes_of(&file).await {
            Some(bytes) if is_picture(&file, &bytes) => return super::scanner::begin(store, file),
            Some(bytes) => Action::Open { name: file.name(), bytes },
            None => Action::Complain(format!("The browser could not read {}.", file.name())),
        });
    });
    true
}

fn is_picture(file: &File, bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 2] = [b"\xFF\xD8\xFF", b"\x89PNG"];
    file.type_().starts_with("image/") || signatures.iter().any(|start| bytes.starts_with(start))
}

/// Bytes, because `File.text()` takes every file for UTF-8.
async fn bytes_of(file: &File) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, Collection::MOST_BYTES as f64).ok()?;
    Some(js_sys::Uint8Array::new(&start.array_buffer().await.ok()?).to_vec())
}

pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    // The download may start after this returns.
    gloo_timers::callback::Timeout::new(60_000, move || _ = Url::revoke_object_url(&address))
        .forget();
    Some(())
}
