use ninefold_step::{EXAMPLE, Level};

use crate::{
    model::{Activity, Event, InputMode, Notation, Place, Saved, Theme, Unreadable},
    testing::{SINGLES, Tab, released},
};

fn stored(tab: &Tab, key: &str) -> Option<String> {
    tab.browser.local.borrow().items.get(key).cloned()
}

#[test]
fn a_reload_finds_the_same_step_settings_and_undo_history() {
    let tab = Tab::open();
    tab.load(SINGLES).press("s").go_to_step(12);
    tab.change(|model| model.change_settings(|settings| settings.theme = Theme::Dark));
    let reloaded = tab.reload();
    assert_eq!(reloaded.playback().unwrap().step(), tab.playback().unwrap().step());
    assert_eq!(reloaded.place(), Some(Place::Step(12)));
    assert_eq!(reloaded.model(|model| model.settings().theme), Theme::Dark);
    assert_eq!(reloaded.press("ctrl+z").line(), EXAMPLE);
}

#[test]
fn saved_state_of_version_1_opens_whole() {
    let tab = Tab::with_stored(released::SAVED);
    released::assert_is_whole(&tab.game());
    assert_eq!(tab.place(), Some(Place::Step(2)));
    tab.model(|model| {
        let settings = model.settings();
        assert_eq!(settings.theme, Theme::Dark);
        assert_eq!(settings.level, Level::Hard);
        assert_eq!(settings.notation, Notation::A1);
        assert!(settings.automatic_marks && settings.choices.unabridged);
        assert_eq!(settings.choices.on, ["3d-medusa"]);
        assert_eq!(settings.choices.off, ["simple-colouring"]);
        assert_eq!(model.input_mode, InputMode::Marks);
        assert_eq!(model.history().past().count(), 9);
    });
    assert_eq!(tab.recent()[0].link().notes.to_string(), "r1c3=7 r1c3=9");
    assert_eq!(tab.press("ctrl+y").game().setup().removed().len(), 2);
}

#[test]
fn what_is_written_is_still_version_1_to_the_letter() {
    let tab = Tab::with_stored(released::SAVED);
    assert_eq!(tab.model(|model| model.to_saved().encode()), released::SAVED.trim());
}

