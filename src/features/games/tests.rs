use ninefold_step::FAMOUS;

use super::state::{Action, Games};
use crate::{
    model::{Dialog, Game},
    testing::{SINGLES, Tab, released},
};

fn show(tab: &Tab, dialog: Option<Dialog>) -> &Tab {
    tab.change(move |model| model.show_dialog(dialog))
}

#[test]
fn a_removal_can_be_taken_back_until_the_dialog_closes() {
    let tab = Tab::with_stored(released::SAVED);
    let game = tab.recent()[0];
    for (presses, left) in [(2, 1), (1, 0)] {
        show(&tab, Some(Dialog::Recent));
        (0..presses).for_each(|_| _ = tab.send::<Games>(Action::ToggleRemoval(game)));
        assert_eq!(tab.recent(), [game]);
        assert_eq!(show(&tab, None).recent().len(), left);
    }
}

#[test]
fn a_game_that_is_marked_to_go_can_still_be_resumed() {
    let tab = Tab::with_stored(released::SAVED);
    let before = tab.game();
    let game = tab.recent()[0];
    show(&tab, Some(Dialog::Recent)).send::<Games>(Action::ToggleRemoval(game));
    assert_eq!(tab.send::<Games>(Action::Resume(game)).game(), game);
    assert_eq!(tab.recent(), [before]);
}

#[test]
fn work_outlasts_any_number_of_untouched_puzzles_and_travels_in_a_file() {
    let tab = Tab::with_puzzle(SINGLES);
    let played = tab.write("r1c3=4").game();
    for blanks in 1..40 {
        tab.load(&format!("{:.>81}", &FAMOUS[blanks % 6].cells[blanks..]));
    }
    assert_eq!(tab.recent().len(), 21);
    let (_, file) = tab.send::<Games>(Action::ExportAll).browser.downloads.take().remove(0);

    let other = Tab::open();
    other.change(move |model| model.recent.import(file.as_bytes()).unwrap());
    assert_eq!(other.recent().into_iter().find(Game::has_work), Some(played));
}
