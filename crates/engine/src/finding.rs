//! What a finder reports, and how that becomes a checked step.

use std::{any::Any, fmt, rc::Rc};

use ninefold_grid::{CandidateSet, Position};
use ninefold_proof::{Premise, Proof, Rejection, check};
use ninefold_step::{
    Effects, Explanation, Step,
    catalogue::{Family, Technique},
};

use crate::prover::{Prover, conclusions};

/// One instance of a technique. Its proof and words are made only if the step is kept.
pub(crate) trait Pattern: Explain + Any {
    fn prove(&self, prover: &mut Prover, effects: &Effects);

    /// For patterns that come in many sizes: the links, cells or placements in this one.
    fn size(&self) -> usize {
        0
    }
}

/// A pattern's words. Only `wording` implements it.
pub(crate) trait Explain {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation;

    /// The name that experts have for this form of the technique, if it has one of its own.
    fn name(&self, _: &Technique) -> Option<String> {
        None
    }
}

#[derive(Clone)]
pub(crate) struct Finding {
    pub technique: &'static Technique,
    /// Everything that the pattern places or rules out, including candidates that are already gone.
    pub scope: Effects,
    pub pattern: Rc<dyn Pattern>,
}

/// A step that the checker has accepted, or a backtracking step, which has no proof.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProvedStep {
    pub step: Step,
    pub proof: Option<Proof>,
}

/// A step that failed the checker: always a bug in Ninefold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsound {
    technique: &'static str,
    effects: Box<Effects>,
    rejection: Rejection,
}

impl fmt::Display for Unsound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { technique, effects, rejection } = self;
        write!(
            f,
            "Ninefold has a bug: a {technique} step ({effects}) failed its check and was skipped: {rejection}"
        )
    }
}

impl std::error::Error for Unsound {}

pub(crate) struct Checked {
    /// Backtracking has none.
    pub proof: Option<Proof>,
    /// The candidates that must be gone for the proof and the words to hold.
    pub needs_gone: CandidateSet,
}

impl Finding {
    pub fn pattern_as<P: Pattern>(&self) -> Option<&P> {
        (&*self.pattern as &dyn Any).downcast_ref()
    }

    /// Orders steps by technique, and then by size.
    pub fn effort(&self) -> usize {
        usize::from(self.technique.cost) * 10_000 + self.pattern.size()
    }

    pub fn effects(&self, position: &Position) -> Effects {
        self.scope.among(*position.all_candidates())
    }

    pub fn check(&self, position: &Position) -> Result<Checked, Unsound> {
        let effects = self.effects(position);
        let mut prover = Prover::new(position);
        self.pattern.prove(&mut prover, &effects);
        let (proof, needs_gone) = prover.finish();
        if self.technique.family == Family::Search {
            return Ok(Checked { proof: None, needs_gone });
        }
        match check(position, &proof, &conclusions(&effects)) {
            Ok(premise) => {
                // Only that family is kept away from a puzzle with several solutions.
                debug_assert!(
                    premise == Premise::Rules || self.technique.family == Family::Uniqueness
                );
                Ok(Checked { proof: Some(proof), needs_gone })
            }
            Err(rejection) => {
                Err(Unsound { technique: self.technique.name, effects: effects.into(), rejection })
            }
        }
    }

    pub fn to_step(&self, position: &Position) -> Result<ProvedStep, Unsound> {
        let proof = self.check(position)?.proof;
        let effects = self.effects(position);
        let explanation = self.pattern.explain(position, &effects);
        let mut step = Step::new(self.technique, effects, explanation);
        if let Some(name) = self.pattern.name(self.technique) {
            step.name = name.into();
        }
        Ok(ProvedStep { step, proof })
    }
}
