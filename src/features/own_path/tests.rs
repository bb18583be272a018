use ninefold_step::{EXAMPLE, FAMOUS};

use super::state::{Action, OwnPath};
use crate::{
    model::{GamesFile, Place, Purpose},
    testing::{AT_XY_WING, Storage, Tab, said},
};

const XY_WING: &str = "r6c9=6 r6c9=4 r6c4=4 r6c4=1 r8c4=1 r8c4=6";

/// Each step's name and whose it is.
fn path(tab: &Tab) -> Vec<String> {
    let Some(playback) = tab.press("y").playback() else { return Vec::new() };
    let sequence = playback.sequence();
    let named = sequence.steps.iter().zip(&sequence.remarks);
    named.map(|(step, whose)| format!("{}, {whose}", step.name)).collect()
}

fn played() -> Tab {
    let tab = Tab::at_workbench(AT_XY_WING);
    tab.press("l").write(XY_WING).press("enter").write("r8c9=7").press("h,h,h,h");
    tab
}

#[test]
fn steps_are_replayed_in_order_each_on_its_own_position() {
    let tab = played();
    let game = tab.game();
    assert_eq!(path(&tab), ["XY-Wing, your own", "Hidden Single, Ninefold's"]);
    let holds_seven =
        |tab: &Tab| tab.playback().unwrap().position().digits().to_string().as_bytes()[71] == b'7';
    assert!(!holds_seven(&tab) && holds_seven(tab.press("n")));
    assert_eq!(tab.change(|model| model.apply_steps()).game(), game);
}

#[test]
fn the_path_follows_undo_and_travels_with_the_game() {
    let tab = played();
    let whole = path(&tab);
    assert_eq!(path(tab.press("ctrl+z")), whole[..1]);
    assert_eq!(path(&tab.press("ctrl+y").reload()), whole);

    // The file has two games of this puzzle, and the command reads both.
    let file = tab.model(|model| GamesFile::write(model.games.list(), &model.progress));
    let listed = ninefold_files::read(file.as_bytes());
    let mut setups = listed.into_iter().map(|entry| entry.unwrap().setup);
    assert!(setups.any(|setup| setup.candidates() == tab.game().setup().candidates()));

    // The other browser has the game at its start, and the file brings the moves since.
    let other = Tab::at_workbench(AT_XY_WING);
    let (id, games) =
        (other.model(|it| it.games.id()), GamesFile::read(file.as_bytes()).unwrap().games);
    other
        .load(EXAMPLE)
        .change(move |model| _ = model.games.add(games))
        .change(move |it| it.resume(id));
    assert_eq!(path(&other), whole);
}

#[test]
fn a_step_that_was_taken_back_is_no_part_of_it() {
    let tab = Tab::at_workbench(AT_XY_WING);
    tab.press("l").write(XY_WING).press("enter").at("r8c9").press("ctrl+6");
    assert_eq!(path(&tab), [""; 0]);
    assert!(
        said(tab.read(|path: &OwnPath, _| path.caption().unwrap())).starts_with("No steps yet")
    );
    assert_eq!(path(tab.press("l").write(XY_WING).press("enter")).len(), 1);
}

#[test]
fn every_step_of_a_solution_is_found_again() {
    for puzzle in [EXAMPLE, FAMOUS[0].cells, FAMOUS[5].cells] {
        let tab = Tab::at_workbench(puzzle);
        let steps = tab.press("s").playback().unwrap().sequence().steps.clone();
        let effects = |steps: &[ninefold_step::Step]| {
            Vec::from_iter(steps.iter().map(|it| it.effects.essential()))
        };
        let expected = effects(&steps);
        tab.change(move |model| model.apply(&steps, false)).press("y");
        assert_eq!(effects(&tab.playback().unwrap().sequence().steps), expected);
    }
}

#[test]
fn a_record_that_has_been_tampered_with_is_not_shown() {
    let mut storage: Storage = played().storage().clone();
    storage
        .items
        .values_mut()
        .for_each(|text| *text = text.replace("(1=6)r8c4", "(1=6)r8c5").replace("*xy", "*x"));
    let tab = Tab::with_storage(storage);
    assert_eq!(path(&tab), ["Hidden Single, Ninefold's"]);
    assert!(tab.problem().contains("1 step that could not be proved again"));
}

#[test]
fn the_shortest_path_is_shown_from_the_same_start_and_changes_nothing() {
    let tab = played();
    let (game, start) = (tab.game(), tab.press("y").playback().unwrap().position().clone());
    let shortest = tab.send::<OwnPath>(Action::Compare).playback().unwrap();
    assert_eq!(shortest.sequence().purpose, Purpose::Comparison { own_key_steps: 1 });
    assert_eq!(*shortest.sequence().position(Place::Start), start);
    assert!(shortest.sequence().position(Place::End).is_solved());
    assert!(shortest.step().unwrap().level.is_key());
    assert_eq!((tab.game(), tab.model(|it| it.settings().choices.shortest)), (game, false));
    assert_eq!(path(&tab).len(), 2);
}
