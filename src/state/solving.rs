//! Asking the worker, and taking in its replies.

use ninefold_grid::{Grid, Position};
use ninefold_step::{FAMOUS, Step, Verdict, say};
use ninefold_worker::{Job, News, Reply, Request};

use super::{Help, Outcome, Place, Purpose, Solved, State, Walk, sentence};

#[derive(Clone, Debug, PartialEq)]
pub enum Solve {
    Idle,
    /// `then` is where the walk will open.
    Running {
        verdict: Option<Box<Verdict>>,
        then: Place,
    },
    Done(Walk),
}

impl State {
    pub(super) fn solve_then(&mut self, then: Place) {
        self.complain_of_repeats();
        if self.problem.is_none() {
            (self.solve, self.help) = (Solve::Running { verdict: None, then }, Help::None);
            let (setup, choices) =
                (Box::new(self.sheet().position()), self.settings.choices.clone());
            self.ask(Job::Solve { setup, choices });
        }
    }

    pub(super) fn complain_of_repeats(&mut self) {
        self.problem = self.setup().digits().first_repeat().map(|repeat| sentence(&repeat));
    }

    /// Where the user is in the solution, or will be once it arrives.
    pub(super) fn place(&self) -> Option<Place> {
        match &self.solve {
            Solve::Idle => None,
            Solve::Running { then, .. } => Some(*then),
            Solve::Done(walk) => walk.solved.outcome().map(|_| walk.awaited.unwrap_or(walk.place)),
        }
    }

    pub fn is_solving(&self) -> bool {
        match &self.solve {
            Solve::Idle => false,
            Solve::Running { .. } => true,
            Solve::Done(walk) => walk.solved.is_partial(),
        }
    }

    /// Asks again for whatever another job displaced.
    pub(super) fn resume(&mut self) {
        self.request = None;
        if self.study.is_some() || self.lab.is_open {
            self.fetch_example();
        } else if let Help::Asked(question) = self.help {
            self.consult(question);
        } else if let Some(place) = self.place().filter(|_| self.is_solving()) {
            self.solve_then(place);
        }
    }

    pub(super) fn pick(&mut self, seed: u32) {
        if self.walk().is_none() || self.is_solving() {
            self.stop_solving();
        }
        match self.famous.and_then(|index| FAMOUS.get(index)?.cells.parse::<Grid>().ok()) {
            Some(grid) => self.load_puzzle(grid.into()),
            None => self.ask(Job::Pick { level: self.settings.level, seed }),
        }
    }

    pub(super) fn stop_solving(&mut self) {
        (self.solve, self.help, self.request) = (Solve::Idle, Help::None, None);
    }

    pub(super) fn ask(&mut self, job: Job) {
        self.revision = self.revision.wrapping_add(1);
        self.request = Some(Request { revision: self.revision, job });
    }

    pub(super) fn receive(&mut self, Reply { revision, news }: Reply) {
        if self.request.as_ref().is_none_or(|request| request.revision != revision) {
            return;
        }
        if news.is_last() {
            self.request = None;
        }
        match (news, &mut self.solve) {
            (News::Read(collection), _) => self.take_collection(collection),
            (News::Verdict(found), Solve::Running { verdict, .. }) => *verdict = Some(found),
            (News::Progress(fresh), Solve::Done(walk)) => {
                let steps = [&walk.solved.steps[..], &fresh].concat();
                self.take_steps(steps, None, None);
            }
            (News::Progress(steps), _) => self.take_steps(steps, None, None),
            (News::Solved { steps, diagnosis, micros }, _) => {
                self.take_steps(steps, diagnosis.map(|boxed| *boxed), Some(micros));
            }
            (News::Rated(rating), Solve::Done(walk)) => walk.rating = rating,
            (News::Answer(steps), _) => self.take_answer(steps),
            (News::Strayed(solution), _) => {
                self.help = Help::Mistake { solution, is_revealed: false }
            }
            (News::Improper, _) => {
                let words = say!(
                    "These clues do not have exactly one solution. Press *Solve* to see what is wrong."
                );
                self.help = Help::Said("Check the clues first", words);
            }
            (News::Shown(setup, steps), _) => self.take_example(&setup, steps),
            (News::Watched(frames), _) => self.take_frames(frames),
            (News::Compared(comparison), _) => self.lab.comparison = Some(comparison.into()),
            (News::Picked(grid), _) => self.load_puzzle(grid.into()),
            (News::Refused(reason), _) => {
                self.stop_solving();
                (self.problem, self.lab.is_playing) = (Some(sentence(&reason)), false);
            }
            (News::Fault(fault), _) => self.notice = Some(format!("Ninefold has a bug: {fault}.")),
            _ => {}
        }
    }

    /// The path so far, or with `micros` the whole of it.
    fn take_steps(
        &mut self,
        steps: Vec<Step>,
        diagnosis: Option<ninefold_step::Diagnosis>,
        micros: Option<u32>,
    ) {
        let verdict = match &self.solve {
            Solve::Running { verdict, .. } => verdict.as_deref(),
            Solve::Done(walk) => walk.solved.outcome().map(|outcome| &outcome.verdict),
            Solve::Idle => None,
        };
        let (Some(verdict), Ok(start)) =
            (verdict.cloned(), Position::new(&self.sheet().position()))
        else {
            return;
        };
        let solved = Solved::new(
            Purpose::Solution(Box::new(Outcome { verdict, diagnosis, micros })),
            start,
            steps,
        );
        match &mut self.solve {
            Solve::Done(walk) => walk.carry_over(solved),
            &mut Solve::Running { then, .. } => {
                let awaited = solved.is_partial().then_some(then);
                self.solve = Solve::Done(Walk {
                    awaited,
                    ..Walk::new(solved, awaited.map_or(then, |_| Place::End))
                });
            }
            Solve::Idle => {}
        }
    }

    pub(super) fn worker_failed(&mut self) {
        (self.lab.is_playing, self.unread) = (false, None);
        if self.request.take().is_some() && (self.walk().is_none() || self.is_solving()) {
            self.stop_solving();
        }
        self.problem = Some(
            "The solver stopped unexpectedly, or could not be loaded. Your puzzle is safe, \
             so try again. If that fails too, reload the page."
                .to_owned(),
        );
    }
}
