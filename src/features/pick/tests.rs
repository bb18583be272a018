use ninefold_step::{EXAMPLE, FAMOUS, Level};

use super::state::{Action, Picker, Source};
use crate::testing::{SINGLES, Tab};

fn solved_level(tab: &Tab) -> Option<Level> {
    tab.playback()?.sequence().level()
}

#[test]
fn a_pick_has_the_chosen_level_and_is_not_solved() {
    let tab = Tab::open();
    tab.press("s").send::<Picker>(Action::SetSource(Source::Level(Level::Easy)));
    assert_eq!(tab.send::<Picker>(Action::Pick { seed: 7 }).playback(), None);
    assert_eq!(solved_level(tab.press("s")), Some(Level::Easy));
}

#[test]
fn a_famous_puzzle_comes_at_once() {
    let tab = Tab::open();
    tab.send::<Picker>(Action::SetSource(Source::Famous(&FAMOUS[1])));
    tab.feature::<Picker>().send(Action::Pick { seed: 7 });
    assert_eq!(tab.line(), FAMOUS[1].cells);
}

#[test]
fn solve_straight_after_a_pick_solves_the_picked_puzzle() {
    let tab = Tab::open();
    tab.feature::<Picker>().send(Action::Pick { seed: 7 });
    tab.press_without_waiting("s", false);
    assert_eq!(tab.browser.jobs().len(), 1, "the puzzle that is leaving is not solved");
    assert_ne!(tab.wait().line(), EXAMPLE);
    assert_eq!(solved_level(&tab), Some(Level::Medium));
}

#[test]
fn a_late_pick_does_not_replace_what_the_user_has_turned_to() {
    let turns: [fn(&Tab) -> &Tab; 4] = [
        |tab| tab.load(SINGLES),
        |tab| tab.press("a"),
        |tab| tab.press("escape"),
        |tab| tab.visit("#lab"),
    ];
    for turn in turns {
        let tab = Tab::open();
        tab.feature::<Picker>().send(Action::Pick { seed: 7 });
        assert_eq!(turn(&tab).game(), turn(&Tab::open()).game());
    }
}
