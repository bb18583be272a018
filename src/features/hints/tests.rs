use ninefold_grid::CandidateSet;
use ninefold_protocol::Question;
use ninefold_step::{EXAMPLE, Step, StepKind, Words};

use super::state::{Action, Hints};
use super::{stage::Stage, state::is_going_back_further};
use crate::{
    model::{GamesFile, MarkRule, Purpose, Scene},
    testing::{AT_XY_WING, NEEDS_XY_WING, SINGLES, Tab, said},
};

const NOTES: &str = "Your pencil marks count as notes, so this hint does not rely on them.";

fn words(tab: &Tab) -> String {
    tab.read(Hints::caption).map(said).unwrap_or_default()
}

/// The steps of a hint, shown in full.
fn hinted(tab: &Tab) -> Vec<Step> {
    tab.press("h,h,h").playback().unwrap().sequence().steps.clone()
}

#[test]
fn a_hint_comes_in_stages_and_partial_marks_are_no_eliminations() {
    let tab = Tab::with_puzzle(SINGLES);
    // These marks leave out the 4 that belongs there.
    tab.press("m").write("r1c3=1 r1c3=2");
    let first = "Look at box 2 for its 8. The next digit is one step away: a Hidden Single.";
    assert_eq!(words(tab.press("h")), format!("Hint 1 of 3 | {first} | {NOTES}"));
    assert!(words(tab.press("h")).starts_with("Hint 2 of 3 | Hidden Single: Box 2 needs an 8"));
    assert_eq!(tab.playback(), None);
    let placed = tab.press("h").playback().unwrap().step().unwrap().effects.placements;
    assert_eq!(tab.press("h").game().setup().placed(), placed.cells());
}

#[test]
fn a_player_with_no_marks_reads_on_to_the_digit_and_applies_just_that() {
    let tab = Tab::open();
    let mut longest = 0;
    for filled in 1..=EXAMPLE.matches('.').count() {
        longest = longest.max(hinted(&tab).len());
        assert_eq!(tab.press("end,h").game().setup().placed().len(), filled);
    }
    assert!(longest > 1 && tab.game().setup().removed().is_empty() && tab.game().is_won());
    assert_eq!(words(tab.press("h")), "");
}

#[test]
fn hints_with_marks_never_repeat_an_elimination() {
    let tab = Tab::open();
    let mut removed = CandidateSet::EMPTY;
    tab.press("a");
    while !tab.game().is_finished() {
        let step = hinted(&tab).remove(0);
        assert!(!step.effects.eliminations.intersects(&removed));
        removed |= step.effects.eliminations;
        tab.press("h");
    }
    assert!(!removed.is_empty());
}

fn stuck() -> Tab {
    let tab = Tab::with_puzzle(NEEDS_XY_WING);
    tab.play_singles();
    tab
}

#[test]
fn apply_makes_the_changes_of_the_step_on_show_and_no_others() {
    let steps = hinted(&stuck());
    assert!(steps.len() > 2);
    for (index, step) in steps.iter().enumerate() {
        let tab = stuck();
        let mut expected = tab.game();
        expected.apply(step.effects);
        assert_eq!(tab.press("h,h,h").go_to_step(index).press("h").game(), expected);
    }
}

#[test]
fn the_obstacle_is_named_at_once_and_can_be_skipped_to() {
    let steps = hinted(&stuck());
    let at = steps.iter().position(|step| step.technique == "xy-wing").unwrap();
    let easy: CandidateSet = steps[..at].iter().map(|step| step.effects.eliminations).collect();
    assert!(!easy.is_empty());

    let tab = stuck();
    let before = tab.game();
    let away = format!("{} steps away, and the hardest is an XY-Wing.", Words::from(steps.len()));
    assert!(words(tab.press("h")).ends_with(&away), "{}", words(&tab));
    for _ in 0..2 {
        tab.send::<Hints>(Action::SkipToObstacle);
        assert_eq!(tab.game().setup().removed(), easy);
        assert!(
            words(&tab).ends_with("Find an XY-Wing. Pointing struck 3 from r4c4, with marks on.")
        );
    }
    let mut scene = Scene::default();
    tab.read(|hints: &Hints, model| hints.draw(model, &mut scene));
    assert!(scene.effects.eliminations == easy && easy.is_subset(&scene.candidates));
    assert_eq!(tab.press("h,h").playback().unwrap().step(), Some(&steps[at]));
    assert_eq!(tab.press("escape,ctrl+z").game(), before);
}

