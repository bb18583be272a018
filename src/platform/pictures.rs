//! The picture that is being scanned. The browser holds it, since it may be very large.

use std::cell::RefCell;

use gloo_file::{Blob, ObjectUrl};
use web_sys::File;

thread_local! {
    /// An address works until it is dropped, which is when the next takes its place here.
    static ORIGINAL: RefCell<Option<(File, ObjectUrl)>> = RefCell::default();
    static FLATTENED: RefCell<Option<ObjectUrl>> = RefCell::default();
}

/// Makes a file the one that the scanner reads, and returns its address in the page.
pub fn hold(file: File) -> String {
    let address = ObjectUrl::from(Blob::from(file.clone()));
    ORIGINAL.set(Some((file, address.clone())));
    address.to_string()
}

pub(super) fn held() -> Option<File> {
    ORIGINAL.with_borrow(|held| held.as_ref().map(|(file, _)| file.clone()))
}

/// An address for the flattened grid that the scanner sends back.
pub fn of_png(png: &[u8]) -> String {
    let address = ObjectUrl::from(Blob::new_with_options(png, Some("image/png")));
    FLATTENED.set(Some(address.clone()));
    address.to_string()
}
