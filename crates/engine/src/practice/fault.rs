//! What is wrong with an answer, as plain facts.

use ninefold_grid::{Candidate, CellSet, DigitSet, House};
use ninefold_step::{Claimed, catalogue::Technique};

pub(crate) struct Faults {
    pub claimed: Claimed,
    /// None in a drill that does not name it.
    pub wanted: Option<&'static Technique>,
    /// Whether the candidate is the true digit of its cell.
    pub is_true: bool,
    /// The easiest technique that settles the candidate, either way, in one step. It is at most one
    /// level above the drill's.
    pub settled_by: Option<&'static Technique>,
    pub pattern: Option<PatternFault>,
}

pub(crate) enum PatternFault {
    /// The marked cells make the technique, and the target is not among its own.
    WrongTarget(&'static Technique, Miss),
    /// The marked cells belong to a pattern that has so many more.
    Incomplete(usize),
    /// The others make a pattern, or most of one, without these.
    Strays(CellSet),
    /// There would be such a pattern, but for this candidate.
    Spoilt(&'static Technique, Candidate),
    Filled(CellSet),
    /// These marked cells lack the one digit of the pattern.
    LackDigit(CellSet),
    /// These see none of the other marked cells.
    Isolated(CellSet),
    NoCommonHouse,
    /// The marked cells of a naked subset hold these digits, which are too many.
    TooManyDigits(DigitSet),
    /// These digits of a hidden subset have other places in its house, and too few are left.
    NotConfined(House, DigitSet),
    NotFound,
}

/// Why a pattern does not give a target.
pub(crate) enum Miss {
    /// It places nothing.
    OnlyRemoves,
    /// It changes only these digits.
    OtherDigits(DigitSet),
    InsidePattern,
    /// Its own targets see these cells, and this one does not.
    DoesNotSee(CellSet),
    OutOfReach,
}