#[test]
fn a_hint_is_near_the_players_work_even_after_a_reload() {
    let placed = |tab: &Tab| hinted(tab)[0].effects.placements.to_string();
    let tab = Tab::with_puzzle(SINGLES);
    assert_eq!(placed(tab.write("r1c3=4")), "r1c6=8");
    assert_eq!(placed(tab.press("escape").write("r9c7=1")), "r8c7=6");
    assert_eq!(placed(&tab.press("escape").reload()), "r8c7=6");
}

#[test]
fn a_mistake_is_told_then_shown_then_left_behind() {
    // The second of these repeats a digit of its row.
    for wrong in ["r1c4=2", "r1c4=5"] {
        for (remedy, left) in
            [(Action::TakeBackMistakes, "r1c3 r2c2"), (Action::GoBackToCorrect, "r1c3")]
        {
            let tab = Tab::with_puzzle(SINGLES);
            tab.write("r1c3=4").write(wrong).write("r2c2=7");
            assert!(words(tab.press("h")).starts_with("There is a mistake"));
            assert!(!words(&tab).contains("r1c4"));
            assert!(words(tab.press("h")).contains("entered in r1c4 is wrong"));
            assert_eq!(tab.send::<Hints>(remedy).game().setup().placed().to_string(), left);
            assert_eq!(tab.press("ctrl+z").game().setup().placed().len(), 3);
        }
    }
    let tab = Tab::with_puzzle(SINGLES);
    tab.press("a,m").write("r1c3=4").press("h,h");
    assert!(words(&tab).contains("4 should not have been removed from r1c3"));
}

#[test]
fn going_back_stays_within_the_game_however_it_came() {
    let played = || {
        let tab = Tab::with_puzzle(SINGLES);
        tab.write("r1c3=4 r1c4=2 r2c2=7");
        tab
    };
    let go_back = |tab: &Tab| {
        let before = tab.game();
        let after = tab.press("h").send::<Hints>(Action::GoBackToCorrect).game();
        assert_eq!(tab.press("ctrl+z").game(), before);
        after.setup().placed().to_string()
    };
    // With its moves, by Back, from the list or from a file: what followed the mistake goes too.
    assert_eq!(go_back(played().load(EXAMPLE).travel(-1)), "r1c3");
    let tab = played();
    let id = tab.model(|model| model.games.id());
    assert_eq!(go_back(tab.load(SINGLES).reload().change(move |it| it.resume(id))), "r1c3");
    let file =
        GamesFile::read(tab.model(|it| GamesFile::write(it.games.list(), &it.progress)).as_bytes());
    let other = Tab::open();
    other
        .change(move |model| _ = model.games.add(file.unwrap().games))
        .change(move |it| it.resume(id));
    assert_eq!(go_back(&other), "r1c3");

    // A link has no moves. The bare puzzle that was on the board before it is another game.
    let linked = Tab::with_puzzle(SINGLES);
    assert_eq!(go_back(linked.visit(&played().game().link().to_string())), "r1c3 r2c2");
}

#[test]
fn taking_back_restores_a_true_candidate_that_the_wrong_digit_covers() {
    let tab = Tab::with_puzzle(&format!("{SINGLES}&x=413113"));
    tab.write("r1c3=2").press("h").send::<Hints>(Action::GoBackToCorrect);
    assert_eq!(tab.line(), SINGLES);
    assert_eq!(tab.game().setup().removed().to_string(), "r1c3=1");
}

#[test]
fn notes_are_no_mistake_until_the_player_calls_them_candidates() {
    let tab = Tab::with_puzzle(SINGLES);
    // Every empty cell gets one note, which is often not its digit.
    tab.change(|model| {
        let possible = model.game().possible();
        let first = |cell| possible.iter().find(|it| it.cell == cell).unwrap();
        model.play(|game| possible.cells().iter().for_each(|cell| game.toggle_mark(first(cell))));
    });
    assert!(words(tab.press("h")).ends_with(NOTES));
    assert!(
        words(tab.send::<Hints>(Action::CountMarksAs(MarkRule::Candidates)))
            .starts_with("There is a mis")
    );
}

#[test]
fn an_applied_elimination_never_hides_the_players_notes() {
    let why_not = Action::Ask(Question::WhyNot("r1c3=1".parse().unwrap()));
    let tab = Tab::with_puzzle(&format!("{SINGLES}&n=113413"));
    let game = tab.send::<Hints>(why_not).change(|model| model.apply_steps()).game();
    assert!(!game.has_automatic_marks() && !game.marks().contains("r1c3=1".parse().unwrap()));
}

