//! Offline support, and the offer of a new version.

use std::cell::Cell;

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::listen;
use crate::{state::Report, store::Store};

/// Absent in dev builds, and on pages that are not served securely.
fn service_workers() -> Option<ServiceWorkerContainer> {
    super::build()?;
    Some(window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

pub fn connect(store: Store) {
    let Some(container) = service_workers() else { return };

    // The first service worker takes over the build that is already running. Any later one
    // brings another build, and every tab must move to it.
    let had_controller = Cell::new(container.controller().is_some());
    let on_takeover = move |_| {
        if had_controller.replace(true) {
            let _ = window().location().reload();
        }
    };
    listen(&container, "controllerchange", Box::new(on_takeover));

    spawn_local(async move {
        if let Ok(registration) = container.register("service-worker.js").await
            && let Ok(registration) = registration.dyn_into()
        {
            watch(store, registration);
        }
    });
}

fn watch(store: Store, registration: ServiceWorkerRegistration) {
    let offer_if_ready = {
        let registration = registration.clone();
        move || {
            let ready = registration.waiting().is_some() && registration.active().is_some();
            store.report(Report::UpdateReady(ready));
        }
    };
    let follow_download = {
        let registration = registration.clone();
        move || {
            offer_if_ready();
            if let Some(download) = registration.installing() {
                let offer_if_ready = offer_if_ready.clone();
                listen(&download, "statechange", Box::new(move |_| offer_if_ready()));
            }
        }
    };
    follow_download();
    listen(&registration, "updatefound", Box::new(move |_| follow_download()));

    // An installed app can stay open for weeks, so look again whenever it comes to the front.
    let look_again = move |_| {
        if let Some(Ok(check)) = (!document().hidden()).then(|| registration.update()) {
            spawn_local(async { _ = check.await });
        }
    };
    listen(&document(), "visibilitychange", Box::new(look_again));
}

/// Lets the waiting version take over, which reloads the page.
pub fn accept() {
    spawn_local(async {
        if let Some(container) = service_workers()
            && let Ok(registration) = container.get_registration().await
            && let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>()
            && let Some(waiting) = registration.waiting()
        {
            let _ = waiting.post_message(&"activate".into());
        }
    });
}
