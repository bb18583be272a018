//! Valid chains are spoilt in seeded ways, and none that is unsound gets through.

mod support;

use std::sync::LazyLock;

use ninefold_engine::{
    Argument, Judgement, ProvedStep, Techniques, assess,
    generate::{Bank, Random},
    search,
};
use ninefold_grid::{
    Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, Position, Region, Setup,
};
use ninefold_proof::{Clash, Reason};
use ninefold_step::{Effects, Level};
use support::along;

struct Case {
    position: Position,
    solution: Grid,
    proved: ProvedStep,
}

/// Chains of every kind, along the paths of some Expert puzzles.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let chains = Techniques::all()
        .filter(|it| it.is_argument() && it.level < Level::Master && it.id != "remote-pair");
    let mut cases = Vec::new();
    for seed in 0..6 {
        let puzzle = Bank::BUILT_IN.pick(Level::Expert, &mut Random::new(seed)).unwrap();
        let start = assess(&Position::try_from(puzzle).unwrap());
        let solution = *start.verdict.solution().unwrap();
        let path = start.explain(&Techniques::default());
        let hard = along(&start.position, &path.steps).filter(|it| it.1.step.level > Level::Medium);
        for (position, _) in hard {
            let found = assess(&position).all_steps(&chains).steps.into_iter();
            cases.extend(found.map(|proved| Case { position: position.clone(), solution, proved }));
        }
    }
    assert!(cases.len() > 500, "only {}", cases.len());
    cases
});

impl Case {
    fn chain(&self) -> &str {
        &self.proved.step.explanation.notation
    }

    /// The cells and houses that its strong links lie in.
    fn regions(&self) -> Vec<Region> {
        let mut regions = Vec::new();
        for lemma in &self.proved.proof.as_ref().unwrap().lemmas {
            regions.extend(lemma.trail.iter().filter_map(|line| match line.by {
                Reason::LastIn(region) => Some(region),
                _ => None,
            }));
            match &lemma.clash {
                Clash::Count { truths, .. } => regions.extend(truths),
                Clash::Empty(region) => regions.push(*region),
                _ => {}
            }
        }
        regions
    }

    /// Its digits become lone candidates, so that any other can be put back.
    fn with(&self, put_back: CandidateSet) -> Position {
        let digits: CandidateSet = self.position.digits().entries().collect();
        let mut setup = Setup::default();
        setup.remove(CandidateSet::ALL - digits - *self.position.all_candidates() - put_back);
        Position::new(&setup).unwrap()
    }
}

fn judge(position: &Position, text: &str) -> Judgement {
    text.parse::<Argument>().unwrap().check(position).unwrap()
}

#[track_caller]
fn assert_fails(position: &Position, text: &str) {
    let judgement = judge(position, text);
    assert!(matches!(judgement, Judgement::Fails(_)), "{text}: {judgement:?}");
}

fn one_of(candidates: CandidateSet, random: &mut Random) -> Option<Candidate> {
    candidates.iter().nth(random.below(candidates.len().max(1)))
}

#[test]
fn a_candidate_put_back_into_a_strong_link_breaks_it_though_the_conclusion_is_still_true() {
    let random = &mut Random::new(1);
    let mut spoilt = 0;
    for case in CASES.iter() {
        let text = case.proved.step.notation();
        assert!(matches!(judge(&case.with(CandidateSet::EMPTY), &text), Judgement::Proves(_)));
        let regions = case.regions();
        let live = *case.position.all_candidates();
        let put_back = match regions[random.below(regions.len())] {
            // A set may have some of its digits in more cells, and stay a set.
            Region::Cell(cell) => {
                let in_cells = regions.iter().filter(|it| matches!(it, Region::Cell(_)));
                let used: DigitSet =
                    in_cells.map(|&it| case.position.options(it).digits()).collect();
                one_of(CandidateSet::of(cell, !used), random).into_iter().collect()
            }
            // Two places may be the only ones in both a box and a line.
            region @ Region::Digit(digit, _) => {
                let houses = case.position.options(region).cells().common_houses().iter();
                let gone = |house| Region::Digit(digit, house).candidates() - live;
                houses.filter_map(|house| one_of(gone(house), random)).collect::<CandidateSet>()
            }
        };
        if !put_back.is_empty() {
            assert_fails(&case.with(put_back), &text);
            spoilt += 1;
        }
    }
    assert!(spoilt > CASES.len() * 3 / 4, "only {spoilt}");
}

