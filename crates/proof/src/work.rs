//! Bounds the cost of checking an untrusted proof.

use crate::{Clash, Lemma, Proof, Reason, clash::MOST_TRIES};

/// Rough nanoseconds for one line of a lemma, one literal looked up, and one filling tried.
const LINE: usize = 50;
const LOOK_UP: usize = 3;
const TRY: usize = 60;

impl Proof {
    /// An upper bound on the work of [`check`](crate::check). A proof's length is no such bound,
    /// because a short proof can cite a large lemma many times.
    pub fn most_work(&self) -> u64 {
        let cited = |index: usize| self.lemmas.get(index).map_or(0, |lemma| lemma.assume.len());
        let of_lemma = |Lemma { assume, trail, clash }: &Lemma| {
            let citations = trail.iter().map(|line| match line.by {
                Reason::Lemma(index) => cited(index) as u64,
                Reason::LastIn(_) => 0,
            });
            let clash = match clash {
                Clash::Empty(_) | Clash::Both(_) => 0,
                Clash::Lemma(index) => cited(*index) * LOOK_UP,
                Clash::Count { truths, links } => {
                    let candidates = (9 * truths.len()).saturating_add(729).min(4000);
                    (truths.len() + links.len()).saturating_mul(candidates)
                }
                Clash::Deadly(_) | Clash::Exhaust(_) => MOST_TRIES * TRY,
            };
            let lines = (1 + assume.len() + trail.len()) as u64;
            lines * LINE as u64 + citations.sum::<u64>() * LOOK_UP as u64 + clash as u64
        };
        self.lemmas.iter().map(of_lemma).sum()
    }
}
