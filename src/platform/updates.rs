//! Offline support, and new versions. `public/service-worker.js` is the other end.

use gloo_events::EventListener;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::build;

/// Absent in dev builds, and on pages that are not served securely.
pub(super) fn service_workers() -> Option<ServiceWorkerContainer> {
    build::name()?;
    Some(window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

/// Registers the service worker, and reports whether a new version is ready to take over.
pub fn listen(report: impl Fn(bool) + Copy + 'static) {
    let Some(container) = service_workers() else { return };

    // The first service worker takes over the build that is already running. Any later one
    // brings another build, and every tab must move to it.
    let mut had_controller = container.controller().is_some();
    let on_takeover = move |_: &_| {
        if std::mem::replace(&mut had_controller, true) {
            _ = window().location().reload();
        }
    };
    EventListener::new(&container, "controllerchange", on_takeover).forget();

    spawn_local(async move {
        if let Ok(registration) = container.register("service-worker.js").await
            && let Ok(registration) = registration.dyn_into()
        {
            watch(registration, report);
        }
    });
}

fn watch(registration: ServiceWorkerRegistration, report: impl Fn(bool) + Copy + 'static) {
    let report_readiness = {
        let registration = registration.clone();
        move || report(registration.waiting().is_some() && registration.active().is_some())
    };
    let follow_download = {
        let registration = registration.clone();
        move || {
            report_readiness();
            if let Some(download) = registration.installing() {
                let report_readiness = report_readiness.clone();
                EventListener::new(&download, "statechange", move |_| report_readiness()).forget();
            }
        }
    };
    follow_download();
    EventListener::new(&registration, "updatefound", move |_| follow_download()).forget();

    // An installed app can stay open for weeks, so look again whenever it comes to the front.
    let look_again = move |_: &_| {
        if let Some(Ok(check)) = (!document().hidden()).then(|| registration.update()) {
            spawn_local(async { _ = check.await });
        }
    };
    EventListener::new(&document(), "visibilitychange", look_again).forget();
}

/// Lets the waiting version take over, which reloads the page.
pub fn accept() {
    spawn_local(async {
        if let Some(container) = service_workers()
            && let Ok(registration) = container.get_registration().await
            && let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>()
            && let Some(waiting) = registration.waiting()
        {
            _ = waiting.post_message(&"activate".into());
        }
    });
}
