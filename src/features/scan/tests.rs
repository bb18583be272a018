use ninefold_grid::{CellSet, Grid, Setup};
use ninefold_protocol::{Request, Response, Scan, ScanResult, ScannedGrid, encode};
use ninefold_step::EXAMPLE;

use super::state::{Action, Scanner};
use crate::{
    model::{Activity, Dialog, Event},
    testing::{SINGLES, Tab},
};

fn grid(setup: Setup, doubtful: &str) -> ScannedGrid {
    ScannedGrid {
        setup,
        marked: setup.removed().cells(),
        left_out: None,
        doubtful: doubtful.parse().unwrap_or(CellSet::EMPTY),
        is_proper: false,
        corners: Default::default(),
        flattened: Vec::new(),
    }
}

fn clues(line: &str) -> Setup {
    line.parse::<Grid>().unwrap().into()
}

/// `SINGLES` with a 5 in r1c3, where a 4 belongs.
fn misread() -> Setup {
    clues(&SINGLES.replacen('.', "5", 1))
}

fn answer(tab: &Tab, response: Option<Response<ScanResult>>) -> &Tab {
    tab.browser.finish(&tab.browser.jobs()[0], response.map(|it| encode(&it)).as_deref());
    tab.wait()
}

/// A tab whose scanner has given this response to a picture.
fn scanned(response: Option<Response<ScanResult>>) -> Tab {
    let tab = Tab::open();
    tab.store.announce(Event::PictureOpened("blob:picture".into()));
    answer(&tab, response);
    tab
}

fn found(grids: impl Into<Vec<ScannedGrid>>) -> Option<Response<ScanResult>> {
    Some(Response::Done(ScanResult::Found(grids.into())))
}

fn read_again(tab: &Tab, response: Option<Response<ScanResult>>) -> &Tab {
    tab.send::<Scanner>(Action::Adjust).feature::<Scanner>().send(Action::ReadAgain);
    answer(tab, response)
}

fn advice(tab: &Tab) -> String {
    tab.read(|scanner: &Scanner, _| scanner.advice())
}

fn select<'a>(tab: &'a Tab, cell: &str) -> &'a Tab {
    tab.send::<Scanner>(Action::Select(cell.parse().unwrap()))
}

fn accepted(tab: &Tab) -> Setup {
    tab.send::<Scanner>(Action::Accept).game().setup()
}

#[test]
fn each_correction_is_checked_again() {
    let tab = scanned(found([grid(misread(), "r1c3")]));
    assert!(advice(&tab).starts_with("The clues have no solution"));
    assert!(advice(&tab).ends_with("Check the 2 cells with a question mark."));
    let deleted = advice(select(&tab, "r1c3").press("delete"));
    assert_eq!(deleted, "The clues have one solution. Compare them with the picture.");
    assert!(advice(tab.press("1")).starts_with("The clues have no solution"));
    tab.press("delete");
    assert_eq!(tab.line(), EXAMPLE);
    assert_eq!(accepted(&tab), clues(SINGLES));
    assert_eq!(tab.model(|model| model.dialog()), None);
}

#[test]
fn enter_goes_through_the_doubtful_cells_and_then_keeps_the_corrections() {
    let tab = scanned(found([grid(clues(SINGLES), "r1c3 r9c9")]));
    assert!(!tab.press_without_waiting("enter", false), "a button has its own use for it");
    tab.press("4,enter");
    assert_eq!(tab.read(|scanner: &Scanner, _| scanner.cursor().to_string()), "r9c9");
    assert_eq!(tab.press("enter,enter").line(), SINGLES.replacen('.', "4", 1));
}

#[test]
fn a_clue_that_is_switched_to_the_players_stays_theirs_when_a_hint_is_asked_for() {
    let tab = scanned(found([grid(misread(), "")]));
    assert!(advice(select(&tab, "r1c3").press("c")).starts_with("The clues have one solution."));
    tab.send::<Scanner>(Action::AcceptAndHint);
    assert_eq!(tab.game().givens().to_string(), SINGLES);
    assert_eq!(tab.game().setup().placed(), "r1c3".parse().unwrap());
    assert!(tab.model(|model| *model.activity() == Activity::Asking));
}

#[test]
fn a_digit_that_was_missed_is_the_players_once_play_has_begun() {
    let mut played = clues(SINGLES);
    played.place("r1c4".parse().unwrap(), "6".parse().unwrap());
    let tab = scanned(found([grid(played, "r1c3")]));
    assert_eq!(accepted(tab.press("4")).placed(), "r1c3 r1c4".parse().unwrap());
}