#[test]
fn questions_are_answered() {
    let tab = Tab::with_puzzle(SINGLES);
    let ask = |question| tab.send::<Hints>(Action::Ask(question));
    let why_not = |text: &str| Question::WhyNot(text.parse().unwrap());
    let answer = ask(why_not("r1c3=1")).playback().unwrap();
    assert_eq!(answer.sequence().purpose, Purpose::Answer(why_not("r1c3=1")));
    assert!(words(ask(why_not("r1c3=4"))).contains("r1c3 is 4"));

    let steps = ask(Question::AllSteps).playback().unwrap().sequence().steps.clone();
    assert!(steps.is_sorted_by_key(|step| step.cost) && steps.len() > 10);
    assert_eq!(tab.go_to_step(3).playback().unwrap().position().digits().to_string(), SINGLES);
    let game = tab.change(|model| model.apply_steps()).game();
    assert_eq!(game.setup().placed(), steps[3].effects.placements.cells());
}

#[test]
fn improper_clues_get_no_hint() {
    assert!(words(Tab::with_puzzle(&".".repeat(81)).press("h")).starts_with("Check the clues"));
}

#[test]
fn a_move_or_a_solve_ends_a_hint_and_a_lesson_does_not() {
    let tab = Tab::with_puzzle(SINGLES);
    assert_eq!(words(tab.press("h").write("r1c3=4")), "");
    assert_eq!(words(tab.press("h,s")), "");
    let nudge = words(tab.press("h,h"));
    assert_eq!(words(tab.send::<Hints>(Action::LearnTechnique).press("escape")), nudge);
}

#[test]
fn marks_that_count_as_candidates_are_mended_or_become_notes_again() {
    let mistaken = || {
        let tab = Tab::with_puzzle(&format!("{SINGLES}&n=113213&cand=1"));
        assert!(words(tab.press("h,h")).contains("4 should not have been removed from r1c3"));
        tab
    };
    let mended = mistaken().send::<Hints>(Action::TakeBackMistakes).game();
    assert_eq!(mended.marks().to_string(), "r1c3=1 r1c3=2 r1c3=4");
    assert!(
        words(mistaken().send::<Hints>(Action::CountMarksAs(MarkRule::Notes))).ends_with(NOTES)
    );
}

#[test]
fn among_candidates_by_hand_an_applied_elimination_is_seen() {
    let tab = Tab::with_puzzle(&format!("{SINGLES}&cand=1"));
    let why_not = Action::Ask(Question::WhyNot("r1c3=1".parse().unwrap()));
    let steps = tab.send::<Hints>(why_not).playback().unwrap().sequence().steps.clone();
    let game = tab.change(|model| model.apply_steps()).game();
    assert!(
        steps.iter().all(|step| !step.effects.eliminations.intersects(&game.setup().candidates()))
    );
    assert!(game.setup().removed().cells().is_subset(game.marks().cells()));
    assert_eq!(game.rule(), MarkRule::Candidates);
}

#[test]
fn all_steps_here_can_be_sorted_by_what_each_achieves() {
    let tab = Tab::with_puzzle(AT_XY_WING);
    let remarks = |tab: &Tab| tab.playback().unwrap().sequence().remarks.clone();
    let easiest = remarks(tab.send::<Hints>(Action::Ask(Question::AllSteps)));
    let mut sorted = remarks(tab.send::<Hints>(Action::SortByProgress(true)));
    assert_ne!(sorted, easiest);
    sorted.dedup_by_key(|remark| remark[..4].to_owned());
    assert_eq!(sorted[0], "then only singles");
    assert!(sorted.len() <= 3 && sorted.last().unwrap().starts_with("removes"), "{sorted:?}");
    assert_eq!(remarks(tab.send::<Hints>(Action::SortByProgress(false))), easiest);

    tab.send::<Hints>(Action::SortByProgress(true)).change(|model| model.apply_steps()).press("s");
    let rest = tab.playback().unwrap().sequence().clone();
    assert_eq!(rest.count(StepKind::Single), rest.steps.len());
}

#[test]
fn a_mistake_that_is_shown_has_the_cursor_and_one_remedy_unless_going_back_undoes_more() {
    for (entries, goes_further) in [("r1c3=4 r1c4=2", false), ("r1c4=2 r1c3=4", true)] {
        let tab = Tab::with_puzzle(SINGLES);
        tab.write(entries).at("r9c1").press("h,h");
        assert_eq!(tab.model(|model| model.cursor.to_string()), "r1c4");
        let is_offered = tab.read(|hints: &Hints, model| {
            let Stage::Mistake { solution, .. } = hints.stage() else { panic!() };
            is_going_back_further(solution, model)
        });
        assert_eq!(is_offered, goes_further);
    }
}
