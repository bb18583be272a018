//! The Web Workers. The scripts in `public/` that end in `-loader.js` are the other end.
//!
//! Each job has a worker to itself, so no feature waits for another. A job cannot be interrupted,
//! so cancelling it ends its worker. One idle solver is kept, since a new one takes time to start.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use ninefold_protocol::{Request, encode, is_last};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::{build, pictures};
use crate::store::{Respond, Task};

const SOLVER: &str = "worker-loader.js";
const SCANNER: &str = "scanner-loader.js";
const READER: &str = "reader-loader.js";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request)]
    fn when_lock_is_free(name: &str, then: &JsValue);
}

#[derive(Clone, Default)]
pub struct Workers(Rc<Pool>);

#[derive(Default)]
struct Pool {
    threads: RefCell<Vec<Thread>>,
    jobs_started: Cell<u32>,
    on_idle_failure: OnceCell<Box<dyn Fn()>>,
}

/// Dropping it ends the worker.
struct Thread {
    worker: Worker,
    script: &'static str,
    job: Option<Job>,
    _listeners: [EventListener; 2],
}

#[derive(Clone)]
struct Job {
    number: u32,
    respond: Respond,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Workers {
    /// Starts the first solver. One that fails is replaced when a job needs it, never in a loop.
    pub fn start(&self, on_idle_failure: impl Fn() + 'static) {
        _ = self.0.on_idle_failure.set(Box::new(on_idle_failure));
        self.keep_one_idle();
    }

    pub fn ask(&self, request: &Request, respond: Respond) -> Task {
        let number = self.0.jobs_started.replace(self.0.jobs_started.get().wrapping_add(1));
        if self.submit(request, Job { number, respond: respond.clone() }).is_none() {
            let failure = Timeout::new(0, move || respond(None));
            return Task::cancelled_by(|| drop(failure));
        }
        let workers = self.clone();
        Task::cancelled_by(move || {
            let has_job =
                |thread: &Thread| thread.job.as_ref().is_some_and(|job| job.number == number);
            if workers.take(has_job).is_some() {
                workers.keep_one_idle();
            }
        })
    }

    fn submit(&self, request: &Request, job: Job) -> Option<()> {
        let bytes = Uint8Array::from(&encode(request)[..]);
        let (mut thread, message): (_, JsValue) = match request {
            Request::Scan(_) => {
                (self.spawn(SCANNER)?, Array::of2(&bytes, &pictures::held()?.into()).into())
            }
            Request::ReadFile(_) => (self.spawn(READER)?, bytes.into()),
            _ => (self.take(Thread::is_idle).or_else(|| self.spawn(SOLVER))?, bytes.into()),
        };
        thread.worker.post_message(&message).ok()?;
        thread.job = Some(job);
        self.0.threads.borrow_mut().push(thread);
        Some(())
    }

    fn spawn(&self, script: &'static str) -> Option<Thread> {
        let worker = Worker::new(&build::path_of(script)).ok()?;
        let _listeners = ["message", "error"].map(|name| {
            let workers = self.clone();
            let sender = worker.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, name, options, move |event| {
                workers.hear(&sender, event);
            })
        });
        Some(Thread { worker, script, job: None, _listeners })
    }

    fn take(&self, is_wanted: impl Fn(&Thread) -> bool) -> Option<Thread> {
        let mut threads = self.0.threads.borrow_mut();
        let index = threads.iter().position(is_wanted)?;
        Some(threads.remove(index))
    }

    fn has_idle(&self) -> bool {
        self.0.threads.borrow().iter().any(Thread::is_idle)
    }

    fn keep_one_idle(&self) {
        if !self.has_idle() {
            self.0.threads.borrow_mut().extend(self.spawn(SOLVER));
        }
    }

    fn hear(&self, sender: &Worker, event: &Event) {
        // A worker's error is reported here, and need not reach the window as well.
        event.prevent_default();
        let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
        if let Some(lock) = data.as_string() {
            return self.await_death(sender.clone(), &lock);
        }
        let Some(mut thread) = self.take(|thread| thread.worker == *sender) else { return };
        let response = data.dyn_ref().map(Uint8Array::to_vec);
        let job = thread.job.clone();
        match &response {
            Some(response) if !is_last(response) => self.0.threads.borrow_mut().push(thread),
            Some(_) if thread.script == SOLVER && !self.has_idle() => {
                thread.job = None;
                self.0.threads.borrow_mut().push(thread);
            }
            // It has failed, or is not needed any more. Ending it gives its memory back.
            _ => drop(thread),
        }
        if let Some(job) = job {
            (job.respond)(response.as_deref());
        } else if let Some(report) = self.0.on_idle_failure.get() {
            report();
        }
    }

    /// No event says that the browser has killed a worker, but the lock that it held comes free.
    fn await_death(&self, worker: Worker, lock: &str) {
        let workers = self.clone();
        let on_death = move || {
            let job =
                workers.take(|thread| thread.worker == worker).and_then(|dead| dead.job.clone());
            if let Some(job) = job {
                (job.respond)(None);
            }
        };
        when_lock_is_free(lock, &Closure::once_into_js(on_death));
    }
}

impl Thread {
    fn is_idle(&self) -> bool {
        self.job.is_none()
    }
}
