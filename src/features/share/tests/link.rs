use super::{Action, FORMS, Share, open};
use crate::{
    model::{Model, Place},
    testing::{SINGLES, Tab},
};

fn warning(share: &Share, model: &Model) -> String {
    share.link().warning(model)
}

fn text(tab: &Tab) -> String {
    tab.read(|share: &Share, model| share.link().text("", model))
}

#[test]
fn a_link_carries_digits_marks_and_the_step() {
    for keys in ["m", "a,m"] {
        let tab = Tab::with_puzzle(SINGLES);
        tab.write("r1c3=4").press(keys).write("r2c2=2").press("s").go_to_step(4);
        let friend = Tab::open();
        friend.visit(&text(open(&tab)));
        assert_eq!((friend.game(), friend.place()), (tab.game(), Some(Place::Step(4))));
    }
}

#[test]
fn beside_the_finished_board_it_is_the_puzzle_that_is_offered() {
    let tab = Tab::with_puzzle(SINGLES);
    open(tab.press("s")).send::<Share>(Action::SetForm(FORMS[1]));
    assert_eq!(text(&tab), SINGLES);
    assert!(!text(tab.send::<Share>(Action::SetAsShown(true))).contains('.'));
}

#[test]
fn a_lesson_is_passed_on_by_its_own_address() {
    let tab = Tab::with_puzzle(SINGLES);
    assert_eq!(text(open(tab.visit("#learn=x-wing"))), "#learn=x-wing");
}

#[test]
fn a_link_to_the_lab_has_its_set_up_or_says_what_it_lacks() {
    let puzzles = |count| format!("#lab=compare&puzzles={}", vec![SINGLES; count].join(","));
    let few = Tab::open_at(&puzzles(2));
    assert_eq!(text(open(&few)).matches(&SINGLES.replace('.', "0")).count(), 2);
    assert_eq!(few.read(warning), "");
    assert!(open(&Tab::open_at(&puzzles(51))).read(warning).contains("leaves yours out"));
}

#[test]
fn each_form_says_what_it_leaves_out() {
    let warnings = |work: &str| {
        let tab = Tab::with_puzzle(&format!("{SINGLES}{work}"));
        FORMS.map(|form| {
            let warning = open(&tab).send::<Share>(Action::SetForm(form)).read(self::warning);
            warning.replace("This form leaves out ", "").replace(". A link holds everything.", "")
        })
    };
    let [clues, removed, notes] =
        ["which digits are clues", "the eliminations", "the marks made by hand"];
    assert_eq!(warnings(""), [""; 5]);
    assert_eq!(warnings(&format!("&e={:.<81}", "..4")), ["", clues, clues, clues, ""]);
    assert_eq!(warnings("&x=113"), ["", removed, removed, "", ""]);
    assert_eq!(warnings("&n=113"), ["", notes, notes, notes, notes]);
}

#[test]
fn the_pencil_marks_of_every_step_are_read_back_as_marks() {
    let tab = Tab::open();
    for index in 0..tab.press("s").playback().unwrap().sequence().steps.len() {
        open(tab.go_to_step(index)).send::<Share>(Action::SetForm(FORMS[3]));
        let shown = tab.playback().unwrap().position().to_setup();
        let reread = ninefold_formats::read_one(&text(&tab)).unwrap();
        assert_eq!((reread.digits(), reread.candidates()), (shown.digits(), shown.candidates()));
    }
}

#[test]
fn a_link_carries_the_workbench_and_other_forms_say_what_they_drop() {
    let tab = Tab::at_workbench(&format!("{SINGLES}&n=113413&cand=1"));
    tab.change(|model| model.change_settings(|it| it.timer = true));
    tab.at("r1c4").press("shift+2,v,3,f,4,t,l,6");
    let (link, chain) = (text(open(&tab)), tab.model(|model| model.activity().clone()));
    let friend = Tab::open();
    friend.visit(&link);
    let seconds = |tab: &Tab| tab.model(|model| model.games.stopwatch().seconds());
    assert_eq!((friend.game(), seconds(&friend)), (tab.game(), seconds(&tab)));
    assert!(seconds(&tab) > 0 && chain.chain() == Some("6r1c4"));
    assert_eq!(
        friend.model(|it| (it.filter.to_string(), it.activity().clone())),
        ("4t".into(), chain)
    );
    // The command line reads the same position from it.
    assert_eq!(ninefold_formats::read_one(&link).unwrap().removed().to_string(), "r1c3=2");
    let warning = tab.send::<Share>(Action::SetForm(FORMS[4])).read(self::warning);
    assert!(warning.contains("leaves out the corner marks and the colours."), "{warning}");
}
