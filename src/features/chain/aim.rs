//! Which candidate a tap means. On a phone, a finger covers the whole of a cell.

use ninefold_grid::{Candidate, CandidateSet, Digit};

use crate::model::Tap;

/// None if that is not clear, and then the pad has to say.
pub fn candidate(tap: Tap, chain: &[Candidate], candidates: &CandidateSet) -> Option<Candidate> {
    // Only the first may come again, to close a loop, and not straight after itself.
    let reusable = usize::from(chain.len() > 2);
    let used: CandidateSet = chain.iter().skip(reusable).copied().collect();
    let options = (*candidates - used).digits_in(tap.cell);
    let offered = |digit: Option<Digit>| digit.filter(|&digit| options.contains(digit));
    // A link from one cell to another nearly always keeps its digit.
    let followed = offered(chain.last().map(|last| last.digit));
    let touched = offered(tap.digit);
    let digit = if tap.is_finger { followed.or(touched) } else { touched.or(followed) };
    Some(Candidate::new(tap.cell, digit.or(options.single())?))
}
