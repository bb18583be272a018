use ninefold_step::{EXAMPLE, FAMOUS};

use super::{
    row::Row,
    state::{Action, MyPuzzles},
};
use crate::{
    model::{Dialog, GameId, GamesFile},
    testing::{SINGLES, Tab},
};

const ONE_LEFT: &str =
    "53.678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn calendar(_: u64) -> String {
    "27 Dec 2026".to_owned()
}

/// From the oldest: an unfinished game, a finished one, and the example on the board.
fn with_three_games() -> Tab {
    let tab = Tab::open();
    tab.load(SINGLES).write("r1c3=4 r1c4=6").load(ONE_LEFT).write("r1c3=4").load(EXAMPLE);
    tab.show(Some(Dialog::MyPuzzles));
    tab
}

fn found(tab: &Tab) -> Vec<GameId> {
    tab.read(|games: &MyPuzzles, model| games.found(model, calendar))
}

fn rows(tab: &Tab) -> Vec<String> {
    let row = |id| tab.model(|model| Row::new(model.games.list().get(id).unwrap(), calendar));
    found(tab).into_iter().map(row).map(|it| format!("{} | {}", it.title, it.progress)).collect()
}

#[test]
fn unfinished_games_come_first_with_their_level_and_progress() {
    let expected = [
        "Easy · 30 clues | Unfinished, 2 of 51 digits",
        "Hard · 29 clues | Not started",
        "Easy · 80 clues | Finished",
    ];
    let tab = with_three_games();
    assert_eq!(rows(&tab), expected);
    assert_eq!(rows(&tab.new_tab("")), expected);
}

#[test]
fn a_level_goes_with_the_clues_that_had_it() {
    let tab = with_three_games();
    tab.show(None).press("c,delete").show(Some(Dialog::MyPuzzles));
    assert_eq!(rows(&tab)[1], "28 clues | Not started");
}

#[test]
fn a_search_finds_words_dates_and_cells() {
    let tab = with_three_games();
    let all = found(&tab);
    for (query, indexes) in [
        ("EASY", &[0, 2][..]),
        ("finished", &[2]),
        ("easy unf", &[0]),
        (" 27 dec ", &[0, 1, 2]),
        ("29", &[1]),
        ("53007", &[0]),
        (EXAMPLE, &[1]),
        ("<b>", &[]),
    ] {
        let expected = Vec::from_iter(indexes.iter().map(|&index| all[index]));
        assert_eq!(found(tab.send::<MyPuzzles>(Action::Search(query.into()))), expected, "{query}");
    }
}

#[test]
fn several_are_removed_at_once_and_can_be_put_back_even_after_the_dialog_closes() {
    let tab = with_three_games();
    let before = tab.saved();
    let remove_all = || {
        tab.send::<MyPuzzles>(Action::Select(found(&tab), true));
        tab.send::<MyPuzzles>(Action::RemoveSelected)
    };
    assert_eq!(rows(&remove_all().new_tab("")), ["Hard · 29 clues | Not started"]);
    assert_eq!(tab.send::<MyPuzzles>(Action::PutBack).new_tab("").saved(), before);
    assert_eq!(remove_all().show(None).send::<MyPuzzles>(Action::PutBack).saved(), before);
}

#[test]
fn a_resumed_game_has_its_own_undo_history() {
    let tab = with_three_games();
    tab.send::<MyPuzzles>(Action::Resume(found(&tab)[0]));
    assert_eq!(&tab.press("ctrl+z").line()[..4], "534.");
    assert_eq!(tab.press("ctrl+z,ctrl+z").line(), EXAMPLE);
}

#[test]
fn work_outlasts_any_number_of_untouched_puzzles() {
    let tab = Tab::with_puzzle(SINGLES);
    let played = tab.write("r1c3=4").game();
    for blanks in 1..40 {
        tab.load(&format!("{:.>81}", &FAMOUS[blanks % 6].cells[blanks..]));
    }
    assert_eq!((tab.new_tab("").saved().len(), tab.played()), (22, vec![played]));
}

#[test]
fn an_export_travels_whole_and_an_import_adds_only_what_is_new() {
    let export =
        |tab: &Tab| tab.send::<MyPuzzles>(Action::ExportAll).browser.downloads.take().remove(0).1;
    let import = |tab: &Tab, file: &str| {
        let games = GamesFile::read(file.as_bytes()).unwrap().games;
        tab.change(|model| _ = model.games.add(games)).played()
    };
    let laptop = with_three_games();
    let phone = Tab::open();
    let earlier = export(&laptop);
    assert_eq!(import(&phone, &earlier), laptop.played());
    assert!(laptop.saved()[1..].iter().all(|game| phone.saved().contains(game)));

    phone.send::<MyPuzzles>(Action::Resume(found(&phone)[0])).write("r2c2=7");
    assert_eq!(import(&laptop, &export(&phone)), phone.played());
    assert_eq!(import(&laptop, &earlier), phone.played());
    assert_eq!(laptop.saved().len(), 3);
}

#[test]
fn no_level_is_sought_while_the_storage_is_full() {
    let tab = Tab::open();
    tab.storage().quota = Some(0);
    tab.write("r1c3=4").show(Some(Dialog::MyPuzzles));
    assert_eq!(rows(&tab), ["29 clues | Unfinished, 1 of 52 digits"]);
}
