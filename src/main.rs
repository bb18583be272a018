//! The Ninefold page. `docs/architecture.md` says how its parts fit, and how to add a feature.

mod app;
mod components;
mod features;
mod model;
mod pages;
mod platform;
mod route;
mod store;
#[cfg(test)]
mod testing;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Smaller and quicker than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// From `public/start.js`.
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(reason: &str);
}

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::leptos_dom::logging::console_error(&panic.to_string());
        show_failure(
            "Ninefold has stopped because of a bug. Reload the page to go on from your last move.",
        );
    }));
    // The outline that `index.html` shows while this loads.
    if let Some(shell) = document().get_element_by_id("shell") {
        shell.remove();
    }
    mount_to_body(app::App);
}
