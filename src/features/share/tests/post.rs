use ninefold_formats::read_one;
use ninefold_post::Markup;

use super::{Action, Scope, Share, open};
use crate::testing::{AT_XY_WING, SINGLES, Tab};

const XY_WING: &str = "XY-Wing: (6=4)r6c9 - (4=1)r6c4 - (1=6)r8c4 => r8c9<>6";

fn text(tab: &Tab) -> Option<String> {
    tab.read(|share: &Share, model| share.post().text(None, model))
}

fn scope(tab: &Tab) -> Scope {
    tab.read(|share: &Share, model| share.post().scope(None, model))
}

fn remark(tab: &Tab) -> String {
    tab.read(|share: &Share, model| share.post().remark(None, model))
}

#[test]
fn the_post_that_is_offered_first_suits_the_moment() {
    let tab = Tab::open();
    assert_eq!(scope(open(&tab)), Scope::Position);
    assert_eq!(read_one(&text(&tab).unwrap()).unwrap(), tab.game().setup());
    assert_eq!(scope(open(tab.show(None).press("s"))), Scope::KeySteps);
    assert!(text(&tab).unwrap().ends_with(&format!("[/code]\n1. {XY_WING}; stte")));
    assert_eq!(scope(open(tab.show(None).go_to_step(4))), Scope::Step);
    let shown = tab.playback().unwrap().position().to_setup();
    assert_eq!(read_one(&text(&tab).unwrap()).unwrap(), shown);
}

#[test]
fn steps_that_are_not_on_show_are_found_without_a_change_to_the_board() {
    let (tab, solved) = (Tab::open(), Tab::open());
    for scope in [Scope::KeySteps, Scope::EveryStep] {
        open(&tab).feature::<Share>().send(Action::SetScope(scope));
        assert_eq!((text(&tab), remark(&tab)), (None, "Finding the steps…".to_owned()));
        open(solved.show(None).press("s")).send::<Share>(Action::SetScope(scope));
        assert_eq!(text(tab.wait()).unwrap(), text(&solved).unwrap());
        assert!(tab.playback().is_none());
    }
}

#[test]
fn a_puzzle_with_no_solution_has_no_steps_to_post_and_says_so() {
    let tab = Tab::with_puzzle(&SINGLES.replacen('5', "2", 1));
    assert_eq!(scope(open(tab.press("s"))), Scope::Position);
    open(&tab).send::<Share>(Action::SetScope(Scope::EveryStep));
    assert!(text(&tab).is_none() && remark(&tab).starts_with("No step can be proved"));
}

#[test]
fn the_players_own_path_is_offered_once_there_is_one() {
    let tab = Tab::with_puzzle(SINGLES);
    let has_own = |tab| {
        open(tab).read(|it: &Share, model| it.post().offered(None, model)).contains(&Scope::OwnPath)
    };
    assert!(!has_own(&tab));
    tab.show(None).press("h,h,h").change(|model| model.apply_steps());
    assert!(has_own(&tab));
    let post = text(tab.send::<Share>(Action::SetScope(Scope::OwnPath))).unwrap();
    assert_eq!(read_one(&post).unwrap().digits().to_string(), SINGLES);
    assert!(post.contains("[/code]\n1. ") && !post.contains("\n2. "), "{post}");
}

#[test]
fn a_title_stays_with_its_own_game() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.write("r1c3=4");
    open(&tab).send::<Share>(Action::SetTitle("Monday".into()));
    tab.send::<Share>(Action::SetMarkup(Markup::Markdown));
    assert!(text(&tab).unwrap().starts_with("```\n// Monday\n"));
    assert!(!text(open(tab.load(ninefold_step::EXAMPLE))).unwrap().contains("Monday"));
    tab.change(|model| model.undo());
    assert!(text(&tab).unwrap().contains("Monday"));
}

#[test]
fn a_chain_that_has_just_been_applied_is_what_is_posted() {
    let tab = Tab::with_puzzle(&format!("{AT_XY_WING}&chain=(6=4)r6c9-(4=1)r6c4-(1=6)r8c4"));
    assert!(text(open(tab.press("enter"))).unwrap().contains(XY_WING));
    assert_eq!(scope(open(tab.show(None).press("h,h,h,h"))), Scope::Position);
}
