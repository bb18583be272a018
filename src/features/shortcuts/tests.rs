use crate::{model::Dialog, testing::Tab};

#[test]
fn the_list_opens_and_no_key_acts_behind_it() {
    let tab = Tab::open();
    assert_eq!(tab.press("?").model(|model| model.dialog()), Some(Dialog::Shortcuts));
    for key in ["1", "s", "h", "ctrl+z", "escape"] {
        assert!(!tab.press_without_waiting(key, true), "{key}");
    }
}

#[test]
fn no_two_features_list_the_same_keys() {
    let shortcuts = Tab::open().store.shortcuts();
    let keys: std::collections::HashSet<_> = shortcuts.iter().map(|it| it.keys).collect();
    assert!(keys.contains("H") && keys.contains("S"));
    assert_eq!(keys.len(), shortcuts.len());
}
