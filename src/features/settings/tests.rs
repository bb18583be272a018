use ninefold_step::{
    StepKind,
    catalogue::{self, Family},
};

use super::state::{Action, SettingsEditor, families};
use crate::testing::{SINGLES, Tab};

#[test]
fn switching_techniques_off_brings_labelled_backtracking() {
    let tab = Tab::open();
    let searches = || tab.playback().unwrap().sequence().count(StepKind::Search);
    tab.press("s");
    for family in families().into_iter().filter(|&family| family != Family::Singles) {
        tab.send::<SettingsEditor>(Action::Family(family, false));
    }
    assert!(searches() > 0);
    tab.send::<SettingsEditor>(Action::Technique(catalogue::by_id("bowmans-bingo").unwrap(), true));
    assert_eq!(searches(), 0);
}

#[test]
fn a_family_comes_back_with_its_defaults() {
    let tab = Tab::open();
    tab.send::<SettingsEditor>(Action::Technique(catalogue::by_id("mutant-fish").unwrap(), true));
    tab.send::<SettingsEditor>(Action::Family(Family::Fish, false));
    tab.send::<SettingsEditor>(Action::Family(Family::Fish, true));
    assert_eq!(tab.model(|model| model.settings().choices.clone()), Default::default());
}

#[test]
fn automatic_marks_hold_for_this_game_and_the_next() {
    let tab = Tab::open();
    assert!(tab.send::<SettingsEditor>(Action::AutomaticMarks(true)).game().has_automatic_marks());
    assert!(tab.load(SINGLES).game().has_automatic_marks());
}

#[test]
fn the_workbench_can_be_switched_off_while_clues_are_typed() {
    let tab = Tab::with_puzzle(&".".repeat(81));
    let toggle =
        || tab.send::<SettingsEditor>(Action::ToggleWorkbench).model(|it| it.settings().workbench);
    assert_eq!([toggle(), toggle()], [true, false]);
}
