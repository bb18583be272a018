//! A stand-in for the browser. Nothing happens in it until a test lets it.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, VecDeque},
    rc::{Rc, Weak},
};

use ninefold_protocol::{Request, respond};
use ninefold_worker::{Bank, serve};

use crate::{
    model::{Timestamp, Visit},
    store::{Address, AddressChange, Area, Denied, Host, Respond, Task},
};

type Shared<T> = Rc<RefCell<T>>;
type Callback = Box<dyn FnOnce()>;
type Fetch = Box<dyn FnOnce(Option<String>)>;

#[derive(Clone, Default)]
pub struct Storage {
    pub items: BTreeMap<String, String>,
    /// The most characters that it takes, keys included. It always lets its content shrink.
    pub quota: Option<usize>,
    /// After so many more writes, every write is lost, as if the tab had been killed.
    pub writes_left: Option<usize>,
    pub is_denied: bool,
    /// The key of each write.
    pub log: Vec<String>,
}

impl Storage {
    /// With this text under the key of format 1.
    pub fn holding(text: &str) -> Self {
        Self { items: [("ninefold".to_owned(), text.to_owned())].into(), ..Self::default() }
    }

    pub fn size(&self) -> usize {
        self.items.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> Result<(), Denied> {
        let size = |text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        let growth = size(text).saturating_sub(size(self.items.get(key).map(String::as_str)));
        if growth > 0 && self.quota.is_some_and(|quota| self.size() + growth > quota) {
            return Err(Denied);
        }
        if let Some(left) = &mut self.writes_left {
            *left = left.checked_sub(1).ok_or(Denied)?;
        }
        self.log.push(key.to_owned());
        match text {
            Some(text) => self.items.insert(key.to_owned(), text.to_owned()),
            None => self.items.remove(key),
        };
        Ok(())
    }
}

thread_local! {
    /// Each reading is a second later, and seeds each tab differently.
    static CLOCK: Cell<Timestamp> = const { Cell::new(1_000_000) };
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
    pub requests_to_persist: Cell<u32>,
    /// How far the app has asked to go in the history.
    pub journey: Cell<Option<i32>>,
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
        let send = &mut |response| responses.push_back(response);
        match request {
            Request::ReadFile(job) => {
                respond(job, send, |job, _| Ok(ninefold_files::list(&job.bytes)));
            }
            _ => serve(request, Bank::BUILT_IN, &clock, send),
        }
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

    fn now(&self) -> Timestamp {
        CLOCK.replace(CLOCK.get() + 1000)
    }

    fn random(&self) -> u32 {
        self.now() as u32
    }

    fn keys(&self, area: Area) -> Result<Vec<String>, Denied> {
        Ok(self.storage(area)?.borrow().items.keys().cloned().collect())
    }

    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        Ok(self.storage(area)?.borrow().items.get(key).cloned())
    }

    fn write(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied> {
        self.storage(area)?.borrow_mut().write(key, text)
    }

    fn persist(&self) {
        self.requests_to_persist.update(|count| count + 1);
    }

    fn set_address(&self, Address { change, fragment, record }: &Address) {
        let history = &mut *self.history.borrow_mut();
        if *change == AddressChange::Push {
            history.push(Visit::default());
        }
        let entry = &mut history.entries[history.at];
        entry.recorded = Some(record.clone());
        if *change != AddressChange::RecordOnly {
            entry.fragment = Some(fragment.clone());
        }
    }

    fn travel(&self, entries: i32) {
        self.journey.set(Some(entries));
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
