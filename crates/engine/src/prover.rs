//! Writes proofs for patterns. A bug here cannot let a wrong step through, as every proof is
//! checked.

use ninefold_grid::{Candidate, CandidateSet, Position, Region};
use ninefold_proof::{Clash, Inference, Lemma, Literal, Proof, Reason};
use ninefold_step::Effects;

/// The claims that a step's proof must establish.
pub fn conclusions(effects: &Effects) -> Vec<Literal> {
    let placed = effects.placements.iter().map(Literal::Is);
    placed.chain(effects.eliminations.iter().map(Literal::IsNot)).collect()
}

/// Candidates of which at least one is true, and the reason why.
#[derive(Clone, Copy)]
pub(crate) struct Truth {
    options: CandidateSet,
    pub reason: Reason,
}

impl Truth {
    /// What goes wrong when every option is false.
    pub fn clash(&self) -> Clash {
        match self.reason {
            Reason::LastIn(region) => Clash::Empty(region),
            Reason::Lemma(index) => Clash::Lemma(index),
            _ => unreachable!("the prover gives no other reason"),
        }
    }
}

pub(crate) struct Prover<'a> {
    pub position: &'a Position,
    lemmas: Vec<Lemma>,
    relied_on: CandidateSet,
    /// Candidates that earlier lemmas have refuted outright, each with its lemma.
    refuted: Vec<(Candidate, usize)>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, lemmas: Vec::new(), relied_on: CandidateSet::EMPTY, refuted: Vec::new() }
    }

    /// The proof, and the candidates that must be gone for it and its words to hold.
    pub fn finish(self) -> (Proof, CandidateSet) {
        (Proof { lemmas: self.lemmas }, self.relied_on - *self.position.all_candidates())
    }

    /// Notes that the pattern depends on which of these are left, even if the proof does not.
    pub fn rely_on(&mut self, candidates: CandidateSet) {
        self.relied_on |= candidates;
    }

    pub fn lemma(&mut self, assume: Vec<Literal>, trail: Vec<Inference>, clash: Clash) -> usize {
        let relied_on = match &clash {
            Clash::Empty(region) => region.candidates(),
            Clash::Count { truths: regions, .. } | Clash::Exhaust(regions) => {
                regions.iter().map(|region| region.candidates()).collect()
            }
            Clash::Deadly(cores) => {
                cores.iter().map(|core| Region::Cell(core.cell).candidates()).collect()
            }
            _ => CandidateSet::EMPTY,
        };
        self.rely_on(relied_on);
        let trail = self.after_refutations(trail, &clash, relied_on);
        self.lemmas.push(Lemma { assume, trail, clash });
        self.lemmas.len() - 1
    }

    /// Takes over a proof of one conclusion, which holds once some candidates are false: each of its
    /// lemmas assumes that they are. Returns the last.
    pub fn adopt(&mut self, proof: &Proof, given_false: CandidateSet) -> usize {
        let offset = self.lemmas.len();
        for mut lemma in proof.lemmas.iter().cloned() {
            lemma.assume.extend(denials(given_false));
            for line in &mut lemma.trail {
                if let Reason::Lemma(index) = &mut line.by {
                    *index += offset;
                }
            }
            if let Clash::Lemma(index) = &mut lemma.clash {
                *index += offset;
            }
            self.lemmas.push(lemma);
        }
        self.lemmas.len() - 1
    }

    /// Lets the lemmas from here on do without a candidate that this lemma refutes.
    pub fn take_as_false(&mut self, candidate: Candidate, lemma: usize) {
        self.refuted.push((candidate, lemma));
    }

    /// The trail, after a line for each refuted candidate that it or its clash would stumble on.
    fn after_refutations(
        &self,
        trail: Vec<Inference>,
        clash: &Clash,
        in_clash: CandidateSet,
    ) -> Vec<Inference> {
        let is_in_the_way = |candidate| {
            let in_lemma =
                |index: usize| self.lemmas[index].assume.contains(&Literal::IsNot(candidate));
            let in_line = |line: &Inference| match line.by {
                Reason::Lemma(index) => in_lemma(index),
                by => matches!(by, Reason::LastIn(region) if region.contains(candidate)),
            };
            in_clash.contains(candidate)
                || matches!(*clash, Clash::Lemma(index) if in_lemma(index))
                || trail.iter().any(in_line)
        };
        let needed = self.refuted.iter().filter(|&&(candidate, _)| is_in_the_way(candidate));
        let line = |&(candidate, lemma)| Inference {
            then: Literal::IsNot(candidate),
            by: Reason::Lemma(lemma),
        };
        let opening: Vec<Inference> = needed.map(line).collect();
        if opening.is_empty() { trail } else { [opening, trail].concat() }
    }

    pub fn region(&mut self, region: Region) -> Truth {
        self.rely_on(region.candidates());
        Truth { options: self.position.options(region), reason: Reason::LastIn(region) }
    }

    /// A truth for each of the regions that has no digit placed yet.
    pub fn regions(&mut self, regions: impl IntoIterator<Item = Region>) -> Vec<Truth> {
        let truths = regions.into_iter().map(|region| self.region(region));
        truths.filter(|truth| !truth.options.is_empty()).collect()
    }

    /// One of the options is true, or else the clash follows at once.
    pub fn one_of(&mut self, options: CandidateSet, otherwise: Clash) -> Truth {
        let index = self.lemma(denials(options), Vec::new(), otherwise);
        Truth { options, reason: Reason::Lemma(index) }
    }

    /// One of the options is true, or else the truths cannot all be met.
    pub fn derive(&mut self, options: CandidateSet, truths: &[Truth]) -> Option<Truth> {
        let index = self.refute(denials(options), truths)?;
        Some(Truth { options, reason: Reason::Lemma(index) })
    }

    /// Proves each effect with a lemma that assumes its opposite and ends in `clash`, with no
    /// trail.
    pub fn each_by(&mut self, effects: &Effects, clash: &Clash) {
        for conclusion in conclusions(effects) {
            self.lemma(vec![!conclusion], Vec::new(), clash.clone());
        }
    }

    /// Proves each effect by counting: see [`Clash::Count`].
    pub fn each_by_count(
        &mut self,
        effects: &Effects,
        truths: impl IntoIterator<Item = Region>,
        links: impl IntoIterator<Item = Region>,
    ) {
        let truths = truths.into_iter().collect();
        let links = links.into_iter().collect();
        self.each_by(effects, &Clash::Count { truths, links });
    }

    /// Proves each effect by showing that, without it, the truths cannot all be met.
    pub fn each_from(&mut self, effects: &Effects, truths: &[Truth]) {
        for conclusion in conclusions(effects) {
            self.refute(vec![!conclusion], truths);
        }
    }

    pub fn each_from_regions(&mut self, effects: &Effects, regions: &[Region]) {
        let truths = self.regions(regions.iter().copied());
        self.each_from(effects, &truths);
    }

    /// Adds a lemma that refutes the assumptions. It places forced options, and branches when there
    /// are none. Branching is exponential, so `truths` must be few.
    fn refute(&mut self, assume: Vec<Literal>, truths: &[Truth]) -> Option<usize> {
        let mut case = Case::new(self.position, truths);
        assume.iter().for_each(|&literal| case.learn(literal));
        loop {
            let (truth, left) = case.unmet().min_by_key(|(_, left)| left.len())?;
            let Some(first) = left.iter().next() else {
                return Some(self.lemma(assume, case.trail, truth.clash()));
            };
            if left.len() == 1 {
                case.infer(Literal::Is(first), truth.reason);
            } else if let Some((truth, option)) = case.emptying_option() {
                let mut assume = denials(truth.options - case.possible);
                assume.push(Literal::Is(option));
                let lemma = self.lemma(assume, Vec::new(), truth.clash());
                case.infer(Literal::IsNot(option), Reason::Lemma(lemma));
            } else {
                let known = assume.iter().copied().chain(case.refuted());
                let lemma = self.refute(known.chain([Literal::Is(first)]).collect(), truths)?;
                case.infer(Literal::IsNot(first), Reason::Lemma(lemma));
            }
        }
    }
}

