use ninefold_step::EXAMPLE;

use super::state::{Action, Navigation};
use crate::{
    model::{Dialog, Panel, Place},
    route::Route,
    testing::{SINGLES, Tab, released},
};

fn route(tab: &Tab) -> Route {
    tab.model(|model| model.route().clone())
}

fn top_panel(tab: &Tab) -> Option<Panel> {
    tab.model(|model| model.top_panel())
}

fn fragments(tab: &Tab) -> Vec<String> {
    let history = tab.browser.history.borrow();
    history.entries.iter().map(|entry| entry.fragment.clone().unwrap_or_default()).collect()
}

#[test]
fn a_link_of_version_1_opens_whole() {
    for tab in
        [&Tab::open().new_tab(released::LINK.trim()), Tab::open().visit(released::LINK.trim())]
    {
        released::assert_is_whole(&tab.game());
        assert_eq!(tab.place(), Some(Place::Step(2)));
    }
}

#[test]
fn pages_and_games_get_entries_and_moves_do_not() {
    let tab = Tab::open();
    assert_eq!(fragments(&tab), [""]);
    let played = tab.load(SINGLES).write("r1c3=4 r1c4=6").game().link().to_string();
    tab.send::<Navigation>(Action::Go(Route::Lab)).send::<Navigation>(Action::Go(Route::Lab));
    tab.press("escape");
    let lab = format!("#lab=watch&p={}&methods=plain,mrv", SINGLES.replace('.', "0"));
    assert_eq!(fragments(&tab), ["", &played, &lab, &played]);
}

#[test]
fn back_and_forward_make_no_entries() {
    let tab = Tab::open();
    tab.load(SINGLES).send::<Navigation>(Action::Go(Route::Map));
    assert_eq!(route(tab.travel(-1)), Route::Solver);
    assert_eq!(tab.travel(-1).line(), EXAMPLE);
    assert_eq!(route(tab.travel(2)), Route::Map);
    assert_eq!(fragments(&tab).len(), 3);
}

#[test]
fn back_closes_the_top_panel_and_changes_nothing_behind_it() {
    let tab = Tab::open();
    let played = tab.load(SINGLES).write("r1c3=4").game();
    tab.press("s").show(Some(Dialog::Menu)).show(Some(Dialog::Settings));
    assert_eq!(top_panel(tab.travel(-1)), Some(Panel::Activity));
    assert_eq!((top_panel(tab.travel(-1)), tab.game()), (None, played));
    assert_eq!(tab.travel(-1).line(), EXAMPLE);
}

#[test]
fn panels_that_were_closed_cost_no_press_of_back_or_forward() {
    let tab = Tab::open();
    tab.load(SINGLES).press("h,h,h,h,s");
    (0..2).for_each(|_| _ = tab.show(Some(Dialog::Share)).show(None));
    let played = tab.press("escape").write("r1c3=4").game();
    tab.send::<Navigation>(Action::Go(Route::Lab));
    assert_eq!((route(tab.travel(-1)), tab.game()), (Route::Solver, played));
    assert_eq!(tab.travel(-1).line(), EXAMPLE);
    assert_eq!((tab.travel(1).game(), top_panel(&tab)), (played, None));
    assert_eq!(route(tab.travel(1)), Route::Lab);
}

#[test]
fn back_from_a_lesson_finds_the_steps_still_open_even_after_a_reload() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.press("s").go_to_step(3).send::<Navigation>(Action::Go(Route::Map));
    let tab = tab.reload();
    assert_eq!(tab.travel(-1).place(), Some(Place::Step(3)));
    assert_eq!((tab.travel(-1).place(), tab.line().as_str()), (None, SINGLES));
}

#[test]
fn back_and_forward_tell_two_games_of_one_puzzle_apart() {
    let tab = Tab::with_puzzle(SINGLES);
    let first = tab.write("r1c3=4").game();
    let second = tab.load(SINGLES).game();
    assert_eq!([tab.travel(-1).game(), tab.travel(1).game()], [first, second]);
}

#[test]
fn back_returns_to_a_puzzle_as_it_was_last_played() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.write("r1c3=4").visit("#lab").press("escape");
    let latest = tab.write("r1c4=6").line();
    assert_eq!(tab.travel(-2).line(), latest);
    assert_eq!(tab.load(EXAMPLE).travel(-1).line(), latest);
}

#[test]
fn a_link_to_the_bare_puzzle_starts_it_afresh_and_keeps_the_work() {
    let tab = Tab::with_puzzle(SINGLES);
    let played = tab.write("r1c3=4").game();
    assert_eq!(tab.visit(&format!("#p={SINGLES}")).line(), SINGLES);
    assert!(tab.played().contains(&played));
}

#[test]
fn a_reload_stays_on_its_page() {
    for fragment in ["#lab", "#learn=x-wing", "#practice=pointing"] {
        assert_eq!(route(&Tab::open().visit(fragment).reload()).to_string(), fragment);
    }
}

#[test]
fn a_damaged_link_is_named_and_leaves_the_board() {
    let tab = Tab::with_puzzle(&SINGLES[1..]);
    assert_eq!(tab.line(), EXAMPLE);
    assert!(tab.problem().contains("80 cells") && tab.problem().ends_with("board is unchanged."));
}

#[test]
fn a_link_to_the_puzzle_on_the_board_is_for_playing_it() {
    assert_eq!(Tab::with_puzzle(EXAMPLE).write("r1c3=4").game().givens().to_string(), EXAMPLE);
}
