//! Tabs share one storage.

use ninefold_step::EXAMPLE;

use crate::{
    model::{Activity, InputMode, Place, Theme},
    testing::{SINGLES, Tab},
};

#[test]
fn another_tabs_game_is_listed_once_at_its_latest_move() {
    let here = Tab::open();
    let there = here.new_tab(&format!("#p={SINGLES}"));
    for entry in ["r1c3=4", "r1c4=6"] {
        there.write(entry);
        assert_eq!((here.catch_up().line().as_str(), here.played()), (EXAMPLE, vec![there.game()]));
    }
}

#[test]
fn two_tabs_keep_both_lines_of_play_and_settle_whether_or_not_they_hear_in_time() {
    for hears_in_time in [true, false] {
        let here = Tab::with_puzzle(SINGLES);
        let there = here.write("r2c2=7").new_tab("");
        here.write("r1c3=4");
        if hears_in_time {
            there.catch_up();
        }
        there.write("r1c4=6").storage().log.clear();
        assert_eq!(here.catch_up().played(), [there.game(), here.game()]);
        assert_eq!(there.catch_up().played(), here.played());
        assert_eq!(here.storage().log, [""; 0]);
        assert_eq!(there.press("ctrl+z,ctrl+z").line(), SINGLES);
    }
}

#[test]
fn a_tab_that_is_only_left_open_adds_no_stale_copy() {
    let stale = Tab::with_puzzle(SINGLES);
    let position = stale.write("r1c3=4").game();
    let active = stale.new_tab("");
    active.write("r1c4=6");
    let stale = stale.catch_up().reload();
    assert_eq!(stale.game(), position);
    assert_eq!(stale.load(EXAMPLE).played(), [active.game()]);
}

#[test]
fn a_tabs_position_is_listed_once_the_other_has_undone_it() {
    let here = Tab::with_puzzle(SINGLES);
    let there = here.write("r1c3=4").new_tab("");
    there.press("ctrl+z");
    here.catch_up();
    there.write("r1c4=6");
    assert_eq!(here.catch_up().new_tab("").played(), [there.game(), here.game()]);
}

#[test]
fn a_game_is_not_removed_by_a_tab_that_has_not_seen_its_last_move() {
    let here = Tab::with_puzzle(SINGLES);
    let id = here.write("r1c3=4").model(|model| model.games.id());
    let there = here.new_tab(&format!("#p={EXAMPLE}"));
    here.write("r1c4=6");
    assert_eq!(there.change(move |model| _ = model.games.remove([id])).played(), [here.game()]);
}

#[test]
fn a_reloaded_tab_takes_its_own_board_and_the_shared_rest() {
    let here = Tab::open();
    here.write("r1c3=4").press("m,s").go_to_step(2);
    let there = here.new_tab("");
    there.load(SINGLES).write("r1c3=4");
    there.change(|model| model.change_settings(|settings| settings.theme = Theme::Light));

    let reloaded = here.reload();
    assert_eq!((reloaded.game(), reloaded.place()), (here.game(), Some(Place::Step(2))));
    assert_eq!(reloaded.model(|model| model.input_mode), InputMode::Marks);
    assert_eq!(reloaded.model(|model| model.settings().theme), Theme::Light);
    assert_eq!(reloaded.played(), [there.game(), here.game()]);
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
    solving.catch_up();
    hinting.catch_up();
    assert!(!uses_wing());
    assert_eq!(hinting.model(|model| model.activity().clone()), Activity::Playing);
}
