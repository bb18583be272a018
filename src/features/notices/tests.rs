use super::state::{Action, Notices};
use crate::{
    model::Event,
    testing::{SINGLES, Tab},
};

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

#[test]
fn a_dismissed_warning_of_full_storage_returns_with_the_next_game() {
    let tab = Tab::open();
    let warns = |tab: &Tab| tab.read(Notices::warns_of_full_storage);
    tab.storage().quota = Some(0);
    assert!(warns(tab.write("r1c3=4")));
    assert!(!warns(tab.send::<Notices>(Action::HideFullStorage(true)).write("r1c4=3")));
    assert!(warns(tab.load(SINGLES)));
}