#[test]
fn unreadable_saves_are_told_apart() {
    assert_eq!(Saved::decode(r#"{"version":2,"board":7}"#), Err(Unreadable::Newer));
    for corrupt in ["", "{", "null", r#"{"version":1}"#, r#"{"version":0}"#] {
        assert_eq!(Saved::decode(corrupt), Err(Unreadable::Corrupt), "{corrupt}");
    }
}

#[test]
fn corrupt_text_is_set_aside_and_never_over_other_text() {
    let tab = Tab::with_stored("first");
    tab.browser.local.borrow_mut().items.insert("ninefold".into(), "second".into());
    assert!(tab.announce(Event::StorageChanged).notice().contains("ninefold-unreadable-2"));
    assert_eq!(stored(&tab, "ninefold-unreadable-1").unwrap(), "first");
    assert_eq!(stored(&tab, "ninefold-unreadable-2").unwrap(), "second");
    assert!(stored(&tab, "ninefold").unwrap().contains(EXAMPLE));
}

#[test]
fn a_reloaded_tab_falls_back_on_its_own_copy() {
    let tab = Tab::with_puzzle(SINGLES);
    let played = tab.write("r1c3=4").game();
    tab.load(EXAMPLE).browser.local.borrow_mut().items.insert("ninefold".into(), "corrupt".into());
    assert_eq!(tab.reload().recent(), [played]);
}

#[test]
fn corrupt_text_that_cannot_be_set_aside_stays() {
    let tab = Tab::open();
    tab.browser.local.borrow_mut().items.insert("ninefold".into(), "corrupt".into());
    tab.browser.local.borrow_mut().is_full = true;
    assert!(tab.load(SINGLES).notice().contains("is left as it is"));
    tab.browser.local.borrow_mut().is_full = false;
    assert_eq!(stored(tab.write("r1c3=4"), "ninefold").unwrap(), "corrupt");
}

#[test]
fn work_of_a_newer_version_is_left_alone() {
    let tab = Tab::with_stored(r#"{"version":99}"#);
    assert!(tab.load(SINGLES).notice().contains("newer"));
    assert_eq!(stored(&tab, "ninefold").unwrap(), r#"{"version":99}"#);
}

#[test]
fn full_storage_is_reported_until_a_write_succeeds() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.browser.local.borrow_mut().is_full = true;
    assert!(tab.write("r1c3=4").notice().contains("storage is full"));
    tab.browser.local.borrow_mut().is_full = false;
    assert_eq!(tab.write("r1c4=6").notice(), "");
    assert_eq!(tab.new_tab("").game(), tab.game());
}

#[test]
fn a_write_that_succeeds_again_leaves_other_notices() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.browser.local.borrow_mut().is_full = true;
    tab.write("r1c3=4").change(|model| model.messages.notice = Some("Later news.".into()));
    tab.browser.local.borrow_mut().is_full = false;
    assert_eq!(tab.write("r1c4=6").notice(), "Later news.");
}

#[test]
fn denied_storage_is_reported() {
    let tab = Tab::open();
    tab.browser.local.borrow_mut().is_denied = true;
    assert!(tab.reload().notice().contains("does not let Ninefold save"));
}

#[test]
fn another_tabs_move_replaces_its_last_in_recent() {
    let here = Tab::open();
    let there = here.new_tab(&format!("#p={SINGLES}"));
    for entry in ["r1c3=4", "r1c4=6"] {
        there.write(entry);
        here.announce(Event::StorageChanged);
        assert_eq!((here.line().as_str(), here.recent()), (EXAMPLE, vec![there.game()]));
    }
}

#[test]
fn two_tabs_keep_both_lines_of_play_and_settle() {
    let here = Tab::with_puzzle(SINGLES);
    let there = here.new_tab("");
    here.write("r1c3=4");
    there.write("r1c4=6");
    here.announce(Event::StorageChanged);
    let text = stored(&here, "ninefold");
    there.announce(Event::StorageChanged);
    assert_eq!(stored(&here, "ninefold"), text);
    assert!(here.recent().contains(&there.game()) && there.recent().contains(&here.game()));
}

#[test]
fn a_reloaded_tab_takes_its_own_board_and_the_shared_rest() {
    let here = Tab::with_stored(released::SAVED);
    let there = here.new_tab("");
    there.load(SINGLES).write("r1c3=4");
    there.change(|model| model.change_settings(|settings| settings.theme = Theme::Light));

    let here = here.reload();
    released::assert_is_whole(&here.game());
    assert_eq!(here.place(), Some(Place::Step(2)));
    assert_eq!(here.model(|model| model.input_mode), InputMode::Marks);
    assert_eq!(here.model(|model| model.history().past().count()), 9);
    assert_eq!(here.model(|model| model.settings().theme), Theme::Light);
    assert_eq!(here.recent(), [there.game(), there.recent()[1]]);
}

#[test]
fn steps_do_not_outlive_the_techniques_that_found_them() {
    let solving = Tab::open();
    let hinting = solving.new_tab("");
    let uses_wing =
        || solving.playback().unwrap().sequence().steps.iter().any(|it| it.technique == "xy-wing");
    solving.press("s");
    hinting.press("h");
    assert!(uses_wing());

    let there = solving.new_tab("");
    there.change(|model| model.change_settings(|it| it.choices.off.push("xy-wing".into())));
    solving.announce(Event::StorageChanged);
    hinting.announce(Event::StorageChanged);
    assert!(!uses_wing());
    assert_eq!(hinting.model(|model| model.activity().clone()), Activity::Playing);
}
