//! Nothing that the user has made is lost.

use ninefold_grid::Grid;

use super::*;

const SAVED: &str = include_str!("../../../tests/released/saved-1.json");
const EXPORTED: &str = include_str!("../../../tests/released/puzzles-1.json");
const LINK: &str = include_str!("../../../tests/released/link-1.txt");

/// All that the files of format version 1 hold on their board.
fn assert_is_the_released_sheet(sheet: &Sheet) {
    assert_eq!(sheet.setup.givens().to_string(), EXAMPLE);
    assert_eq!(
        sheet.setup.digits().only(sheet.setup.placed()).to_string(),
        format!("{:.<81}", "..4")
    );
    assert_eq!(sheet.setup.removed().to_string(), "r1c4=1");
    assert_eq!((sheet.notes.to_string().as_str(), sheet.automatic), ("r2c1=1", true));
}

#[test]
fn saved_state_of_version_1_opens_whole() {
    let mut state = State::from(Saved::decode(SAVED).unwrap());
    state.run(Action::DismissNotice);
    assert_is_the_released_sheet(state.sheet());
    assert_eq!((state.walk().unwrap().place, state.pen), (Place::Step(2), Pen::Marks));
    let Settings { theme, level, notation, automatic_marks, choices } = state.settings.clone();
    assert_eq!((theme, level, notation), (Theme::Dark, Level::Hard, Notation::A1));
    assert!(automatic_marks && choices.unabridged);
    assert_eq!([choices.on, choices.off], [["3d-medusa"], ["simple-colouring"]]);
    assert_eq!(state.recent.sheets()[0].notes.to_string(), "r1c3=7 r1c3=9");
    assert_eq!(state.board.past().count(), 9);
    assert_eq!(state.run(Action::Edit(Edit::Redo)).setup().removed().len(), 2);
}

#[test]
fn a_link_and_an_exported_file_of_version_1_open_whole() {
    let mut state = State::default();
    state.run(Action::FollowLink(LINK.trim().to_owned()));
    assert_is_the_released_sheet(state.sheet());
    assert_eq!(state.walk().unwrap().place, Place::Step(2));

    let mut state = State::default();
    state.run(Action::Open { name: "puzzles.json".into(), bytes: EXPORTED.into() });
    assert_is_the_released_sheet(&state.recent.sheets()[0]);
    assert_eq!(state.recent.sheets()[1].notes.to_string(), "r1c3=7 r1c3=9");
}

#[test]
fn undoing_past_a_loaded_puzzle_puts_it_in_recent() {
    // The second has the clues that are already on the board.
    for link in [format!("#p={SINGLES}&n=113"), format!("#p={EXAMPLE}&n=113")] {
        let mut state = State::default();
        // Enough moves for the oldest to be dropped from the history.
        (0..300).for_each(|_| state.apply(Action::Edit(Edit::ToggleAutomatic)));
        let loaded = *state.run(Action::FollowLink(link)).sheet();
        for edit in [Edit::ToggleAutomatic, Edit::Undo, Edit::Undo, Edit::ToggleAutomatic] {
            state.apply(Action::Edit(edit));
        }
        assert!(!state.can_redo());
        assert_eq!(state.recent.sheets(), [loaded]);
    }
}

#[test]
fn a_removal_can_be_taken_back_until_the_dialog_closes() {
    let mut state = State::from(Saved::decode(SAVED).unwrap());
    for (presses, left) in [(2, 1), (1, 0)] {
        state.apply(Action::Show(Some(Dialog::Recent)));
        (0..presses).for_each(|_| state.apply(Action::ToggleRemoval(0)));
        assert_eq!(state.run(Action::Show(None)).recent.sheets().len(), left);
    }
}

#[test]
fn marks_on_an_empty_board_are_work_too() {
    let mut state = State::default();
    state
        .run(Action::Edit(Edit::Clear))
        .press("m,5", Focus::Board)
        .run(Action::Edit(Edit::Example));
    assert_eq!(state.recent.sheets()[0].notes.to_string(), "r1c1=5");
}

