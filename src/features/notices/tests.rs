use super::state::{Action, Notices};
use crate::{model::Event, testing::Tab};

#[test]
fn an_update_is_offered_and_waits_for_the_user() {
    let tab = Tab::open();
    assert!(tab.announce(Event::UpdateReady(true)).read(|it: &Notices, _| it.offers_update()));
    assert!(!tab.browser.has_updated.get());
    assert!(tab.send::<Notices>(Action::AcceptUpdate).browser.has_updated.get());
}

#[test]
fn a_worker_that_cannot_be_loaded_is_reported_until_dismissed() {
    let tab = Tab::open();
    assert!(tab.announce(Event::WorkerFailed).problem().contains("could not be loaded"));
    assert_eq!(tab.send::<Notices>(Action::DismissProblem).problem(), "");
}
