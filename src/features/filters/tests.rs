use ninefold_step::Shape;

use super::state::{caption, draw};
use crate::{
    model::Scene,
    testing::{AT_XY_WING, SINGLES, Tab, said},
};

fn scene(tab: &Tab) -> Scene {
    let mut scene = Scene::from(&tab.game());
    tab.model(|model| draw(model, &mut scene));
    scene
}

#[test]
fn a_digit_shows_its_places_and_its_strong_links_and_is_no_move() {
    let tab = Tab::at_workbench(SINGLES);
    let shown = scene(tab.press("f,8,g"));
    let Shape::Cells(places, _) = shown.shapes[0] else { panic!("{:?}", shown.shapes) };
    assert_eq!(places, tab.game().possible()["8".parse().unwrap()]);
    assert_eq!(format!("{:?}", shown.links), "[[r2c7=8, r2c9=8], [r1c9=8, r2c9=8]]");
    assert!(said(tab.model(caption).unwrap()).starts_with("Its strong links: row 2 and column 9."));
    assert!(!tab.model(|model| model.games.history().has_moves()));
    assert_eq!(scene(tab.press("8,g")), Scene::from(&tab.game()));
}

#[test]
fn two_mark_cells_are_those_that_show_two() {
    let tab = Tab::at_workbench(&format!("{SINGLES}&n=113213214"));
    assert_eq!(scene(tab.press("t")).two_mark_cells.to_string(), "r1c3");
}

#[test]
fn a_filter_outlasts_a_reload_but_not_its_game_or_the_workbench() {
    let tab = Tab::at_workbench(AT_XY_WING);
    let shown = scene(tab.press("f,6,t,g"));
    let tab = tab.reload();
    assert_eq!(scene(&tab), shown);
    tab.change(|model| model.change_settings(|it| it.workbench = false));
    assert_eq!(scene(&tab), Scene::from(&tab.game()));
    assert!(tab.load(SINGLES).model(|model| model.filter.is_off()));
}
