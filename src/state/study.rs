//! Lessons and practice. They have a board of their own, and leave the user's as it was.

use std::sync::Arc;

use ninefold_grid::{Candidate, Digit, Position, Setup};
use ninefold_step::{Step, StepKind, say};
use ninefold_worker::Job;

use super::{Action, Course, Lesson, Offer, Panel, Place, Purpose, Solved, State, Walk};

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub id: String,
    /// Which practice position this is, from 1. A lesson has none.
    round: Option<u32>,
    /// Every instance of the technique in the position.
    pub shown: Option<Walk>,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Looking,
    Missed(Candidate),
    Found,
    Revealed,
}

impl Study {
    pub fn is_practice(&self) -> bool {
        self.round.is_some()
    }

    /// Whether the step is still kept from the user.
    pub fn is_open_question(&self) -> bool {
        self.is_practice() && matches!(self.progress, Progress::Looking | Progress::Missed(_))
    }

    fn wants_placement(&self) -> bool {
        let first = self.shown.as_ref().and_then(|walk| walk.solved.steps.first());
        first.is_some_and(|step| step.kind == StepKind::Single)
    }
}

impl State {
    pub(super) fn open_study(&mut self, id: &str, round: Option<u32>) {
        let fragment = self.fragment();
        self.lab.is_open = false;
        self.study =
            Some(Study { id: id.to_owned(), round, shown: None, progress: Progress::Looking });
        self.visits += u32::from(fragment != self.fragment());
        (self.problem, self.request) = (None, None);
        self.show(None);
        self.fetch_example();
    }

    pub(super) fn back_to_puzzle(&mut self) {
        if self.study.take().is_some() | std::mem::take(&mut self.lab.is_open) {
            (self.visits, self.problem) = (self.visits + 1, None);
            self.resume();
        }
    }

    pub fn needs_course(&self) -> bool {
        self.course.is_none()
            && !self.course_failed
            && (self.study.is_some() || self.dialog == Some(super::Dialog::Settings))
    }

    pub(super) fn take_course(&mut self, course: Option<Course>) {
        (self.course_failed, self.course) = (course.is_none(), course.map(Arc::new));
        if self.course_failed {
            self.problem = Some(
                "The lessons could not be fetched. Check the connection, and open them again."
                    .to_owned(),
            );
        }
        self.fetch_example();
    }

    fn lesson(&self) -> Option<(usize, &Lesson)> {
        let course = self.course.as_ref()?;
        let index = course.index_of(&self.study.as_ref()?.id)?;
        Some((index, &course.lessons[index]))
    }

    pub(super) fn fetch_example(&mut self) {
        let (Some(study), Some((_, lesson))) = (&self.study, self.lesson()) else { return };
        let seed = study.round.unwrap_or(0);
        let is_due = study.shown.is_none() && self.unread.is_none();
        if let Some(setup) = lesson.position(seed as usize).filter(|_| is_due) {
            self.ask(Job::Show { setup: Box::new(setup), technique: lesson.id.clone(), seed });
        }
    }

    pub(super) fn take_example(&mut self, setup: &Setup, steps: Vec<Step>) {
        if let (Some(study), Ok(position)) = (&mut self.study, Position::new(setup)) {
            study.shown =
                Some(Walk::new(Solved::new(Purpose::Example, position, steps), Place::Step(0)));
        }
    }

    /// Any instance of the technique counts.
    pub(super) fn attempt(&mut self, digit: Digit) {
        let guess = Candidate::new(self.cursor, digit);
        let Some(study) = self.study.as_mut().filter(|study| study.is_open_question()) else {
            return;
        };
        let wants_placement = study.wants_placement();
        let Some(walk) = &mut study.shown else { return };
        let is_answer = |step: &Step| match wants_placement {
            true => step.effects.placements.contains(guess),
            false => step.effects.eliminations.contains(guess),
        };
        study.progress = match walk.solved.steps.iter().position(is_answer) {
            Some(index) => {
                walk.place = Place::Step(index);
                Progress::Found
            }
            None => Progress::Missed(guess),
        };
    }

    pub(super) fn reveal(&mut self) {
        self.study.iter_mut().for_each(|study| study.progress = Progress::Revealed);
    }

    pub(super) fn study_panel(&self, study: &Study) -> Panel {
        let Some((_, lesson)) = self.lesson() else {
            return match self.course {
                None if self.course_failed => {
                    Panel::new("Learn", [say!("The lessons are not here yet.")]).offering([
                        Offer::main("Try again", Action::Study(study.id.clone(), study.round)),
                    ])
                }
                None => Panel::new("Learn", [say!("Fetching the lessons…")]),
                Some(_) => Panel::new("No such lesson", [say!("Choose one from the list.")]),
            };
        };
        if !study.is_practice() {
            return Panel::new(&lesson.name, lesson.paragraphs.clone());
        }
        let (task, verb) = match study.wants_placement() {
            true => ("the digit that it places", "places"),
            false => ("a candidate that it removes", "removes"),
        };
        let task = say!("Find an example on this board. Select a cell, and press {task}.", task);
        let paragraphs = match study.progress {
            Progress::Looking => vec![task],
            Progress::Missed(Candidate { cell, digit }) => {
                vec![
                    say!(
                        "*Not this one.* Nothing of this kind {verb} the {digit} in {cell}.",
                        verb,
                        digit,
                        cell
                    ),
                    task,
                ]
            }
            Progress::Found => vec![say!("*That is right.*")],
            Progress::Revealed => Vec::new(),
        };
        Panel::new(&format!("Practice: {}", lesson.name), paragraphs)
    }

    pub(super) fn study_bar(&self, study: &Study) -> Vec<Offer> {
        let (Some((index, lesson)), Some(course)) = (self.lesson(), &self.course) else {
            return Vec::new();
        };
        let open = |id: &String, round| Action::Study(id.clone(), round);
        let neighbour = |label, index| {
            Some(Offer::new(label, open(&course.lessons.get::<usize>(index)?.id, None)))
        };
        let offers = match study.round {
            None => [
                neighbour("Previous", index.wrapping_sub(1)),
                (lesson.is_default).then(|| Offer::main("Practise", open(&lesson.id, Some(1)))),
                neighbour("Next lesson", index + 1),
            ],
            Some(round) => [
                neighbour("Lesson", index),
                study.is_open_question().then(|| Offer::new("Show me", Action::Reveal)),
                Some(Offer::main("Another", open(&lesson.id, Some(round + 1)))),
            ],
        };
        offers.into_iter().flatten().collect()
    }
}
