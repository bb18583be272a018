use super::state::{Action, Export, FORMS};
use crate::{
    model::{Dialog, Place},
    testing::{SINGLES, Tab},
};

fn open(tab: &Tab) -> &Tab {
    tab.change(|model| model.show_dialog(Some(Dialog::Export)))
}

fn text(tab: &Tab) -> String {
    tab.read(|export: &Export, model| export.text("", model))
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
    open(tab.press("s")).send::<Export>(Action::SetForm(FORMS[1]));
    assert_eq!(text(&tab), SINGLES);
    assert!(!text(tab.send::<Export>(Action::SetAsShown(true))).contains('.'));
}

#[test]
fn a_download_is_the_text_with_a_line_end() {
    let tab = Tab::with_puzzle(SINGLES);
    open(&tab).send::<Export>(Action::Download { page: "https://example.org/".into() });
    let link = format!("https://example.org/#p={}\n", SINGLES.replace('.', "0"));
    assert_eq!(tab.browser.downloads.take(), [("sudoku-link.txt".to_owned(), link)]);
}
