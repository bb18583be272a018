//! The fragment of the page's address. `docs/app.md` describes it.

mod experiment;
mod link;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

pub use experiment::{Experiment, LabPart, Sample};
pub use link::{DamagedLink, Link};
use ninefold_formats::fragment::value;
use ninefold_step::catalogue::{self, Technique};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    /// The solver, with whichever game is on the board.
    #[default]
    Solver,
    /// The solver, with this game.
    Game(Box<Link>),
    /// The map of all techniques.
    Map,
    /// With a lesson's id, which may be unknown.
    Lesson(String),
    Practice(Drill),
    /// The Lab, as it was left.
    Lab,
    /// The Lab, with this set-up.
    Experiment(Box<Experiment>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Of(&'static Technique),
    /// One that does not name its techniques.
    Mixed,
}

impl Drill {
    const MIXED: &str = "mixed";

    pub fn lesson(self) -> Route {
        match self {
            Self::Of(technique) => Route::Lesson(technique.id.to_owned()),
            Self::Mixed => Route::Map,
        }
    }
}

/// A page stays mounted while the route changes within it, as from one lesson to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Solver,
    Learn,
    Lab,
}

impl Route {
    pub fn page(&self) -> Page {
        match self {
            Self::Solver | Self::Game(_) => Page::Solver,
            Self::Map | Self::Lesson(_) | Self::Practice(_) => Page::Learn,
            Self::Lab | Self::Experiment(_) => Page::Lab,
        }
    }

    pub fn is_solver(&self) -> bool {
        self.page() == Page::Solver
    }

    pub fn is_learning(&self) -> bool {
        self.page() == Page::Learn
    }

    pub fn lesson_id(&self) -> Option<&str> {
        match self {
            Self::Lesson(id) => Some(id),
            Self::Practice(Drill::Of(technique)) => Some(technique.id),
            _ => None,
        }
    }
}

impl From<Link> for Route {
    fn from(link: Link) -> Self {
        Self::Game(Box::new(link))
    }
}

impl From<Experiment> for Route {
    fn from(experiment: Experiment) -> Self {
        Self::Experiment(Box::new(experiment))
    }
}

/// A fragment that means nothing leads to the solver.
impl FromStr for Route {
    type Err = DamagedLink;

    fn from_str(fragment: &str) -> Result<Self, DamagedLink> {
        Ok(if let Some(id) = value(fragment, "learn") {
            Self::Lesson(id.to_owned())
        } else if let Some(id) = value(fragment, "practice") {
            let drill = catalogue::by_id(id).map(Drill::Of);
            // The opening lessons have nothing to practise.
            let drill = drill.or((id == Drill::MIXED).then_some(Drill::Mixed));
            drill.map_or_else(|| Self::Lesson(id.to_owned()), Self::Practice)
        } else if fragment == "#learn" {
            Self::Map
        } else if fragment == "#lab" {
            Self::Lab
        } else if fragment.starts_with("#lab=") {
            fragment.parse::<Experiment>().map_err(DamagedLink)?.into()
        } else if fragment.starts_with(Link::START) {
            fragment.parse::<Link>()?.into()
        } else {
            Self::Solver
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solver => Ok(()),
            Self::Game(link) => link.fmt(f),
            Self::Lesson(id) => write!(f, "#learn={id}"),
            Self::Map => f.write_str("#learn"),
            Self::Practice(Drill::Of(technique)) => write!(f, "#practice={}", technique.id),
            Self::Practice(Drill::Mixed) => write!(f, "#practice={}", Drill::MIXED),
            Self::Lab => f.write_str("#lab"),
            Self::Experiment(experiment) => experiment.fmt(f),
        }
    }
}
