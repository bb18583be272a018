//! Playing, hints, lessons, links and recent puzzles.

use ninefold_grid::{Candidate, CandidateSet};
use ninefold_worker::{News, Question};

use super::*;

const LESSONS: &str = include_str!("../../../course/lessons.md");
const TECHNIQUES: &str = include_str!("../../../course/techniques.tsv");

fn playing(text: &str) -> State {
    let mut state = State::default();
    state.hear(Report::Course(Some(Course::read(LESSONS, TECHNIQUES))));
    state.run(Action::Read(text.to_owned()));
    state
}

impl State {
    /// Writes candidates such as `r1c3=4` with the pen in hand.
    fn write(&mut self, entries: &str) -> &mut Self {
        for Candidate { cell, digit } in entries.split(' ').map(|entry| entry.parse().unwrap()) {
            self.run(Action::Edit(Edit::Select(cell))).run(Action::Edit(Edit::Type(Some(digit))));
        }
        self
    }

    fn said(&self) -> String {
        let panel = self.panel().unwrap();
        panel.paragraphs.iter().fold(panel.title, |text, words| format!("{text} | {words}"))
    }

    /// The steps of a hint, shown in full.
    fn hinted(&mut self) -> Vec<ninefold_step::Step> {
        self.press("h,h,h", Focus::Board).walk().unwrap().solved.steps.clone()
    }
}

#[test]
fn the_players_digits_are_apart_from_the_clues() {
    let mut state = playing(SINGLES);
    state.write("r1c3=4 r1c1=9");
    assert_eq!((&state.line()[..3], state.setup().placed().to_string()), ("534", "r1c3".into()));
    assert!(state.problem.clone().unwrap().contains("is a clue"));
    assert_eq!(&state.write("r1c3=4").line()[..3], "53.");
}

#[test]
fn marks_are_tidied_by_a_digit_and_return_when_it_goes() {
    let mut state = playing(SINGLES);
    state.press("m", Focus::Board).write("r2c2=4 r2c2=7").press("d", Focus::Board).write("r1c3=4");
    assert_eq!(state.scene().candidates.to_string(), "r2c2=7");
    assert_eq!(state.press("Delete", Focus::Board).scene().candidates.len(), 2);
}

#[test]
fn a_hint_comes_in_stages_and_partial_marks_are_no_eliminations() {
    let mut state = playing(SINGLES);
    // The solution has a 4 in r1c3, which these marks leave out.
    state.press("m", Focus::Board).write("r1c3=1 r1c3=2");
    assert_eq!(state.run(Action::Hint).said(), "Hint | Look at box 2.");
    assert!(state.run(Action::Hint).said().ends_with("The technique is Hidden Single."));
    assert_eq!(state.scene().effects, Default::default());
    let placed = state.run(Action::Hint).scene().effects.placements;
    assert_eq!(state.run(Action::Hint).setup().placed(), placed.cells());
}

#[test]
fn hints_without_marks_always_place_a_digit_and_reach_the_end() {
    let (mut state, mut longest) = (playing(EXAMPLE), 0);
    for filled in 1..=EXAMPLE.matches('.').count() {
        longest = longest.max(state.hinted().len());
        assert_eq!(state.run(Action::ApplySteps).setup().placed().len(), filled);
    }
    assert!(longest > 1 && state.setup().removed().is_empty());
    assert!(state.said().starts_with("You finished it"));
}

#[test]
fn hints_with_marks_never_repeat_an_elimination() {
    let (mut state, mut removed) = (playing(EXAMPLE), CandidateSet::EMPTY);
    state.press("a", Focus::Board);
    while !state.sheet().is_finished() {
        let [step] = &state.hinted()[..] else { panic!("more than one step") };
        assert!(!step.effects.eliminations.intersects(&removed));
        removed |= step.effects.eliminations;
        state.run(Action::ApplySteps);
    }
    assert!(!removed.is_empty());
}

#[test]
fn a_mistake_is_told_then_shown_then_left_behind() {
    // The second of these repeats a digit of its row.
    for wrong in ["r1c4=2", "r1c4=5"] {
        let mut state = playing(SINGLES);
        state.write("r1c3=4").write(wrong).write("r2c2=7");
        assert!(!state.run(Action::Hint).said().contains("r1c4"));
        assert!(state.run(Action::Hint).said().contains("entered in r1c4 is wrong"));
        assert_eq!(state.clone().run(Action::TakeBackMistakes).setup().placed().len(), 2);
        assert_eq!(state.run(Action::GoBackToCorrect).setup().placed().to_string(), "r1c3");
        assert_eq!(state.run(Action::Edit(Edit::Undo)).setup().placed().len(), 3);
    }
    let mut state = playing(SINGLES);
    state.press("a,m", Focus::Board).write("r1c3=4").press("h,h", Focus::Board);
    assert!(state.said().contains("4 should not have been removed from r1c3"));
}

#[test]
fn questions_are_answered() {
    let mut state = playing(SINGLES);
    let why_not = |text: &str| Action::Ask(Question::WhyNot(text.parse().unwrap()));
    assert!(state.run(why_not("r1c3=1")).said().contains("Why r1c3 is not 1"));
    assert!(state.run(why_not("r1c3=4")).said().contains("r1c3 is 4"));
    let solved = state.run(Action::Ask(Question::AllSteps)).walk().unwrap().solved.clone();
    assert!(solved.steps.is_sorted_by_key(|step| step.cost) && solved.steps.len() > 10);
    state.go(Move::To(Place::Step(3)));
    assert_eq!(state.line(), SINGLES);
    assert_eq!(
        state.run(Action::ApplySteps).setup().placed(),
        solved.steps[3].effects.placements.cells()
    );
}

