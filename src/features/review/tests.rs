//! Scripted players, and the review and the advice that each deserves.

use ninefold_grid::{Candidate, Cell};
use ninefold_step::{Level, Role, Shape, catalogue};
use ninefold_worker::Bank;

use super::{
    state::{Action, Reviewer},
    summary::Opens,
};
use crate::{
    model::{Activity, Event, Scene, Standing, Tap, Topic},
    testing::{AT_XY_WING, NEEDS_XY_WING, SINGLES, Tab, said},
};

/// The heading and the detail of each item on show.
fn items(tab: &Tab) -> Vec<String> {
    let items = tab.read(Reviewer::items);
    items.iter().map(|item| format!("{}: {}", item.heading, item.detail)).collect()
}

fn advice(tab: &Tab) -> String {
    let advice = tab.read(|reviewer: &Reviewer, _| reviewer.advice().cloned()).unwrap();
    format!("{}: {}", advice.technique.name, advice.reason)
}

fn words(tab: &Tab) -> String {
    tab.read(Reviewer::caption).map(said).unwrap_or_default()
}

/// Opens the first item whose heading holds some words, and names the step that is drawn.
fn open(tab: &Tab, heading: &str) -> String {
    let items = tab.read(Reviewer::items);
    let item = items.iter().find(|item| item.heading.to_string().contains(heading)).unwrap();
    let playback = tab.send::<Reviewer>(Action::Open(item.opens)).playback();
    playback.map(|playback| playback.step().unwrap().name.to_string()).unwrap_or_default()
}

fn standing(tab: &Tab, id: &str) -> Standing {
    tab.model(|model| model.progress.of(catalogue::by_id(id).unwrap()).standing())
}

fn next_for_you(tab: &Tab) -> &'static str {
    tab.model(|model| model.progress.advice(model.now()).unwrap().technique.name)
}

/// The digit that the XY-Wing gives, as someone who has found it enters it.
fn after_the_wing() -> Candidate {
    let tab = Tab::with_puzzle(NEEDS_XY_WING);
    let hint = tab.play_singles().press("h,h,h,end").playback().unwrap();
    hint.step().unwrap().effects.placements.iter().next().unwrap()
}

#[test]
fn who_knows_only_singles_is_sent_one_step_up() {
    let tab = Tab::with_puzzle(SINGLES);
    assert_eq!(words(tab.play_singles()), "You finished it");
    assert_eq!(items(&tab), ["Every digit: 51 by singles"]);
    assert_eq!(advice(&tab), "Pointing: It is the first step beyond singles.");
    assert_eq!(
        (standing(&tab, "hidden-single"), next_for_you(&tab)),
        (Standing::Learnt, "Pointing")
    );

    // The way on is Pointing and then an XY-Wing, and the easier is the one to learn first.
    assert_eq!(words(tab.load(NEEDS_XY_WING).play_singles().press("r")), "Your game so far");
    assert_eq!(items(&tab), ["Every digit: 32 by singles"]);
    assert_eq!(advice(&tab), "Pointing: Your game stopped where it is needed.");
    assert_eq!(standing(&tab, "xy-wing"), Standing::New);
}

#[test]
fn who_finds_the_pattern_gets_credit_for_it_once() {
    for strikes_first in [false, true] {
        let tab = Tab::with_puzzle(NEEDS_XY_WING);
        tab.play_singles().press("r,escape");
        if strikes_first {
            let elsewhere = Tab::with_puzzle(NEEDS_XY_WING);
            let way = elsewhere.play_singles().press("h,h,h").playback().unwrap();
            let struck = way.sequence().steps.iter().flat_map(|it| it.effects.eliminations.iter());
            tab.press("a,m");
            struck.for_each(|mark| _ = tab.enter(mark));
            tab.press("d");
        }
        tab.enter(after_the_wing()).play_singles();
        assert_eq!(items(&tab), ["Best find: XY-Wing", "Every digit: 50 by singles, 1 harder"]);
        assert_eq!(advice(&tab), "XY-Wing: You have found it once. Four of five make it learnt.");
        assert_eq!(open(&tab, "Best find"), "XY-Wing");
        assert!(words(&tab).ends_with("needed three steps, up to an XY-Wing."));
        // Reviewing it again adds nothing, and the stop of the earlier review is gone.
        tab.press("r");
        assert_eq!(
            [standing(&tab, "xy-wing"), standing(&tab, "pointing")],
            [Standing::Learning(1); 2]
        );
        assert_eq!(next_for_you(&tab), "XY-Wing");
    }
}

