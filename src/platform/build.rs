//! Which build the page belongs to.

use leptos::prelude::document;

/// `xtask` stamps it into a release build's page. Dev builds have none.
pub fn name() -> Option<String> {
    document().query_selector("meta[name=ninefold-build]").ok()??.get_attribute("content")
}

/// Files that are loaded later lie in a folder named after the build, so that a page never gets
/// those of another.
pub fn path_of(file: &str) -> String {
    format!("{}/{file}", name().as_deref().unwrap_or("."))
}
