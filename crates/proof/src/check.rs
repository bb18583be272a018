//! The checker. It sees a position, a proof and conclusions: never a technique or a solution.

use ninefold_grid::Position;

use crate::{
    Clash, Flaw, Inference, Lemma, Literal, Proof, Reason, Rejection, clash, flaw::require,
    knowledge::Knowledge,
};

/// What an accepted proof rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Premise {
    /// The conclusions hold in every solution.
    Rules,
    /// The conclusions hold if the puzzle has exactly one solution.
    Uniqueness,
}

/// Checks that `proof` establishes every one of `conclusions` in `position`.
pub fn check(
    position: &Position,
    proof: &Proof,
    conclusions: &[Literal],
) -> Result<Premise, Rejection> {
    if conclusions.is_empty() {
        return Err(Rejection::NoEffect);
    }
    let start = Knowledge::of(position);
    for (index, lemma) in proof.lemmas.iter().enumerate() {
        check_lemma(position, start.clone(), lemma, &proof.lemmas[..index])
            .map_err(|flaw| Rejection::Lemma { index, flaw })?;
    }
    for &conclusion in conclusions {
        if !position.has(conclusion.candidate()) {
            return Err(Rejection::NotACandidate(conclusion));
        }
        if !proof.lemmas.iter().any(|lemma| lemma.assume == [!conclusion]) {
            return Err(Rejection::Unproved(conclusion));
        }
    }
    let deadly = proof.lemmas.iter().any(|lemma| matches!(lemma.clash, Clash::Deadly(_)));
    Ok(if deadly { Premise::Uniqueness } else { Premise::Rules })
}

fn check_lemma(
    position: &Position,
    mut known: Knowledge,
    lemma: &Lemma,
    earlier: &[Lemma],
) -> Result<(), Flaw> {
    let assumptions_of =
        |index: usize| earlier.get(index).map(|lemma| &lemma.assume).ok_or(Flaw::NotEarlier(index));

    lemma.assume.iter().for_each(|&literal| known.learn(literal));
    for &Inference { then, by } in &lemma.trail {
        let follows = match by {
            Reason::LastIn(region) => {
                matches!(then, Literal::Is(last) if region.contains(last))
                    && known.options(region).all(|option| option == then.candidate())
            }
            Reason::Lemma(index) => {
                assumptions_of(index)?.iter().all(|&other| other == !then || known.holds(other))
            }
        };
        require(follows, Flaw::DoesNotFollow(then))?;
        known.learn(then);
    }

    match lemma.clash {
        Clash::Empty(region) => {
            require(known.options(region).next().is_none(), Flaw::NotEmpty(region))
        }
        Clash::Both(candidate) => {
            let both =
                known.holds(Literal::Is(candidate)) && known.holds(Literal::IsNot(candidate));
            require(both, Flaw::NotBoth(candidate))
        }
        Clash::Lemma(index) => {
            let met = assumptions_of(index)?.iter().all(|&literal| known.holds(literal));
            require(met, Flaw::LemmaNotMet(index))
        }
        Clash::Count { ref truths, ref links } => clash::count(&known, truths, links),
        Clash::Deadly(ref cores) => clash::deadly(&known, position.fixed(), cores),
        Clash::Exhaust(ref regions) => clash::exhaust(&known, regions),
    }
}
