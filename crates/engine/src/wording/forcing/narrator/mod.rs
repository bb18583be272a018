//! A net, one consequence to a line.

mod nested;

use ninefold_proof::Literal;

use super::losses::Losses;
use crate::{
    propagation::{End, Line, Net, Source},
    wording::prelude::*,
};

#[derive(Clone)]
pub(in crate::wording) struct Narrator<'a> {
    position: &'a Position,
    guardians: CandidateSet,
    /// The placements in force, oldest first.
    placed: Vec<Candidate>,
    /// Those of them that were tried, and not forced.
    assumed: CandidateSet,
    /// All that is false so far.
    gone: CandidateSet,
    is_supposing: bool,
    /// Where the last line has just tested one of two candidates.
    tested: Option<Region>,
}

impl<'a> Narrator<'a> {
    pub fn new(position: &'a Position) -> Self {
        let none = CandidateSet::EMPTY;
        Self {
            position,
            guardians: none,
            placed: Vec::new(),
            assumed: none,
            gone: none,
            is_supposing: false,
            tested: None,
        }
    }

    pub(super) fn with_guardians(self, guardians: CandidateSet) -> Self {
        Self { guardians, ..self }
    }

    /// After earlier parts of the step have refuted these.
    pub(super) fn without(self, gone: CandidateSet) -> Self {
        Self { gone, ..self }
    }

    pub fn tell(mut self, net: &Net) -> Vec<Passage> {
        let mut lines = vec![self.suppose(net.assume)];
        lines.extend(net.lines.iter().map(|line| self.line(line)));
        lines.push(self.end(&net.end));
        lines
    }

    pub(super) fn suppose(&mut self, assume: Literal) -> Passage {
        let candidate = assume.candidate();
        let opening = match self.is_supposing {
            true => Passage::from(say!(
                "As a try inside the supposition, say that {claim}.",
                claim = claim(assume)
            ))
            .adding([]),
            false => Passage::from(say!("Suppose {claim}.", claim = claim(assume)))
                .supposing(Claim::ruled_out(self.gone)),
        };
        self.is_supposing = true;
        if assume == Literal::Is(candidate) {
            self.place(candidate);
            self.assumed.insert(candidate);
            return opening.supposing([Claim::Assumed(candidate)]);
        }
        self.gone.insert(candidate);
        opening
            .supposing([Claim::RuledOut(candidate)])
            .lighting([Shape::marks(candidate, Role::Off)])
    }

    /// Whether all that a line rests on has been told.
    pub(super) fn is_ready_for(&self, line: &Line) -> bool {
        line.premises(self.position, self.guardians).is_subset(&self.gone)
    }

    pub(super) fn line(&mut self, line: &Line) -> Passage {
        let tested = self.tested.take();
        match *line {
            Line::Placed(candidate, source) => {
                let passage = match tested.map(Source::Region) == Some(source) {
                    true => say!(
                        "That leaves the other of the two, so {placed}.",
                        placed = is(candidate)
                    )
                    .into(),
                    false => self.placement(candidate, source),
                };
                self.place(candidate);
                passage.adding([Claim::Forced(candidate)])
            }
            Line::Locked { digit, confined_in, cleared, ref eliminated } => {
                let eliminated = eliminated.iter().copied().collect();
                let passage = self.intersection(digit, [confined_in, cleared], eliminated);
                self.gone |= eliminated;
                passage.adding(Claim::ruled_out(eliminated))
            }
            Line::Refuted(ref inner) => {
                let passage = self.refutation(inner);
                self.tested = self.last_two(inner.assume.candidate());
                self.gone.insert(inner.assume.candidate());
                passage.adding([Claim::RuledOut(inner.assume.candidate())])
            }
            Line::Step(ref inner) => {
                let passage = self.inner_step(inner);
                self.gone.insert(inner.struck);
                passage.adding([Claim::RuledOut(inner.struck)])
            }
        }
    }

