//! Keeps the Web Worker doing what the state asks for. `public/worker-loader.js` is the other end.

use std::{cell::RefCell, rc::Rc};

use js_sys::Uint8Array;
use ninefold_worker::{Reply, decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::listen;
use crate::{state::Report, store::Store};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request)]
    fn when_lock_is_free(name: &str, then: &JsValue);
}

#[derive(Clone)]
struct Solver {
    store: Store,
    running: Rc<RefCell<Option<Running>>>,
}

struct Running {
    worker: Worker,
    is_busy: bool,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub fn connect(store: Store) {
    let solver = Solver { store, running: Rc::default() };
    let mut is_first = true;
    let on_request = move |_: &Option<u32>| {
        let request = store.peek(|state| state.request.as_ref().map(encode));
        // A solve cannot be interrupted, so a worker that is busy with an old one is replaced.
        let was_busy = solver.running.borrow_mut().take_if(|running| running.is_busy).is_some();
        // A worker that failed is restarted on demand, never in a loop.
        let is_wanted = std::mem::take(&mut is_first) || was_busy || request.is_some();
        if is_wanted && solver.submit(request.as_deref()).is_none() {
            solver.fail();
        }
    };
    store.watch(|state| state.request.as_ref().map(|request| request.revision), on_request);
}

impl Solver {
    /// Starts a worker if none is running, and gives it the request if there is one.
    fn submit(&self, request: Option<&[u8]>) -> Option<()> {
        let mut slot = self.running.borrow_mut();
        let running = match &mut *slot {
            Some(running) => running,
            empty => empty.insert(self.spawn()?),
        };
        if let Some(request) = request {
            running.worker.post_message(&Uint8Array::from(request)).ok()?;
            running.is_busy = true;
        }
        Some(())
    }

    fn spawn(&self) -> Option<Running> {
        let worker = Worker::new(&super::of_this_build("worker-loader.js")).ok()?;
        for name in ["message", "error"] {
            let solver = self.clone();
            listen(&worker, name, Box::new(move |event| solver.hear(&event)));
        }
        Some(Running { worker, is_busy: false })
    }

    fn hear(&self, event: &Event) {
        event.prevent_default();
        let mut slot = self.running.borrow_mut();
        let is_sender = |running: &&mut Running| event.target().as_ref() == Some(&running.worker);
        let Some(running) = slot.as_mut().filter(is_sender) else { return };
        let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
        if let Some(lock) = data.as_string() {
            return self.await_death(running.worker.clone(), &lock);
        }
        let reply = data.dyn_ref().and_then(|bytes: &Uint8Array| decode::<Reply>(&bytes.to_vec()));
        running.is_busy = reply.as_ref().is_some_and(|reply| !reply.news.is_last());
        drop(slot);
        match reply {
            Some(reply) => self.store.report(Report::Reply(reply)),
            None => self.fail(),
        }
    }

    /// No event says that the browser has killed a worker, but the lock that it held comes free.
    fn await_death(&self, worker: Worker, lock: &str) {
        let solver = self.clone();
        let on_death = move || {
            let dead = solver.running.borrow_mut().take_if(|running| running.worker == worker);
            if dead.is_some_and(|dead| dead.is_busy) {
                solver.fail();
            }
        };
        when_lock_is_free(lock, &Closure::once_into_js(on_death));
    }

    fn fail(&self) {
        self.running.take();
        self.store.report(Report::WorkerFailed);
    }
}
