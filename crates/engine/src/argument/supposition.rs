//! Following a supposition, move by move.

use std::rc::Rc;

use ninefold_grid::{Candidate, CandidateSet, Position, Region};
use ninefold_proof::Literal;
use ninefold_step::{
    Effects, Level,
    catalogue::{self, Family},
};

use super::{
    claim,
    flaw::{Flaw, Inconclusive, MoveFault, Outcome, Scratch},
    naming,
    notation::{DeadEnd, Move, Supposition},
};
use crate::{
    cache::PositionCache,
    finders::find,
    finding::Finding,
    propagation::{End, InnerStep, Line, Net, Source},
    sink::Flow,
    structures::tridagons,
    techniques::forcing::contradiction::{Contradiction, Contradictions},
};

/// A candidate may be struck out by any technique up to this level.
const HARDEST_STRIKE: Level = Level::Hard;

/// Each supposition that ends in a contradiction rules out what it supposed.
pub(super) fn refute(
    position: &Position,
    suppositions: &[Supposition],
    claim: Option<Effects>,
) -> Result<Outcome, Box<Flaw>> {
    let mut found = Vec::new();
    let mut refuted = CandidateSet::EMPTY;
    let mut state = Scratch::default();
    for supposition in suppositions {
        let ending;
        (ending, state) = with_any_tridagon(position, refuted, supposition)?;
        let Some(contradiction) = ending else { break };
        refuted.insert(contradiction.net.assume.candidate());
        found.push(contradiction);
    }
    let scope = Effects::eliminating(refuted);
    if let Some(claim) = claim::news(position, claim)? {
        claim::require(claim, scope, || Inconclusive::Supposition(state.clone()))?;
    }
    if found.len() < suppositions.len() {
        return Ok(Outcome::Inconclusive(Inconclusive::Supposition(state)));
    }
    let technique = naming::of_nets(position, found.iter().map(|it| &it.net)).technique();
    Ok(Outcome::Finding(Finding { technique, scope, pattern: Rc::new(Contradictions(found)) }))
}

/// The notation does not say when a net relies on a tridagon, so one that fails without is tried
/// with each.
fn with_any_tridagon(
    position: &Position,
    gone: CandidateSet,
    supposition: &Supposition,
) -> Result<(Option<Contradiction>, Scratch), Box<Flaw>> {
    let attempt = |guardians| {
        let state = Scratch { gone, placed: Vec::new() };
        let mut follower = Follower { position, guardians, state };
        follower.refutation(supposition).map(|net| (net, follower.state))
    };
    let flaw = match attempt(CandidateSet::EMPTY) {
        Ok((net, state)) => {
            return Ok((net.map(|net| Contradiction { net, tridagon: None }), state));
        }
        Err(flaw) => flaw,
    };
    // An open supposition is the player's own, and a tridagon would be a reason that they never saw.
    let patterns = supposition.end.map(|_| tridagons::all(position)).unwrap_or_default();
    let helped = patterns.into_iter().take(MOST_TRIDAGONS).find_map(|pattern| {
        let (net, state) = attempt(pattern.guardians).ok()?;
        Some((Some(Contradiction { net: net?, tridagon: Some(pattern.into()) }), state))
    });
    helped.ok_or(flaw)
}

/// Those with the fewest guardians come first.
const MOST_TRIDAGONS: usize = 4;

#[derive(Clone)]
pub(super) struct Follower<'a> {
    position: &'a Position,
    guardians: CandidateSet,
    pub state: Scratch,
}