    pub(super) fn end(&self, end: &End) -> Passage {
        let source = match *end {
            End::Empty(source) => source,
            End::RulesOut(ref targets) => {
                let losses = self.losses(**targets);
                let words = say!("{losses}.", losses = losses.of_candidates());
                return Passage::from(words).adding([]).lighting(losses.shapes(None));
            }
        };
        let options = self.options(source);
        let losses = self.losses(options);
        let words = match source {
            Source::Region(Region::Cell(cell)) => say!(
                "But {cell} can only be {digits}, and {losses}. It has no digit left.",
                cell,
                digits = or(options.digits()),
                losses = losses.of_digits(),
            ),
            Source::Region(Region::Digit(digit, house)) => say!(
                "But now {house} has no place left for {digit}: {losses}.",
                house,
                digit,
                losses = losses.of_places(),
            ),
            Source::Guardians => {
                say!("But now no guardian is left: {losses}.", losses = losses.of_candidates())
            }
        };
        let clash = [Shape::cells(options.cells(), Role::Clash)]
            .into_iter()
            .chain(band(source, Role::Clash));
        Passage::from(words).adding([]).lighting(losses.shapes(None)).lighting(clash)
    }

    fn place(&mut self, candidate: Candidate) {
        self.placed.push(candidate);
        self.gone |= candidate.rivals();
    }

    fn placement(&self, placed: Candidate, source: Source) -> Passage {
        let Candidate { cell, digit } = placed;
        let options = self.options(source);
        let losses = self.losses(options - placed.into());
        let words = match source {
            _ if losses.is_empty() => say!("{cell} is {digit} in any case.", cell, digit),
            Source::Region(Region::Cell(_)) => say!(
                "{cell} can only be {digits}. {losses}, so it is {digit}.",
                cell,
                digits = or(options.digits()),
                losses = losses.of_digits(),
                digit,
            ),
            Source::Region(Region::Digit(_, house)) => say!(
                "{only_places}. {losses}, so {cell} is {digit}.",
                only_places = only_places(self.position, digit, house),
                losses = losses.of_places(),
                cell,
                digit,
            ),
            Source::Guardians => say!(
                "One guardian is true. {losses}, so it is the last: {cell} is {digit}.",
                losses = losses.of_candidates(),
                cell,
                digit,
            ),
        };
        Passage::from(words)
            .lighting(losses.shapes(Some(placed)))
            .lighting(band(source, Role::Primary))
    }

    fn intersection(
        &self,
        digit: Digit,
        [confined_in, cleared]: [House; 2],
        eliminated: CandidateSet,
    ) -> Passage {
        let places = self.position.live(confined_in.cells(), digit);
        let inside = (places & CandidateSet::of(cleared.cells(), digit)) - self.gone;
        let losses = self.losses(places - inside);
        let only_places = only_places(self.position, digit, confined_in);
        let narrowed = match losses.is_empty() {
            true => say!("{only_places}, in {cleared}.", only_places, cleared),
            false => say!(
                "{only_places}. {losses}, which leaves {cells}, in {cleared}.",
                only_places,
                losses = losses.of_places(),
                cells = inside.cells(),
                cleared,
            ),
        };
        let none = none_is(eliminated.cells(), digit);
        let words = narrowed.then(say!(
            "That gives {cleared} its {digit}, so {none}.",
            cleared,
            digit,
            none
        ));
        let node = Node { cells: inside.cells(), digit };
        Passage::from(words)
            .lighting(losses.shapes(None))
            .lighting([Shape::house(confined_in, Role::Primary), Shape::Group(node, Role::On)])
            .lighting([Shape::marks(inside, Role::On), Shape::marks(eliminated, Role::Off)])
            .lighting(eliminated.iter().map(|lost| Shape::weak(node, lost)))
    }

    fn options(&self, source: Source) -> CandidateSet {
        source.options(self.position, self.guardians)
    }

    fn losses(&self, gone: CandidateSet) -> Losses {
        Losses::new(&self.placed, gone)
    }
}

fn band(source: Source, role: Role) -> Option<Shape> {
    match source {
        Source::Region(Region::Digit(_, house)) => Some(Shape::house(house, role)),
        _ => None,
    }
}

pub(in crate::wording) fn claim(literal: Literal) -> Words {
    match literal {
        Literal::Is(candidate) => is(candidate),
        Literal::IsNot(Candidate { cell, digit }) => none_is(cell.into(), digit),
    }
}
