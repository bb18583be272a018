//! The browser as the store's [`Host`].

use gloo_net::http::Request as HttpRequest;
use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*, task::spawn_local};
use ninefold_protocol::Request;
use web_sys::Storage;

use super::{address, build, files, focus, keyboard, updates, workers::Workers};
use crate::{
    model::Event,
    store::{AddressChange, Area, Denied, Host, Respond, Store, Task},
};

#[derive(Default)]
pub struct Browser {
    workers: Workers,
}

impl Browser {
    /// Starts to tell the store what happens, beginning with the page's own start.
    pub fn connect(&self, store: Store) {
        self.workers.start(move || store.announce(Event::WorkerFailed));
        store.announce(Event::Started(address::visit()));
        window_event_listener(ev::popstate, move |_| {
            store.announce(Event::AddressChanged(address::visit()));
        });
        window_event_listener(ev::storage, move |_| store.announce(Event::StorageChanged));
        keyboard::listen(move |press| store.press(press));
        updates::listen(move |is_ready| store.announce(Event::UpdateReady(is_ready)));
        focus::recover_after_clicks();
    }
}

impl Host for Browser {
    fn ask(&self, request: Request, respond: Respond) -> Task {
        self.workers.ask(&request, respond)
    }

    fn after(&self, millis: u32, then: Box<dyn FnOnce()>) -> Task {
        let timeout = Timeout::new(millis, then);
        Task::cancelled_by(|| drop(timeout))
    }

    /// Offline, the service worker has the file.
    fn fetch(&self, file: &'static str, then: Box<dyn FnOnce(Option<String>)>) {
        let text = async {
            let response = HttpRequest::get(&build::path_of(file)).send().await.ok()?;
            response.ok().then_some(response)?.text().await.ok()
        };
        spawn_local(async { then(text.await) });
    }

    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        storage(area)?.get_item(key).map_err(|_| Denied)
    }

    fn write(&self, area: Area, key: &str, text: &str) -> Result<(), Denied> {
        storage(area)?.set_item(key, text).map_err(|_| Denied)
    }

    fn set_address(&self, change: AddressChange, fragment: &str) {
        address::set(change, fragment);
    }

    fn download(&self, name: &str, text: &str) {
        files::download(name, text);
    }

    fn update_app(&self) {
        updates::accept();
    }
}

fn storage(area: Area) -> Result<Storage, Denied> {
    let storage = match area {
        Area::Shared => window().local_storage(),
        Area::Tab => window().session_storage(),
    };
    storage.ok().flatten().ok_or(Denied)
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}
