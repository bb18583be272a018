//! The state that more than one feature needs.

mod activity;
mod game;
mod lab;
mod screen;
mod sharing;

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use ninefold_grid::Cell;

use super::{
    activity::{Activity, Dialog, InputMode, ShareTab},
    collection::Collection,
    course::Download,
    event::Event,
    filter::Filter,
    games::{GameId, Games, GamesById, Timestamp},
    messages::Messages,
    playback::Playback,
    progress::Progress,
    saved::TabState,
    sequence::{Place, Sequence, Topic},
    settings::Settings,
};
use crate::route::{Experiment, Route};

/// A private field changes through a method, which raises the [`Event`] that features need to hear
/// of it. A public field raises none: views read it, and so do features once an action has settled.
#[derive(Debug)]
pub struct Model {
    /// Its public methods leave the board as it is.
    pub games: Games,
    pub collection: Option<Arc<Collection>>,
    pub course: Download,
    pub progress: Progress,
    pub cursor: Cell,
    pub input_mode: InputMode,
    pub filter: Filter,
    /// Whether the user has yet to turn to the puzzle on the board. Until they do, a small screen
    /// shows the ways to bring another, in place of the pad.
    is_just_opened: bool,
    settings: Settings,
    route: Route,
    dialog: Option<Dialog>,
    activity: Activity,
    /// They have a board of their own, and leave the game's as they were.
    pub lesson_steps: Option<Playback>,
    /// The open lesson's real step, once the worker has found it.
    pub lesson_example: Option<Arc<Sequence>>,
    experiment: Experiment,
    /// While the Lab's searches move on by themselves, the move that they set off from.
    pub racing_from: Option<u64>,
    /// The part of the Share dialog that was chosen last.
    pub share_tab: ShareTab,
    /// They last until the page is closed.
    titles: BTreeMap<GameId, String>,
    pub messages: Messages,
    events: VecDeque<Event>,
}

impl Model {
    /// The ids of new games follow from the seed.
    pub fn new(seed: u64) -> Self {
        Self {
            games: Games::new(seed),
            collection: None,
            course: Download::default(),
            progress: Progress::default(),
            cursor: Cell::at(0, 0),
            input_mode: InputMode::default(),
            filter: Filter::default(),
            is_just_opened: true,
            settings: Settings::default(),
            route: Route::default(),
            dialog: None,
            activity: Activity::default(),
            lesson_steps: None,
            lesson_example: None,
            experiment: Experiment::default(),
            racing_from: None,
            share_tab: ShareTab::default(),
            titles: BTreeMap::new(),
            messages: Messages::default(),
            events: VecDeque::new(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.games.stopwatch().now()
    }

    pub fn set_time(&mut self, now: Timestamp) {
        self.games.set_time(now);
    }
}

/// Settings and saving.
impl Model {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Steps that were found with other techniques do not stay on show.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let choices = self.settings.choices.clone();
        change(&mut self.settings);
        self.fit_input_mode();
        if self.settings.choices != choices {
            let is_solved = self.activity.place_in_solution().is_some();
            self.begin(if is_solved { Activity::Solving(Place::End) } else { Activity::Playing });
        }
    }

    /// Whether its tools are at hand. They give way while clues are typed.
    pub fn has_workbench(&self) -> bool {
        self.settings.workbench && self.input_mode != InputMode::Clues
    }

    pub fn is_digit_first(&self) -> bool {
        self.has_workbench() && self.settings.digit_first
    }

    /// Without the workbench, the pad has no button to leave one of its modes by.
    fn fit_input_mode(&mut self) {
        if self.input_mode.needs_workbench() && !self.settings.workbench {
            self.input_mode = InputMode::Digits;
        }
    }

    pub fn board(&self) -> TabState {
        TabState {
            game: self.games.id(),
            trail: self.games.trail().clone(),
            place: self.activity.place_in_solution(),
            mode: self.input_mode,
            filter: self.filter,
            chain: self.activity.chain().map(str::to_owned),
            what_if: self.activity.scratch().map(<[_]>::to_vec),
            review: self.activity.is_reviewing(),
        }
    }

    /// Adds saved games, and returns to a board if its game is among them or here already.
    pub fn restore(&mut self, board: TabState, games: GamesById) {
        let TabState { game, trail, place, mode, filter, chain, what_if, review } = board;
        if self.games.reopen(games, game, trail) {
            self.input_mode = mode;
            self.fit_input_mode();
            self.filter = filter;
            self.cursor = self.last_changed_cell();
            self.is_just_opened = self.games.history().is_untouched();
            self.game_changed();
            if let Some(place) = place {
                self.solve(place);
            } else if let Some(activity) =
                chain.map(Activity::Checking).or(what_if.map(Activity::Supposing))
            {
                self.begin_reasoning(activity);
            } else if review {
                self.begin(Activity::Reviewing(Topic::Summary));
            }
        }
    }
}

/// Events wait here until the action that raised them is over.
impl Model {
    /// Features look at the model when they hear of a change, so telling them once is enough.
    pub fn raise(&mut self, event: Event) {
        if !self.events.contains(&event) {
            self.events.push_back(event);
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }
}