#[test]
fn a_link_of_the_other_kind_breaks_it() {
    for case in CASES.iter() {
        let chain = case.chain().trim_end_matches(" - loop");
        for (at, sign) in chain.match_indices(['=', '-']) {
            let other = if sign == "=" { "-" } else { "=" };
            let swapped = [&chain[..at], other, &chain[at + 1..]].concat();
            assert_fails(&case.position, &swapped);
        }
    }
}

#[test]
fn a_false_conclusion_is_refused() {
    let random = &mut Random::new(2);
    for case in CASES.iter() {
        let truth: CandidateSet = case.solution.entries().collect();
        let live = *case.position.all_candidates();
        let proved = case.proved.step.effects;
        // Those in the chain's own cells are the likeliest to slip through.
        let near =
            case.regions().iter().map(|&it| case.position.options(it).cells()).collect::<CellSet>();
        for among in [CandidateSet::ALL, CandidateSet::of(near, DigitSet::ALL)] {
            let wrong = [
                Effects::eliminating(one_of(truth & among, random).unwrap()),
                Effects::placing(one_of((live - truth) & among, random).unwrap()),
            ];
            for wrong in wrong {
                let claims = format!("{}, {}", proved.notation(), wrong.notation());
                assert_fails(&case.position, &format!("{} => {claims}", case.chain()));
            }
        }
    }
}

#[test]
fn a_true_conclusion_that_the_chain_does_not_touch_is_refused() {
    let random = &mut Random::new(3);
    for case in CASES.iter() {
        let nodes = case.chain().parse::<Argument>().unwrap().taps(&case.position);
        let in_sets = case.regions().into_iter().map(|it| case.position.options(it));
        let touched: CandidateSet = in_sets.chain(nodes.into_iter().map(Into::into)).collect();
        let false_ones = *case.position.all_candidates() - case.solution.entries().collect();
        if let Some(far) = one_of(false_ones - touched - touched.rivals(), random) {
            let claim = Effects::eliminating(far).notation();
            assert_fails(&case.position, &format!("{} => {claim}", case.chain()));
        }
    }
}

/// With digits erased there are many solutions, so a conclusion is seldom true by luck.
#[test]
fn what_a_mistyped_chain_is_said_to_prove_holds_in_every_solution() {
    let random = &mut Random::new(4);
    let mut accepted = 0;
    for case in CASES.iter().cycle().take(6000) {
        let mut text = case.chain().as_bytes().to_vec();
        let at = random.below(text.len());
        if text[at].is_ascii_digit() {
            text[at] = b'1' + random.below(9) as u8;
        }
        let mut setup = Setup::from(*case.position.digits());
        for _ in 0..random.below(12) {
            setup.set_given(Cell::from_index(random.below(81)), None);
        }
        let kept = case.regions().iter().map(|it| it.candidates()).collect::<CandidateSet>();
        let truth: CandidateSet = case.solution.entries().collect();
        setup.remove(kept - *case.position.all_candidates() - truth);
        let position = Position::new(&setup).unwrap();
        let text = String::from_utf8(text).unwrap();
        let Judgement::Proves(proved) = judge(&position, &text) else { continue };
        accepted += 1;
        let Effects { placements, eliminations } = proved.step.effects;
        let opposites = placements
            .iter()
            .map(Effects::eliminating)
            .chain(eliminations.iter().map(Effects::placing));
        for opposite in opposites {
            let mut contrary = position.clone();
            opposite.apply(&mut contrary);
            assert_eq!(search::count(&contrary, 1).count, 0, "{text} and {opposite}");
        }
    }
    assert!(accepted > 1000, "only {accepted}");
}
