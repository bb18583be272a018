use ninefold_comparison::remarks;
use ninefold_protocol::Request;
use ninefold_step::EXAMPLE;

use super::state::{Action, Comparer};
use crate::{
    route::{LabPart, Sample},
    testing::{SINGLES, Tab},
};

fn lab(puzzles: &[&str]) -> Tab {
    let puzzles = Vec::from_iter(puzzles.iter().map(|cells| format!("{cells:.<81}"))).join(",");
    let tab = Tab::open_at(&format!("#lab=compare&puzzles={puzzles}&budget=1000"));
    // Each puzzle then seems slow enough to be reported by itself.
    tab.browser.millis_per_reading.set(50.0);
    tab
}

/// A comparison on two puzzles, which has reported the first and is still running.
fn comparing() -> Tab {
    let tab = lab(&[SINGLES, EXAMPLE]);
    tab.feature::<Comparer>().send(Action::Compare);
    tab.browser.advance(&tab.browser.jobs()[0]);
    tab
}

fn tally(tab: &Tab) -> String {
    tab.read(|comparer: &Comparer, _| comparer.tally().unwrap())
}

fn exported(tab: &Tab) -> String {
    tab.send::<Comparer>(Action::ExportCsv).browser.downloads.take().remove(0).1
}

#[test]
fn a_comparison_runs_every_method_and_exports_them() {
    let tab = comparing();
    assert_eq!(tally(&tab), "Measured 1 of 2 puzzles.");
    assert_eq!(tally(tab.wait()), "Compared on 2 of 2 puzzles.");
    let csv = exported(&tab);
    assert_eq!([SINGLES, EXAMPLE].map(|puzzle| csv.matches(puzzle).count()), [8, 8]);
    assert!(csv.contains(",hard,plain,1000,"), "the link's budget holds");
}

#[test]
fn cancelling_leaving_or_reloading_keeps_what_was_measured() {
    let stopped = "Stopped after 1 of 2 puzzles.";
    assert_eq!(tally(comparing().send::<Comparer>(Action::Cancel)), stopped);
    assert_eq!(tally(comparing().press("escape")), stopped);
    assert_eq!(tally(&comparing().reload()), stopped);
    let tab = comparing();
    assert_eq!(exported(&tab.wait().reload()), exported(&tab));
}

#[test]
fn a_result_that_cannot_be_kept_says_so() {
    let tab = comparing();
    tab.browser.own.borrow_mut().quota = Some(0);
    assert!(tab.wait().read(|comparer: &Comparer, _| comparer.is_unsaved()));
}

#[test]
fn watching_a_puzzle_of_the_results_does_not_cancel_the_comparison() {
    let tab = comparing();
    tab.feature::<Comparer>().send(Action::Watch(0));
    let requests =
        Vec::from_iter(tab.browser.jobs().iter().map(|job| job.borrow().request.clone()));
    let [Request::Compare(_), Request::Watch(watch)] = &requests[..] else { panic!("two jobs") };
    assert_eq!(watch.puzzle.to_string(), SINGLES);
    assert_eq!(tally(tab.wait()), "Compared on 2 of 2 puzzles.");
    assert_eq!(tab.travel(-1).model(|model| model.lab_part()), Some(LabPart::Compare));
}

#[test]
fn no_puzzle_is_dropped_without_a_word() {
    let tab = lab(&[SINGLES, "44", "1234567..........9", SINGLES]);
    assert_eq!(tally(tab.send::<Comparer>(Action::Compare)), "Compared on 4 of 4 puzzles.");
    let said = tab.read(|it: &Comparer, _| remarks(&it.results().unwrap().measurements)).join(" ");
    for words in ["1 puzzle with no solution", "1 puzzle with a digit twice", "is a copy"] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn puzzles_too_many_for_a_link_survive_a_reload_and_a_turn_to_others() {
    let tab = lab(&[SINGLES; 60]);
    let tab = tab.send::<Comparer>(Action::SetSample(Sample::Watched)).reload();
    tab.browser.millis_per_reading.set(5.0);
    assert_eq!(exported(tab.send::<Comparer>(Action::Compare)).matches(EXAMPLE).count(), 8);
    let tab = tab.send::<Comparer>(Action::SetSample(Sample::Own)).reload();
    assert_eq!(
        tab.model(|it| (it.experiment().sample, it.experiment().own.len())),
        (Sample::Own, 60)
    );
}

#[test]
fn results_say_when_they_are_not_for_the_set_up_on_show() {
    let is_outdated = |tab: &Tab| tab.read(Comparer::is_outdated);
    let tab = comparing();
    assert!(!is_outdated(&tab) && !is_outdated(&tab.wait().reload()));
    assert!(is_outdated(tab.send::<Comparer>(Action::SetBudget(10))));
    assert!(!is_outdated(tab.send::<Comparer>(Action::SetBudget(1000))));
    assert!(is_outdated(
        tab.visit(&format!("#lab=compare&puzzles={SINGLES},{SINGLES}&budget=1000"))
    ));
}
