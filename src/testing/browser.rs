//! A stand-in for the browser. Nothing happens in it until a test lets it.

use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, VecDeque},
    rc::{Rc, Weak},
};

use ninefold_protocol::Request;
use ninefold_worker::{Bank, serve};

use crate::{
    model::Visit,
    store::{AddressChange, Area, Denied, Host, Respond, Task},
};

type Shared<T> = Rc<RefCell<T>>;
type Callback = Box<dyn FnOnce()>;
type Fetch = Box<dyn FnOnce(Option<String>)>;

#[derive(Default)]
pub struct Storage {
    pub items: HashMap<String, String>,
    pub is_full: bool,
    pub is_denied: bool,
}

/// The entries of a tab's history, and the one that it is at.
#[derive(Default)]
pub struct History {
    pub entries: Vec<Visit>,
    pub at: usize,
}

pub struct Job {
    pub request: Request,
    pub respond: Respond,
    /// Worked out when the first is wanted.
    responses: Option<VecDeque<Vec<u8>>>,
}

/// What outlives a reload is shared. Jobs and timers belong to their tasks, and end with them.
#[derive(Default)]
pub struct FakeBrowser {
    pub local: Shared<Storage>,
    pub own: Shared<Storage>,
    pub history: Shared<History>,
    jobs: RefCell<Vec<Weak<RefCell<Job>>>>,
    timers: RefCell<Vec<Weak<Cell<Option<Callback>>>>>,
    pub fetches: RefCell<Vec<Fetch>>,
    /// Each file's name and text.
    pub downloads: RefCell<Vec<(String, String)>>,
    pub has_updated: Cell<bool>,
    /// How far a worker's clock moves each time it is read.
    pub millis_per_reading: Cell<f64>,
}

impl FakeBrowser {
    /// Those that are neither cancelled nor finished, oldest first.
    pub fn jobs(&self) -> Vec<Shared<Job>> {
        let is_running =
            |job: &Shared<Job>| job.borrow().responses.as_ref().is_none_or(|left| !left.is_empty());
        self.jobs.borrow().iter().filter_map(Weak::upgrade).filter(is_running).collect()
    }

    /// Delivers a job's next response.
    pub fn advance(&self, job: &RefCell<Job>) {
        let mut job = job.borrow_mut();
        let responses = job.responses.take().unwrap_or_else(|| self.work(&job.request));
        let response = job.responses.insert(responses).pop_front();
        let respond = job.respond.clone();
        drop(job);
        respond(response.as_deref());
    }

    /// Ends a job with a response of the test's own, or with the death of its worker.
    pub fn finish(&self, job: &RefCell<Job>, response: Option<&[u8]>) {
        job.borrow_mut().responses = Some(VecDeque::new());
        let respond = job.borrow().respond.clone();
        respond(response);
    }

    pub fn fire_timers(&self) {
        let due = self.timers.take().into_iter().filter_map(|timer| timer.upgrade()?.take());
        due.for_each(|callback| callback());
    }

    fn work(&self, request: &Request) -> VecDeque<Vec<u8>> {
        let now = Cell::new(0.0);
        let clock = || now.replace(now.get() + self.millis_per_reading.get());
        let mut responses = VecDeque::new();
        serve(request, Bank::BUILT_IN, &clock, &mut |response| responses.push_back(response));
        responses
    }

    fn storage(&self, area: Area) -> Result<&RefCell<Storage>, Denied> {
        let storage = if area == Area::Shared { &self.local } else { &self.own };
        if storage.borrow().is_denied { Err(Denied) } else { Ok(storage) }
    }
}

impl Host for FakeBrowser {
    fn ask(&self, request: Request, respond: Respond) -> Task {
        let job = Rc::new(RefCell::new(Job { request, respond, responses: None }));
        self.jobs.borrow_mut().push(Rc::downgrade(&job));
        Task::cancelled_by(|| drop(job))
    }

    fn after(&self, _: u32, then: Callback) -> Task {
        let timer = Rc::new(Cell::new(Some(then)));
        self.timers.borrow_mut().push(Rc::downgrade(&timer));
        Task::cancelled_by(|| drop(timer))
    }

    fn fetch(&self, _: &'static str, then: Fetch) {
        self.fetches.borrow_mut().push(then);
    }

    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        Ok(self.storage(area)?.borrow().items.get(key).cloned())
    }

    fn write(&self, area: Area, key: &str, text: &str) -> Result<(), Denied> {
        let mut storage = self.storage(area)?.borrow_mut();
        if storage.is_full {
            return Err(Denied);
        }
        storage.items.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn set_address(&self, change: AddressChange, fragment: &str) {
        let history = &mut *self.history.borrow_mut();
        if change == AddressChange::Push {
            history.push(Visit::default());
        }
        let entry = &mut history.entries[history.at];
        entry.recorded = Some(fragment.to_owned());
        if change != AddressChange::RecordOnly {
            entry.fragment = Some(fragment.to_owned());
        }
    }

    fn download(&self, name: &str, text: &str) {
        self.downloads.borrow_mut().push((name.to_owned(), text.to_owned()));
    }

    fn update_app(&self) {
        self.has_updated.set(true);
    }
}

impl History {
    pub fn push(&mut self, visit: Visit) {
        self.entries.truncate(self.at + 1);
        self.entries.push(visit);
        self.at = self.entries.len() - 1;
    }

    pub fn current(&self) -> Visit {
        self.entries[self.at].clone()
    }
}
