//! The state that more than one feature needs.

use std::{collections::VecDeque, sync::Arc};

use ninefold_grid::{Cell, Grid, Setup};
use ninefold_step::sentence;

use super::{
    activity::{Activity, Dialog, InputMode, Panel},
    collection::Collection,
    event::Event,
    game::Game,
    games::{GameId, Games, GamesById, Timestamp},
    messages::Messages,
    playback::{Move, Playback},
    saved::Board,
    sequence::Place,
    settings::Settings,
};
use crate::route::{Link, Route};

/// A private field changes through a method, which raises the [`Event`] that features need to hear
/// of it. No feature reacts to a change in a public field; views just read it.
#[derive(Debug)]
pub struct Model {
    /// Its public methods leave the board as it is.
    pub games: Games,
    pub collection: Option<Arc<Collection>>,
    pub cursor: Cell,
    pub input_mode: InputMode,
    /// Whether the user has yet to turn to the puzzle on the board. Until they do, a small screen
    /// shows the ways to bring another, in place of the pad.
    pub is_just_opened: bool,
    settings: Settings,
    route: Route,
    dialog: Option<Dialog>,
    activity: Activity,
    /// They have a board of their own, and leave the game's as they were.
    pub lesson_steps: Option<Playback>,
    pub messages: Messages,
    events: VecDeque<Event>,
}

impl Model {
    /// The ids of new games follow from the seed.
    pub fn new(seed: u64) -> Self {
        Self {
            games: Games::new(seed),
            collection: None,
            cursor: Cell::at(0, 0),
            input_mode: InputMode::default(),
            is_just_opened: true,
            settings: Settings::default(),
            route: Route::default(),
            dialog: None,
            activity: Activity::default(),
            lesson_steps: None,
            messages: Messages::default(),
            events: VecDeque::new(),
        }
    }

    pub fn set_time(&mut self, now: Timestamp) {
        self.games.set_time(now);
    }
}

/// The game.
impl Model {
    pub fn game(&self) -> &Game {
        self.games.history().present()
    }

    /// Makes a move that can be undone.
    pub fn play(&mut self, change: impl FnOnce(&mut Game)) {
        let mut game = *self.game();
        change(&mut game);
        if game != *self.game() {
            self.games.play(game);
            self.game_changed();
        }
    }

    pub fn undo(&mut self) {
        self.travel(Games::undo);
    }

    pub fn redo(&mut self) {
        self.travel(Games::redo);
    }

    fn travel(&mut self, go: fn(&mut Games)) {
        let id = self.games.id();
        let before = *self.game();
        go(&mut self.games);
        if self.games.id() != id {
            self.reset_input_mode();
        } else if *self.game() == before {
            return;
        }
        self.cursor = before.changed_cell(self.game()).unwrap_or(self.cursor);
        self.game_changed();
    }

    /// Puts another game on the board. The one that was there stays in the list.
    pub fn load(&mut self, game: Game) {
        self.games.load(game);
        self.game_loaded();
    }

    pub fn resume(&mut self, id: GameId) {
        self.games.resume(id);
        self.game_loaded();
    }

    fn game_loaded(&mut self) {
        self.reset_input_mode();
        self.is_just_opened = true;
        self.cursor = Cell::at(0, 0);
        self.show_dialog(None);
        self.raise(Event::GameLoaded);
        self.game_changed();
    }

    /// A puzzle that brings no marks of its own gets the kind that the user prefers.
    pub fn load_puzzle(&mut self, setup: Setup) {
        let mut game = Game::from(setup);
        game.set_automatic_marks(game.has_automatic_marks() || self.settings.automatic_marks);
        self.load(game);
        self.check_puzzle(*game.digits());
    }

    pub fn open_link(&mut self, link: &Link) {
        self.load(Game::from_link(link, self.settings.automatic_marks));
        if let (true, Some(step)) = (self.check_puzzle(*link.setup.digits()), link.step) {
            self.solve(Place::numbered(step));
        }
    }

    /// The mode of one game must not carry over to another, where a digit would change a clue.
    fn reset_input_mode(&mut self) {
        let is_playable = self.game().is_playable();
        self.input_mode = if is_playable { InputMode::Digits } else { InputMode::Clues };
    }

    /// The user means to play this puzzle, so a digit must not change its clues.
    pub fn stop_writing_clues(&mut self) {
        if self.input_mode == InputMode::Clues && self.game().is_playable() {
            self.input_mode = InputMode::Digits;
        }
    }

    fn game_changed(&mut self) {
        self.messages.set_puzzle_box_error(None);
        self.begin(Activity::Playing);
        self.raise(Event::GameChanged);
    }

