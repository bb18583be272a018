use ninefold_step::catalogue::{self, Technique};

use super::state::{Action, ProgressMap};
use crate::{
    model::{GameId, GamesFile, Miss, Progress, Score, Standing},
    testing::Tab,
};

const DAY: u64 = 24 * 3600 * 1000;
const KEY: &str = "ninefold:progress";

fn technique(id: &str) -> &'static Technique {
    catalogue::by_id(id).unwrap()
}

fn practise<'a>(tab: &'a Tab, id: &'static str) -> &'a Tab {
    tab.change(move |it| it.progress.note_practice(technique(id), None, Score::RIGHT, it.now()))
}

fn standing(tab: &Tab, id: &str) -> Standing {
    tab.model(|model| model.progress.of(technique(id)).standing())
}

fn advice(progress: &Progress, now: u64) -> String {
    let advice = progress.advice(now).unwrap();
    format!("{}: {}", advice.technique.name, advice.reason)
}

#[test]
fn what_was_missed_comes_back_after_a_day_and_again_after_a_week() {
    let mut progress = Progress::default();
    assert!(advice(&progress, 0).starts_with("Full House: It is the simplest"));
    let wing = technique("x-wing");
    progress.note_practice(wing, None, Score::missing(Miss::Wrong), 0);
    assert_eq!(advice(&progress, 0), "X-Wing: You missed it in practice.");
    (0..4).for_each(|_| progress.note_practice(wing, None, Score::RIGHT, 0));
    let step_up = "Skyscraper: It is the next step up from X-Wing.";
    for (early, due) in [(DAY / 2, DAY), (6 * DAY, 8 * DAY)] {
        assert_eq!(advice(&progress, early), step_up);
        assert!(advice(&progress, due).starts_with("X-Wing: You missed it a while ago."));
        progress.note_practice(wing, None, Score::RIGHT, due);
    }
    assert_eq!(advice(&progress, 1000 * DAY), step_up);
}

#[test]
fn a_miss_in_several_games_is_told_as_such() {
    let mut progress = Progress::default();
    let scores = [(technique("xy-wing"), Score::missing(Miss::Hint))];
    [1, 1, 2].into_iter().for_each(|game| progress.note_game(GameId(game), &scores, 0));
    assert_eq!(advice(&progress, 0), "XY-Wing: You took a hint for it, in two games.");
}

#[test]
fn the_advice_leads_through_every_technique_and_then_ends() {
    let mut progress = Progress::default();
    for _ in 0..catalogue::ALL.len() * Standing::NEEDED {
        progress.note_practice(progress.advice(0).unwrap().technique, None, Score::RIGHT, 0);
    }
    assert_eq!(progress.advice(0), None);
}

#[test]
fn tabs_merge_what_each_has_done_even_if_neither_hears_of_the_other() {
    let one = Tab::open();
    let other = one.new_tab("");
    practise(&one, "x-wing");
    practise(practise(&other, "x-wing"), "pointing");
    for tab in [one.catch_up(), &other, &one.new_tab("")] {
        assert_eq!(standing(tab, "x-wing"), Standing::Learning(2));
        assert_eq!(standing(tab, "pointing"), Standing::Learning(1));
    }
}

#[test]
fn a_reset_reaches_every_tab_and_can_be_put_back() {
    let one = Tab::open();
    let other = practise(&one, "x-wing").new_tab("");
    one.send::<ProgressMap>(Action::Reset).send::<ProgressMap>(Action::Reset);
    practise(&other, "pointing");
    for tab in [one.catch_up(), &other, &one.reload()] {
        assert_eq!(standing(tab, "x-wing"), Standing::New);
        assert_eq!(standing(tab, "pointing"), Standing::Learning(1));
    }
    one.send::<ProgressMap>(Action::PutBack);
    assert_eq!(standing(other.catch_up(), "x-wing"), Standing::Learning(1));
}

#[test]
fn a_file_adds_its_progress_once_whenever_either_side_was_reset() {
    let (one, other) = (Tab::open(), Tab::open());
    practise(&other, "pointing");
    practise(one.send::<ProgressMap>(Action::Reset), "x-wing");
    let file = one.model(|model| GamesFile::write(model.games.list(), &model.progress));
    for tab in [one.send::<ProgressMap>(Action::Reset), &other, &other] {
        let progress = GamesFile::read(file.as_bytes()).unwrap().progress;
        tab.change(move |model| model.progress.import(&progress));
        assert_eq!(standing(&tab.reload(), "x-wing"), Standing::Learning(1));
    }
    assert_eq!(standing(&other, "pointing"), Standing::Learning(1));
}

#[test]
fn progress_that_cannot_be_read_is_set_aside() {
    let tab = Tab::open();
    tab.storage().items.insert(KEY.to_owned(), "{\"techniques\":".to_owned());
    let tab = tab.reload();
    assert!(tab.notice().contains("could not be read"));
    assert_eq!(tab.storage().items["ninefold-unreadable-1"], "{\"techniques\":");
    assert_eq!(standing(&practise(&tab, "x-wing").reload(), "x-wing"), Standing::Learning(1));
}
