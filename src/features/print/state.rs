use std::sync::Arc;

use ninefold_grid::Setup;
use ninefold_protocol::{CheckedSteps, Deal, Dealt, Example, FindExample, FindPath};
use ninefold_step::catalogue::{self, Technique};

use super::{
    article,
    sheet::{Page, Sheet},
    worksheet::{Source, Worksheet},
};
use crate::{
    model::{Dialog, Download, Event, Game, Model, Playback, Scene, Sequence, ShareTab},
    route::Route,
    store::{Command, Failure, Feature},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Puzzle,
    Worksheet,
    Solution,
    Lesson,
}

#[derive(Default)]
pub struct Print {
    kind: Kind,
    is_blank: bool,
    worksheet: Worksheet,
    /// Its id.
    lesson: String,
    is_open: bool,
    /// What the sheet needs of the worker, and what has come of that.
    job: Option<Job>,
    supply: Option<Supply>,
}

#[derive(Clone, PartialEq)]
enum Job {
    Puzzles(Deal),
    Path(FindPath),
    Example(FindExample),
}

enum Supply {
    Puzzles(Vec<Dealt>),
    Steps(Arc<Sequence>),
    Failure(String),
}

#[derive(Clone)]
pub enum Action {
    /// Chooses what suits the moment at which the dialog has opened.
    Suggest,
    /// Keeps the worker's job in step with the choices.
    Follow,
    SetKind(Kind),
    SetBlank(bool),
    SetWorksheet(Worksheet),
    SetLesson(String),
    OtherPuzzles,
    Dealt(Result<Vec<Dealt>, Failure>),
    PathFound(Result<CheckedSteps, Failure>),
    ExampleFound(Result<Example, Failure>),
}

impl Feature for Print {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match (action, &self.job) {
            (Action::Suggest, _) => self.suggest(model),
            (Action::Follow, _) => return vec![self.follow(model)],
            (Action::SetKind(kind), _) => self.kind = kind,
            (Action::SetBlank(is_blank), _) => self.is_blank = is_blank,
            (Action::SetWorksheet(worksheet), _) => self.worksheet = worksheet,
            (Action::SetLesson(id), _) => self.lesson = id,
            (Action::OtherPuzzles, _) => self.worksheet.seed = model.now() as u32,
            (Action::Dealt(Ok(dealt)), _) => self.supply = Some(Supply::Puzzles(dealt)),
            (Action::PathFound(Ok(steps)), Some(Job::Path(job))) => {
                self.supply = model.accept_path(job, steps).map(Supply::Steps);
            }
            (Action::PathFound(Ok(_)), _) => {}
            (Action::ExampleFound(Ok(example)), _) => {
                self.supply = model.messages.accept_example(example).map(Supply::Steps);
            }
            (
                Action::Dealt(Err(failure))
                | Action::PathFound(Err(failure))
                | Action::ExampleFound(Err(failure)),
                _,
            ) => self.supply = Some(Supply::Failure(failure.message())),
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match event {
            Event::DialogChanged if model.dialog() == Some(Dialog::Share) => Some(Action::Suggest),
            Event::Settled
                if (self.is_open, &self.job) != (is_open(model), &self.job_for(model)) =>
            {
                Some(Action::Follow)
            }
            _ => None,
        }
    }
}

impl Print {
    pub(super) fn kind(&self) -> Kind {
        self.kind
    }

    pub(super) fn is_blank(&self) -> bool {
        self.is_blank
    }

    pub(super) fn worksheet(&self) -> &Worksheet {
        &self.worksheet
    }

    pub(super) fn lesson(&self) -> &str {
        &self.lesson
    }

    /// The dialog's sheet while it has one, and otherwise what the page is about.
    pub(super) fn sheet(&self, exercise: &Scene, model: &Model) -> Option<Sheet> {
        self.is_open.then(|| self.chosen_sheet(model)).flatten().or_else(|| {
            Some(vec![match model.route() {
                Route::Solver | Route::Game(_) => puzzle(false, model),
                Route::Lesson(id) => lesson(id, model.lesson_example.as_deref(), model)?,
                Route::Practice(_) => Page::of_board("", "Practice".to_owned(), exercise.clone()),
                Route::Map | Route::Lab | Route::Experiment(_) => return None,
            }])
        })
    }

