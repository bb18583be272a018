//! Runs the features. It routes actions, events and keys to them, and hands their commands to the
//! platform. It knows none of them by name.

mod command;
mod dispatch;
mod feature;
mod platform;

pub use command::{Command, Failure};
pub use dispatch::{Handle, Store, use_feature, use_store};
pub use feature::Feature;
pub use platform::{AddressChange, Area, Denied, Platform, Respond, Task};
