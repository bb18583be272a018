use crate::Step;

/// What [`Puzzle::check`](crate::Puzzle::check) makes of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// Every link holds, and the proof checker has accepted this step.
    Proves(Step),
    /// Every link holds, but no candidate goes. The words say how far it has got.
    Holds(String),
    /// The words name the first link that fails and why, or the conclusion that does not follow.
    Fails(String),
}

impl Judgement {
    /// Whether every link holds, and any conclusion follows.
    pub fn is_valid(&self) -> bool {
        !matches!(self, Self::Fails(_))
    }
}
