//! A chain also makes the eliminations of each stretch of it, and is still one step.

use std::rc::Rc;

use ninefold_grid::{CandidateSet, Position};
use ninefold_step::{Effects, Node};

use crate::{finding::Finding, structures::link::rivals, techniques::chains::chain::Chain};

/// The finding with every stretch that removes something more, if it is an open chain.
pub(super) fn widened(finding: Finding, position: &Position) -> Finding {
    let is_open = |chain: &&Chain| !chain.is_loop && finding.scope.placements.is_empty();
    let Some(chain) = finding.pattern_as::<Chain>().filter(is_open) else { return finding };
    let mut left = *position.all_candidates() - finding.scope.eliminations;
    let mut parts = Vec::new();
    for stretch in (2..chain.links.len()).flat_map(|length| chain.links.windows(length)) {
        let ends @ (first, last) = (stretch[0].from, stretch[stretch.len() - 1].to);
        // Ends with different digits rule out nothing unless they see each other.
        let may_remove = first.digit == last.digit
            || (first.cells | last.cells).common_houses() != Default::default();
        if may_remove && targets(ends).intersects(&left) {
            left -= targets(ends);
            parts.push(ends);
        }
    }
    if parts.is_empty() { finding } else { with_parts(&finding, chain, parts) }
}

/// The finding without each of its stretches in turn.
pub(super) fn narrowed(finding: &Finding) -> Vec<Finding> {
    let Some(chain) = finding.pattern_as::<Chain>() else { return Vec::new() };
    let without = |index: usize| [&chain.parts[..index], &chain.parts[index + 1..]].concat();
    (0..chain.parts.len()).map(|index| with_parts(finding, chain, without(index))).collect()
}

fn with_parts(finding: &Finding, chain: &Chain, parts: Vec<(Node, Node)>) -> Finding {
    let all: CandidateSet = parts.iter().copied().chain([chain.ends()]).map(targets).collect();
    let pattern = Rc::new(Chain { parts, ..chain.clone() });
    Finding { technique: finding.technique, scope: Effects::eliminating(all), pattern }
}

fn targets((first, last): (Node, Node)) -> CandidateSet {
    rivals(first) & rivals(last)
}
