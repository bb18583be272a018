use std::fmt;

// The public enum is its own type, so that the internal one is free to change.
use ninefold_step::Level as Inner;

/// How hard a technique is, easiest first. A puzzle has the level of the hardest that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Intersections, pairs and triples.
    Medium,
    /// Fish, wings and rectangles.
    Hard,
    /// Chains and almost locked sets.
    Expert,
    /// Forcing chains, nets and the rarest patterns.
    Master,
}

impl Level {
    pub(crate) fn of(level: Inner) -> Self {
        match level {
            Inner::Easy => Self::Easy,
            Inner::Medium => Self::Medium,
            Inner::Hard => Self::Hard,
            Inner::Expert => Self::Expert,
            Inner::Master => Self::Master,
        }
    }

    pub(crate) fn inner(self) -> Inner {
        Inner::ALL[self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}
