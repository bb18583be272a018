//! Cases that cover every possibility, and all rule out the same candidate.

use std::ops::RangeInclusive;

use ninefold_proof::{Inference, Reason};

use super::{
    narrator::{Narrator, claim},
    notation::{eureka, notation},
    proof::trail,
};
use crate::{
    propagation::{Net, Rules, Trace},
    techniques::prelude::*,
};

#[derive(Clone, Copy)]
enum Split {
    /// True or false.
    Candidate(Candidate),
    Region(Region),
}

struct Cases {
    split: Split,
    target: Candidate,
    branches: Vec<Net>,
}

pub(crate) fn digit(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let candidates = cache.board().open().filter(|&one| cache.board().is_one_of_two(one));
    find(cache, sink, Rules::Links, candidates.map(Split::Candidate).collect())
}

pub(crate) fn cell(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all().take(81), 2..=3))
}

pub(crate) fn unit(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all().skip(81), 2..=3))
}

pub(crate) fn quad(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all(), 4..=4))
}

/// Sudoku Explainer rates cells and units alike, however many cases they have.
pub(crate) fn any_region(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Links, regions(cache, Region::all(), 2..=9))
}

/// The form of net that Sudoku Explainer calls dynamic.
pub(crate) fn net_of_singles(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::Singles, regions(cache, Region::all(), 2..=9))
}

pub(crate) fn net(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, Rules::SinglesAndIntersections, regions(cache, Region::all(), 2..=4))
}

fn regions(
    position: &Position,
    regions: impl Iterator<Item = Region>,
    sizes: RangeInclusive<usize>,
) -> Vec<Split> {
    let size = |region| match region {
        Region::Cell(cell) => position.candidates(cell).len(),
        Region::Digit(digit, house) => position.places_in(digit, house).len(),
    };
    regions.filter(|&region| sizes.contains(&size(region))).map(Split::Region).collect()
}

fn find(cache: &PositionCache, sink: &mut Sink, rules: Rules, splits: Vec<Split>) -> Flow {
    let board = cache.board();
    let mut trace = Trace::new(board, rules);
    let mut known: Vec<Option<CandidateSet>> = vec![None; 729];
    let mut found = Vec::new();
    for split in splits {
        let cases = split.cases(cache);
        let mut targets = *cache.all_candidates();
        for &case in &cases {
            let mut follow = || board.lost_in(&trace.outcome(board, case).0);
            targets &= match case {
                Literal::Is(candidate) => *known[candidate.index()].get_or_insert_with(follow),
                Literal::IsNot(_) => follow(),
            };
            targets.remove(case.candidate());
            if targets.is_empty() {
                break;
            }
        }
        for target in targets.iter() {
            let branches: Vec<Net> =
                cases.iter().map(|&c| trace.rule_out(c, target.into())).collect();
            let ends: CandidateSet =
                branches.iter().filter_map(|net| net.cause_of(target)).collect();
            let is_placed = branches.iter().all(|branch| branch.cause_of(target).is_some());
            let scope = if is_placed { ends.common_rivals() } else { target.into() };
            if branches.iter().any(|branch| !branch.lines.is_empty()) {
                found.push((scope, Cases { split, target, branches }));
            }
        }
    }
    sink.smallest_first(found)
}

impl Split {
    fn cases(self, position: &Position) -> Vec<Literal> {
        match self {
            Self::Candidate(candidate) => vec![Literal::Is(candidate), Literal::IsNot(candidate)],
            Self::Region(Region::Cell(cell)) => {
                let digits = position.candidates(cell).iter();
                digits.map(|digit| Literal::Is(Candidate::new(cell, digit))).collect()
            }
            Self::Region(Region::Digit(digit, house)) => {
                let cells = position.places_in(digit, house).iter();
                cells.map(|cell| Literal::Is(Candidate::new(cell, digit))).collect()
            }
        }
    }
}

impl Pattern for Cases {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let clash = match self.split {
            Split::Candidate(candidate) => Clash::Both(candidate),
            Split::Region(region) => Clash::Empty(region),
        };
        for target in effects.eliminations.iter() {
            let mut refutations = Vec::new();
            for branch in &self.branches {
                let assume = vec![branch.assume, Literal::Is(target)];
                let trail = trail(prover, branch, None);
                let by = Reason::Lemma(prover.lemma(assume, trail, Clash::Both(target)));
                refutations.push(Inference { then: !branch.assume, by });
            }
            prover.lemma(vec![Literal::Is(target)], refutations, clash.clone());
        }
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let branch = |net| eureka(net, position).unwrap_or_else(|| notation(net));
        let branches: Vec<String> = self.branches.iter().map(branch).collect();
        let mut why = Explanation::new(branches.join(" || "));
        let starts: CandidateSet = self.branches.iter().map(|net| net.assume.candidate()).collect();
        let opening = match self.split {
            Split::Candidate(Candidate { cell, digit }) => {
                say!("Either {cell} is {digit}, or it is not.", cell, digit)
            }
            Split::Region(Region::Cell(cell)) => {
                say!("{cell} is {digits}.", cell, digits = or(starts.digits()))
            }
            Split::Region(Region::Digit(digit, house)) => {
                why.draw([Shape::house(house, Role::Primary)]);
                say!(
                    "In {house}, {digit} goes in {cells}.",
                    house,
                    digit,
                    cells = or(starts.cells())
                )
            }
        };
        why.say(opening).draw([Shape::cells(starts.cells(), Role::Primary)]);
        for (index, branch) in self.branches.iter().enumerate() {
            let story = Narrator::new(position, None).tell(branch);
            let end = branch.cause_of(self.target).map_or(Literal::IsNot(self.target), Literal::Is);
            let words = match branch.lines.is_empty() {
                true => say!(
                    "If {case}, that rules out {target} at once.",
                    case = claim(branch.assume),
                    target = the(self.target)
                ),
                false => say!(
                    "If {case}, it follows that {end}.",
                    case = claim(branch.assume),
                    end = claim(end)
                ),
            };
            // `words` states the assumption, so its passage is skipped. If the branch has no lines,
            // `words` states all of it.
            let said = if branch.lines.is_empty() { story.passages.len() } else { 1 };
            why.say(Passage::framed(words, story.picture, story.passages[said..].to_vec()));
            let route: Vec<Candidate> = branch.placements().collect();
            why.draw([Shape::Marks(route, Role::of_set(index))]);
        }
        let every = plural(self.branches.len() - 1, "Either way", "In every case");
        why.say(say!("{every}, {outcome}.", every, outcome = outcome(effects)));
        why
    }

    fn size(&self) -> usize {
        self.branches.iter().map(Net::size).sum()
    }
}