#[test]
fn play_goes_on_from_any_step() {
    let mut state = solved(EXAMPLE);
    state.go(Move::To(Place::Step(9)));
    let line = state.line();
    assert_eq!(state.run(Action::PlayFromHere).line(), line);
    assert_eq!((state.walk(), state.setup().givens().to_string()), (None, EXAMPLE.into()));
}

#[test]
fn every_lesson_has_three_parts_and_an_example_and_keeps_the_users_place() {
    let mut state = playing(EXAMPLE);
    state.run(Action::Solve).go(Move::To(Place::Step(7)));
    for lesson in state.course.clone().unwrap().techniques() {
        state.run(Action::Study(lesson.id.clone(), None));
        assert_eq!(state.panel().unwrap().paragraphs.len(), 3, "{}", lesson.id);
        assert_eq!(state.walk().unwrap().step().unwrap().technique, lesson.id);
    }
    assert_eq!(state.run(Action::BackToPuzzle).walk().unwrap().place, Place::Step(7));
}

#[test]
fn practice_takes_any_instance_and_nothing_else() {
    let mut state = playing(EXAMPLE);
    state.run(Action::Study("pointing".into(), Some(2)));
    let solved = state.study.clone().unwrap().shown.unwrap().solved;
    let right: CandidateSet = solved.steps.iter().map(|step| step.effects.eliminations).collect();
    assert_eq!(state.scene().effects, Default::default());
    for candidate in state.scene().candidates.iter() {
        let said = state.clone().write(&candidate.to_string()).said();
        assert_eq!(said.contains("That is right"), right.contains(candidate));
    }
}

#[test]
fn a_link_carries_digits_marks_and_the_step() {
    for keys in ["m", "a,m"] {
        let mut state = playing(SINGLES);
        state.write("r1c3=4").press(keys, Focus::Board).write("r2c2=2");
        state.run(Action::Solve).go(Move::To(Place::Step(4)));
        let mut other = State::default();
        other.run(Action::FollowLink(state.step_link().unwrap()));
        assert_eq!((other.sheet(), other.scene()), (state.sheet(), state.scene()));
    }
}

#[test]
fn work_survives_other_puzzles_and_travels_in_a_file() {
    let mut state = playing(SINGLES);
    let played = *state.write("r1c3=4").sheet();
    state.run(Action::FollowLink(format!("#p={SINGLES}")));
    (0..40).for_each(|seed| _ = state.run(Action::Pick { seed }));
    let mut other = State::default();
    let bytes = state.recent.export(*state.sheet()).into_bytes();
    other.run(Action::Open { name: "file".into(), bytes });
    let index = other.recent.sheets().iter().position(Sheet::has_work).unwrap();
    assert_eq!(*other.run(Action::Resume(index)).sheet(), played);

    other.run(Action::Open { name: "cut".into(), bytes: br#"{"ninefold":1,"puz"#.to_vec() });
    assert!(other.problem.unwrap().contains("damaged"));
}

#[test]
fn switching_techniques_off_brings_labelled_backtracking() {
    let mut state = playing(EXAMPLE);
    state.run(Action::Solve);
    let course = state.course.clone().unwrap();
    for lesson in course.techniques().filter(|lesson| lesson.family != "Singles") {
        state.run(Action::Set(Setting::Family(lesson.family.clone(), false)));
    }
    assert!(state.walk().unwrap().solved.count(StepKind::Search) > 0);
    state.run(Action::Set(Setting::Technique("bowmans-bingo".into(), true)));
    assert_eq!(state.walk().unwrap().solved.count(StepKind::Search), 0);
}

#[test]
fn a_slow_solve_can_be_read_while_it_runs() {
    let mut state = playing(ninefold_step::FAMOUS[0].cells);
    state.apply(Action::Solve);
    let (now, mut replies) = (std::cell::Cell::new(0.0), Vec::new());
    let clock = || now.replace(now.get() + 50.0);
    respond(state.request.as_ref().unwrap(), Bank::BUILT_IN, &clock, &mut |reply| {
        replies.push(reply);
    });
    assert!(matches!(replies[1].news, News::Progress(_)));
    let rest = replies.split_off(2);
    replies.into_iter().for_each(|reply| state.hear(Report::Reply(reply)));
    assert!(state.is_solving() && state.scene().digits.is_solved());

    state.apply(Action::Walk(Move::Next));
    let reading = state.walk().unwrap().step().cloned();
    rest.into_iter().for_each(|reply| state.hear(Report::Reply(reply)));
    let walk = state.walk().unwrap();
    assert_eq!(walk.step().cloned(), reading);
    assert!(!state.is_solving() && walk.rating.is_some());
    assert_eq!(
        walk.solved.steps,
        solved(ninefold_step::FAMOUS[0].cells).walk().unwrap().solved.steps
    );
}

#[test]
fn cells_are_named_as_the_user_likes() {
    let words =
        ninefold_step::say!("{cell} in *{row}*", cell = Cell::at(1, 6), row = Cell::at(1, 6).row());
    let write =
        |notation: Notation| words.0.iter().map(|span| notation.write(span)).collect::<String>();
    assert_eq!(
        Notation::ALL.map(write),
        ["r2c7 in row 2", "B7 in row B", "row 2 column 7 in row 2"]
    );
}
