//! Runs the features. It routes actions, events and keys to them, and hands their commands to the
//! host. It knows none of them by name.

mod command;
mod dispatch;
mod feature;
mod host;
mod storage;

pub use command::{Command, Failure};
pub use dispatch::{Handle, Store, use_feature, use_store};
pub use feature::Feature;
pub use host::{Address, AddressChange, Area, Denied, Host, Respond, Task};
pub use storage::{Item, Keys, Written};
