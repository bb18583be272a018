use ninefold_step::catalogue;

use super::state::{Action, Lessons};
use crate::{
    model::Place,
    route::Route,
    testing::{SINGLES, Tab, said},
};

fn words(tab: &Tab) -> String {
    said(tab.read(Lessons::caption))
}

fn go(tab: &Tab, route: Route) -> &Tab {
    tab.send::<Lessons>(Action::Go(route))
}

#[test]
fn every_lesson_has_its_four_pages_and_keeps_the_users_place() {
    let tab = Tab::open();
    tab.press("s").go_to_step(7);
    go(&tab, Route::Lesson("notation".into()));
    for _ in catalogue::ALL {
        let lesson = tab.press("n").model(|it| it.route().lesson_id().unwrap().to_owned());
        let technique = catalogue::by_id(&lesson).unwrap();
        assert_eq!(tab.read(Lessons::caption).title.unwrap(), technique.name);
        let diagram = tab.read(Lessons::scene);
        assert!(!diagram.effects.is_empty() && tab.playback().is_none());
        assert_eq!(tab.press("n").playback().unwrap().step().unwrap().technique, technique.id);
        assert!(words(tab.press("n")).contains("near miss") && tab.playback().is_none());
        assert!(tab.read(Lessons::scene).effects.is_empty());
        assert_eq!(tab.press("n").read(Lessons::scene), diagram);
    }
    assert_eq!(tab.press("escape").place(), Some(Place::Step(7)));
}

#[test]
fn a_page_turned_before_the_example_arrives_stays_as_it_is() {
    let tab = Tab::open();
    go(&tab, Route::Lesson("rules".into()));
    tab.feature::<Lessons>().send(Action::Go(Route::Lesson("x-wing".into())));
    tab.press_without_waiting("n", false);
    assert!(words(tab.press("n")).contains("near miss") && tab.playback().is_none());
    assert!(tab.press("b").playback().is_some());
}

#[test]
fn the_opening_lessons_have_a_board_and_an_unknown_one_says_so() {
    let tab = Tab::open();
    for id in ["rules", "notation"] {
        assert!(!go(&tab, Route::Lesson(id.into())).read(Lessons::scene).shapes.is_empty());
    }
    assert!(words(tab.visit("#learn=nothing")).starts_with("No such lesson"));
}

#[test]
fn a_failed_download_is_reported_and_tried_again() {
    let tab = Tab::open();
    tab.feature::<Lessons>().send(Action::Go(Route::Lesson("rules".into())));
    tab.browser.fetches.take().remove(0)(None);
    assert!(tab.problem().contains("could not be fetched"));
    assert!(tab.browser.fetches.borrow().is_empty());
    assert!(words(go(&tab, Route::Lesson("rules".into()))).starts_with("The rules"));
    assert_eq!(tab.problem(), "");
}

#[test]
fn a_solve_goes_on_behind_a_lesson() {
    let tab = Tab::open();
    tab.press_without_waiting("s", false);
    tab.visit("#learn=x-wing");
    tab.press_without_waiting("escape", false);
    assert_eq!(tab.place(), Some(Place::End));
}

#[test]
fn a_puzzle_that_arrives_ends_the_lesson() {
    let tab = Tab::open();
    assert_eq!(
        tab.visit("#learn=x-wing").load(SINGLES).model(|it| it.route().clone()),
        Route::Solver
    );
}
