//! A net in the language of proofs.

use ninefold_proof::{Inference, Reason};

use crate::{
    propagation::{End, Line, Net, Source},
    prover::denials,
    techniques::prelude::*,
};

fn truth_of(prover: &mut Prover, source: Source, guardians: Option<Truth>) -> Truth {
    match source {
        Source::Region(region) => prover.region(region),
        Source::Guardians => guardians.expect("a net that uses guardians keeps their pattern"),
    }
}

/// A net's lines as inferences.
pub(crate) fn trail(prover: &mut Prover, net: &Net, guardians: Option<Truth>) -> Vec<Inference> {
    let mut trail = Vec::new();
    for line in &net.lines {
        match *line {
            Line::Placed(candidate, source) => {
                let by = truth_of(prover, source, guardians).reason;
                trail.push(Inference { then: Literal::Is(candidate), by });
            }
            Line::Locked { digit, confined_in, cleared, ref eliminated } => {
                let gone = prover.position.live(confined_in.cells() - cleared.cells(), digit);
                for &lost in eliminated {
                    let assume = [denials(gone), vec![Literal::Is(lost)]].concat();
                    let clash = Clash::Empty(Region::Digit(digit, confined_in));
                    let by = Reason::Lemma(prover.lemma(assume, Vec::new(), clash));
                    trail.push(Inference { then: Literal::IsNot(lost), by });
                }
            }
            Line::Refuted(ref inner) => {
                let by = Reason::Lemma(lemma(prover, inner, guardians));
                trail.push(Inference { then: !inner.assume, by });
            }
            Line::Step(ref inner) => {
                let by = Reason::Lemma(prover.adopt(&inner.proof, inner.given_false));
                trail.push(Inference { then: Literal::IsNot(inner.struck), by });
            }
        }
    }
    trail
}

/// The lemma against a net that ends in a contradiction.
pub(super) fn lemma(prover: &mut Prover, net: &Net, guardians: Option<Truth>) -> usize {
    let End::Empty(source) = net.end else { unreachable!("only a contradiction makes a lemma") };
    let assume = net.given_false.iter().copied().map(Literal::IsNot).chain([net.assume]).collect();
    let trail = trail(prover, net, guardians);
    let clash = truth_of(prover, source, guardians).clash();
    prover.lemma(assume, trail, clash)
}
