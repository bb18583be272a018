use ninefold_step::EXAMPLE;

use super::state::{Action, Import};
use crate::{
    model::{Activity, Dialog, GamesFile, Place},
    route::{LabPart, Route},
    testing::{SINGLES, Tab, released},
};

fn paste<'a>(tab: &'a Tab, text: &str) -> &'a Tab {
    tab.send::<Import>(Action::Read(text.to_owned()))
}

fn open<'a>(tab: &'a Tab, text: &str) -> &'a Tab {
    tab.send::<Import>(Action::AwaitFile);
    tab.send::<Import>(Action::OpenFile { name: "file".into(), bytes: text.into() })
}

fn box_text(tab: &Tab) -> String {
    tab.read(Import::box_text)
}

#[test]
fn text_in_any_form_is_read_at_once_and_stays_until_the_game_changes() {
    let tab = Tab::open();
    let text = format!("Monday {}", SINGLES.replace('.', "0"));
    tab.feature::<Import>().send(Action::Read(text.clone()));
    assert!(tab.browser.jobs().is_empty());
    assert_eq!((tab.line().as_str(), box_text(&tab)), (SINGLES, text));
    assert_eq!(box_text(tab.write("r1c3=4")), SINGLES);
}

#[test]
fn a_pasted_grid_leaves_its_clues_in_the_box_and_a_typed_one_its_text() {
    let grid = ninefold_formats::Format::Grid.write(&ninefold_formats::read_one(SINGLES).unwrap());
    assert_eq!(box_text(paste(&Tab::open(), &grid)), SINGLES);
    assert_eq!(box_text(Tab::open().send::<Import>(Action::Edit(grid.clone()))), grid);
}

#[test]
fn an_edit_of_the_box_corrects_the_clues_and_keeps_the_players_work() {
    let tab = Tab::with_puzzle(SINGLES);
    let played = tab.write("r1c3=4").press("m").write("r2c2=7").game();
    let corrected = SINGLES.replace("79", "7.");
    for text in [&SINGLES[..80], &corrected] {
        tab.send::<Import>(Action::Edit(text.to_owned()));
    }
    assert_eq!((tab.game().givens().to_string(), box_text(&tab)), (corrected.clone(), corrected));
    assert_eq!(tab.game().setup().placed(), played.setup().placed());
    assert_eq!((tab.game().notes(), tab.problem().as_str()), (played.notes(), ""));
    assert_eq!(tab.press("ctrl+z").game(), played);
    assert!(!tab.send::<Import>(Action::Edit(EXAMPLE.to_owned())).game().has_work());
}

#[test]
fn a_slow_file_does_not_replace_a_later_paste() {
    let tab = Tab::open();
    paste(tab.send::<Import>(Action::AwaitFile), SINGLES);
    tab.send::<Import>(Action::OpenFile { name: "file".into(), bytes: EXAMPLE.into() });
    assert_eq!(tab.line(), SINGLES);
}

#[test]
fn bad_text_leaves_the_board_and_gets_no_solve_and_no_hint() {
    for key in ["s", "h"] {
        let tab = Tab::open();
        paste(&tab, &SINGLES[1..]).change(|model| model.navigate(Route::Lab));
        assert_eq!(tab.press("escape").problem(), "");
        assert_eq!(tab.press(key).model(|model| model.activity().clone()), Activity::Playing);
        assert_eq!((tab.line().as_str(), box_text(&tab).as_str()), (EXAMPLE, &SINGLES[1..]));
        assert!(tab.problem().contains("80 cells"));

        assert_eq!(paste(&tab, "").problem(), "");
        assert!(tab.press(key).problem().starts_with("The Puzzle box is empty."));
        assert_eq!(box_text(tab.change(|model| model.messages.dismiss_problem())), EXAMPLE);
        assert_ne!(tab.press(key).model(|model| model.activity().clone()), Activity::Playing);
    }
}

#[test]
fn bad_text_stays_until_its_own_error_is_dismissed_or_the_game_changes() {
    let tab = Tab::open();
    let dismiss = || tab.change(|model| model.messages.dismiss_problem());
    open(paste(&tab, "no puzzle"), "nor this");
    assert_eq!(box_text(dismiss()), "no puzzle");
    tab.press("s");
    assert_eq!(box_text(dismiss()), EXAMPLE);
    assert_eq!(box_text(paste(&tab, "no puzzle").write("r1c3=4")), EXAMPLE);
    assert_eq!(tab.press("s").place(), Some(Place::End));
}

#[test]
fn the_box_shows_the_start_of_a_long_bad_text() {
    let tab = Tab::open();
    assert_eq!(box_text(paste(&tab, &"é".repeat(30_000))), "é".repeat(20_000));
}

#[test]
fn bad_text_does_not_end_a_solve_and_good_text_never_starts_one() {
    let tab = Tab::open();
    tab.press_without_waiting("s", false);
    assert_eq!(paste(&tab, "no puzzle").place(), Some(Place::End));
    assert_ne!(tab.problem(), "");
    assert_eq!(paste(&tab, SINGLES).playback(), None);
}

#[test]
fn several_puzzles_are_listed_and_what_was_not_read_is_said() {
    let tab = Tab::open();
    open(&tab, &format!("{SINGLES}\n{EXAMPLE}\n{SINGLES}0"));
    assert!(tab.problem().starts_with("file: Read 2 puzzles, and could not read 1 more. Line 3"));
    assert_eq!(tab.line(), SINGLES);
    assert_eq!(tab.send::<Import>(Action::Choose(1)).line(), EXAMPLE);
    assert!(tab.model(|model| model.collection.is_some()));
    assert!(tab.visit(&format!("#p={SINGLES}")).model(|model| model.collection.is_none()));
}

