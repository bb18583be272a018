use std::rc::Rc;

use ninefold_protocol::Request;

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
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, Denied>;
    fn write(&self, area: Area, key: &str, text: &str) -> Result<(), Denied>;
    fn set_address(&self, change: AddressChange, fragment: &str);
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

/// Each leaves the fragment with the entry of the browser's history, which marks it as our own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressChange {
    Push,
    Replace,
    /// The address bar stays as it is.
    RecordOnly,
}