    /// Returns whether the grid can be worked on, and if not says why, in place of any earlier
    /// problem. Under text that was not read, a solve or a hint would be of the wrong puzzle.
    pub fn check_puzzle(&mut self, grid: Grid) -> bool {
        let unread = self.messages.puzzle_box_error().map(str::to_owned);
        self.messages.set_problem(unread.or_else(|| grid.first_repeat().map(|it| sentence(&it))));
        self.messages.problem().is_none()
    }
}

/// What is done with the game.
impl Model {
    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn begin(&mut self, activity: Activity) {
        self.is_just_opened &= matches!(activity, Activity::Playing | Activity::Choosing);
        self.activity = activity;
        self.raise(Event::ActivityChanged);
    }

    /// Whether the user is bringing a puzzle, and not doing anything with it yet.
    pub fn is_choosing(&self) -> bool {
        self.activity == Activity::Choosing
            || (self.activity == Activity::Playing && self.is_just_opened)
    }

    pub fn stop_choosing(&mut self) {
        self.is_just_opened = false;
        if self.activity == Activity::Choosing {
            self.begin(Activity::Playing);
        }
    }

    /// Has the game solved, if it passes the check, and opens the solution at a place.
    pub fn solve(&mut self, place: Place) {
        if self.check_puzzle(*self.game().digits()) {
            self.begin(Activity::Solving(place));
        }
    }

    /// The steps on show.
    pub fn playback(&self) -> Option<&Playback> {
        if self.route.is_solver() { self.activity.playback() } else { self.lesson_steps.as_ref() }
    }

    /// The steps on show, if they are those of a solution.
    pub fn solution(&self) -> Option<&Playback> {
        self.playback().filter(|playback| playback.outcome().is_some())
    }

    pub fn move_playback(&mut self, movement: Move) {
        let is_solver = self.route.is_solver();
        let shown =
            if is_solver { self.activity.playback_mut() } else { self.lesson_steps.as_mut() };
        if let Some(playback) = shown {
            playback.make(movement);
        }
    }

    /// The steps about the game, even while a lesson is in front of them.
    pub fn game_playback_mut(&mut self) -> Option<&mut Playback> {
        self.activity.playback_mut()
    }

    /// Makes the changes of a hint or an answer, and puts the cursor on the last.
    pub fn apply_steps(&mut self) {
        let effects = self.activity.playback().map(Playback::effects).unwrap_or_default();
        let Some(last) = effects.last() else { return };
        self.play(|game| game.apply(&effects));
        let changed = if last.placements.is_empty() { last.eliminations } else { last.placements };
        self.cursor = changed.cells().first().unwrap_or(self.cursor);
        self.begin(Activity::Playing);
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
        if self.settings.choices != choices {
            let is_solved = self.activity.place_in_solution().is_some();
            self.begin(if is_solved { Activity::Solving(Place::End) } else { Activity::Playing });
        }
    }

    pub fn board(&self) -> Board {
        Board {
            game: self.games.id(),
            trail: self.games.trail().clone(),
            place: self.activity.place_in_solution(),
            mode: self.input_mode,
        }
    }

    /// Adds saved games, and returns to a board if its game is among them or here already.
    pub fn restore(&mut self, Board { game, trail, place, mode }: Board, games: GamesById) {
        if self.games.reopen(games, game, trail) {
            self.input_mode = mode;
            self.game_changed();
            place.into_iter().for_each(|place| self.solve(place));
        }
    }
}

/// The screen.
impl Model {
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// The route that leads back to what is shown.
    pub fn address(&self) -> Route {
        if self.route.is_solver() { self.game().link().into() } else { self.route.clone() }
    }

    /// A problem stays behind with its page, unless it is about a game that is coming into view.
    pub fn navigate(&mut self, route: Route) {
        if !route.is_solver() {
            self.messages.set_problem(None);
        }
        self.route = match route {
            Route::Game(link) => {
                self.open_link(&link);
                Route::Solver
            }
            page => page,
        };
        self.lesson_steps = None;
        self.show_dialog(None);
        self.raise(Event::RouteChanged);
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// An activity stays open behind a lesson or the Lab.
    pub fn is_open(&self, panel: Panel) -> bool {
        match panel {
            Panel::Activity => self.activity != Activity::Playing,
            Panel::Dialog => self.dialog.is_some(),
        }
    }

    /// The one that Back and Escape close.
    pub fn top_panel(&self) -> Option<Panel> {
        let in_view = [Panel::Dialog].into_iter();
        let mut in_view = in_view.chain(self.route.is_solver().then_some(Panel::Activity));
        in_view.find(|&panel| self.is_open(panel))
    }

    pub fn close(&mut self, panel: Panel) {
        match panel {
            Panel::Activity => self.begin(Activity::Playing),
            Panel::Dialog => self.show_dialog(None),
        }
    }

    pub fn show_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.raise(Event::DialogChanged);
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