#[test]
fn who_guesses_gets_no_credit_and_is_shown_what_was_on_offer() {
    let tab = Tab::with_puzzle(NEEDS_XY_WING);
    let open_cells = !tab.game().digits().filled();
    tab.solution().only(open_cells).entries().for_each(|digit| _ = tab.enter(digit));
    let summary = items(&tab);
    assert!(summary.len() == 2 && summary[0].contains(" leaps: "), "{summary:?}");
    assert!(advice(&tab).starts_with("Hidden Single: It was on offer twice"), "{}", advice(&tab));
    assert_eq!((standing(&tab, "xy-wing"), next_for_you(&tab)), (Standing::New, "Hidden Single"));

    open(&tab, "leaps");
    assert_eq!(open(&tab, "in r1c1"), "Hidden Single");
    assert!(words(&tab).contains("in r1c1 was right, but a leap. That cell needed"));
    let easier = tab.playback().unwrap().sequence().steps.len();
    let took = tab.send::<Reviewer>(Action::ShowOtherWay).playback().unwrap();
    assert!(easier == 1 && took.sequence().steps.len() > 4);
}

#[test]
fn at_every_level_sound_play_has_no_leap_and_luck_has_no_best_find() {
    for puzzle in Level::ALL.into_iter().flat_map(|it| Bank::BUILT_IN.puzzles(it).take(3)) {
        let [guide, sound, lucky] = [(); 3].map(|()| Tab::with_puzzle(&puzzle.to_string()));
        // The guide asks for hints all over the board, and the sound player copies its digits.
        let mut cursors = (0..).map(|turn| Cell::from_index(turn * 31 % 81));
        while let (Some(cursor), false) = (cursors.next(), guide.game().is_won()) {
            let before = guide.game();
            guide.change(move |model| model.cursor = cursor).press("h,h,h,h");
            before.entered_in(&guide.game()).iter().for_each(|digit| _ = sound.enter(digit));
        }
        let digits = guide.game().digits().only(!puzzle.filled());
        digits.entries().for_each(|digit| _ = lucky.enter(digit));
        let has = |tab: &Tab, word| items(tab).iter().any(|item| item.contains(word));
        assert!(!has(&sound, "leap") && has(&lucky, "leap") && !has(&lucky, "Best"), "{puzzle}");
    }
}

#[test]
fn who_guesses_wrongly_at_the_wall_and_undoes_it_is_sent_to_the_pattern() {
    let tab = Tab::with_puzzle(NEEDS_XY_WING);
    let right = after_the_wing();
    let candidates = tab.play_singles().game().setup().candidates();
    let wrong = candidates.iter().find(|it| it.cell == right.cell && *it != right).unwrap();
    tab.enter(wrong);
    for _ in 0..3 {
        tab.enter(tab.single().unwrap());
    }
    let tab = tab.press("ctrl+z,ctrl+z,ctrl+z,ctrl+z").reload();
    tab.enter(right).play_singles();
    let slip = format!("1 slip: {} in {}", wrong.digit, wrong.cell);
    assert_eq!(items(&tab), [&slip, "Every digit: 50 by singles"]);
    assert_eq!(advice(&tab), "XY-Wing: It would have spared you a slip.");
}

