//! Which steps go into a post.

use std::sync::Arc;

use ninefold_grid::Position;
use ninefold_post::{Markup, Post};
use ninefold_protocol::Replayed;
use ninefold_step::{Step, key_steps};

use super::link;
use crate::model::{Model, Place, Sequence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Position,
    Step,
    KeySteps,
    EveryStep,
    OwnPath,
}

#[derive(Default)]
pub struct PostChoice {
    pub markup: Markup,
    /// Until one is chosen, it is the one that suits the moment.
    chosen: Option<Scope>,
    has_own_path: bool,
    /// Whether the last step of that path is the user's own argument.
    ends_in_own_step: bool,
    /// These two come from the worker, if they are not on show.
    pub path: Option<Arc<Sequence>>,
    own_path: Option<Arc<Sequence>>,
    pub trouble: Option<String>,
}

impl Scope {
    pub fn name(self) -> &'static str {
        ["The position", "This step", "Key steps", "Every step", "My path"][self as usize]
    }
}

/// `checked` is the step of a chain that the user is building.
impl PostChoice {
    pub fn new(markup: Markup, model: &Model) -> Self {
        let is_open = model.open_share_tab().is_some();
        let moves = if is_open { model.games.history().applied_steps() } else { Vec::new() };
        let last = moves.last().and_then(|(_, steps)| steps.last());
        let ends_in_own_step = last.is_some_and(|step| step.is_own);
        Self { markup, has_own_path: last.is_some(), ends_in_own_step, ..Self::default() }
    }

    pub fn choose(&mut self, scope: Scope) {
        (self.chosen, self.trouble) = (Some(scope), None);
    }

    pub fn take_own_path(&mut self, replayed: Replayed) {
        let (sequence, loss) = Sequence::own_path(replayed);
        (self.own_path, self.trouble) = (Some(sequence), loss);
    }

    pub fn offered(&self, checked: Option<&Step>, model: &Model) -> Vec<Scope> {
        let is_offered = |scope: &Scope| match scope {
            Scope::Position | Scope::KeySteps | Scope::EveryStep => true,
            Scope::Step => step_on_show(checked, model).is_some(),
            Scope::OwnPath => self.has_own_path,
        };
        [Scope::Position, Scope::Step, Scope::KeySteps, Scope::EveryStep, Scope::OwnPath]
            .into_iter()
            .filter(is_offered)
            .collect()
    }

    pub fn scope(&self, checked: Option<&Step>, model: &Model) -> Scope {
        self.chosen.unwrap_or_else(|| match step_on_show(checked, model) {
            _ if model.own_path().is_some() || model.compares_own_path() => Scope::OwnPath,
            Some(_) => Scope::Step,
            None if model.shows_steps_of_solution() => Scope::KeySteps,
            None if self.ends_in_own_step => Scope::OwnPath,
            None => Scope::Position,
        })
    }

    pub fn sequence<'a>(&'a self, scope: Scope, model: &'a Model) -> Option<&'a Arc<Sequence>> {
        match scope {
            Scope::KeySteps | Scope::EveryStep => model.whole_path().or(self.path.as_ref()),
            Scope::OwnPath => model.own_path().or(self.own_path.as_ref()),
            Scope::Position | Scope::Step => None,
        }
    }

    /// None until the steps are here, or if there are none.
    pub fn text(&self, checked: Option<&Step>, model: &Model) -> Option<String> {
        let write = |post: Post| self.markup.write(&post, model.title());
        let scope = self.scope(checked, model);
        let sequence = || self.sequence(scope, model).filter(|it| !it.steps.is_empty());
        Some(match scope {
            Scope::Position => write(Post::position(link::position(*model.game()))),
            Scope::Step => {
                step_on_show(checked, model).map(|(at, it)| write(Post::step(&at, it)))?
            }
            Scope::KeySteps => {
                sequence().map(|it| write(Post::key_steps(it.position(Place::Start), &it.steps)))?
            }
            Scope::EveryStep => {
                sequence().map(|it| write(Post::path(it.position(Place::Start), &it.steps)))?
            }
            Scope::OwnPath => write(Post::played(sequence()?.entries())),
        })
    }

    pub fn remark(&self, checked: Option<&Step>, model: &Model) -> String {
        let scope = self.scope(checked, model);
        let steps = self.sequence(scope, model).map(|sequence| &sequence.steps[..]);
        let remark = match (scope, steps) {
            (Scope::Position | Scope::Step, _) => "",
            (_, None) => "Finding the steps…",
            (_, Some([])) => Sequence::NO_STEPS,
            (Scope::KeySteps, Some(steps)) if key_steps(steps) == 0 => {
                "There is no key step, above Medium, so all are listed."
            }
            _ => "",
        };
        self.trouble.as_deref().unwrap_or(remark).to_owned()
    }
}

fn step_on_show<'a>(checked: Option<&'a Step>, model: &'a Model) -> Option<(Position, &'a Step)> {
    match model.playback() {
        Some(playback) => Some((playback.position().clone(), playback.step()?)),
        None => Position::new(&model.game().setup()).ok().zip(checked),
    }
}
