use ninefold_protocol::{Request, Response, Scan, ScanResult, ScannedGrid, encode};
use ninefold_step::EXAMPLE;

use super::state::{Action, Scanner};
use crate::{
    model::Event,
    testing::{SINGLES, Tab},
};

/// A tab whose scanner has given this response to a picture.
fn scanned(response: Option<Response<ScanResult>>) -> Tab {
    let tab = Tab::open();
    tab.store.announce(Event::PictureOpened("blob:picture".into()));
    tab.browser.finish(&tab.browser.jobs()[0], response.map(|it| encode(&it)).as_deref());
    tab
}

fn advice(tab: &Tab) -> String {
    tab.read(|scanner: &Scanner, _| scanner.advice())
}

#[test]
fn a_doubtful_cell_is_corrected_by_keyboard_and_then_the_puzzle_is_used() {
    let tab = scanned(Some(Response::Done(ScanResult::Found(ScannedGrid {
        grid: SINGLES.replacen('.', "5", 1).parse().unwrap(),
        doubtful: "r1c3".parse().unwrap(),
        is_proper: false,
        corners: Default::default(),
        flattened: Vec::new(),
    }))));
    assert!(advice(&tab).ends_with("misread. Check the 1 cell with a question mark."));
    assert_eq!(advice(tab.press("delete")), "Compare it with the picture.");
    assert_eq!(tab.line(), EXAMPLE);
    assert_eq!(tab.send::<Scanner>(Action::Accept).line(), SINGLES);
    assert_eq!(tab.model(|model| model.dialog()), None);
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
