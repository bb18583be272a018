//! Pattern overlay: of all the ways to place one digit in every house, none uses this cell, or
//! all do.

use ninefold_proof::{Inference, Reason};

use super::prelude::*;
use crate::{
    prover::conclusions,
    structures::templates::{patterns, rows_to_fill, unplaceable_among},
};

const MOST_LISTED: usize = 24;

struct Overlay {
    digit: Digit,
    /// Cells that every pattern of some digit was found to use, in the order found.
    claimed: Vec<Candidate>,
}

/// A cell that every pattern of one digit uses is closed to the other digits, so the search repeats
/// until it finds no new such cell.
pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let mut claimed: Vec<Candidate> = Vec::new();
    loop {
        let earlier = claimed.clone();
        for digit in Digit::all() {
            let claimed_by_others = earlier.iter().filter(|claim| claim.digit != digit);
            let places = cache.places(digit) - claimed_by_others.map(|claim| claim.cell).collect();
            let used = places - unplaceable_among(rows_to_fill(cache, digit), places);
            let always = used.filter(|cell| (used & cell.row().cells()).len() == 1);
            let placements = CandidateSet::of(always, digit);
            let eliminations = CandidateSet::of(cache.places(digit) - used, digit);
            let pattern = Overlay { digit, claimed: earlier.clone() };
            sink.report(Effects { placements, eliminations }, pattern)?;
            claimed.extend(placements.iter().filter(|claim| !earlier.contains(claim)));
        }
        if claimed.len() == earlier.len() {
            return DONE;
        }
    }
}

/// The narrowest rows first, to stay within the checker's cap on tries.
fn no_pattern(position: &Position, digit: Digit) -> Clash {
    let rows: Vec<House> = rows_to_fill(position, digit).iter().collect();
    let order = ascending(rows.iter().map(|&row| position.places_in(digit, row).len()).collect());
    Clash::Exhaust(order.into_iter().map(|index| Region::Digit(digit, rows[index])).collect())
}

impl Pattern for Overlay {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let digits: DigitSet = self.claimed.iter().map(|claim| claim.digit).collect();
        prover.rely_on(CandidateSet::of(CellSet::ALL, digits.with(self.digit)));
        let mut trail = Vec::new();
        for &claim in &self.claimed {
            let clash = no_pattern(prover.position, claim.digit);
            let by = Reason::Lemma(prover.lemma(vec![Literal::IsNot(claim)], trail.clone(), clash));
            trail.push(Inference { then: Literal::Is(claim), by });
        }
        for conclusion in conclusions(effects) {
            prover.lemma(vec![!conclusion], trail.clone(), no_pattern(prover.position, self.digit));
        }
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let digit = self.digit;
        let is_rival = |claim: &Candidate| position.has(Candidate::new(claim.cell, digit));
        let lost: CandidateSet = self
            .claimed
            .iter()
            .copied()
            .filter(|claim| claim.digit != digit)
            .filter(is_rival)
            .collect();
        let places = position.places(digit) - lost.cells();
        let rows = rows_to_fill(position, digit);
        let patterns = patterns(rows, places);
        let ways = patterns.len();
        let mut why = Explanation::new(format!("{digit}, {}", counted(ways, "pattern")));
        if !lost.is_empty() {
            let claims = and(lost.iter().map(the));
            why.say(say!(
                "Listing the ways to place each of the other digits confirms {claims}.",
                claims
            ));
            why.draw([Shape::marks(lost, Role::Secondary)]);
        }
        let opening = say!(
            "There {are} {ways} way{s} to place the remaining {digit}s so that every row, column and box has one.",
            are = plural(ways, "is only", "are"),
            ways,
            s = plural(ways, "", "s"),
            digit,
        );
        let show = |cells: CellSet| {
            let lit = vec![Shape::marks(CandidateSet::of(cells, digit), Role::On)];
            Passage::lighting(say!("{cells}.", cells), lit)
        };
        let listed =
            if ways <= MOST_LISTED { patterns.into_iter().map(show).collect() } else { Vec::new() };
        why.say(Passage::framed(opening, Vec::new(), listed));
        let never = effects.eliminations.cells();
        let always = effects.placements.cells();
        let mut summary = Words::default();
        if !never.is_empty() {
            summary = say!("No way uses {never}.", never = or(never));
        }
        if !always.is_empty() {
            summary = summary.then(say!("Every way uses {always}.", always));
        }
        why.say(summary.then(say!("So {outcome}.", outcome = outcome(effects))));
        why.draw([Shape::marks(CandidateSet::of(places, digit), Role::Primary)]);
        why
    }
}