#[test]
fn marks_become_eliminations_unless_they_are_switched_off_or_blanked() {
    let mut marked = clues(SINGLES);
    marked.remove("r1c3=1 r1c4=2".parse().unwrap());
    let open = || scanned(found([grid(marked, "r1c3")]));
    assert_eq!(accepted(&open()), marked);
    assert_eq!(accepted(open().press("delete")).removed().to_string(), "r1c4=2");
    assert_eq!(accepted(open().send::<Scanner>(Action::UseMarks(false))), clues(SINGLES));
}

#[test]
fn each_grid_of_a_page_keeps_its_own_corrections() {
    let tab = scanned(found([grid(misread(), ""), grid(clues(EXAMPLE), "")]));
    select(&tab, "r1c3").press("delete").send::<Scanner>(Action::Choose(1));
    assert_eq!(tab.read(|scanner: &Scanner, _| scanner.reading().unwrap().setup()), clues(EXAMPLE));
    assert_eq!(accepted(tab.send::<Scanner>(Action::Choose(0))), clues(SINGLES));
}

#[test]
fn corrections_outlive_any_adjustment_of_the_corners() {
    let corrected = || {
        let tab = scanned(found([grid(misread(), "")]));
        select(&tab, "r1c3").press("delete");
        tab
    };
    let tab = corrected();
    assert_eq!(accepted(read_again(&tab, found([grid(misread(), "")]))), clues(SINGLES));

    let tab = corrected();
    assert!(advice(read_again(&tab, None)).starts_with("The picture reader stopped"));
    assert_eq!(accepted(tab.send::<Scanner>(Action::StopAdjusting)), clues(SINGLES));

    let tab = corrected();
    read_again(&tab, found([grid(clues(&format!("9{}", ".".repeat(80))), "")]));
    assert!(advice(&tab).starts_with("The clues have several solutions"));
    assert_eq!(accepted(tab.send::<Scanner>(Action::Choose(0))), clues(SINGLES));
}

#[test]
fn back_closes_the_dialog_and_leaves_the_puzzle_behind_it() {
    let tab = Tab::open();
    tab.load(SINGLES).store.announce(Event::PictureOpened("blob:picture".into()));
    assert_eq!(
        answer(&tab, found([grid(misread(), "")])).model(|it| it.dialog()),
        Some(Dialog::Scan)
    );
    assert_eq!((tab.travel(-1).model(|it| it.dialog()), tab.line().as_str()), (None, SINGLES));
}

#[test]
fn back_leads_from_the_corners_to_the_corrected_reading_and_then_out() {
    let tab = scanned(found([grid(misread(), "")]));
    select(&tab, "r1c3").press("delete");
    let reading = |tab: &Tab| tab.read(|scanner: &Scanner, _| Some(scanner.reading()?.setup()));
    assert_eq!(reading(tab.send::<Scanner>(Action::Adjust)), None);
    assert_eq!(reading(tab.travel(-1)), Some(clues(SINGLES)));

    read_again(&tab, Some(Response::Done(ScanResult::Missed("found no grid".into()))));
    assert_eq!(reading(tab.travel(-1)), Some(clues(SINGLES)));
    assert_eq!(tab.travel(-1).model(|it| it.dialog()), None);
}

#[test]
fn a_missed_grid_is_read_again_within_the_corners_until_the_dialog_closes() {
    let tab = scanned(Some(Response::Done(ScanResult::Missed("found no grid".into()))));
    assert!(advice(&tab).starts_with("Found no grid. Drag each handle"));
    tab.send::<Scanner>(Action::MoveCorner(0, [-1.0, 0.5]));
    tab.feature::<Scanner>().send(Action::ReadAgain);
    let request = tab.browser.jobs()[0].borrow().request.clone();
    assert!(matches!(request, Request::Scan(Scan { corners: Some([[0.0, 0.5], ..]) })));
    assert!(tab.change(|model| model.show_dialog(None)).browser.jobs().is_empty());
}

#[test]
fn a_refusal_or_a_failure_closes_the_dialog_and_says_why() {
    let refusal = Response::Refused("this picture is damaged".into());
    for (response, why) in [(Some(refusal), "This picture is damaged."), (None, "reader stopped")] {
        let tab = scanned(response);
        assert!(tab.problem().contains(why));
        assert_eq!((tab.model(|model| model.dialog()), tab.line().as_str()), (None, EXAMPLE));
    }
}

#[test]
fn a_picture_that_is_opened_in_the_lab_leaves_the_board_alone() {
    for action in [Action::Accept, Action::AcceptAndHint] {
        let tab = Tab::open_at("#lab=watch");
        tab.store.announce(Event::PictureOpened("blob:picture".into()));
        answer(&tab, found([grid(clues(SINGLES), "")])).send::<Scanner>(action);
        let (watched, dialog) = tab.model(|it| (it.watched_puzzle().to_string(), it.dialog()));
        assert_eq!((watched.as_str(), dialog, tab.line().as_str()), (SINGLES, None, EXAMPLE));
    }
}
