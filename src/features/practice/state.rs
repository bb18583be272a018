use ninefold_course::Lesson;
use ninefold_grid::{Digit, Grid};
use ninefold_protocol::{Disguise, Example, FindExample};
use ninefold_step::{Feedback, catalogue::Technique, say};

use super::{
    exercise::Exercise,
    mix,
    tools::{Tool, Use},
};
use crate::{
    model::{Caption, Event, KeyPress, Model, Round, Scene, Shortcut},
    route::{Drill, Route},
    store::{Area, Command, Denied, Failure, Feature, Item, Keys},
};

/// In the tab's own storage.
const KEY: &str = "ninefold:practice";

/// The route says which drill is open.
#[derive(Default)]
pub struct Practice {
    /// One that is not over waits while the user reads a lesson.
    exercise: Option<Exercise>,
    /// The round whose position the worker is shuffling.
    coming: Option<Round>,
    /// The last whole puzzle that was asked for, and what it needs.
    whole: Option<(Grid, &'static Technique)>,
}

#[derive(Clone)]
pub enum Action {
    Restore,
    Restored(Result<Vec<Item>, Denied>),
    /// If this failed, a reload brings the next position.
    Saved,
    FollowRoute,
    Go(Route),
    Another,
    Arrived(Result<Example, Failure>),
    Use(Use),
    /// A digit's key, which answers or sets a tool.
    Press(Digit),
    Judged(Result<Feedback, Failure>),
    TryAgain,
    Help,
    WholePuzzle {
        seed: u32,
    },
    Disguised(Result<Grid, Failure>),
}

impl Feature for Practice {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] = &[
        Shortcut::practice("R, D", "A digit removes a candidate, or places it"),
        Shortcut::practice("M, V", "Enter marks a cell of the pattern, or colours it"),
        Shortcut::practice("F, T, G", "Show a digit, two-mark cells, or strong links"),
        Shortcut::practice("H, N", "Help, or another position"),
    ];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        let before = self.exercise.clone();
        let mut commands = self.act(action, model);
        if let Some(exercise) = &mut self.exercise
            && let Some((technique, score)) = exercise.take_score()
        {
            let round = (technique == exercise.technique()).then_some(exercise.round);
            model.progress.note_practice(technique, round, score, model.now());
        }
        if self.exercise != before {
            let text = self.exercise.as_ref().and_then(|it| serde_json::to_string(it).ok());
            let items = vec![Item { key: KEY.to_owned(), text }];
            commands.insert(0, Command::Write { area: Area::Tab, items, then: |_| Action::Saved });
        }
        if drill(model).is_some() && model.lesson_steps.is_none() {
            model.lesson_steps = self.shown(model).and_then(Exercise::playback);
        }
        commands
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        match event {
            Event::Started(_) => Some(Action::Restore),
            Event::RouteChanged | Event::CourseArrived => Some(Action::FollowRoute),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        let cursor = self.shown(model)?.tools.cursor;
        Some(Action::Use(match press.name.as_str() {
            "n" => return Some(Action::Another),
            _ if model.playback().is_some() && !press.is_on_board => return None,
            "h" => return Some(Action::Help),
            "r" => Use::Take(Tool::Remove),
            "d" => Use::Take(Tool::Place),
            "m" => Use::Take(Tool::Pattern),
            "v" => Use::Take(Tool::Colour),
            "f" => Use::Take(Tool::Filter),
            "t" => Use::TwoMarkCells,
            "g" => Use::StrongLinks,
            "enter" if press.is_on_board => Use::Tap(cursor),
            _ if press.digit().is_some() => return press.digit().map(Action::Press),
            _ => Use::Select(press.cell_beside(cursor)?),
        }))
    }
}

impl Practice {
    /// The board while no step is on show.
    pub fn scene(&self, model: &Model) -> Scene {
        self.shown(model).map(Exercise::scene).unwrap_or_default()
    }

    /// None until there is a position.
    pub fn caption(&self, model: &Model) -> Option<Caption> {
        Some(self.shown(model)?.caption(&model.progress))
    }

    /// For the game's board, until the first move in a whole puzzle.
    pub fn puzzle_caption(&self, model: &Model) -> Option<Caption> {
        let is_fresh = |(puzzle, _): &(Grid, _)| model.game().digits() == puzzle;
        let one = self.whole.filter(is_fresh)?.1.with_article();
        Some(Caption::untitled(say!("This puzzle needs *{one}*, and nothing harder.", one)))
    }

