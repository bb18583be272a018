//! An estimate of the rating that Sudoku Explainer 1.2.1 gives: solve with its techniques, in its
//! order, and take the hardest step. Ratings are in tenths here.

mod direct;

use direct::Rated;
use ninefold_grid::{Candidate, Digit};
use ninefold_step::{Effects, Rating, catalogue::BACKTRACKING};

use crate::{
    Assessment,
    finders::Finder,
    finding::{Flow, Sink},
    propagation::{Net, Rules, Trace},
    solver::fill_singles,
    survey::Survey,
    techniques::{
        chains, fish,
        forbidden::{bug, loops},
        forcing::{cases, nested},
        intersections,
        sets::exclusion,
        singles, subsets, wings,
    },
};

const NAKED_SINGLE: u8 = 23;
/// For a position that needs nets three deep.
const BEYOND_THE_SCALE: u8 = 115;

#[rustfmt::skip]
static SCALE: &[fn(&Survey) -> Rated] = &[
    |s| fixed(s, singles::full_house, 10),
    direct::hidden_single,
    direct::intersection,
    |s| direct::hidden_subset(s, 2, 20),
    |s| fixed(s, singles::naked, NAKED_SINGLE),
    |s| direct::hidden_subset(s, 3, 25),
    |s| fixed(s, intersections::pointing, 26),
    |s| fixed(s, intersections::claiming, 28),
    |s| fixed(s, subsets::naked::<2>, 30),
    |s| fixed(s, fish::basic::<2>, 32),
    |s| fixed(s, subsets::hidden::<2>, 34),
    |s| fixed(s, subsets::naked::<3>, 36),
    |s| fixed(s, fish::basic::<3>, 38),
    |s| fixed(s, subsets::hidden::<3>, 40),
    |s| fixed(s, wings::xy, 42),
    |s| fixed(s, wings::xyz, 44),
    |s| least([
        sized(s, loops::of_any_length, |cells| if cells < 10 { 43 + cells as u8 / 2 } else { 50 }),
        sized(s, loops::of_any_length_with_subset, |cells| 41 + cells.min(9) as u8),
    ]),
    |s| fixed(s, subsets::naked::<4>, 50),
    |s| fixed(s, fish::basic::<4>, 52),
    |s| fixed(s, subsets::hidden::<4>, 54),
    |s| fixed(s, bug::plus_one, 56),
    |s| sized(s, bug::plus_more, |subset| 57 + subset as u8),
    |s| fixed(s, exclusion::by_cells_alone, 62),
    // An open chain also counts the candidate that it removes, once as true and once as false.
    |s| least([
        sized(s, chains::x_cycle, |nodes| 65 + for_length(nodes)),
        sized(s, chains::xy_cycle, |nodes| 65 + for_length(nodes)),
        sized(s, chains::x_chain, |nodes| 66 + for_length(nodes + 2)),
        sized(s, chains::nice_loop, |nodes| 70 + for_length(nodes)),
        sized(s, chains::aic, |nodes| 70 + for_length(nodes + 2)),
    ]),
    |s| least(Digit::all().map(|digit| nishio(s, digit))),
    |s| sized(s, cases::any_region, |placements| 80 + for_length(2 * placements)),
    |s| least([
        contradiction(s, Rules::Singles, s.board().open(), 85),
        sized(s, cases::net_of_singles, |placements| 85 + for_length(3 * placements)),
    ]),
    |s| least([
        contradiction(s, Rules::SinglesAndIntersections, s.board().open(), 90),
        sized(s, cases::net, |placements| 90 + for_length(3 * placements)),
    ]),
    // The scale has three kinds of nesting, from 9.5, 10.0 and 10.5. This stands for them all.
    |s| least(nested::smallest(s, None, 2).iter().map(|net| rate_net(s, net, 100))),
];

impl Assessment {
    /// The estimate, if there is exactly one solution and something left to solve. It does not
    /// depend on which techniques are switched on.
    pub fn rating(&self) -> Option<Rating> {
        let solution = self.verdict.solution()?;
        let (mut position, mut hardest) = (self.position.clone(), None);
        while !position.is_solved() {
            let survey = Survey::new(&position, Some(solution));
            let Some((tenths, effects)) = SCALE.iter().find_map(|rung| rung(&survey)) else {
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

fn fixed(survey: &Survey, finder: Finder, tenths: u8) -> Rated {
    sized(survey, finder, |_| 0).map(|(_, effects)| (tenths, effects))
}

/// The finder's first step, rated by the size of its pattern.
fn sized(survey: &Survey, finder: Finder, tenths: fn(usize) -> u8) -> Rated {
    let mut first = None;
    // No step is made of the finding, so it does not matter whose name it bears.
    let _ = finder(
        survey,
        &mut Sink::new(&BACKTRACKING, survey, &mut |finding| {
            first = Some((tenths(finding.pattern.size()), finding.effects(survey)));
            Flow::Break(())
        }),
    );
    first
}

fn nishio(survey: &Survey, digit: Digit) -> Rated {
    let suspects = survey.unplaceable(digit).iter().map(|cell| Candidate::new(cell, digit));
    contradiction(survey, Rules::OneDigit(digit), suspects, 75)
}

fn contradiction(
    survey: &Survey,
    rules: Rules,
    suspects: impl Iterator<Item = Candidate>,
    base: u8,
) -> Rated {
    let nets = Trace::new(survey.board(), rules).refute_each(survey.board(), suspects);
    least(nets.iter().map(|net| rate_net(survey, net, base)))
}

fn rate_net(survey: &Survey, net: &Net, base: u8) -> Rated {
    let nodes = net.size() + net.eliminations(survey) + 1;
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
