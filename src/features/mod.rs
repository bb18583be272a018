//! A folder for each feature. No feature imports another: they meet in `model`, and on the pages.

pub mod chain;
pub mod compare;
pub mod editor;
pub mod filters;
pub mod games;
pub mod hints;
pub mod import;
pub mod lessons;
pub mod navigation;
pub mod notices;
pub mod own_path;
pub mod pick;
pub mod playback;
pub mod practice;
pub mod print;
pub mod progress;
pub mod review;
pub mod saving;
pub mod scan;
pub mod settings;
pub mod share;
pub mod shortcuts;
pub mod solve;
pub mod timer;
pub mod watch;
pub mod what_if;

use crate::store::Store;

/// Features hear events, and are offered keys, in this order.
pub fn install(store: Store) {
    // The saved game must be on the board before a link in the address is followed.
    store.install::<saving::Saving>();
    // Escape closes a node of the Lab's tree before it leaves the page.
    store.install::<watch::Watcher>();
    store.install::<navigation::Navigation>();
    store.install::<notices::Notices>();
    store.install::<shortcuts::Shortcuts>();
    store.install::<editor::Editor>();
    store.install::<filters::Filters>();
    store.install::<chain::ChainChecker>();
    store.install::<what_if::WhatIf>();
    store.install::<own_path::OwnPath>();
    store.install::<review::Reviewer>();
    store.install::<timer::Timer>();
    store.install::<import::Import>();
    store.install::<pick::Picker>();
    store.install::<playback::Stepper>();
    store.install::<hints::Hints>();
    store.install::<solve::Solver>();
    store.install::<lessons::Lessons>();
    store.install::<practice::Practice>();
    store.install::<progress::ProgressMap>();
    store.install::<games::MyPuzzles>();
    store.install::<settings::SettingsEditor>();
    store.install::<share::Share>();
    store.install::<print::Print>();
    store.install::<scan::Scanner>();
    store.install::<compare::Comparer>();
}
