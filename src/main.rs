//! The Ninefold page. `state` decides, `views` and `board` show, and `platform` talks to the
//! browser.

mod board;
mod html;
mod platform;
mod state;
mod store;
mod views;

use leptos::prelude::provide_context;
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
    html::mount(|| {
        provide_context(platform::start());
        views::app()
    });
}
