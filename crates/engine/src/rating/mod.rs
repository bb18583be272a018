//! An estimate of the rating that Sudoku Explainer 1.2.1 gives: solve with its techniques, in its
//! order, and take the hardest step. Ratings are in tenths here.

mod direct;

use direct::Rated;
use ninefold_grid::{Candidate, Digit};
use ninefold_step::{Effects, Rating, catalogue::BACKTRACKING};

use crate::{
    Assessment,
    cache::PositionCache,
    finders::Finder,
    propagation::{Net, Rules, Trace},
    sink::{Flow, Sink},
    solver::fill_singles,
    techniques::{
        chains,
        deadly_patterns::{bug, loops},
        fish,
        forcing::{cases, nested},
        intersections,
        sets::exclusion,
        singles, subsets, wings,
    },
};

const NAKED_SINGLE: u8 = 23;
/// The lines of a nested net that is rated without looking for a shorter one.
const SHORT_ENOUGH: usize = 40;
/// For a position where no net two deep is found within the limits of work and length.
const BEYOND_THE_SCALE: u8 = 115;

#[rustfmt::skip]
static SCALE: &[fn(&PositionCache) -> Rated] = &[
    |cache| fixed(cache, singles::full_house, 10),
    direct::hidden_single,
    direct::intersection,
    |cache| direct::hidden_subset(cache, 2, 20),
    |cache| fixed(cache, singles::naked, NAKED_SINGLE),
    |cache| direct::hidden_subset(cache, 3, 25),
    |cache| fixed(cache, intersections::pointing, 26),
    |cache| fixed(cache, intersections::claiming, 28),
    |cache| fixed(cache, subsets::naked::<2>, 30),
    |cache| fixed(cache, fish::basic::<2>, 32),
    |cache| fixed(cache, subsets::hidden::<2>, 34),
    |cache| fixed(cache, subsets::naked::<3>, 36),
    |cache| fixed(cache, fish::basic::<3>, 38),
    |cache| fixed(cache, subsets::hidden::<3>, 40),
    |cache| fixed(cache, wings::xy, 42),
    |cache| fixed(cache, wings::xyz, 44),
    |cache| least([
        sized(cache, loops::of_any_length, |cells| {
            if cells < 10 { 43 + cells as u8 / 2 } else { 50 }
        }),
        sized(cache, loops::of_any_length_with_subset, |cells| 41 + cells.min(9) as u8),
    ]),
    |cache| fixed(cache, subsets::naked::<4>, 50),
    |cache| fixed(cache, fish::basic::<4>, 52),
    |cache| fixed(cache, subsets::hidden::<4>, 54),
    |cache| fixed(cache, bug::plus_one, 56),
    |cache| sized(cache, bug::plus_more, |subset| 57 + subset as u8),
    |cache| fixed(cache, exclusion::by_cells_alone, 62),
    // An open chain also counts the candidate that it removes, once as true and once as false.
    |cache| least([
        sized(cache, chains::x_cycle, |nodes| 65 + for_length(nodes)),
        sized(cache, chains::xy_cycle, |nodes| 65 + for_length(nodes)),
        sized(cache, chains::x_chain, |nodes| 66 + for_length(nodes + 2)),
        sized(cache, chains::nice_loop, |nodes| 70 + for_length(nodes)),
        sized(cache, chains::aic, |nodes| 70 + for_length(nodes + 2)),
    ]),
    |cache| least(Digit::all().map(|digit| nishio(cache, digit))),
    |cache| sized(cache, cases::any_region, |placements| 80 + for_length(2 * placements)),
    |cache| least([
        contradiction(cache, Rules::Singles, cache.board().open(), 85),
        sized(cache, cases::net_of_singles, |placements| 85 + for_length(3 * placements)),
    ]),
    |cache| least([
        contradiction(cache, Rules::SinglesAndIntersections, cache.board().open(), 90),
        sized(cache, cases::net, |placements| 90 + for_length(3 * placements)),
    ]),
    // Sudoku Explainer has three kinds of nesting, from 9.5, 10.0 and 10.5. One rule covers them
    // all.
    |cache| least(nested::shortest(cache, None, 2, SHORT_ENOUGH).iter().map(|net| rate_net(cache, net, 100))),
];

impl Assessment {
    /// The estimate, if there is exactly one solution and something left to solve. It does not
    /// depend on which techniques are switched on.
    pub fn rating(&self) -> Option<Rating> {
        let solution = self.verdict.solution()?;
        let mut position = self.position.clone();
        let mut hardest = None;
        while !position.is_solved() {
            let cache = PositionCache::new(&position, Some(solution));
            let Some((tenths, effects)) = SCALE.iter().find_map(|rule| rule(&cache)) else {
                return Some(Rating::from_tenths(BEYOND_THE_SCALE));
            };
            effects.apply(&mut position);
            hardest = hardest.max(Some(tenths));
            if hardest >= Some(NAKED_SINGLE) {
                fill_singles(&mut position);
            }
        }
        hardest.map(Rating::from_tenths)
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24… that the node count, less two, exceeds.
fn for_length(nodes: usize) -> u8 {
    let limits = (0..20).map(|index| (4 + 2 * (index % 2)) << (index / 2));
    limits.take_while(|&limit: &usize| nodes > limit + 2).count() as u8
}

fn least(options: impl IntoIterator<Item = Rated>) -> Rated {
    options.into_iter().flatten().min_by_key(|&(tenths, _)| tenths)
}

fn fixed(cache: &PositionCache, finder: Finder, tenths: u8) -> Rated {
    sized(cache, finder, |_| 0).map(|(_, effects)| (tenths, effects))
}

/// The finder's first step, rated by the size of its pattern.
fn sized(cache: &PositionCache, finder: Finder, tenths: fn(usize) -> u8) -> Rated {
    let mut first = None;
    // A sink needs a technique, but no step is made here, so any will do.
    let _ = finder(
        cache,
        &mut Sink::new(&BACKTRACKING, cache, &mut |finding| {
            first = Some((tenths(finding.pattern.size()), finding.effects(cache)));
            Flow::Break(())
        }),
    );
    first
}

fn nishio(cache: &PositionCache, digit: Digit) -> Rated {
    let suspects = cache.unplaceable(digit).iter().map(|cell| Candidate::new(cell, digit));
    contradiction(cache, Rules::OneDigit(digit), suspects, 75)
}

fn contradiction(
    cache: &PositionCache,
    rules: Rules,
    suspects: impl Iterator<Item = Candidate>,
    base: u8,
) -> Rated {
    let nets = Trace::new(cache.board(), rules).refute_each(cache.board(), suspects);
    least(nets.iter().map(|net| rate_net(cache, net, base)))
}

fn rate_net(cache: &PositionCache, net: &Net, base: u8) -> Rated {
    let nodes = net.size() + net.eliminations(cache) + 1;
    Some((base + for_length(nodes), Effects::eliminating(net.assume.candidate())))
}

#[cfg(test)]
mod tests {
    #[test]
    fn length_adds_a_tenth_at_each_limit() {
        let nodes = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 34, 35, 50, 51];
        assert_eq!(nodes.map(super::for_length), [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8]);
    }
}