    pub fn has_verdict(&self, model: &Model) -> bool {
        self.shown(model).is_some_and(Exercise::has_verdict)
    }

    /// Whether the user is still looking for the step.
    pub fn is_open(&self, model: &Model) -> bool {
        self.shown(model).is_none_or(|exercise| exercise.step().is_none())
    }

    pub(super) fn shown(&self, model: &Model) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|exercise| Some(exercise.drill()) == drill(model))
    }

    /// The lesson of the technique that the user knows to be in hand.
    pub(super) fn lesson<'a>(&self, model: &'a Model) -> Option<&'a Lesson> {
        let named = || Some(self.shown(model)?.named()?.id);
        model.course.lesson(model.route().lesson_id().or_else(named)?)
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        let is_shown = self.shown(model).is_some();
        let is_open = is_shown && self.is_open(model);
        match (action, &mut self.exercise) {
            (Action::Restore, _) => {
                let keys = Keys::These(vec![KEY.to_owned()]);
                return vec![Command::read(Area::Tab, keys, Action::Restored)];
            }
            (Action::Restored(items), _) => {
                let text = items.into_iter().flatten().find_map(|item| item.text);
                self.exercise = text.and_then(|text| serde_json::from_str(&text).ok());
            }
            (Action::FollowRoute, _) if is_shown => {}
            (Action::FollowRoute | Action::Another, _) => return self.begin(model),
            (Action::Go(route), _) => return vec![Command::Navigate(route)],
            (Action::Arrived(Ok(Example { setup, step })), _) => {
                let is_mixed = drill(model) == Some(Drill::Mixed);
                let begun = self.coming.take().zip(model.messages.accept(step).pop());
                self.exercise =
                    begun.map(|(round, step)| Exercise::new(is_mixed, round, setup, step));
                model.lesson_steps = None;
            }
            (Action::Use(usage), Some(exercise)) => exercise.use_tool(usage),
            (Action::Press(digit), Some(exercise)) if is_open => {
                let judge = |job| Command::ask(job, Action::Judged);
                return Vec::from_iter(exercise.press(digit).map(judge));
            }
            (Action::Judged(Ok(feedback)), Some(exercise)) if is_open => {
                exercise.take_feedback(feedback);
            }
            (Action::TryAgain, Some(exercise)) => exercise.drop_verdict(),
            (Action::Help, Some(exercise)) if is_open => exercise.help(),
            (Action::WholePuzzle { seed }, _) => {
                let job = self.lesson(model).and_then(|lesson| {
                    Some(Disguise {
                        puzzle: lesson.puzzle(seed)?,
                        technique: lesson.id.clone(),
                        seed,
                    })
                });
                return Vec::from_iter(job.map(|job| Command::ask(job, Action::Disguised)));
            }
            (Action::Disguised(Ok(puzzle)), _) => {
                self.whole = self.lesson(model).and_then(Lesson::technique).map(|it| (puzzle, it));
                model.load_puzzle(puzzle.into());
                model.stop_choosing();
            }
            (
                Action::Arrived(Err(failure))
                | Action::Judged(Err(failure))
                | Action::Disguised(Err(failure)),
                _,
            ) => model.messages.complain(failure.message()),
            _ => {}
        }
        Vec::new()
    }

    /// Asks for the next position of the drill that is open, if one is.
    fn begin(&mut self, model: &mut Model) -> Vec<Command<Action>> {
        let last = self.exercise.as_ref().map(Exercise::technique);
        let Some(drill) = drill(model).filter(|_| !model.course.lessons().is_empty()) else {
            self.exercise
                .take_if(|it| it.step().is_some() && Some(it.drill()) != self::drill(model));
            return vec![Command::CancelJob];
        };
        let technique = match drill {
            Drill::Of(technique) => technique,
            Drill::Mixed => mix::draw(last, &model.progress, model.now()),
        };
        let round = model.progress.next_round(technique);
        self.coming = Some(round);
        let setup = model.course.lesson(technique.id).and_then(|it| it.exercise(round.position));
        let job = |setup| FindExample {
            setup,
            technique: technique.id.into(),
            shuffle: Some(round.number),
        };
        Vec::from_iter(setup.map(|setup| Command::ask(job(setup), Action::Arrived)))
    }
}

fn drill(model: &Model) -> Option<Drill> {
    if let Route::Practice(drill) = *model.route() { Some(drill) } else { None }
}
