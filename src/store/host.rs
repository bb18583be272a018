use std::rc::Rc;

use ninefold_protocol::Request;

use crate::model::Timestamp;

/// Gets each encoded response to a job, or nothing if the worker dies.
pub type Respond = Rc<dyn Fn(Option<&[u8]>)>;

/// The world outside: the browser, or a stand-in for it in the tests.
///
/// Callbacks come later, never during the call that was given them.
pub trait Host {
    fn ask(&self, request: Request, respond: Respond) -> Task;
    fn after(&self, millis: u32, then: Box<dyn FnOnce()>) -> Task;
    /// Fetches a file of this build.
    fn fetch(&self, file: &'static str, then: Box<dyn FnOnce(Option<String>)>);
    fn now(&self) -> Timestamp;
    fn random(&self) -> u32;
    fn keys(&self, area: Area) -> Result<Vec<String>, Denied>;
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Denied>;
    /// With no text, it removes the key.
    fn write(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied>;
    fn persist(&self);
    fn set_address(&self, address: &Address);
    fn travel(&self, entries: i32);
    fn download(&self, name: &str, text: &str);
    /// Lets a waiting version take over, which reloads the page.
    fn update_app(&self);
}

/// Work under way. Dropping it cancels the work, so no late answer can arrive.
pub struct Task(Option<Box<dyn FnOnce()>>);

impl Task {
    pub fn cancelled_by(cancel: impl FnOnce() + 'static) -> Self {
        Self(Some(Box::new(cancel)))
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        if let Some(cancel) = self.0.take() {
            cancel();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// localStorage, which every tab shares.
    Shared,
    /// sessionStorage, which outlives only a reload.
    Tab,
}

/// The browser forbids the storage, or it is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Denied;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub change: AddressChange,
    pub fragment: String,
    /// It stays with the entry of the browser's history, and marks it as our own.
    pub record: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressChange {
    Push,
    Replace,
    /// The address bar stays as it is.
    RecordOnly,
}
