use ninefold_grid::Grid;
use ninefold_protocol::{Frame, Snapshot, Watch, WatchedSearch};
use ninefold_step::Method;

use super::{
    picture::{Picture, nodes},
    speed::{FULL_SPEED, SPEEDS, Speed},
};
use crate::{
    model::{Event, KeyPress, Model, Shortcut},
    route::LabPart,
    store::{Command, Failure, Feature},
};

/// The model says which searches are wanted, and at which move. This keeps the frames up with it.
pub struct Watcher {
    speed: Speed,
    /// Whether End has set the race going, at full speed.
    is_rushing: bool,
    /// The puzzle and the methods that the frames are of, or will be.
    race: (Grid, Vec<Method>),
    /// One for each method, once the worker has answered.
    frames: Vec<Frame>,
    /// A second job would end the worker, so a new goal waits for the answer.
    is_asking: bool,
    /// The side whose board a phone shows, and whose backtracks are jumped to.
    followed: usize,
    /// A node of its tree, by the move that made it.
    chosen: Option<u64>,
}

impl Default for Watcher {
    fn default() -> Self {
        Self {
            speed: SPEEDS[1],
            is_rushing: false,
            race: Default::default(),
            frames: Vec::new(),
            is_asking: false,
            followed: 0,
            chosen: None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Jump {
    Start,
    Back,
    Next,
    Backtrack,
    /// To the move that made the chosen node.
    Chosen,
}

#[derive(Clone)]
pub enum Action {
    SetMethod(Method),
    SetRival(Option<Method>),
    SetSpeed(Speed),
    WatchMyPuzzle,
    Follow(usize),
    Jump(Jump),
    TogglePlay,
    RunToEnd,
    Pause,
    Tick,
    /// A side, and the move that made one of its nodes.
    Choose(usize, u64),
    /// The node so many after the chosen one, or before it.
    ChooseNearby(isize),
    CloseNode,
    CatchUp,
    Answered(Result<Vec<Frame>, Failure>),
}

impl Feature for Watcher {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::lab("→, ←", "Next move, or back; with a node open, a later or an earlier one"),
        Shortcut::lab("Shift →", "Next backtrack"),
        Shortcut::lab("P, Home, End", "Autoplay or pause; the start; the end"),
    ];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::SetMethod(method) => {
                model.change_experiment(|it| (it.method, it.moves) = (method, 0));
            }
            Action::SetRival(rival) => {
                model.change_experiment(|it| (it.rival, it.moves) = (rival, 0));
            }
            Action::WatchMyPuzzle => {
                model.change_experiment(|it| (it.puzzle, it.moves) = (None, 0));
            }
            Action::SetSpeed(speed) => self.speed = speed,
            Action::Follow(side) => (self.followed, self.chosen) = (side, None),
            Action::Jump(jump) => {
                model.racing_from = None;
                self.go_to(self.goal_of(jump, model), model);
            }
            Action::TogglePlay if model.is_racing() => model.racing_from = None,
            Action::TogglePlay => self.set_off(false, model),
            Action::RunToEnd if self.is_over(model) => {}
            Action::RunToEnd => self.set_off(true, model),
            Action::Tick if model.is_racing() => {
                self.go_to(model.experiment().moves.saturating_add(self.pace().moves), model);
            }
            Action::Tick => {}
            Action::Pause => model.racing_from = None,
            Action::Choose(side, node) => {
                model.racing_from = None;
                (self.followed, self.chosen) = (side, Some(node));
            }
            Action::ChooseNearby(offset) => self.chosen = self.nearby(offset).or(self.chosen),
            Action::CloseNode => self.chosen = None,
            Action::CatchUp => return self.catch_up(model),
            Action::Answered(answer) => return self.take(answer, model),
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match event {
            Event::GameLoaded => Some(Action::WatchMyPuzzle),
            Event::RouteChanged | Event::ExperimentChanged => Some(Action::CatchUp),
            Event::GameChanged if model.lab_part().is_some() => Some(Action::CatchUp),
            // A link that is being shared must stand still.
            Event::DialogChanged if model.dialog().is_some() => Some(Action::Pause),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        model.lab_part().filter(|&part| part == LabPart::Watch)?;
        Some(match (press.name.as_str(), press.shift) {
            ("arrowright" | "n", true) => Action::Jump(Jump::Backtrack),
            ("arrowright" | "n", _) if self.has_node() => Action::ChooseNearby(1),
            ("arrowleft" | "b", _) if self.has_node() => Action::ChooseNearby(-1),
            ("escape", _) if self.has_node() => Action::CloseNode,
            ("arrowright" | "n", _) => Action::Jump(Jump::Next),
            ("arrowleft" | "b", _) => Action::Jump(Jump::Back),
            ("home", _) => Action::Jump(Jump::Start),
            ("end", _) => Action::RunToEnd,
            ("p", _) => Action::TogglePlay,
            _ => return None,
        })
    }
}

impl Watcher {
    pub(super) fn speed(&self) -> Speed {
        self.speed
    }

    pub(super) fn followed(&self) -> usize {
        self.followed
    }

    pub(super) fn snapshots(&self) -> impl Iterator<Item = &Snapshot> {
        self.frames.iter().map(|frame| &frame.snapshot)
    }

    pub(super) fn snapshot(&self, side: usize) -> Option<&Snapshot> {
        self.snapshots().nth(side)
    }

    pub(super) fn chosen(&self, side: usize) -> Option<u64> {
        self.chosen.filter(|_| side == self.followed)
    }

    pub(super) fn has_node(&self) -> bool {
        self.nearby(0).is_some()
    }

    /// The node so many after the chosen one, in the order of their making.
    pub(super) fn nearby(&self, offset: isize) -> Option<u64> {
        let all = || Some(nodes(&self.snapshot(self.followed)?.tree).map(|it| it.1.first_move));
        let place = all()?.position(|node| Some(node) == self.chosen)?;
        all()?.nth(place.checked_add_signed(offset)?)
    }

    pub(super) fn picture(&self, side: usize) -> Picture {
        let (puzzle, _) = &self.race;
        let Some(snapshot) = self.snapshot(side) else { return Picture::of_puzzle(puzzle) };
        let node = self.chosen(side).and_then(|node| Picture::of_node(puzzle, snapshot, node));
        node.unwrap_or_else(|| Picture::of_move(puzzle, snapshot))
    }

    pub(super) fn is_over(&self, model: &Model) -> bool {
        self.has_arrived(model) && self.snapshots().all(Snapshot::is_over)
    }

    fn has_arrived(&self, model: &Model) -> bool {
        !self.frames.is_empty() && self.snapshots().all(|it| it.is_at(model.experiment().moves))
    }

    fn goal_of(&self, jump: Jump, model: &Model) -> u64 {
        let now = model.experiment().moves;
        match jump {
            Jump::Start => 0,
            Jump::Back => now.saturating_sub(1),
            Jump::Next => now.saturating_add(1),
            Jump::Backtrack => {
                let mut searches = self.snapshot(self.followed).into_iter().chain(self.snapshots());
                searches.find_map(|search| search.next_backtrack).unwrap_or(now)
            }
            Jump::Chosen => self.chosen.unwrap_or(now),
        }
    }

    fn pace(&self) -> Speed {
        if self.is_rushing { FULL_SPEED } else { self.speed }
    }

    /// A race that is over begins again.
    fn set_off(&mut self, is_rushing: bool, model: &mut Model) {
        self.is_rushing = is_rushing;
        let from = if self.is_over(model) { 0 } else { model.experiment().moves };
        model.racing_from = Some(from);
        self.go_to(from.saturating_add(self.pace().moves), model);
    }

    fn go_to(&mut self, moves: u64, model: &mut Model) {
        self.chosen = None;
        model.change_experiment(|experiment| experiment.moves = moves);
    }

    fn catch_up(&mut self, model: &mut Model) -> Vec<Command<Action>> {
        if model.lab_part() != Some(LabPart::Watch) {
            (model.racing_from, self.is_asking) = (None, false);
            return vec![Command::CancelJob];
        }
        let race = (model.watched_puzzle(), model.experiment().methods());
        if race != self.race {
            model.racing_from = None;
            *self = Self { race, speed: self.speed, ..Self::default() };
        }
        if self.is_asking {
            Vec::new()
        } else if !self.has_arrived(model) {
            self.ask(model.experiment().moves)
        } else if self.is_over(model) {
            self.stop_at_end(model);
            Vec::new()
        } else {
            let tick = Command::After { millis: self.pace().pause_millis, action: Action::Tick };
            Vec::from_iter(model.is_racing().then_some(tick))
        }
    }

    /// The goal may lie far beyond the last move, from where Back would seem to do nothing.
    fn stop_at_end(&self, model: &mut Model) {
        model.racing_from = None;
        let end = self.snapshots().map(|snapshot| snapshot.moves).max().unwrap_or_default();
        if end < model.experiment().moves {
            model.change_experiment(|experiment| experiment.moves = end);
        }
    }

    fn ask(&mut self, goal: u64) -> Vec<Command<Action>> {
        self.is_asking = true;
        let (puzzle, methods) = &self.race;
        let search = |(side, &method): (usize, &Method)| {
            let checkpoints = self.frames.get(side).map(|frame| frame.checkpoints.clone());
            WatchedSearch { method, checkpoints: checkpoints.unwrap_or_default() }
        };
        let searches = methods.iter().enumerate().map(search).collect();
        vec![Command::ask(Watch { puzzle: *puzzle, searches, goal }, Action::Answered)]
    }

    fn take(
        &mut self,
        answer: Result<Vec<Frame>, Failure>,
        model: &mut Model,
    ) -> Vec<Command<Action>> {
        self.is_asking = false;
        match answer {
            Ok(frames) => {
                self.frames = frames;
                self.catch_up(model)
            }
            Err(failure) => {
                model.racing_from = None;
                model.messages.complain(model.settings().notation.rename(&failure.message()));
                Vec::new()
            }
        }
    }
}
