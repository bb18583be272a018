//! Changing the game on the board.

use ninefold_formats::Listed;
use ninefold_grid::{CandidateSet, Cell, Grid, Setup};
use ninefold_protocol::{AppliedStep, Record};
use ninefold_step::{Step, sentence};

use super::Model;
use crate::{
    model::{
        activity::{Activity, InputMode},
        event::Event,
        filter::Filter,
        game::Game,
        games::{GameId, Games},
        scene::{MarkLayout, Scene},
        sequence::Place,
    },
    route::Link,
};

impl Model {
    pub fn game(&self) -> &Game {
        self.games.history().present()
    }

    /// The game as its player has written it.
    pub fn game_scene(&self) -> Scene {
        let mut scene = Scene::from(self.game());
        let has_two_kinds = self.settings.workbench || !scene.corner_marks.is_empty();
        if has_two_kinds && !self.game().has_automatic_marks() {
            scene.layout = MarkLayout::Pencilled;
        }
        scene
    }

    /// Makes a move that can be undone.
    pub fn play(&mut self, change: impl FnOnce(&mut Game)) {
        self.play_steps(&[], false, change);
    }

    /// Likewise, and keeps with it the steps whose changes it makes.
    pub fn play_steps(&mut self, steps: &[Step], are_own: bool, change: impl FnOnce(&mut Game)) {
        let mut game = *self.game();
        change(&mut game);
        if game == *self.game() {
            return;
        }
        let is_timed = self.settings.timer && !self.game().entered_in(&game).is_empty();
        let time = is_timed.then(|| Record::Time(self.games.stopwatch().seconds()));
        let applied = steps.iter().map(|step| Record::Applied(AppliedStep::new(step, are_own)));
        let wins = game.is_won() && !self.game().is_finished();
        self.games.play(game, &Vec::from_iter(applied.chain(time)));
        self.game_changed();
        if wins {
            self.raise(Event::GameWon);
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

    /// Resumes a game to play on in it, and so with the pad if it has moves.
    pub fn take_up(&mut self, id: GameId) {
        self.resume(id);
        self.is_just_opened = self.games.history().is_untouched();
    }

    fn game_loaded(&mut self) {
        self.reset_input_mode();
        self.is_just_opened = true;
        self.filter = Filter::default();
        self.cursor = self.last_changed_cell();
        self.show_dialog(None);
        self.raise(Event::GameLoaded);
        self.game_changed();
    }

    /// Where the player was working, or else the first cell.
    pub(super) fn last_changed_cell(&self) -> Cell {
        let before = self.games.history().past().next();
        before.and_then(|before| before.changed_cell(self.game())).unwrap_or(Cell::at(0, 0))
    }

    /// A puzzle that brings no marks of its own gets the kind that the user prefers.
    pub fn load_puzzle(&mut self, setup: Setup) {
        self.load_listed(&Listed { setup, notes: CandidateSet::EMPTY, title: None });
    }

    pub fn load_listed(&mut self, &Listed { setup, notes, ref title }: &Listed) {
        let mut game = Game { notes, ..setup.into() };
        if self.settings.automatic_marks && notes.is_empty() {
            game.set_automatic_marks(true);
        }
        self.load(game);
        title.iter().for_each(|title| self.set_title(title.clone()));
        self.check_puzzle(*game.digits());
    }

    /// The game, with the kind of path that its solution takes.
    pub fn link(&self) -> Link {
        Link { shortest: self.settings.choices.shortest, ..self.game().link() }
    }

    /// A link that numbers a step and names no path means the easiest. Any other that names none
    /// leaves the choice to its reader.
    pub fn take_path_of(&mut self, link: &Link) {
        if link.shortest || link.step.is_some() {
            self.change_settings(|settings| settings.choices.shortest = link.shortest);
        }
    }

    pub fn open_link(&mut self, link: &Link) {
        self.take_path_of(link);
        self.load(Game::from_link(link, self.settings.automatic_marks));
        self.filter = link.filter.clone().into();
        self.games.count_from(link.seconds);
        self.games.save_time();
        match (self.check_puzzle(*link.setup.digits()), link.step, &link.chain) {
            (true, Some(step), _) => self.solve(Place::numbered(step)),
            (true, _, Some(chain)) => self.begin(Activity::Checking(chain.clone())),
            _ => {}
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

    pub(super) fn game_changed(&mut self) {
        self.messages.set_puzzle_box_error(None);
        self.begin(Activity::Playing);
        self.raise(Event::GameChanged);
    }

    /// Returns whether the grid can be worked on, and if not says why, in place of any earlier
    /// problem. Under text that was not read, a solve or a hint would be of the wrong puzzle.
    pub fn check_puzzle(&mut self, grid: Grid) -> bool {
        let unread = self.messages.puzzle_box_error().map(str::to_owned);
        let repeat = grid.first_repeat().map(|it| self.settings().notation.rename(&sentence(&it)));
        self.messages.set_problem(unread.or(repeat));
        self.messages.problem().is_none()
    }
}
