//! Moving between pages and dialogs, and keeping the address in step so that Back and Forward work.

mod entry;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Navigation;
pub use view::{DialogButton, DialogHost, KeepFocus, LabButton, PageButton, RouteButton};