    /// None until all of it is here.
    pub(super) fn chosen_sheet(&self, model: &Model) -> Option<Sheet> {
        Some(match (self.kind, &self.supply) {
            (Kind::Puzzle, _) => vec![puzzle(self.is_blank, model)],
            (Kind::Worksheet, Some(Supply::Puzzles(dealt))) => self.worksheet.sheet(dealt, model),
            (Kind::Worksheet, _) => return None,
            (Kind::Solution, _) => {
                let path = self.steps(model).filter(|path| !path.steps.is_empty())?;
                vec![article::solution(model.title(), path, model.settings().notation)]
            }
            (Kind::Lesson, _) if self.job.is_some() && self.steps(model).is_none() => return None,
            (Kind::Lesson, _) => vec![lesson(&self.lesson, self.steps(model), model)?],
        })
    }

    pub(super) fn remark(&self, model: &Model) -> String {
        let needs_course = self.kind == Kind::Lesson || self.kind == Kind::Worksheet;
        match (&self.supply, self.steps(model)) {
            (Some(Supply::Failure(message)), _) => message.clone(),
            (None, _) if self.job.is_some() => "Getting it ready…".to_owned(),
            (_, Some(path)) if path.steps.is_empty() => Sequence::NO_STEPS.to_owned(),
            _ if needs_course && matches!(model.course, Download::Failed) => {
                "The lessons could not be fetched. Check the connection, and open this again."
                    .to_owned()
            }
            _ if self.kind == Kind::Worksheet => {
                self.worksheet.shortfall(model).unwrap_or_default()
            }
            _ => String::new(),
        }
    }

    fn steps<'a>(&'a self, model: &'a Model) -> Option<&'a Sequence> {
        match &self.supply {
            Some(Supply::Steps(steps)) => Some(steps),
            _ => model.whole_path().filter(|_| self.kind == Kind::Solution).map(|it| &**it),
        }
    }

    fn suggest(&mut self, model: &Model) {
        let of_route = model.route().lesson_id();
        let of_step = model.playback().and_then(Playback::step).map(|step| &*step.technique);
        let technique = of_route.or(of_step).and_then(catalogue::by_id);
        let first = || catalogue::in_teaching_order()[0].id;
        self.lesson = of_route.or(technique.map(|it| it.id)).unwrap_or_else(first).to_owned();
        self.kind = match model.route() {
            Route::Lesson(_) => Kind::Lesson,
            Route::Map | Route::Practice(_) => Kind::Worksheet,
            Route::Solver if model.shows_steps_of_solution() => Kind::Solution,
            _ => Kind::Puzzle,
        };
        let has_puzzles =
            |it: &&Technique| model.course.lesson(it.id).is_some_and(|it| !it.puzzles.is_empty());
        self.worksheet.source = match technique.filter(|_| of_route.is_some()).filter(has_puzzles) {
            Some(technique) => Source::Technique(technique),
            None if model.collection.is_some() => Source::Collection,
            None => Source::Level(model.settings().level),
        };
        self.worksheet.seed = model.now() as u32;
    }

    fn job_for(&self, model: &Model) -> Option<Job> {
        match self.kind {
            _ if !is_open(model) => None,
            Kind::Puzzle => None,
            Kind::Worksheet => self.worksheet.job(model).map(Job::Puzzles),
            Kind::Solution => model.path_job().map(Job::Path),
            Kind::Lesson => model.course.example_job(&self.lesson).map(Job::Example),
        }
    }

    fn follow(&mut self, model: &mut Model) -> Command<Action> {
        if is_open(model) && !self.is_open {
            model.raise(Event::CourseWanted);
        }
        (self.is_open, self.job, self.supply) = (is_open(model), self.job_for(model), None);
        match self.job.clone() {
            Some(Job::Puzzles(job)) => Command::ask(job, Action::Dealt),
            Some(Job::Path(job)) => Command::ask(job, Action::PathFound),
            Some(Job::Example(job)) => Command::ask(job, Action::ExampleFound),
            None => Command::CancelJob,
        }
    }
}

fn is_open(model: &Model) -> bool {
    model.open_share_tab() == Some(ShareTab::Print)
}

fn puzzle(is_blank: bool, model: &Model) -> Page {
    if !is_blank {
        return Page::of_board(model.title(), model.game().summary(), model.game_scene());
    }
    let blank = Game::from(Setup::from(model.game().givens()));
    Page::of_board(model.title(), blank.summary(), Scene::from(&blank))
}

fn lesson(id: &str, example: Option<&Sequence>, model: &Model) -> Option<Page> {
    Some(article::lesson(model.course.lesson(id)?, example, model.settings().notation))
}
