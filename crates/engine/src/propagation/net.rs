//! An assumption, with only the consequences that its conclusion needs.

use ninefold_grid::{Candidate, CandidateSet, Digit, House, Position, Region};
use ninefold_proof::{Literal, Proof};
use ninefold_step::Step;

/// A set of candidates of which one must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Region(Region),
    /// The guardians that the trace was given.
    Guardians,
}

impl Source {
    pub fn options(self, position: &Position, guardians: CandidateSet) -> CandidateSet {
        match self {
            Self::Region(region) => position.options(region),
            Self::Guardians => guardians,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    /// The last option of its source.
    Placed(Candidate, Source),
    /// The digit's places in `confined_in` all lie in `cleared`, so it is eliminated from the rest
    /// of `cleared`.
    Locked { digit: Digit, confined_in: House, cleared: House, eliminated: Vec<Candidate> },
    /// A further assumption, which fails.
    Refuted(Box<Net>),
    /// Only a player's own net has these.
    Step(Box<InnerStep>),
}

/// A technique that strikes a candidate from the board as it is supposed to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InnerStep {
    pub struck: Candidate,
    pub step: Step,
    pub proof: Proof,
    /// What the net must have ruled out for the proof to hold.
    pub given_false: CandidateSet,
}

impl Line {
    /// The candidates that must be false before it.
    pub fn premises(&self, position: &Position, guardians: CandidateSet) -> CandidateSet {
        match *self {
            Self::Placed(candidate, source) => {
                source.options(position, guardians) - candidate.into()
            }
            Self::Locked { digit, confined_in, cleared, .. } => {
                position.live(confined_in.cells() - cleared.cells(), digit)
            }
            Self::Refuted(ref inner) => inner.given_false.iter().copied().collect(),
            Self::Step(ref inner) => inner.given_false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// A contradiction.
    Empty(Source),
    RulesOut(Box<CandidateSet>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Net {
    pub assume: Literal,
    /// What the enclosing nets must have ruled out.
    pub given_false: Vec<Candidate>,
    pub lines: Vec<Line>,
    pub end: End,
}

impl Net {
    /// How many placements it makes at every depth, assumed ones included.
    pub fn size(&self) -> usize {
        let size = |line: &Line| match line {
            Line::Placed(..) => 1,
            Line::Locked { .. } | Line::Step(_) => 0,
            Line::Refuted(inner) => inner.size(),
        };
        1 + self.lines.iter().map(size).sum::<usize>()
    }

    /// Its lines and assumptions, at every depth. An intersection is as long to read as a
    /// placement, so this is the measure to keep small.
    pub fn length(&self) -> usize {
        1 + self.lines.len() + self.inner().map(Self::length).sum::<usize>()
    }

    /// How many false candidates it has to mention, at every depth.
    pub fn eliminations(&self, position: &Position) -> usize {
        let options = |source| match source {
            Source::Region(region) => position.options(region).len(),
            Source::Guardians => 1,
        };
        let eliminations = |line: &Line| match line {
            Line::Placed(_, source) => options(*source) - 1,
            Line::Locked { .. } | Line::Step(_) => 1,
            Line::Refuted(inner) => inner.eliminations(position),
        };
        let last = if let End::Empty(source) = self.end { options(source) } else { 0 };
        last + self.lines.iter().map(eliminations).sum::<usize>()
    }

    /// The candidates that its lines and its end need to be false, whoever rules them out.
    pub fn premises(&self, position: &Position, guardians: CandidateSet) -> CandidateSet {
        let last = match self.end {
            End::Empty(source) => source.options(position, guardians),
            End::RulesOut(ref targets) => **targets,
        };
        self.lines.iter().map(|line| line.premises(position, guardians)).chain([last]).collect()
    }

    /// How many assumptions are held at once, at most.
    pub fn depth(&self) -> usize {
        1 + self.inner().map(Self::depth).max().unwrap_or(0)
    }

    pub fn inner(&self) -> impl Iterator<Item = &Self> {
        self.lines.iter().filter_map(|line| match line {
            Line::Refuted(inner) => Some(&**inner),
            _ => None,
        })
    }

    /// The placements of this depth, in order, from the assumed one.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        let assumed = matches!(self.assume, Literal::Is(_)).then_some(self.assume.candidate());
        assumed.into_iter().chain(self.lines.iter().filter_map(|line| match *line {
            Line::Placed(candidate, _) => Some(candidate),
            _ => None,
        }))
    }

    /// The placements at every depth, assumed ones included.
    pub fn all_placements(&self) -> CandidateSet {
        self.inner().map(Self::all_placements).chain([self.placements().collect()]).collect()
    }

    /// The last placement, if that is what rules out the candidate.
    pub fn cause_of(&self, gone: Candidate) -> Option<Candidate> {
        self.placements().last().filter(|last| last.excludes(gone))
    }

    pub fn uses_guardians(&self) -> bool {
        matches!(self.end, End::Empty(Source::Guardians))
            || self.lines.iter().any(|line| matches!(line, Line::Placed(_, Source::Guardians)))
            || self.inner().any(Self::uses_guardians)
    }
}
