use ninefold_grid::{Candidate, CandidateSet, Digit};
use ninefold_protocol::{Attempt, Check, Checked, Ruling};
use ninefold_step::{Claim, Passage, Words, say, sentence};

use crate::{
    model::{
        Activity, Caption, Event, KeyPress, Model, Scene, ScratchMove, Shortcut, Supposition,
        no_such_candidate,
    },
    store::{Command, Failure, Feature},
};

/// The moves are the model's, which saves them.
#[derive(Default)]
pub struct WhatIf {
    is_open: bool,
    is_striking: bool,
    /// The latest to arrive.
    ruling: Option<Ruling>,
    is_waiting: bool,
}

#[derive(Clone)]
pub enum Action {
    Open,
    /// The model has begun a scratch layer, which after a reload has moves already.
    Start,
    /// Goes back to the game, and drops the scratch layer.
    Return,
    Stop,
    /// Places this digit in the cursor's cell, or strikes it out there.
    Press(Digit),
    Strike(Digit),
    SetStriking(bool),
    Undo,
    /// Keeps the elimination that a contradiction has proved.
    Keep,
    Checked(Result<Checked, Failure>),
}

impl Feature for WhatIf {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] =
        &[Shortcut::workbench("I", "What if: Ctrl/⌘ and a digit strikes out, and Enter keeps")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Open if self.is_open => {}
            Action::Open => model.begin_reasoning(Activity::Supposing(Vec::new())),
            Action::Start => {
                self.is_open = true;
                return self.ask(model);
            }
            Action::Stop => {
                *self = Self::default();
                return vec![Command::CancelJob];
            }
            // A second press, which came after the panel had gone.
            _ if !self.is_open => {}
            Action::Return => model.begin(Activity::Playing),
            Action::Press(digit) => return self.make(digit, !self.is_striking(model), model),
            Action::Strike(digit) => return self.make(digit, false, model),
            Action::SetStriking(is_striking) => self.is_striking = is_striking,
            Action::Undo => {
                let kept = moves(model).split_last().map_or(Vec::new(), |(_, rest)| rest.into());
                model.begin(Activity::Supposing(kept));
                return self.ask(model);
            }
            Action::Keep => {
                if let Some(Ruling::Proves(step)) =
                    self.ruling.as_ref().filter(|_| !self.is_waiting)
                {
                    model.apply(std::slice::from_ref(step), true);
                }
            }
            Action::Checked(Ok(checked)) => {
                (self.ruling, self.is_waiting) = (Some(checked.ruling), false);
            }
            Action::Checked(Err(failure)) => {
                self.ruling = None;
                model.messages.complain(failure.message());
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match (event, self.is_open, model.activity().scratch().is_some()) {
            (Event::ActivityChanged, false, true) => Some(Action::Start),
            (Event::ActivityChanged, true, false) => Some(Action::Stop),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        match press.name.as_str() {
            _ if !model.route().is_solver() => None,
            "i" if model.has_workbench() => Some(Action::Open),
            _ if !self.is_open => None,
            "backspace" | "ctrl+z" if !press.shift => Some(Action::Undo),
            "d" => Some(Action::SetStriking(false)),
            "m" => Some(Action::SetStriking(true)),
            "enter" if press.is_on_board => Some(Action::Keep),
            _ => press.ctrl_digit().map(Action::Strike).or(press.digit().map(Action::Press)),
        }
    }
}

/// The first is the supposition.
fn moves(model: &Model) -> &[ScratchMove] {
    model.activity().scratch().unwrap_or_default()
}

pub(super) fn has_moves(model: &Model) -> bool {
    !moves(model).is_empty()
}

impl WhatIf {
    pub(super) fn is_striking(&self, model: &Model) -> bool {
        self.is_striking && has_moves(model)
    }

    pub(super) fn can_keep(&self) -> bool {
        matches!(self.ruling, Some(Ruling::Proves(_)))
    }

    fn make(&mut self, digit: Digit, is_placed: bool, model: &mut Model) -> Vec<Command<Action>> {
        let (cell, candidate) = (model.cursor, Candidate::new(model.cursor, digit));
        let scratch = self.supposition(model);
        let problem = if self.can_keep() && !self.is_waiting {
            say!("A rule is broken already. Keep the elimination, or return.")
        } else if !is_placed && !has_moves(model) {
            say!("Suppose a digit first.")
        } else if scratch.in_cell(cell).is_some() {
            say!("{cell} has its digit. Undo takes back the last move.", cell)
        } else if !(model.game().setup().candidates() - scratch.ruled_out).contains(candidate) {
            no_such_candidate(candidate)
        } else {
            model.begin(Activity::Supposing([moves(model), &[(candidate, is_placed)]].concat()));
            return self.ask(model);
        };
        model.messages.complain(model.settings().notation.write(&problem));
        Vec::new()
    }

    fn ask(&mut self, model: &mut Model) -> Vec<Command<Action>> {
        model.messages.set_problem(None);
        self.is_waiting = has_moves(model);
        let written = |&(Candidate { cell, digit }, is_placed): &_| {
            format!("{cell}{}{digit}", if is_placed { "=" } else { "<>" })
        };
        let text = match &Vec::from_iter(moves(model).iter().map(written))[..] {
            [] => {
                self.ruling = None;
                return vec![Command::CancelJob];
            }
            [supposed] => supposed.clone(),
            [supposed, moves @ ..] => format!("{supposed} -> {}", moves.join(", ")),
        };
        let job = Check { setup: model.game().setup(), attempt: Attempt::Written(text) };
        vec![Command::ask(job, Action::Checked)]
    }

    /// From the first move that is not forced, each digit is drawn as a try.
    fn supposition(&self, model: &Model) -> Supposition {
        let sound = match &self.ruling {
            Some(Ruling::Fails(why)) => why.passages.first().map(|it| &it.claims),
            _ => None,
        };
        let is_forced = |candidate| sound.is_none_or(|it| it.contains(&Claim::Forced(candidate)));
        let claim = |(index, &(candidate, is_placed)): (usize, &ScratchMove)| match is_placed {
            false => Claim::RuledOut(candidate),
            true if index > 0 && is_forced(candidate) => Claim::Forced(candidate),
            true => Claim::Assumed(candidate),
        };
        let claims = Vec::from_iter(moves(model).iter().enumerate().map(claim));
        let (earlier, last) = claims.split_at(claims.len().saturating_sub(1));
        Supposition::new(earlier, last)
    }

    /// The line of a proved step that says which rule is broken.
    fn contradiction(&self) -> Option<&Passage> {
        let Some(Ruling::Proves(step)) = &self.ruling else { return None };
        step.explanation.passages.iter().nth_back(1)
    }

    pub fn scene(&self, model: &Model) -> Option<Scene> {
        let mut scene = self.is_open.then(|| Scene::for_reasoning(model.game()))?;
        scene.supposition = self.supposition(model);
        scene.shapes = match &self.ruling {
            Some(Ruling::Fails(why)) => why.shapes.clone(),
            _ => self.contradiction().map(|line| line.lit.clone()).unwrap_or_default(),
        };
        Some(scene)
    }

    pub fn caption(&self, model: &Model) -> Option<Caption> {
        let placed: CandidateSet = self.supposition(model).placed();
        let is_full = placed.cells() == !model.game().digits().filled();
        Some(match &self.ruling {
            _ if !self.is_open => return None,
            None => Caption::new(
                "What if",
                [say!("Select a cell, and suppose a digit. Nothing here changes your game.")],
            ),
            Some(Ruling::Proves(step)) => {
                let clash = self.contradiction().map(|line| line.words.clone()).unwrap_or_default();
                let result = say!("So {outcome}.", outcome = step.effects.outcome());
                Caption::new(
                    "Contradiction",
                    [say!("Every move is forced.").then(clash).then(result)],
                )
            }
            Some(Ruling::Holds(_)) if is_full => Caption::new(
                "It works out",
                [say!(
                    "That fills the board, but it was a guess: only a contradiction proves anything."
                )],
            ),
            Some(Ruling::Holds(why)) => {
                let next = say!("Enter what follows, or strike out a candidate that has to go.");
                Caption::new("What if", why.sentences().chain([next]))
            }
            Some(Ruling::Fails(why)) => {
                let remedy = say!("Nothing after it can be kept. *Undo* goes back.");
                Caption::new("That is a guess", why.sentences().chain([remedy]))
            }
            Some(Ruling::Unreadable(error)) => {
                Caption::new("Too long", [Words::from(sentence(error))])
            }
        })
    }
}
