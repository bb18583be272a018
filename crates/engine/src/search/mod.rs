//! Finding and counting solutions, with no explanation.

pub mod textbook;

use ninefold_grid::Position;
pub use ninefold_search::{Solutions, count, count_grid, only_solution};
use ninefold_step::Verdict;

/// Whether a position has no solution, one or several.
pub fn verdict(position: &Position) -> Verdict {
    let Solutions { count, examples, .. } = count(position, Verdict::MOST_COUNTED);
    match examples {
        [Some(first), Some(second)] => Verdict::Multiple { count, examples: [first, second] },
        [Some(only), None] => Verdict::Unique(only),
        [None, _] => Verdict::None,
    }
}
