use ninefold_grid::{Candidate, Digit};
use ninefold_protocol::{Attempt, Check, Checked, Ruling};

use super::aim;
use crate::{
    model::{Activity, Event, KeyPress, Model, Shortcut, Tap, no_such_candidate},
    store::{Command, Failure, Feature},
};

/// A longer text is refused anyway, and is not worth saving.
const LONGEST_SAVED: usize = 20_000;
const MOST_TAPS: usize = 200;

/// A chain stays when its panel is closed, until it is applied or another game is loaded.
#[derive(Default)]
pub struct ChainChecker {
    is_open: bool,
    attempt: Option<Attempt>,
    /// For Undo, the nearest last. A spell of typing is one.
    earlier: Vec<Option<Attempt>>,
    /// The latest to arrive. It stays on show while the next is awaited, so nothing flickers.
    checked: Option<Checked>,
    is_waiting: bool,
}

#[derive(Clone)]
pub enum Action {
    Open,
    /// The model has begun to check a chain, whoever asked for it.
    Start,
    Stop,
    Forget,
    Tap(Tap),
    /// Adds this candidate of the cursor's cell.
    Add(Digit),
    Write(String),
    Undo,
    Clear,
    Apply,
    Checked(Result<Checked, Failure>),
}

impl Feature for ChainChecker {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] =
        &[Shortcut::workbench("L", "Check my chain: a digit adds a candidate, and Enter applies")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Open if self.is_open => {}
            Action::Open => model.begin_reasoning(Activity::Checking(String::new())),
            Action::Start => {
                self.is_open = true;
                self.checked = None;
                if let Some(text) = model.activity().chain().filter(|text| !text.is_empty()) {
                    self.attempt = Some(Attempt::Written(text.to_owned()));
                }
                return self.ask(model);
            }
            Action::Stop => {
                self.is_open = false;
                return vec![Command::CancelJob];
            }
            Action::Forget => {
                *self = Self::default();
                return vec![Command::CancelJob];
            }
            // A second press, which came after the panel had gone.
            _ if !self.is_open => {}
            Action::Tap(tap) => {
                let meant = aim::candidate(tap, self.taps(), &model.game().setup().candidates());
                return meant.map_or(Vec::new(), |candidate| self.add(candidate, model));
            }
            Action::Add(digit) => return self.add(Candidate::new(model.cursor, digit), model),
            Action::Write(text) => {
                if !matches!(self.attempt, Some(Attempt::Written(_))) {
                    self.earlier.push(self.attempt.take());
                }
                self.attempt = Some(Attempt::Written(text));
                return self.ask(model);
            }
            Action::Undo => {
                let shorter =
                    self.taps().split_last().map(|(_, rest)| Attempt::Tapped(rest.into()));
                self.attempt = self.earlier.pop().unwrap_or(shorter);
                return self.ask(model);
            }
            Action::Clear => return self.change(None, model),
            Action::Apply => {
                if let Some(Ruling::Proves(step)) = self.ruling().filter(|_| !self.is_waiting) {
                    model.apply(std::slice::from_ref(step), true);
                    *self = Self::default();
                }
            }
            Action::Checked(Ok(checked)) => {
                self.is_waiting = false;
                self.checked = Some(checked);
                self.publish(model);
            }
            Action::Checked(Err(failure)) => {
                self.checked = None;
                model.messages.complain(failure.message());
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match (event, self.is_open, model.activity().chain().is_some()) {
            (Event::GameLoaded, ..) => Some(Action::Forget),
            (Event::ActivityChanged | Event::GameChanged, false, true) => Some(Action::Start),
            (Event::ActivityChanged, true, false) => Some(Action::Stop),
            (&Event::BoardTapped(tap), true, _) => Some(Action::Tap(tap)),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        match press.name.as_str() {
            _ if !model.route().is_solver() => None,
            "l" if model.has_workbench() => Some(Action::Open),
            _ if !self.is_open => None,
            "backspace" | "ctrl+z" if !press.shift => Some(Action::Undo),
            "delete" => Some(Action::Clear),
            "enter" if press.is_on_board => Some(Action::Apply),
            _ => press.digit().map(Action::Add),
        }
    }
}

impl ChainChecker {
    pub(super) fn ruling(&self) -> Option<&Ruling> {
        self.checked.as_ref().map(|checked| &checked.ruling)
    }

    pub(super) fn can_apply(&self) -> bool {
        matches!(self.ruling(), Some(Ruling::Proves(_)))
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty() || self.attempt.is_some()
    }

    pub(super) fn taps(&self) -> &[Candidate] {
        match (&self.attempt, &self.checked) {
            (Some(Attempt::Tapped(taps)), _) | (_, Some(Checked { taps, .. })) => taps,
            _ => &[],
        }
    }

    /// What was typed, or else the notation of what was tapped.
    pub(super) fn text(&self, model: &Model) -> String {
        match (&self.attempt, &self.checked) {
            (Some(Attempt::Written(text)), _) => text.clone(),
            (_, Some(checked)) => model.settings().notation.rename_shorthand(&checked.notation),
            _ => String::new(),
        }
    }

    fn add(&mut self, candidate: Candidate, model: &mut Model) -> Vec<Command<Action>> {
        let problem = match self.taps() {
            // A tap on the cell has added it already.
            [.., last] if *last == candidate => return Vec::new(),
            taps if taps.len() >= MOST_TAPS => format!("A chain may have {MOST_TAPS} candidates."),
            _ if !model.game().setup().candidates().contains(candidate) => {
                model.settings().notation.write(&no_such_candidate(candidate))
            }
            taps => {
                return self.change(Some(Attempt::Tapped([taps, &[candidate]].concat())), model);
            }
        };
        model.messages.complain(problem);
        Vec::new()
    }

    fn change(&mut self, attempt: Option<Attempt>, model: &mut Model) -> Vec<Command<Action>> {
        if attempt != self.attempt {
            self.earlier.push(std::mem::replace(&mut self.attempt, attempt));
        }
        self.ask(model)
    }

    fn ask(&mut self, model: &mut Model) -> Vec<Command<Action>> {
        model.messages.set_problem(None);
        let attempt = self.attempt.clone().filter(|attempt| match attempt {
            Attempt::Written(text) => !text.trim().is_empty(),
            Attempt::Tapped(taps) => !taps.is_empty(),
        });
        self.is_waiting = attempt.is_some();
        self.checked.take_if(|_| attempt.is_none());
        self.publish(model);
        let check = |attempt| Check { setup: model.game().setup(), attempt };
        vec![attempt.map_or(Command::CancelJob, |it| Command::ask(check(it), Action::Checked))]
    }

    /// Tells the model the notation, so that it is saved and can go into a link.
    fn publish(&self, model: &mut Model) {
        let text = Some(self.text(model)).filter(|text| text.len() <= LONGEST_SAVED);
        model.begin(Activity::Checking(text.unwrap_or_default()));
    }
}
