mod format2;
mod migration;
mod tabs;

use ninefold_step::EXAMPLE;

use crate::{
    model::{Bundle, Place, Theme, Unreadable},
    testing::{SINGLES, Tab},
};

fn stored(tab: &Tab, key: &str) -> Option<String> {
    tab.storage().items.get(key).cloned()
}

fn key_of_game(tab: &Tab) -> String {
    tab.model(|model| format!("ninefold:game:{}", model.games.id()))
}

fn is_full(tab: &Tab) -> bool {
    tab.model(|model| model.messages.is_storage_full)
}

fn fill(tab: &Tab) {
    let mut storage = tab.storage();
    storage.quota = Some(storage.size());
}

#[test]
fn a_reload_or_a_new_tab_finds_the_same_step_settings_and_undo_history() {
    for reopen in [Tab::reload, |tab: &Tab| tab.new_tab("")] {
        let tab = Tab::open();
        tab.load(SINGLES).write("r1c3=4").press("s").go_to_step(12);
        tab.change(|model| model.change_settings(|settings| settings.theme = Theme::Dark));
        let reopened = reopen(&tab);
        assert_eq!(reopened.playback().unwrap().step(), tab.playback().unwrap().step());
        assert_eq!(reopened.place(), Some(Place::Step(12)));
        assert_eq!(reopened.model(|model| model.settings().theme), Theme::Dark);
        assert_eq!(reopened.press("ctrl+z").line(), SINGLES);
        assert_eq!(reopened.press("ctrl+z").line(), EXAMPLE);
    }
}

#[test]
fn a_move_writes_its_own_game_and_nothing_else() {
    let tab = Tab::open();
    tab.write("r1c3=4").load(SINGLES).storage().log.clear();
    tab.write("r1c3=4 r1c4=6").press("ctrl+z");
    assert_eq!(tab.storage().log, vec![key_of_game(&tab); 3]);
    let text = stored(&tab, &key_of_game(&tab)).unwrap();
    let history = format!(r#"{{"present":"{SINGLES}e413","past":"e413 ","future":"e614 "}}"#);
    assert!(text.starts_with(&format!(r#"{{"history":{history},"updated":"#)), "{text}");
}

#[test]
fn persistence_is_asked_for_once_there_is_work() {
    let tab = Tab::open();
    assert_eq!(tab.load(SINGLES).press("s,escape").browser.requests_to_persist.get(), 0);
    assert_eq!(tab.write("r1c3=4 r1c4=6").browser.requests_to_persist.get(), 1);
}

#[test]
fn unreadable_bundles_are_told_apart() {
    assert_eq!(Bundle::decode(r#"{"version":3,"board":7}"#), Err(Unreadable::Newer));
    for corrupt in ["", "{", "null", r#"{"version":1}"#, r#"{"version":2}"#, r#"{"version":0}"#] {
        assert_eq!(Bundle::decode(corrupt), Err(Unreadable::Corrupt), "{corrupt}");
    }
}

#[test]
fn corrupt_text_is_set_aside_and_never_over_other_text() {
    let tab = Tab::with_stored("first");
    assert!(tab.notice().contains("could not be read"));
    tab.storage().items.insert("ninefold:game:7".into(), "second".into());
    tab.catch_up();
    assert_eq!(stored(&tab, "ninefold-unreadable-1").unwrap(), "first");
    assert_eq!(stored(&tab, "ninefold-unreadable-2").unwrap(), "second");
    assert_eq!(tab.new_tab("").notice(), "");
}

#[test]
fn a_game_whose_key_is_corrupt_comes_back_from_the_tabs_own_copy() {
    let tab = Tab::with_puzzle(SINGLES);
    let played = tab.write("r1c3=4").game();
    let key = key_of_game(&tab);
    tab.storage().items.insert(key, "corrupt".into());
    assert_eq!(tab.reload().new_tab("").played(), [played]);
    assert_eq!(stored(&tab, "ninefold-unreadable-1").unwrap(), "corrupt");
}

#[test]
fn corrupt_text_that_cannot_be_set_aside_stays() {
    let tab = Tab::open();
    tab.storage().items.insert("ninefold".into(), "corrupt".into());
    fill(&tab);
    assert!(is_full(tab.catch_up()));
    assert_eq!(stored(tab.write("r1c3=4"), "ninefold").unwrap(), "corrupt");
}

#[test]
fn work_of_a_newer_version_is_left_alone() {
    let tab = Tab::with_stored(r#"{"version":99}"#);
    assert!(tab.load(SINGLES).write("r1c3=4").notice().contains("newer"));
    assert_eq!(tab.storage().log, [""; 0]);
}

#[test]
fn work_that_a_full_storage_refuses_outlives_a_reload_and_is_saved_once_there_is_room() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.write("r1c3=4 r1c4=6").visit(&format!("#p={SINGLES}&n=113213413614"));
    let spare = Vec::from_iter(tab.saved().into_iter().map(|(id, _)| id));
    fill(&tab);
    let first = tab.load(EXAMPLE).write("r1c3=4").game();
    let second = tab.load(SINGLES).write("r2c2=7").game();
    let tab = tab.reload();
    assert!(is_full(&tab));
    assert_eq!((tab.game(), &tab.played()[..2]), (second, &[second, first][..]));

    assert!(!is_full(tab.change(move |model| _ = model.games.remove(spare[..2].to_vec()))));
    assert_eq!(tab.new_tab("").played(), [second, first]);
}

#[test]
fn denied_storage_is_reported() {
    let tab = Tab::open();
    tab.storage().is_denied = true;
    assert!(tab.reload().notice().contains("does not let Ninefold save"));
}