impl<'a> Follower<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, guardians: CandidateSet::EMPTY, state: Scratch::default() }
    }

    /// Makes the supposition and its moves, and gives a line for each move that changes anything.
    pub fn follow(&mut self, supposition: &Supposition) -> Result<Vec<Line>, Box<Flaw>> {
        let supposed = supposition.assume.candidate();
        if !self.left().contains(supposed) || self.state.placed.contains(&supposed) {
            return Err(self.flaw(MoveFault::NotACandidate(supposed)));
        }
        self.learn(supposition.assume);
        supposition.moves.iter().filter_map(|made| self.make(made).transpose()).collect()
    }

    /// The net, if the supposition ends in a contradiction. One that is named must be there.
    fn refutation(&mut self, supposition: &Supposition) -> Result<Option<Net>, Box<Flaw>> {
        let Supposition { assume, end, .. } = *supposition;
        if let Literal::IsNot(candidate) = assume {
            return Err(self.flaw(MoveFault::SupposedFalse(candidate)));
        }
        let lines = self.follow(supposition)?;
        let source = match end {
            None => Region::all().map(Source::Region).find(|&source| self.is_empty(source)),
            Some(DeadEnd::Empty(region)) if self.is_empty(Source::Region(region)) => {
                Some(Source::Region(region))
            }
            Some(DeadEnd::Empty(region)) => return Err(self.flaw(MoveFault::NotEmpty(region))),
            Some(DeadEnd::NoGuardian) if self.is_empty(Source::Guardians) => {
                Some(Source::Guardians)
            }
            Some(DeadEnd::NoGuardian) => return Err(self.flaw(MoveFault::NoContradiction)),
        };
        Ok(source.map(|it| Net { assume, given_false: Vec::new(), lines, end: End::Empty(it) }))
    }

    fn make(&mut self, made: &Move) -> Result<Option<Line>, Box<Flaw>> {
        let left = self.left();
        let line = match *made {
            Move::Infer(literal) if !self.position.has(literal.candidate()) => {
                return Err(self.flaw(MoveFault::NotACandidate(literal.candidate())));
            }
            Move::Infer(Literal::Is(placed)) if self.state.placed.contains(&placed) => {
                return Ok(None);
            }
            Move::Infer(Literal::IsNot(struck)) if !left.contains(struck) => return Ok(None),
            Move::Infer(Literal::Is(placed)) => {
                let sources = Region::around(placed).map(Source::Region);
                let forcing = sources.into_iter().chain([Source::Guardians]).filter(|&source| {
                    self.options(source) & (left | placed.into()) == placed.into()
                });
                let plainest =
                    forcing.min_by_key(|&it| (it == Source::Guardians, self.options(it).len()));
                let source = plainest.ok_or_else(|| self.flaw(MoveFault::NotForced(placed)))?;
                self.learn(Literal::Is(placed));
                Line::Placed(placed, source)
            }
            Move::Infer(Literal::IsNot(struck)) => {
                let step = self.step_against(struck);
                let step = step.ok_or_else(|| self.flaw(MoveFault::NotRuledOut(struck)))?;
                self.learn(Literal::IsNot(struck));
                Line::Step(step.into())
            }
            Move::Lock { digit, confined_in, cleared } => {
                let places = left[digit] & confined_in.cells();
                if places.is_empty() || !places.is_subset(cleared.cells()) {
                    return Err(self.flaw(MoveFault::NotLocked { digit, confined_in, cleared }));
                }
                let outside = CandidateSet::of(cleared.cells() - confined_in.cells(), digit) & left;
                self.state.gone |= outside;
                if outside.is_empty() {
                    return Ok(None);
                }
                Line::Locked { digit, confined_in, cleared, eliminated: outside.iter().collect() }
            }
            Move::Refute(ref inner) => {
                let mut within = self.clone();
                let net = within.refutation(inner)?;
                let net = net.ok_or_else(|| within.flaw(MoveFault::NoContradiction))?;
                let given_false = net.premises(self.position, self.guardians) & self.state.gone;
                self.learn(!net.assume);
                Line::Refuted(Net { given_false: given_false.iter().collect(), ..net }.into())
            }
        };
        Ok(Some(line))
    }

    /// The easiest step that removes a candidate from the board as it is supposed to be.
    fn step_against(&self, struck: Candidate) -> Option<InnerStep> {
        let mut supposed = self.position.clone();
        self.state.placed.iter().for_each(|&placed| Effects::placing(placed).apply(&mut supposed));
        Effects::eliminating(self.state.gone).apply(&mut supposed);
        let cache = PositionCache::new(&supposed, None);
        let mut techniques = (catalogue::ALL.iter())
            .filter(|it| it.level <= HARDEST_STRIKE && it.family != Family::Singles);
        let mut found = None;
        let _ = techniques.try_for_each(|technique| {
            find(technique, &cache, &mut |finding| {
                if !finding.scope.eliminations.contains(struck) {
                    return Flow::Continue(());
                }
                found = Some(Finding { scope: Effects::eliminating(struck), ..finding });
                Flow::Break(())
            })
        });
        let finding = found?;
        let given_false =
            finding.check(&supposed).ok()?.needs_gone & *self.position.all_candidates();
        let proved = finding.to_step(&supposed).ok()?;
        Some(InnerStep { struck, step: proved.step, proof: proved.proof?, given_false })
    }

    fn learn(&mut self, literal: Literal) {
        match literal {
            Literal::Is(candidate) => {
                self.state.placed.push(candidate);
                self.state.gone |= candidate.rivals();
            }
            Literal::IsNot(candidate) => self.state.gone.insert(candidate),
        }
    }

    /// Those that it has placed are among them.
    fn left(&self) -> CandidateSet {
        *self.position.all_candidates() - self.state.gone
    }

    fn options(&self, source: Source) -> CandidateSet {
        source.options(self.position, self.guardians)
    }

    fn is_empty(&self, source: Source) -> bool {
        let options = self.options(source);
        !options.is_empty() && options.is_subset(&self.state.gone)
    }

    fn flaw(&self, fault: MoveFault) -> Box<Flaw> {
        Flaw::Move { state: self.state.clone(), fault }.into()
    }
}
