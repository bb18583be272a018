use ninefold_protocol::Frame;

use super::state::{Action, SPEEDS, Watcher};
use crate::testing::{SINGLES, Tab};

fn frames(tab: &Tab) -> Vec<Frame> {
    tab.read(|watcher: &Watcher, _| watcher.frames().to_vec())
}

fn after_a_pause(tab: &Tab) -> Vec<Frame> {
    tab.browser.fire_timers();
    frames(tab.wait())
}

#[test]
fn two_searches_race_a_move_at_a_time_and_to_the_end() {
    let tab = Tab::open();
    let first = frames(tab.visit("#lab").send::<Watcher>(Action::OneMove));
    assert!(first[0].words.contains("next empty cell") && first[1].words.contains("fewest digits"));
    tab.send::<Watcher>(Action::SetSpeed(SPEEDS[4])).send::<Watcher>(Action::TogglePlay);
    assert!(frames(&tab).iter().all(|frame| frame.grid.is_solved()));
    assert!(!tab.read(|watcher: &Watcher, _| watcher.is_playing()));
}

#[test]
fn play_goes_on_until_it_is_paused_or_the_lab_is_left() {
    for stop in [
        |tab: &Tab| _ = tab.send::<Watcher>(Action::TogglePlay),
        |tab: &Tab| _ = tab.press("escape"),
    ] {
        let tab = Tab::open();
        let first = frames(tab.visit("#lab").send::<Watcher>(Action::TogglePlay));
        let second = after_a_pause(&tab);
        assert_ne!(first, second);
        stop(&tab);
        assert_eq!(after_a_pause(&tab), second);
    }
}

#[test]
fn another_puzzle_or_method_starts_afresh() {
    let tab = Tab::open();
    tab.visit("#lab").send::<Watcher>(Action::OneMove).send::<Watcher>(Action::OneMove);
    let [only] = &frames(tab.send::<Watcher>(Action::SetRival(None)))[..] else {
        panic!("two sides")
    };
    assert_eq!(only.nodes, 0);
    assert_eq!(frames(tab.load(SINGLES))[0].grid.to_string(), SINGLES);
}
