use ninefold_grid::{Candidate, CandidateSet};
use ninefold_step::{Role, Shape, Step, catalogue, hardest};

use super::{
    state::{Action, Practice},
    tools::{Tool, Use},
};
use crate::{
    model::{Scene, Standing},
    route::Route,
    testing::{SINGLES, Tab, said},
};

fn drill(id: &str) -> Tab {
    let tab = Tab::with_puzzle(SINGLES);
    tab.visit(&format!("#practice={id}"));
    tab
}

fn words(tab: &Tab) -> String {
    said(tab.read(Practice::caption).unwrap())
}

fn scene(tab: &Tab) -> Scene {
    tab.read(Practice::scene)
}

/// The step that help would lead to.
fn example(tab: &Tab) -> Step {
    let mut exercise = tab.read(|it: &Practice, model| it.shown(model).cloned()).unwrap();
    (0..4).for_each(|_| exercise.help());
    exercise.step().unwrap().clone()
}

fn answer(tab: &Tab, Candidate { cell, digit }: Candidate) -> &Tab {
    tab.send::<Practice>(Action::Use(Use::Tap(cell))).press(&digit.to_string())
}

fn answer_rightly(tab: &Tab) -> &Tab {
    let effects = example(tab).effects;
    tab.press(if effects.placements.is_empty() { "r" } else { "d" });
    answer(tab, effects.placements.iter().chain(effects.eliminations.iter()).next().unwrap())
}

/// Removes a true digit.
fn answer_wrongly(tab: &Tab) -> &Tab {
    let clues = scene(tab).digits.only(scene(tab).givens);
    let truth: CandidateSet = Tab::with_puzzle(&clues.to_string()).solution().entries().collect();
    answer(tab, (scene(tab).candidates & truth).iter().next().unwrap())
}

fn standing(tab: &Tab, id: &str) -> Standing {
    tab.model(|model| model.progress.of(catalogue::by_id(id).unwrap()).standing())
}

#[test]
fn four_right_answers_make_a_technique_learnt_and_leave_the_game_alone() {
    let tab = drill("x-wing");
    let before = tab.model(|model| (*model.game(), model.cursor));
    for right in ["one", "two", "three"] {
        assert!(
            words(answer_rightly(&tab))
                .ends_with(&format!("makes {right} of the four that you need."))
        );
        assert_eq!(tab.playback().unwrap().step().unwrap().technique, "x-wing");
        assert_eq!(tab.press("n").playback(), None);
    }
    assert!(words(answer_rightly(&tab)).ends_with("You have learnt it."));
    assert_eq!(tab.model(|model| (*model.game(), model.cursor)), before);
}

#[test]
fn only_the_first_answer_counts_and_a_digit_that_is_not_there_is_none() {
    let tab = drill("x-wing");
    let filled = scene(&tab).digits.entries().next().unwrap();
    assert!(words(answer(&tab, filled)).contains("is filled"));
    assert_eq!(standing(&tab, "x-wing"), Standing::New);
    assert!(words(answer_wrongly(&tab)).contains("is the true digit"));
    assert!(words(answer_rightly(&tab)).contains("That is right. Only a first try"));
    assert_eq!(standing(&tab, "x-wing"), Standing::Learning(0));
}

#[test]
fn bug_plus_one_takes_the_placement_that_its_lesson_teaches() {
    let tab = drill("bug-plus-one");
    let removed = example(&tab).effects.eliminations;
    let left = scene(&tab).candidates - removed;
    let kept = left.iter().find(|it| removed.cells().contains(it.cell)).unwrap();
    assert!(words(answer(&tab, kept)).contains("That is right"));
    assert!(words(answer_rightly(tab.press("n"))).contains("That is right"));
}

#[test]
fn help_comes_in_stages_and_gives_the_target_last() {
    let tab = drill("xy-wing");
    assert!(words(tab.press("h")).contains("| Look at the "));
    assert!(scene(&tab).shapes.iter().any(|it| matches!(it, Shape::Houses(_, Role::Extra))));
    let pattern = scene(tab.press("h"));
    assert!(pattern.shapes.iter().any(|it| matches!(it, Shape::Marks(..))));
    assert!(pattern.effects.is_empty() && tab.playback().is_none());
    let step = example(&tab);
    assert_eq!(tab.press("h").playback().unwrap().step(), Some(&step));
    assert_eq!(standing(&tab, "xy-wing"), Standing::Learning(0));
}

