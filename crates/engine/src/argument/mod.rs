//! Checking someone else's argument: a chain, a supposition or a set of cases.
//!
//! Each link is tested against the position, and what the argument proves then goes through the
//! proof checker like any step. Nothing here counts solutions or knows one.

pub(crate) mod cases;
mod chain;
mod claim;
pub(crate) mod deduction;
pub(crate) mod flaw;
mod links;
mod naming;
mod notation;
mod supposition;
mod taps;
pub(crate) mod trail;

use std::str::FromStr;

use ninefold_grid::{Candidate, Position};
use ninefold_step::{Effects, Explanation};
pub use notation::{MOST_CHARACTERS, SyntaxError, conclusion_of};

use self::{
    flaw::{Flaw, Outcome},
    notation::Body,
    trail::Trail,
};
use crate::finding::{ProvedStep, Unsound};

/// An argument that has been read, and not yet checked. `docs/checking.md` has its notation.
///
/// ```
/// use ninefold_engine::{Argument, Judgement};
/// use ninefold_grid::{Grid, Position};
///
/// let argument: Argument = "6r4c2 = r4c7 - r8c7 = 6r8c1".parse()?;
/// let Judgement::Fails(why) = argument.check(&Position::try_from(Grid::EMPTY)?)? else { panic!() };
/// assert!(why.to_string().contains("Row 4 has seven more 6s"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Argument {
    body: Body,
    /// What its author says that it proves.
    conclusion: Option<Effects>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Proves(Box<ProvedStep>),
    /// Every link holds, but no candidate goes.
    Holds(Explanation),
    /// The first thing that is wrong with it.
    Fails(Explanation),
}

impl FromStr for Argument {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        notation::parse(text).map(|(body, conclusion)| Self { body, conclusion })
    }
}

impl Argument {
    pub fn check(&self, position: &Position) -> Result<Judgement, Unsound> {
        let claim = self.conclusion;
        let outcome = match &self.body {
            Body::Chains(chains) => {
                let readings: Result<Vec<_>, _> =
                    chains.iter().map(|written| chain::read(position, written)).collect();
                readings.and_then(|readings| deduction::deduce(position, &readings, claim))
            }
            Body::Suppositions(all) => supposition::refute(position, all, claim),
            Body::Cases(branches) => cases::deduce(position, branches, claim),
        };
        judge(position, outcome)
    }

    /// The candidates of a single chain in turn, from which [`Self::of_taps`] makes it again.
    pub fn taps(&self, position: &Position) -> Vec<Candidate> {
        match &self.body {
            Body::Chains(chains) if chains.len() == 1 => taps::of(position, &chains[0]),
            _ => Vec::new(),
        }
    }

    /// The notation of the chain that runs through some candidates in turn, and what it comes to.
    /// Which links are strong, and which candidates form a group or a set, is worked out.
    pub fn of_taps(
        position: &Position,
        taps: &[Candidate],
    ) -> (String, Result<Judgement, Unsound>) {
        let taps::Reading { trail, rest, flaw } = taps::read(position, taps);
        let notation = trail.notation(position, &rest);
        let deduce = |trail: Trail| deduction::deduce(position, &[vec![trail]], None);
        (notation, judge(position, flaw.map_or_else(|| deduce(trail), Err)))
    }
}

fn judge(position: &Position, outcome: Result<Outcome, Box<Flaw>>) -> Result<Judgement, Unsound> {
    Ok(match outcome {
        Ok(Outcome::Finding(finding)) => Judgement::Proves(finding.to_step(position)?.into()),
        Ok(Outcome::Inconclusive(inconclusive)) => Judgement::Holds(inconclusive.explain()),
        Err(flaw) => Judgement::Fails(flaw.explain(position)),
    })
}