#[test]
fn a_long_list_is_cut_short_and_kept_out_of_the_box() {
    let tab = Tab::open();
    paste(&tab, &format!("{SINGLES}\n").repeat(2001));
    assert_eq!(tab.problem(), "Only the first 2,000 puzzles are listed.");
    assert_eq!(box_text(&tab), SINGLES);
}

#[test]
fn a_pasted_link_brings_its_marks_and_its_step() {
    let tab = Tab::open();
    paste(&tab, &format!("<https://example.org/{}>", released::LINK.trim()));
    released::assert_is_whole(&tab.game());
    assert_eq!(tab.place(), Some(Place::Step(2)));
}

#[test]
fn an_exported_file_of_version_1_opens_whole() {
    let tab = Tab::open();
    assert_eq!(
        open(&tab, released::EXPORTED).model(|model| model.dialog()),
        Some(Dialog::MyPuzzles)
    );
    released::assert_is_whole(&tab.played()[0]);
    assert_eq!(tab.played()[1].link().notes.to_string(), "r1c3=7 r1c3=9");
    assert!(open(&tab, r#"{"ninefold":1,"puz"#).problem().contains("damaged"));
}

fn table(cells: &str) -> String {
    let row = |row: &[u8]| {
        let cells: String = row.iter().map(|&cell| format!("<td>{}", char::from(cell))).collect();
        format!("<tr>{}", cells.replace('.', ""))
    };
    format!("<table>{}</table>", cells.as_bytes().chunks(9).map(row).collect::<String>())
}

#[test]
fn a_copied_table_is_read_from_its_markup_or_else_from_its_text() {
    let tab = Tab::open();
    let text = SINGLES.replace('.', "");
    assert_eq!(
        tab.send::<Import>(Action::ReadCells { html: table(SINGLES), text }).line(),
        SINGLES
    );
    assert_eq!((box_text(&tab).as_str(), tab.problem().as_str()), (SINGLES, ""));
    let html = "<table><td>No puzzle</table>".to_owned();
    assert_eq!(
        tab.send::<Import>(Action::ReadCells { html, text: EXAMPLE.into() }).line(),
        EXAMPLE
    );
}

#[test]
fn markup_that_is_being_read_gets_no_solve_and_gives_way_to_a_later_paste() {
    let tab = Tab::open();
    tab.feature::<Import>().send(Action::Read(table(SINGLES)));
    tab.press_without_waiting("s", false);
    assert!(tab.problem().contains("still being read"));
    assert_eq!((tab.wait().line().as_str(), tab.problem().as_str()), (SINGLES, ""));
    for later in [EXAMPLE, "no puzzle"] {
        tab.feature::<Import>().send(Action::Read(table(&SINGLES.replace('5', "."))));
        assert_eq!((paste(&tab, later).line().as_str(), box_text(&tab).as_str()), (EXAMPLE, later));
    }
}

#[test]
fn a_reader_that_cannot_be_loaded_is_said_and_the_board_stays() {
    let tab = Tab::open();
    tab.feature::<Import>().send(Action::Read(table(SINGLES)));
    tab.browser.finish(&tab.browser.jobs()[0], None);
    assert!(tab.problem().contains("could not be loaded"));
    assert_eq!((tab.line().as_str(), box_text(&tab)), (EXAMPLE, table(SINGLES)));
}

#[test]
fn notes_are_kept_and_what_was_passed_over_is_said() {
    let tab = Tab::open();
    open(&tab, &format!("See https://example.org/#p={SINGLES}&n=113, and\n# {EXAMPLE}"));
    assert_eq!((tab.line().as_str(), tab.game().marks().to_string().as_str()), (SINGLES, "r1c3=1"));
    assert!(tab.problem().starts_with("file: Line 2: passed over a puzzle in a comment"));
}

#[test]
fn the_command_line_reads_an_exported_file_with_its_work() {
    let tab = Tab::with_puzzle(SINGLES);
    let game = tab.write("r1c3=4").press("m").write("r2c2=7").game();
    let file = tab.model(|model| GamesFile::write(model.games.list(), &model.progress));
    let entries: Vec<_> = ninefold_files::read(file.as_bytes()).into_iter().flatten().collect();
    let entry = entries.iter().find(|entry| entry.setup == game.setup()).unwrap();
    assert_eq!((entry.notes(), entry.passed_over.len()), (game.notes(), 0));
}

#[test]
fn what_is_brought_to_the_lab_stays_there() {
    let tab = Tab::open();
    let game = tab.write("r1c3=4").visit("#lab").game();
    assert_eq!(paste(&tab, SINGLES).model(|model| model.watched_puzzle().to_string()), SINGLES);

    open(&tab, &format!("{SINGLES}\n{SINGLES}\n{SINGLES}\n{EXAMPLE}\n{}\n", &SINGLES[1..]));
    let lab = |tab: &Tab| tab.model(|model| (model.lab_part(), model.experiment().own.len()));
    assert_eq!(lab(&tab), (Some(LabPart::Compare), 4));
    assert!(
        tab.problem().starts_with("file: Read 4 puzzles, and could not read 1 more."),
        "{}",
        tab.problem()
    );
    assert_eq!(lab(open(&tab, "No puzzle")), (Some(LabPart::Compare), 4));
    assert!(tab.game() == game && tab.model(|model| model.collection.is_none()));
}