#[test]
fn the_first_help_for_every_technique_points_at_its_pattern() {
    let tab = Tab::open();
    for technique in catalogue::ALL {
        tab.visit(&format!("#practice={}", technique.id)).press("h");
        let (step, scene) = (example(&tab), scene(&tab));
        let Some(Shape::Houses(area, _)) = scene.shapes.last() else { panic!("{}", technique.id) };
        let said = words(&tab);
        let is_named = |it: &Candidate| {
            said.contains(&format!("the {}s in", it.digit))
                || said.contains(&format!("be {}.", it.digit))
                || said.contains(&format!("its {}.", it.digit))
        };
        let played = step.explanation.marks() | step.effects.placements | step.effects.eliminations;
        assert!(played.iter().filter(is_named).any(|it| area.cells().contains(it.cell)), "{said}");
    }
}

#[test]
fn positions_run_from_bare_to_cluttered_and_a_missed_one_returns_in_disguise() {
    let tab = drill("naked-pair");
    let mut seen = vec![scene(&tab)];
    (1..24).for_each(|_| seen.push(scene(tab.press("n"))));
    let clutter = Vec::from_iter(seen[..12].iter().map(|it| it.candidates.len()));
    assert!(clutter.is_sorted() && clutter[11] > 2 * clutter[0], "{clutter:?}");
    assert!(seen.iter().all(|one| seen.iter().filter(|it| it.digits == one.digits).count() == 1));

    let tab = drill("naked-pair");
    let missed = scene(answer_wrongly(&tab));
    let back = scene(tab.press("n,n,n,n"));
    assert!(back.candidates.len() == clutter[0] && clutter[4] != clutter[0]);
    assert_ne!(back.digits, missed.digits);
}

#[test]
fn a_reload_or_a_look_at_the_lesson_changes_nothing() {
    let tab = drill("x-wing");
    answer_rightly(&tab).press("n,h,v,2,m,arrowdown,enter,f,5,t");
    let before = (scene(&tab), words(&tab));
    assert!(!before.0.colours.is_empty() && before.0.picked.is_some() && before.0.cited.len() == 1);
    let tab = tab.reload();
    assert_eq!((scene(&tab), words(&tab)), before);
    tab.visit("#learn=x-wing").travel(-1);
    assert_eq!((scene(&tab), words(&tab)), before);

    // One that is over stays through a reload, and gives way when the drill is opened again.
    let tab = answer_rightly(&tab).reload();
    assert!(tab.playback().is_some());
    assert_ne!(scene(tab.visit("#learn").visit("#practice=x-wing")).digits, before.0.digits);
    assert_eq!(tab.playback(), None);
}

#[test]
fn the_marked_pattern_goes_with_the_answer() {
    let tab = drill("x-wing");
    tab.send::<Practice>(Action::Use(Use::Take(Tool::Pattern)));
    for cell in example(&tab).explanation.cells() {
        tab.send::<Practice>(Action::Use(Use::Tap(cell)));
    }
    assert!(
        words(answer_wrongly(tab.press("r"))).contains("| The pattern is right, and the target")
    );
}

#[test]
fn a_mixed_drill_names_its_technique_only_as_help_or_afterwards() {
    let tab = drill("mixed");
    let mut drawn = Vec::new();
    for _ in 0..12 {
        let name = example(&tab).technique().name;
        assert_eq!(words(&tab).split(" | ").next(), Some("Mixed drill"));
        assert!(!words(&tab).contains(name) && !words(answer_wrongly(&tab)).contains(name));
        assert!(tab.read(|practice: &Practice, model| practice.lesson(model).is_none()));
        assert!(words(tab.press("h")).starts_with(&format!("Mixed drill: {name}")));
        assert_ne!(drawn.last(), Some(&name));
        drawn.push(name);
        tab.press("n");
    }
    assert!(words(answer_rightly(&tab)).contains("That is right"));
}

#[test]
fn a_miss_in_a_mixed_drill_is_put_down_to_the_technique_that_the_user_is_told() {
    let tab = drill("mixed");
    let has_advice =
        || tab.model(|it| it.progress.advice(0).unwrap().reason.to_string().contains("missed"));
    answer_wrongly(&tab);
    assert!(!has_advice());
    let found = answer_rightly(&tab).playback().unwrap().step().unwrap().technique();
    assert!(has_advice() && standing(&tab, found.id) == Standing::Learning(0));
}

#[test]
fn a_whole_puzzle_needs_the_technique_and_nothing_harder() {
    for (seed, fragment) in [(1, "#practice=skyscraper"), (2, "#learn=skyscraper")] {
        let tab = Tab::open();
        tab.visit(fragment).send::<Practice>(Action::WholePuzzle { seed });
        assert!(tab.model(|model| *model.route() == Route::Solver && !model.game().has_work()));
        assert!(said(tab.read(Practice::puzzle_caption).unwrap()).contains("needs a Skyscraper"));
        let path = tab.press("s").playback().unwrap().sequence().clone();
        assert_eq!(hardest(&path.steps).unwrap().1.technique, "skyscraper");
    }
}
