//! Holding the conclusion that an author states against what the argument proves.

use ninefold_grid::Position;
use ninefold_step::Effects;

use super::flaw::{Flaw, Inconclusive};
use crate::prover::conclusions;

/// The part of a conclusion that would change the board. People name candidates that have gone.
pub(super) fn news(
    position: &Position,
    claim: Option<Effects>,
) -> Result<Option<Effects>, Box<Flaw>> {
    let Some(claim) = claim else { return Ok(None) };
    let live = *position.all_candidates();
    let placed = position.digits().entry_set();
    let impossible = Effects {
        placements: claim.placements - live - placed,
        eliminations: claim.eliminations & placed,
    };
    let news = claim.among(live);
    match conclusions(&impossible).first() {
        Some(&literal) => Err(Flaw::Impossible(literal).into()),
        None if news.is_empty() => Err(Flaw::NothingNew.into()),
        None => Ok(Some(news)),
    }
}

/// `proves` is all that the argument rules out or places.
pub(super) fn require(
    claim: Effects,
    proves: Effects,
    inconclusive: impl FnOnce() -> Inconclusive,
) -> Result<(), Box<Flaw>> {
    let unproved = Effects {
        placements: claim.placements - proves.placements,
        eliminations: claim.eliminations - proves.eliminations,
    };
    let flaw = |&claim| Flaw::Unproved { claim, inconclusive: inconclusive(), proves }.into();
    conclusions(&unproved).first().map(flaw).map_or(Ok(()), Err)
}
