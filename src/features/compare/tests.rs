use ninefold_protocol::Request;

use super::state::{Action, Comparer, Sample};
use crate::testing::{SINGLES, Tab};

/// A comparison on the board's puzzle, which has reported once and is still running.
fn comparing() -> Tab {
    let tab = Tab::with_puzzle(SINGLES);
    tab.browser.millis_per_reading.set(5.0);
    tab.visit("#lab").send::<Comparer>(Action::SetSample(Sample::Own));
    tab.feature::<Comparer>().send(Action::Compare);
    tab.browser.advance(&tab.browser.jobs()[0]);
    tab
}

fn tally(tab: &Tab) -> String {
    tab.read(|comparer: &Comparer, _| comparer.tally().unwrap())
}

#[test]
fn a_comparison_runs_every_method_and_exports_them() {
    let tab = comparing();
    assert_eq!(tally(&tab), "Measured 0 of 1 puzzles.");
    assert_eq!(tally(tab.wait()), "Compared on 1 of 1 puzzles.");
    let (_, csv) = tab.send::<Comparer>(Action::ExportCsv).browser.downloads.take().remove(0);
    assert_eq!(csv.matches(SINGLES).count(), 6);
}

#[test]
fn cancelling_or_leaving_keeps_what_was_measured() {
    assert_eq!(
        tally(comparing().send::<Comparer>(Action::Cancel)),
        "Cancelled after 0 of 1 puzzles."
    );
    assert_eq!(tally(comparing().press("escape")), "Cancelled after 0 of 1 puzzles.");
}

#[test]
fn watching_a_search_does_not_cancel_a_comparison() {
    let tab = comparing();
    // Coming to the Lab again restarts its search.
    tab.store.announce(crate::model::Event::RouteChanged);
    let requests =
        Vec::from_iter(tab.browser.jobs().iter().map(|job| job.borrow().request.clone()));
    assert!(matches!(requests[..], [Request::Compare(_), Request::Watch(_)]));
    assert_eq!(tally(tab.wait()), "Compared on 1 of 1 puzzles.");
}