pub(crate) fn denials(candidates: CandidateSet) -> Vec<Literal> {
    candidates.iter().map(Literal::IsNot).collect()
}

/// What is known partway through one lemma.
struct Case<'a> {
    truths: &'a [Truth],
    possible: CandidateSet,
    certain: CandidateSet,
    trail: Vec<Inference>,
}

impl<'a> Case<'a> {
    fn new(position: &Position, truths: &'a [Truth]) -> Self {
        let possible = *position.all_candidates();
        Self { truths, possible, certain: CandidateSet::EMPTY, trail: Vec::new() }
    }

    fn learn(&mut self, literal: Literal) {
        match literal {
            Literal::Is(candidate) => {
                self.certain.insert(candidate);
                self.possible -= candidate.rivals();
            }
            Literal::IsNot(candidate) => self.possible.remove(candidate),
        }
    }

    fn infer(&mut self, then: Literal, by: Reason) {
        self.learn(then);
        self.trail.push(Inference { then, by });
    }

    fn refuted(&self) -> impl Iterator<Item = Literal> {
        self.trail.iter().map(|line| line.then).filter(|then| matches!(then, Literal::IsNot(_)))
    }

    /// The truths with no true option yet, and the options that each has left.
    fn unmet(&self) -> impl Iterator<Item = (&'a Truth, CandidateSet)> {
        let unmet = self.truths.iter().filter(|truth| !truth.options.intersects(&self.certain));
        unmet.map(|truth| (truth, truth.options & self.possible))
    }

    /// An option of one truth that would leave another truth with none.
    fn emptying_option(&self) -> Option<(&'a Truth, Candidate)> {
        let in_play: CandidateSet = self.unmet().map(|(_, left)| left).collect();
        self.unmet().find_map(|(truth, left)| {
            Some((truth, (left.common_rivals() & in_play).iter().next()?))
        })
    }
}