#[test]
fn back_returns_to_a_puzzle_as_it_was_last_played() {
    let mut state = State::default();
    let early = state.press("d,ArrowRight,ArrowRight,4", Focus::Board).fragment();
    let latest = state.press("ArrowRight,3", Focus::Board).line();
    assert_eq!(state.run(Action::Return(early.clone())).line(), latest);
    state.run(Action::Read(SINGLES.to_owned()));
    assert_eq!(state.run(Action::Return(early)).line(), latest);
}

#[test]
fn steps_do_not_outlive_the_techniques_that_found_them() {
    let mut there = State::default();
    there.settings.choices.off.push("xy-wing".to_owned());
    let change =
        || Report::Stored(Box::new(saved::Rewrite { before: None, after: there.to_saved() }));

    let mut solving = solved(EXAMPLE);
    solving.hear(change());
    let steps = &solving.run(Action::DismissNotice).walk().unwrap().solved.steps;
    assert!(steps.iter().all(|step| step.technique != "xy-wing"));
    let mut hinting = State::default();
    hinting.run(Action::Hint).hear(change());
    assert_eq!(hinting.help, Help::None);
}

#[test]
fn what_failed_to_load_is_tried_again() {
    let mut state = State::default();
    state.apply(Action::Read(format!("Monday\n{SINGLES}")));
    state.hear(Report::WorkerFailed);
    assert_eq!(state.run(Action::Solve).walk().unwrap().solved.steps.len(), 51);

    let learn = Action::Study("rules".to_owned(), None);
    state.run(learn.clone()).hear(Report::Course(None));
    assert!(!state.needs_course() && state.problem.is_some());
    assert!(state.run(learn).needs_course());
}

#[test]
fn another_tabs_move_replaces_its_last_in_recent() {
    let (mut here, mut there) = (State::default(), State::default());
    let mut before = here.to_saved();
    there.run(Action::Read(SINGLES.to_owned()));
    for keys in ["ArrowRight,ArrowRight,4", "ArrowRight,6"] {
        let after = there.press(keys, Focus::Board).to_saved();
        here.hear(Report::Stored(Box::new(saved::Rewrite {
            before: Some(before),
            after: after.clone(),
        })));
        assert_eq!((here.line().as_str(), here.recent.sheets()), (EXAMPLE, &[*there.sheet()][..]));
        before = after;
    }
}

#[test]
fn a_reloaded_tab_takes_its_own_board_and_the_shared_rest() {
    let own = Saved::decode(SAVED).unwrap();
    assert_eq!(own.clone().with_board_of(Some(own.clone())), own);

    let mut there = State::from(own.clone());
    there.run(Action::Read(SINGLES.to_owned())).press("ArrowRight,ArrowRight,4", Focus::Board);
    there.settings.theme = Theme::Light;
    let mut here = State::from(there.to_saved().with_board_of(Some(own)));
    here.run(Action::DismissNotice);
    assert_is_the_released_sheet(here.sheet());
    assert_eq!((here.walk().unwrap().place, here.pen), (Place::Step(2), Pen::Marks));
    assert_eq!((here.board.past().count(), here.settings.theme), (9, Theme::Light));
    assert_eq!(here.recent.sheets(), [*there.sheet(), there.recent.sheets()[1]]);
}

#[test]
fn what_is_done_while_the_worker_reads_is_done_to_the_new_puzzle() {
    let rows = ninefold_formats::Format::Hash.write(&SINGLES.parse::<Grid>().unwrap().into());
    let mut state = State::default();
    for text in [&rows[..20], &rows[..40], &rows] {
        state.apply(Action::Read(text.to_owned()));
    }
    state.run(Action::Solve);
    assert_eq!((state.puzzle_text(), &state.problem), (rows.clone(), &None));
    assert_eq!(state.walk().unwrap().solved.steps.len(), 51);

    for interrupt in [
        |state: &mut State| state.apply(Action::Cancel),
        |state: &mut State| state.hear(Report::WorkerFailed),
    ] {
        let mut state = State::default();
        state.apply(Action::Read(rows.clone()));
        interrupt(&mut state);
        assert_eq!(state.run(Action::Edit(Edit::Clear)).line(), ".".repeat(81));
    }
}

#[test]
fn text_that_cannot_be_read_does_not_end_a_solve() {
    let mut state = State::default();
    state.apply(Action::Solve);
    state.run(Action::Read("no puzzle".to_owned()));
    assert!(state.scene().digits.is_solved() && state.problem.is_some());
}
