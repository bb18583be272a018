use std::collections::HashSet;

use ninefold_grid::Grid;
use ninefold_step::{Level, Role, StepKind, catalogue::Key};

use super::{
    sheet::{Layout, Section, Sheet},
    state::{Action, Kind, Print},
    worksheet::{Source, Worksheet},
};
use crate::{
    model::{Dialog, Scene, ShareTab},
    testing::{SINGLES, Tab},
};

fn open(tab: &Tab, kind: Kind) -> &Tab {
    tab.change(|model| model.share_tab = ShareTab::Print).show(Some(Dialog::Share));
    tab.send::<Print>(Action::SetKind(kind))
}

fn sheet(tab: &Tab) -> Sheet {
    tab.read(|print: &Print, model| print.sheet(&Scene::default(), model)).unwrap()
}

fn worksheet(tab: &Tab, change: impl FnOnce(&mut Worksheet)) -> Sheet {
    let mut worksheet = tab.read(|print: &Print, _| print.worksheet().clone());
    change(&mut worksheet);
    sheet(tab.send::<Print>(Action::SetWorksheet(worksheet)))
}

fn boards(sheet: &[super::sheet::Page]) -> Vec<Grid> {
    let sections = sheet.iter().flat_map(|page| &page.sections);
    sections.filter_map(|section| Some(section.board.as_ref()?.digits)).collect()
}

fn text(section: &Section) -> String {
    section.paragraphs.iter().flat_map(|(_, runs)| runs).map(|run| &*run.text).collect()
}

#[test]
fn the_browser_prints_the_game_and_never_its_solution() {
    let tab = Tab::with_puzzle(SINGLES);
    let game = *tab.write("r1c3=4").game().digits();
    assert_eq!(boards(&sheet(tab.press("s"))), [game]);
    assert_eq!(boards(&sheet(open(&tab, Kind::Worksheet))).len(), 4);
    assert_eq!(boards(&sheet(tab.show(None))), [game]);
    open(&tab, Kind::Puzzle).send::<Print>(Action::SetBlank(true));
    assert_eq!(boards(&sheet(&tab))[0].to_string(), SINGLES);
}

#[test]
fn a_worksheet_has_different_puzzles_and_their_answers() {
    let tab = Tab::open();
    let first = boards(&sheet(open(&tab, Kind::Worksheet)));
    for source in [Source::Level(Level::Medium), Source::Technique(Key::XWing.technique())] {
        let sheet = worksheet(&tab, |it| {
            *it = Worksheet { source, per_page: 6, pages: 3, has_answers: true, ..it.clone() };
        });
        let layouts = Vec::from_iter(sheet.iter().map(|page| (page.layout, page.sections.len())));
        let [six, twelve] = [6, 12].map(Layout::Boards);
        assert_eq!(layouts, [(six, 6), (six, 6), (six, 6), (twelve, 12), (twelve, 6)]);
        let (puzzles, answers) = (boards(&sheet[..3]), boards(&sheet[3..]));
        assert_eq!(HashSet::<&Grid>::from_iter(&puzzles).len(), 18);
        assert_eq!(puzzles.starts_with(&first), source == Source::Level(Level::Medium));
        for (puzzle, answer) in puzzles.iter().zip(&answers) {
            assert!(answer.is_solved() && answer.only(puzzle.filled()) == *puzzle);
            let solver = Tab::with_puzzle(&puzzle.to_string());
            let path = solver.press("s").playback().unwrap().sequence().clone();
            match source {
                Source::Technique(it) => assert!(path.steps.iter().any(|s| s.technique == it.id)),
                _ => assert_eq!(path.level(), Some(Level::Medium)),
            }
        }
    }
    let before = boards(&sheet(&tab));
    assert_ne!(boards(&sheet(tab.send::<Print>(Action::OtherPuzzles))), before);
}

#[test]
fn a_worksheet_of_a_file_has_its_titles_and_says_what_it_lacks() {
    let (tab, broken) = (Tab::open(), SINGLES.replacen('5', "2", 1));
    let file = format!("Monday\n{SINGLES}\nTuesday\n{broken}\n{SINGLES}");
    let puzzles = ninefold_formats::Listing::of(file.as_bytes(), ninefold_formats::stream).puzzles;
    tab.change(|model| model.collection = Some(crate::model::Collection { puzzles }.into()));
    open(&tab, Kind::Worksheet);
    let sheet = worksheet(&tab, |it| (it.per_page, it.has_answers) = (2, true));
    let headings = sheet.iter().flat_map(|page| &page.sections).map(|it| &it.heading);
    assert_eq!(
        Vec::from_iter(headings),
        ["1. Monday", "2. Tuesday", "1. Monday", "2. It has no single solution"]
    );
    assert_eq!(tab.read(Print::remark), "The first 2 of 3 puzzles.");
}

#[test]
fn a_worked_solution_has_a_board_for_each_step_but_the_singles_and_leaves_none_out() {
    let tab = Tab::open();
    let found = sheet(open(&tab, Kind::Solution));
    assert!(tab.playback().is_none());
    assert_eq!(sheet(open(tab.show(None).press("s"), Kind::Solution)), found);
    let path = tab.playback().unwrap().sequence().clone();
    let sections = &found[0].sections;
    let all = String::from_iter(sections.iter().map(text));
    for (number, (before, step)) in (1..).zip(path.entries()) {
        if let (StepKind::Single, Some(it)) = (step.kind, step.effects.placements.iter().next()) {
            assert!(all.contains(&format!("{} is {}", it.cell, it.digit)));
            continue;
        }
        let heading = format!("Step {number}: {}", step.name);
        let section = sections.iter().find(|it| it.heading == heading).unwrap();
        let board = section.board.as_ref().unwrap();
        assert_eq!((board.candidates, board.effects), (*before.all_candidates(), step.effects));
        assert_eq!(text(section), step.explanation.to_string().replace('\n', ""));
    }
    assert!(boards(&found).last().unwrap().is_solved());
    assert!(text(sections.last().unwrap()).contains("Candidates: A digit that"));
}

#[test]
fn a_lesson_prints_alike_from_its_page_and_from_the_dialog_with_a_key_to_its_colours() {
    let (at_lesson, at_puzzle) = (Tab::open(), Tab::open());
    let printed = sheet(at_lesson.visit("#learn=simple-colouring"));
    open(&at_puzzle, Kind::Lesson).send::<Print>(Action::SetLesson("simple-colouring".into()));
    assert_eq!(sheet(&at_puzzle), printed);
    let headings = Vec::from_iter(printed[0].sections.iter().map(|it| &it.heading));
    assert_eq!(headings, ["Idea", "Example", "Near miss", "Finding one", "Terms"]);
    assert_eq!(printed[0].sections[0].key, [Role::Primary, Role::Third]);
}

#[test]
fn nothing_is_offered_until_the_worker_is_done_and_another_choice_ends_its_job() {
    let tab = Tab::open();
    open(&tab, Kind::Puzzle).feature::<Print>().send(Action::SetKind(Kind::Solution));
    assert_eq!((tab.browser.jobs().len(), tab.read(Print::chosen_sheet)), (1, None));
    tab.feature::<Print>().send(Action::SetKind(Kind::Puzzle));
    assert!(tab.browser.jobs().is_empty());
}
