//! The app without a browser, against the real engine.

mod keeping;
mod tutor;

use ninefold_grid::{Cell, Digit};
use ninefold_step::{Level, StepKind};
use ninefold_worker::{Bank, Reply, respond};

use super::{
    keys::{Focus, KeyPress},
    saved::{Saved, Unreadable},
    *,
};

const SINGLES: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

impl State {
    fn replies(&self) -> Vec<Reply> {
        let mut replies = Vec::new();
        if let Some(request) = &self.request {
            respond(request, Bank::BUILT_IN, &|| 0.0, &mut |reply| replies.push(reply));
        }
        replies
    }

    /// Applies an action, and lets the worker answer.
    fn run(&mut self, action: Action) -> &mut Self {
        self.apply(action);
        while self.request.is_some() {
            self.replies().into_iter().for_each(|reply| self.hear(Report::Reply(reply)));
        }
        self
    }

    fn go(&mut self, movement: Move) -> Place {
        self.run(Action::Walk(movement)).walk().unwrap().place
    }

    fn press(&mut self, keys: &str, focus: Focus) -> &mut Self {
        for key in keys.split(',') {
            let action = self.action_for(KeyPress { key, command: false, shift: false, focus });
            self.run(action.unwrap());
        }
        self
    }

    fn line(&self) -> String {
        self.scene().digits.to_string()
    }
}

fn solved(text: &str) -> State {
    let mut state = State::default();
    state.run(Action::Read(text.to_owned())).run(Action::Solve);
    state
}

#[test]
fn typing_advances_and_undo_returns_to_the_change() {
    let mut state = State::default();
    state.run(Action::Edit(Edit::Clear)).press("1,.,3, ,5,Backspace", Focus::Board);
    assert_eq!(&state.line()[..6], "1.3...");
    state.run(Action::Edit(Edit::Undo)).run(Action::Edit(Edit::Undo)).run(Action::Edit(Edit::Undo));
    assert_eq!((&state.line()[..6], state.cursor), ("1.....", Cell::at(0, 2)));
    assert_eq!(&state.run(Action::Edit(Edit::Redo)).line()[..6], "1.3...");
}

#[test]
fn clashes_are_marked_and_stop_a_solve() {
    let mut state = State::default();
    state.run(Action::Edit(Edit::Clear)).press("4,0,4,s", Focus::Board);
    assert_eq!(state.scene().clashing.to_string(), "r1c1 r1c3");
    assert_eq!(state.solve, Solve::Idle);
    assert!(state.problem.unwrap().starts_with("Duplicate 4 in row 1"));
}

#[test]
fn bad_text_leaves_the_board_and_is_not_solved_over() {
    let state = solved(&SINGLES[1..]);
    assert_eq!(state.line(), EXAMPLE);
    assert_eq!(state.puzzle_text(), &SINGLES[1..]);
    assert_eq!(state.solve, Solve::Idle);
    assert!(state.problem.unwrap().contains("80 cells"));
}

#[test]
fn loading_never_solves() {
    let mut state = solved(EXAMPLE);
    assert_eq!(state.run(Action::Read(SINGLES.to_owned())).line(), SINGLES);
    state.run(Action::SetLevel(Level::Hard)).run(Action::Pick { seed: 7 });
    assert_eq!(state.solve, Solve::Idle);
    assert_eq!(state.run(Action::Solve).walk().unwrap().solved.level(), Some(Level::Hard));
}

#[test]
fn the_example_teaches_a_wing() {
    let state = solved(EXAMPLE);
    let solved = &state.walk().unwrap().solved;
    assert_eq!(solved.count(StepKind::Search), 0);
    assert!(solved.steps.iter().any(|step| step.technique == "xy-wing"));
}

#[test]
fn a_solve_ends_on_the_finished_board_and_next_begins_at_step_one() {
    let mut state = solved(EXAMPLE);
    assert!(state.scene().digits.is_solved());
    assert_eq!(state.go(Move::Next), Place::Step(0));
    assert_eq!(state.line(), EXAMPLE);
    assert_eq!(state.go(Move::Back), Place::Start);
    state.go(Move::NextKey);
    assert_eq!(state.walk().unwrap().step().unwrap().kind, StepKind::Pattern);
    assert_eq!(state.go(Move::To(Place::Step(999))), Place::End);
}

#[test]
fn autoplay_runs_to_the_end_and_any_other_move_stops_it() {
    let mut state = solved(SINGLES);
    assert_eq!(state.go(Move::ToggleAutoplay), Place::Step(0));
    assert_eq!(state.go(Move::Tick), Place::Step(1));
    state.go(Move::Back);
    assert_eq!(state.go(Move::Tick), Place::Step(0));
    state.go(Move::ToggleAutoplay);
    (0..60).for_each(|_| _ = state.go(Move::Tick));
    assert_eq!(state.walk().map(|walk| (walk.place, walk.autoplay)), Some((Place::End, false)));
}

#[test]
fn arrows_walk_unless_the_board_has_the_focus() {
    let mut state = solved(SINGLES);
    state.press("ArrowRight,ArrowRight", Focus::Elsewhere).press("ArrowRight", Focus::Board);
    assert_eq!((state.walk().unwrap().place, state.cursor), (Place::Step(1), Cell::at(0, 1)));
}

#[test]
fn replies_to_an_earlier_request_are_dropped() {
    for interruption in [Action::Cancel, Action::Edit(Edit::Type(Digit::new(1))), Action::Solve] {
        let mut state = State::default();
        state.apply(Action::Solve);
        let stale = state.replies();
        state.apply(interruption);
        stale.into_iter().for_each(|reply| state.hear(Report::Reply(reply)));
        assert_eq!(state.walk(), None);
    }
}

#[test]
fn the_conclusion_fits_the_puzzle() {
    let conclusion = |text: &str| solved(text).walk().unwrap().solved.conclusion().1.join(" ");
    assert!(conclusion(SINGLES).starts_with("Singles alone solve this puzzle, in 51 steps."));
    assert!(conclusion(&solved(SINGLES).line()).contains("full and correct"));
    let title = solved(&".".repeat(81)).walk().unwrap().solved.conclusion().0;
    assert_eq!(title, "More than one solution");
}

#[test]
fn a_reload_finds_the_same_place() {
    let mut state = solved(SINGLES);
    state.run(Action::Set(Setting::Theme(Theme::Dark))).go(Move::To(Place::Step(12)));
    let mut reloaded = State::from(Saved::decode(&state.to_saved().encode()).unwrap());
    reloaded.run(Action::DismissNotice);
    assert_eq!((reloaded.scene(), &reloaded.settings), (state.scene(), &state.settings));
    assert_eq!(reloaded.run(Action::Edit(Edit::Undo)).line(), EXAMPLE);
}

#[test]
fn unreadable_saves_are_told_apart() {
    assert_eq!(Saved::decode(r#"{"version":2,"board":7}"#), Err(Unreadable::Newer));
    for corrupt in ["", "{", "null", r#"{"version":1}"#, r#"{"version":0}"#] {
        assert_eq!(Saved::decode(corrupt), Err(Unreadable::Corrupt), "{corrupt}");
    }
}

#[test]
fn a_time_is_never_zero() {
    let shown = [0, 49, 100, 9_940, 9_960, 1_234_567].map(outline::duration);
    assert_eq!(shown, ["under 1 ms", "under 1 ms", "0.1 ms", "9.9 ms", "10 ms", "1235 ms"]);
}
