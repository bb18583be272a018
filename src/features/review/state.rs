use ninefold_grid::{Cell, Position};
use ninefold_protocol::{Moment, MomentKind, Review, ReviewGame};
use ninefold_step::{Role, Shape, counted, hardest, say};

use super::{
    scores::scores,
    summary::{self, Item, Opens},
    wording,
};
use crate::{
    model::{
        Activity, Advice, Caption, Event, GameId, KeyPress, Model, Panel, Place, Playback, Purpose,
        Scene, Sequence, Shortcut, Topic, clock_reading,
    },
    route::Route,
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct Reviewer {
    /// A job runs on when its review is closed, so that the game still counts.
    job: Option<Job>,
    done: Option<Done>,
    /// The moment whose steps are on show, and whether they are the easier ones.
    shown: (usize, bool),
}

struct Job {
    game: GameId,
    /// How many digits the player had entered before the record begins.
    unrecorded: usize,
    /// A review that a reload brings back has counted already, and may have been reset since.
    counts: bool,
}

struct Done {
    review: Review,
    unrecorded: usize,
    advice: Option<Advice>,
}

#[derive(Clone)]
pub enum Action {
    Start,
    /// The page has loaded with a review open.
    Resume,
    Reviewed(Result<Review, Failure>),
    Open(Opens),
    OpenCell(Cell),
    /// Between what a leap took, and what was easier.
    ShowOtherWay,
    Go(Route),
    Back,
    Forget,
}

impl Feature for Reviewer {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] =
        &[Shortcut::editing("R", "Review this game; Enter then opens a cell's digit")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Start => return self.start(true, model),
            Action::Resume => return self.start(false, model),
            Action::Reviewed(Ok(review)) => self.take(review, model),
            Action::Reviewed(Err(failure)) => {
                self.job = None;
                if model.activity().is_reviewing() {
                    model.begin(Activity::Playing);
                    model.messages.complain(failure.message());
                }
            }
            Action::Open(Opens::List(topic)) => model.begin(Activity::Reviewing(topic)),
            Action::Open(Opens::Moment(index)) => self.show(index, true, model),
            Action::OpenCell(cell) => {
                let is_here = |it: &Moment| {
                    it.kind.seconds().is_none() && it.candidate.is_some_and(|it| it.cell == cell)
                };
                if let Some(index) = self.moments().iter().position(is_here) {
                    self.show(index, true, model);
                }
            }
            Action::ShowOtherWay => self.show(self.shown.0, !self.shown.1, model),
            Action::Go(route) => return vec![Command::Navigate(route)],
            Action::Back => model.close(Panel::Activity),
            Action::Forget => self.done = None,
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let is_open = model.activity().is_reviewing();
        match event {
            Event::GameWon => Some(Action::Start),
            Event::ActivityChanged if is_open && self.job.is_none() && self.done.is_none() => {
                Some(Action::Resume)
            }
            Event::ActivityChanged if !is_open && self.done.is_some() => Some(Action::Forget),
            Event::BoardTapped(tap) if topic(model).is_some() => Some(Action::OpenCell(tap.cell)),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        match press.name.as_str() {
            _ if !model.route().is_solver() => None,
            "r" => Some(Action::Start),
            "enter" if press.is_on_board && topic(model).is_some() => {
                Some(Action::OpenCell(model.cursor))
            }
            _ => None,
        }
    }
}

/// The summary or the list that is on show.
pub(super) fn topic(model: &Model) -> Option<Topic> {
    if let Activity::Reviewing(topic) = *model.activity() { Some(topic) } else { None }
}

impl Reviewer {
    pub fn caption(&self, model: &Model) -> Option<Caption> {
        if let Some(moment) = self.moment(model) {
            return Some(Caption::untitled(wording::introduction(moment, self.shown.1)));
        }
        let title = match (topic(model)?, model.games.stopwatch().seconds()) {
            (Topic::Summary, _) if !model.game().is_won() => "Your game so far".to_owned(),
            (Topic::Summary, seconds @ 1..) if model.settings().timer => {
                format!("You finished it in {}", clock_reading(seconds))
            }
            (Topic::Summary, _) => "You finished it".to_owned(),
            (Topic::Slips, _) => "Slips".to_owned(),
            (Topic::Hints, _) => "Hints".to_owned(),
            (Topic::Leaps, _) => "Leaps".to_owned(),
            (Topic::Digits, _) => "Every digit".to_owned(),
        };
        let remark = match (&self.done, topic(model)?) {
            (None, _) => Some(say!("Going through your moves…")),
            (Some(done), Topic::Summary) if done.review.moments.is_empty() => {
                Some(say!("No digit of yours is on record yet."))
            }
            (Some(Done { unrecorded: count @ 1.., .. }), Topic::Summary) => Some(say!(
                "It came with {digits} already entered.",
                digits = counted(*count, "digit")
            )),
            (_, Topic::Leaps) => Some(say!(
                "Each was right, but needed far harder reasoning than another digit did."
            )),
            _ => None,
        };
        Some(Caption::new(&title, remark))
    }

    pub fn draw(&self, model: &Model, scene: &mut Scene) {
        if let (Some(done), Some(_)) = (&self.done, topic(model)) {
            scene.picked = None;
            scene.shapes = summary::shapes(&done.review);
        }
        let Some(moment) = self.moment(model) else { return };
        scene.shapes.extend(moment.candidate.and_then(|it| match moment.kind {
            MomentKind::Slip | MomentKind::StruckOut => Some(Shape::marks(it, Role::Clash)),
            MomentKind::Leap => Some(Shape::marks(it, Role::Third)),
            _ => None,
        }));
    }

    pub(super) fn items(&self, model: &Model) -> Vec<Item> {
        let items = |(done, topic): (&Done, _)| summary::items(&done.review, topic);
        self.done.as_ref().zip(topic(model)).map(items).unwrap_or_default()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.done.as_ref()?.advice.as_ref()
    }

    /// While a moment with two ways is on show: whether that is the easier one.
    pub(super) fn shows_easier(&self, model: &Model) -> Option<bool> {
        self.moment(model).filter(|moment| !moment.easier.is_empty()).map(|_| self.shown.1)
    }

    fn moments(&self) -> &[Moment] {
        self.done.as_ref().map_or(&[], |done| &done.review.moments)
    }

    fn moment(&self, model: &Model) -> Option<&Moment> {
        let is_shown = model.activity().is_reviewing() && topic(model).is_none();
        self.moments().get(self.shown.0).filter(|_| is_shown)
    }

    fn start(&mut self, counts: bool, model: &mut Model) -> Vec<Command<Action>> {
        model.show_dialog(None);
        if !model.check_puzzle(model.game().givens()) {
            model.begin(Activity::Playing);
            return Vec::new();
        }
        let turns = model.games.history().turns();
        let unrecorded = turns.first().map_or(0, |turn| turn.before.placed().len());
        self.job = Some(Job { game: model.games.id(), unrecorded, counts });
        self.done = None;
        model.begin(Activity::Reviewing(Topic::Summary));
        vec![Command::ask(ReviewGame { turns }, Action::Reviewed)]
    }

    fn take(&mut self, mut review: Review, model: &mut Model) {
        let Some(Job { game, unrecorded, counts }) = self.job.take() else { return };
        model.messages.own_up(review.unsound.take());
        let scores = scores(&review, &model.progress);
        if counts && !review.moments.is_empty() {
            model.progress.note_game(game, &scores, model.now());
        }
        let advice = model.progress.advice_after(&scores);
        self.done = model.activity().is_reviewing().then_some(Done { review, unrecorded, advice });
    }

    /// Opens at the hardest step.
    fn show(&mut self, index: usize, prefers_easier: bool, model: &mut Model) {
        let (Some(moment), Some(from)) = (self.moments().get(index), model.activity().topic())
        else {
            return;
        };
        let is_easier =
            prefers_easier && !moment.easier.is_empty() && moment.kind != MomentKind::Helped;
        let steps = if is_easier { &moment.easier } else { &moment.steps };
        let (Ok(position), Some((key, _))) = (Position::new(&moment.before), hardest(steps)) else {
            return;
        };
        let sequence = Sequence::new(Purpose::Review(from), position, steps.clone());
        self.shown = (index, is_easier);
        model.begin(Activity::Following(Playback::new(sequence, Place::Step(key))));
    }
}