#[test]
fn who_slips_once_is_shown_that_slip_however_it_was_mended() {
    type Mend = fn(&Tab) -> &Tab;
    let mends: [Mend; 4] = [
        |tab| tab.press("ctrl+z"),
        |tab| tab.press("delete"),
        |tab| tab.write("r1c6=8"),
        // The wrong 2 leaves r1c4 only a 6, which is right, and r3c6 no 2, which is its digit.
        |tab| tab.write("r1c4=6 r3c6=4").press("ctrl+z,ctrl+z,ctrl+z"),
    ];
    for mend in mends {
        let tab = Tab::with_puzzle(SINGLES);
        mend(tab.write("r1c6=2")).play_singles();
        assert_eq!(items(&tab), ["1 slip: 2 in r1c6", "Every digit: 50 by singles"]);
        assert_eq!(advice(&tab), "Pointing: It is the first step beyond singles.");
        assert_eq!(open(&tab, "slip"), "Hidden Single");
        assert_eq!(words(&tab), "The 2 in r1c6 was wrong. That cell needed a Hidden Single.");
        assert_eq!(tab.playback().unwrap().position().digits().to_string(), SINGLES);
    }
}

#[test]
fn what_follows_from_a_slip_is_no_second_slip() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.write("r1c6=2");
    let mut entered = 0;
    while let Some(single) = tab.single() {
        tab.enter(single);
        entered += usize::from(tab.solution()[single.cell] != Some(single.digit));
    }
    assert!(entered > 0);
    assert_eq!(items(tab.press("r"))[0], "1 slip: 2 in r1c6, and more");
    assert!(items(&tab).iter().all(|item| !item.contains("leap")));
    let mut scene = Scene::default();
    tab.read(|reviewer: &Reviewer, model| reviewer.draw(model, &mut scene));
    assert!(scene.shapes.contains(&Shape::cells(Cell::at(0, 5), Role::Clash)));
}

#[test]
fn a_repeated_digit_and_a_struck_true_candidate_are_slips_too() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.write("r1c6=5").press("delete,a,m").write("r1c6=8").press("r");
    open(&tab, "2 slips");
    open(&tab, "5 in r1c6");
    assert!(words(&tab).starts_with("The 5 in r1c6 repeated the 5 in r1c1."));
    open(tab.press("escape"), "8 in r1c6 struck out");
    assert!(words(&tab).starts_with("The 8 in r1c6 was true, and was struck out."));
}

#[test]
fn who_takes_hints_is_sent_to_the_obstacle_however_they_took_them() {
    type Take = fn(&Tab) -> &Tab;
    let takes: [Take; 3] = [
        |tab| tab.press("h,h,h,h,h,h,h,h,h,h,h,h"),
        |tab| tab.press("h,h,h,end,h"),
        |tab| tab.press("h,escape").enter(after_the_wing()),
    ];
    for take in takes {
        let tab = Tab::with_puzzle(NEEDS_XY_WING);
        take(tab.play_singles()).play_singles();
        assert_eq!(items(&tab)[0], "1 hint: XY-Wing");
        assert!(items(&tab).iter().all(|item| !item.contains("Best find")), "{:?}", items(&tab));
        assert_eq!(advice(&tab), "XY-Wing: You took a hint for it.");
        assert_eq!(open(&tab, "hint"), "XY-Wing");
        assert_eq!(
            (standing(&tab, "xy-wing"), next_for_you(&tab)),
            (Standing::Learning(0), "XY-Wing")
        );
    }
}

#[test]
fn who_takes_a_hint_for_every_digit_is_sent_back_to_singles() {
    let tab = Tab::with_puzzle(NEEDS_XY_WING);
    while !tab.game().is_won() {
        tab.press("h,h,h,end,h");
    }
    assert_eq!(items(&tab), ["51 hints: up to XY-Wing", "Every digit: each with its reason"]);
    assert!(advice(&tab).starts_with("Hidden Single: You took "), "{}", advice(&tab));
}

