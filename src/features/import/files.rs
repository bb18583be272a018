//! The browser's ways of handing over files and text: the picker, pasting, dropping and sharing.

use leptos::{context::Provider, ev, html::Input, prelude::*, task::spawn_local};
use ninefold_formats::Listing;
use web_sys::{DataTransfer, File, FileList};

use super::{
    read::has_cells,
    state::{Action, Import},
};
use crate::{
    components::{Button, Icon},
    platform::{
        dom, files, pictures,
        share::{self, Share},
    },
    store::{Handle, use_feature},
};

/// The kinds of file for which a phone offers its camera too.
pub const PICTURES: &str = "image/*";
/// A longer paste is a whole puzzle, and replaces the box's text wherever the caret is.
const LONGEST_SCRAP: usize = 40;

#[derive(Clone, Copy)]
struct FileInput(NodeRef<Input>);

impl FileInput {
    fn show(self, kinds: &str) {
        if let Some(input) = self.0.get_untracked() {
            input.set_accept(kinds);
            input.click();
        }
    }
}

/// The hidden input that the [`OpenButton`] and [`PhotoButton`] inside it share.
#[component]
pub fn FilePicker(children: Children) -> impl IntoView {
    let import = use_feature::<Import>();
    let input = NodeRef::new();
    view! {
        <Provider value=FileInput(input)>{children()}</Provider>
        <input
            node_ref=input
            type="file"
            hidden
            on:change:target=move |event| {
                if let Some(file) = first(event.target().files()) {
                    open(import, file);
                }
                // Otherwise the same file could not be opened twice running.
                event.target().set_value("");
            }
        />
    }
}

#[component]
pub fn OpenButton(label: &'static str, #[prop(optional)] kinds: &'static str) -> impl IntoView {
    let input = expect_context::<FileInput>();
    view! { <Button label on_press=move || input.show(kinds) /> }
}

#[component]
pub fn PhotoButton() -> impl IntoView {
    let input = expect_context::<FileInput>();
    view! { <Button label="Photo" icon=Icon::Camera class="photo-button" on_press=move || input.show(PICTURES) /> }
}

/// Listens on the whole page, unless a dialog covers it.
#[component]
pub fn TakePastesAndDrops() -> impl IntoView {
    let import = use_feature::<Import>();
    let is_covered = move || import.with_untracked(|_, model| model.dialog().is_some());
    let paste = window_event_listener(ev::paste, move |event| {
        // While a chain is being built, only the Puzzle box takes a puzzle.
        let is_chain = import.with_untracked(|_, model| model.activity().chain().is_some())
            && !dom::is_within(&event, ".puzzle-box");
        let Some(data) = event.clipboard_data().filter(|_| !is_covered() && !is_chain) else {
            return;
        };
        let text = data.get_data("text").unwrap_or_default();
        // A spreadsheet copies a picture of its cells too, so the text comes first.
        match first(data.files()) {
            _ if text.len() > LONGEST_SCRAP || has_cells(&html(&data)) => import.send(taken(&data)),
            Some(file) if text.is_empty() => open(import, file),
            _ if text.is_empty() || dom::is_within(&event, "textarea") => return,
            _ => import.send(taken(&data)),
        }
        event.prevent_default();
    });
    let drag = window_event_listener(ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(ev::drop, move |event| {
        event.prevent_default();
        let Some(data) = event.data_transfer().filter(|_| !is_covered()) else { return };
        match (first(data.files()), data.get_data("text")) {
            (Some(file), _) => open(import, file),
            (None, Ok(text)) if !text.is_empty() => import.send(taken(&data)),
            _ => {}
        }
    });
    on_cleanup(|| [paste, drag, drop].into_iter().for_each(WindowListenerHandle::remove));
}

/// Opens what another app has shared with this one.
#[component]
pub fn TakeShare() -> impl IntoView {
    let import = use_feature::<Import>();
    spawn_local(async move {
        match share::take().await {
            Some(Share::File(file)) => open(import, file),
            Some(Share::Text(text)) => import.send(Action::Read(text)),
            None => {}
        }
    });
}

fn html(data: &DataTransfer) -> String {
    data.get_data("text/html").unwrap_or_default()
}

fn taken(data: &DataTransfer) -> Action {
    let text = data.get_data("text").unwrap_or_default();
    match html(data) {
        html if has_cells(&html) => Action::ReadCells { html, text },
        _ => Action::Read(text),
    }
}

fn first(files: Option<FileList>) -> Option<File> {
    files?.get(0)
}

fn open(import: Handle<Import>, file: File) {
    import.send(Action::AwaitFile);
    spawn_local(async move {
        import.send(match files::read(&file, Listing::MOST_BYTES).await {
            Some(bytes) if is_picture(&file, &bytes) => {
                Action::OpenPicture(pictures::hold(pictures::in_pixels(file).await))
            }
            Some(bytes) => Action::OpenFile { name: file.name(), bytes },
            None => Action::FileFailed { name: file.name() },
        });
    });
}

fn is_picture(file: &File, bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 2] = [b"\xFF\xD8\xFF", b"\x89PNG"];
    file.type_().starts_with("image/") || signatures.iter().any(|start| bytes.starts_with(start))
}
