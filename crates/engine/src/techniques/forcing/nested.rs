//! Nets that refute further candidates inside their assumption. The solution chooses the targets.

use super::{
    LONGEST,
    contradiction::Contradictions,
    refuter::{Limits, Refuter, may_tighten_to},
};
use crate::{propagation::Net, structures::deadly_pattern::DeadlyPattern, techniques::prelude::*};

const DEEPEST: usize = 3;
/// Assumptions followed for one step at one depth, after which backtracking takes over.
const BUDGET: u64 = 40_000;
/// The search goes on for so many assumptions for each line of its shortest net, because a long net
/// is more worth improving on.
const WORK_PER_LINE: u64 = 100;

pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let tridagon = cache.tridagons().first();
    let short_enough = sink.past.short_enough();
    let mut by_depth = (2..=DEEPEST).map(|depth| shortest(cache, tridagon, depth, short_enough));
    let nets = by_depth.find(|nets| !nets.is_empty()).unwrap_or_default();
    sink.smallest_first(nets.into_iter().map(|net| Contradictions::found(net, tridagon)).collect())
}

/// Nets no deeper than `depth`. The search stops early, so the shortest of all may be missed.
pub(crate) fn shortest(
    cache: &PositionCache,
    tridagon: Option<&DeadlyPattern>,
    depth: usize,
    short_enough: usize,
) -> Vec<Net> {
    let Some(solution) = cache.solution else { return Vec::new() };
    let board = cache.board();
    let mut refuter = Refuter::new(board, tridagon);

    // The more an assumption settles, the shorter its refutation tends to be.
    let targets = Vec::from_iter((*cache.all_candidates() - solution.entry_set()).iter());
    let left_by = |&it: &Candidate| refuter.trace.outcome(board, Literal::Is(it)).0.open_count();
    let order = ascending(targets.iter().map(left_by).collect());

    let mut found = Vec::new();
    let (mut least, mut least_untightened) = (LONGEST, usize::MAX);
    let mut work = BUDGET;
    for target in order.into_iter().map(|index| targets[index]) {
        let limits = Limits { depth, length: least * 3 / 2, work };
        if let Some(mut net) = refuter.refute(target, limits) {
            least_untightened = least_untightened.min(net.length());
            if depth == 2 && net.length() > short_enough && may_tighten_to(&net, least_untightened)
            {
                net = refuter.tighten(net);
            }
            if net.length() <= LONGEST {
                least = least.min(net.length());
                work = work.min(least as u64 * WORK_PER_LINE);
                found.push(net);
            }
        }
        if (least <= short_enough && !found.is_empty()) || refuter.trace.work >= work {
            break;
        }
    }
    found
}