#[test]
fn the_timer_shows_where_the_player_was_stuck_longest() {
    let tab = Tab::with_puzzle(NEEDS_XY_WING);
    tab.change(|model| model.change_settings(|it| it.timer = true)).play_singles();
    (0..90).for_each(|_| tab.browser.fire_timers());
    tab.enter(after_the_wing()).play_singles();
    assert!(words(&tab).starts_with("You finished it in "));
    let stuck = items(&tab).remove(1);
    assert!(stuck.starts_with("Stuck for 1:") && stuck.ends_with("at an XY-Wing"), "{stuck}");
    assert_eq!(advice(&tab), "XY-Wing: It was what you needed when you were stuck.");
    assert_eq!(open(&tab, "Stuck"), "XY-Wing");
}

#[test]
fn a_game_that_arrives_half_done_is_reviewed_from_there() {
    let link = Tab::with_puzzle(NEEDS_XY_WING).play_singles().game().link().to_string();
    let tab = Tab::open();
    assert!(words(tab.visit(&link).press("r")).ends_with("No digit of yours is on record yet."));
    assert!(tab.model(|model| model.progress.is_empty()));
    tab.press("escape").enter(after_the_wing()).play_singles();
    assert_eq!(words(&tab), "You finished it | It came with 32 digits already entered.");
    assert_eq!(items(&tab)[1], "Every digit: 18 by singles, 1 harder");
}

#[test]
fn a_chain_of_the_players_own_is_a_find() {
    let tab = Tab::with_puzzle(&format!("{AT_XY_WING}&chain=(6=4)r6c9-(4=1)r6c4-(1=6)r8c4"));
    tab.press("enter").play_singles().press("r");
    assert_eq!(items(&tab)[0], "Best find: XY-Wing");
    assert_eq!(standing(&tab, "xy-wing"), Standing::Learning(1));
}

#[test]
fn a_review_is_left_a_level_at_a_time_and_changes_nothing() {
    let tab = Tab::with_puzzle(SINGLES);
    let game = tab.play_singles().game();
    let activity = |tab: &Tab| tab.model(|model| model.activity().clone());
    tab.send::<Reviewer>(Action::Open(Opens::List(Topic::Digits)));
    assert_eq!(items(&tab).len(), 51);
    tab.announce(Event::BoardTapped(Tap::from("r1c3".parse::<Cell>().unwrap())));
    assert!(words(&tab).starts_with("The 4 in r1c3 needed a"));
    assert!(!tab.press_without_waiting("delete", true));
    assert_eq!(activity(tab.travel(-1)), Activity::Reviewing(Topic::Digits));
    assert_eq!(activity(tab.travel(-1)), Activity::Reviewing(Topic::Summary));
    assert_eq!(activity(tab.travel(-1)), Activity::Playing);
    assert_eq!(tab.game(), game);
}

#[test]
fn a_reload_brings_the_review_back_and_does_not_undo_a_reset() {
    let tab = Tab::with_puzzle(SINGLES);
    tab.play_singles().change(|model| _ = model.progress.reset(model.now()));
    let tab = tab.reload();
    assert_eq!(items(&tab), ["Every digit: 51 by singles"]);
    assert!(tab.model(|model| model.progress.is_empty()));
}

#[test]
fn improper_clues_get_no_review() {
    let tab = Tab::with_puzzle(&format!("{}{}", &SINGLES[..54], ".".repeat(27)));
    assert!(tab.press("r").problem().contains("exactly one solution"));
    assert_eq!(words(&tab), "");
}

#[test]
fn a_slip_that_came_with_the_game_is_in_its_review() {
    let link = Tab::with_puzzle(SINGLES).write("r1c3=4 r1c4=2").game().link().to_string();
    let tab = Tab::open();
    tab.visit(&link).at("r1c4").press("delete").play_singles();
    assert_eq!(items(&tab)[0], "1 slip: 2 in r1c4");
}
