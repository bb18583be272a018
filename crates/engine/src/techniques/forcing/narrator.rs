//! A net in words and shapes, one consequence at a time.

use crate::{
    propagation::{End, Line, Net, Source},
    techniques::prelude::*,
};

/// With more lines than this, arrows are drawn only for the line being read.
const MOST_LINES_WITH_ARROWS: usize = 9;

#[derive(Clone)]
pub(crate) struct Narrator<'a> {
    position: &'a Position,
    guardians: CandidateSet,
    /// The placements in force, oldest first.
    placed: Vec<Candidate>,
}

pub(crate) struct Story {
    pub passages: Vec<Passage>,
    pub picture: Vec<Shape>,
}

/// Eliminated candidates, grouped by the placement that removed them, if one did.
type Losses = Vec<(Option<Candidate>, CandidateSet)>;

impl<'a> Narrator<'a> {
    pub fn new(position: &'a Position, guardians: Option<CandidateSet>) -> Self {
        Self { position, guardians: guardians.unwrap_or_default(), placed: Vec::new() }
    }

    pub fn tell(mut self, net: &Net) -> Story {
        let assumed = net.assume.candidate();
        let outer = self.placed.clone();
        let is_true = net.assume == Literal::Is(assumed);
        let opening = say!(
            "Suppose {also}{claim}.",
            also = if outer.is_empty() { "" } else { "also that " },
            claim = claim(net.assume),
        );
        let start = Shape::marks(assumed, if is_true { Role::Primary } else { Role::Off });
        let mut passages = vec![Passage::lighting(opening, vec![start.clone()])];
        self.placed.extend(is_true.then_some(assumed));
        passages.extend(net.lines.iter().map(|line| self.line(line)));
        passages.push(self.end(&net.end));

        let mut picture = Vec::new();
        if net.lines.len() <= MOST_LINES_WITH_ARROWS && net.depth() == 1 {
            picture.extend(passages.iter().flat_map(|passage| passage.lit.clone()));
        } else if let End::Empty(source) = net.end {
            picture.push(self.clash(source));
        }
        picture.extend([
            Shape::Marks(outer, Role::Secondary),
            Shape::Marks(net.placements().collect(), Role::On),
            Shape::Marks(net.inner().map(|inner| inner.assume.candidate()).collect(), Role::Off),
            start,
        ]);
        Story { passages, picture }
    }

    fn line(&mut self, line: &Line) -> Passage {
        match *line {
            Line::Placed(candidate, source) => {
                let passage = self.placement(candidate, source);
                self.placed.push(candidate);
                passage
            }
            Line::Locked { digit, confined_in, cleared, ref eliminated } => {
                let places = self.position.options(Region::Digit(digit, confined_in));
                let inside = places & Region::Digit(digit, cleared).candidates();
                let losses = self.losses(places - inside);
                let eliminated = eliminated.iter().copied().collect();
                let opening = match losses.is_empty() {
                    true => Words::default(),
                    false => say!("{losses}, so ", losses = places_lost(&losses)),
                };
                let words = say!(
                    "In {confined_in}, {opening}the {digit} lies in {cleared}. Then {none}.",
                    confined_in,
                    opening,
                    digit,
                    cleared,
                    none = none_is(CandidateSet::cells(&eliminated), digit),
                );
                let mut lit = arrows(&losses, None);
                let node = Node { cells: inside.cells(), digit };
                lit.extend([Shape::Group(node, Role::On), Shape::marks(eliminated, Role::Off)]);
                lit.extend(eliminated.iter().map(|lost| Shape::weak(node, lost)));
                Passage::lighting(words, lit)
            }
            Line::Refuted(ref inner) => {
                let words = say!(
                    "*{claim}*: otherwise, {count} would end in a contradiction.",
                    claim = claim(!inner.assume),
                    count = say!(
                        "{size} placement{s}",
                        size = inner.size(),
                        s = plural(inner.size(), "", "s")
                    ),
                );
                let Story { passages, picture } = self.clone().tell(inner);
                Passage::framed(words, picture, passages)
            }
        }
    }

    fn placement(&self, placed: Candidate, source: Source) -> Passage {
        let Candidate { cell, digit } = placed;
        let losses = self.losses(self.options(source) - placed.into());
        let words = match source {
            _ if losses.is_empty() => say!("{cell} is {digit} in any case.", cell, digit),
            Source::Region(Region::Cell(_)) => {
                say!(
                    "{cell} {losses}, so it is {digit}.",
                    cell,
                    losses = digits_lost(&losses),
                    digit
                )
            }
            Source::Region(Region::Digit(_, house)) => say!(
                "{house} needs {a_digit}: {losses}, so {cell} is {digit}.",
                house,
                a_digit = a(digit),
                losses = places_lost(&losses),
                cell,
                digit,
            )
            .capitalised(),
            Source::Guardians => {
                say!("Only one guardian is left, so {cell} is {digit}.", cell, digit)
            }
        };
        Passage::lighting(words, arrows(&losses, Some(placed)))
    }

    fn end(&self, end: &End) -> Passage {
        let source = match *end {
            End::Empty(source) => source,
            End::RulesOut(ref targets) => {
                let losses = self.losses(**targets);
                let loss = |(cause, lost): &(Option<Candidate>, CandidateSet)| {
                    let lost = and(lost.iter().map(the));
                    match *cause {
                        Some(cause) => say!("{cause} rules out {lost}", cause = the(cause), lost),
                        None => say!("that rules out {lost}", lost),
                    }
                };
                let words = say!("{losses}.", losses = clauses(losses.iter().map(loss).collect()));
                return Passage::lighting(words.capitalised(), arrows(&losses, None));
            }
        };
        let losses = self.losses(self.options(source));
        let words = match source {
            Source::Region(Region::Cell(cell)) => {
                say!(
                    "But {cell} {losses}, which leaves it no digit.",
                    cell,
                    losses = digits_lost(&losses)
                )
            }
            Source::Region(Region::Digit(digit, house)) => say!(
                "But {house} then has no place for {digit}: {losses}.",
                house,
                digit,
                losses = places_lost(&losses),
            ),
            Source::Guardians => say!("But then no guardian is left."),
        };
        let mut lit = arrows(&losses, None);
        lit.push(self.clash(source));
        Passage::lighting(words, lit)
    }

    fn clash(&self, source: Source) -> Shape {
        Shape::cells(self.options(source).cells(), Role::Clash)
    }

    fn options(&self, source: Source) -> CandidateSet {
        match source {
            Source::Region(region) => self.position.options(region),
            Source::Guardians => self.guardians,
        }
    }

    fn losses(&self, mut gone: CandidateSet) -> Losses {
        let mut losses = Losses::new();
        for &cause in &self.placed {
            let lost = cause.rivals() & gone;
            if !lost.is_empty() {
                gone -= lost;
                losses.push((Some(cause), lost));
            }
        }
        losses.extend((!gone.is_empty()).then_some((None, gone)));
        losses
    }
}

pub(super) fn claim(literal: Literal) -> Words {
    let Candidate { cell, digit } = literal.candidate();
    let is = if matches!(literal, Literal::Is(_)) { "is" } else { "is not" };
    say!("{cell} {is} {digit}", cell, is, digit)
}

/// "sees the 5 in r1c1 and the 2 in r2c8, and has lost its 4".
fn digits_lost(losses: &Losses) -> Words {
    let seen: Vec<Words> = losses.iter().filter_map(|(cause, _)| cause.map(the)).collect();
    let seen = (!seen.is_empty()).then(|| say!("sees {seen}", seen = and(seen)));
    let lost = losses.iter().filter(|(cause, _)| cause.is_none());
    let lost = lost.map(|(_, lost)| say!("has lost its {digits}", digits = lost.digits()));
    clauses(seen.into_iter().chain(lost).collect())
}

/// "r4c1 is taken, and r4c9 sees the 3 in r1c9".
fn places_lost(losses: &Losses) -> Words {
    let mut taken = CellSet::EMPTY;
    let mut parts = Vec::new();
    for &(cause, lost) in losses {
        let cells = lost.cells();
        let count = lost.len();
        match cause {
            Some(cause) if cells.contains(cause.cell) => taken |= cells,
            Some(cause) => {
                let see = plural(count, "sees", "see");
                parts.push(say!("{cells} {see} {cause}", cells, see, cause = the(cause)));
            }
            None => {
                parts.push(say!(
                    "{cells} {are} ruled out",
                    cells,
                    are = plural(count, "is", "are")
                ));
            }
        }
    }
    if !taken.is_empty() {
        parts.insert(0, say!("{taken} {are} taken", taken, are = plural(taken.len(), "is", "are")));
    }
    clauses(parts)
}

fn arrows(losses: &Losses, result: Option<Candidate>) -> Vec<Shape> {
    let gone: CandidateSet = losses.iter().map(|&(_, lost)| lost).collect();
    let causes = losses.iter().filter_map(|&(cause, _)| cause);
    let mut shapes =
        vec![Shape::marks(gone, Role::Off), Shape::Marks(causes.chain(result).collect(), Role::On)];
    for &(cause, lost) in losses {
        shapes.extend(lost.iter().filter_map(|lost| Some(Shape::weak(cause?, lost))));
    }
    // A solid arrow stands for a link between two, and would mislead where there were more.
    if let (1, Some(lost), Some(result)) = (gone.len(), gone.iter().next(), result) {
        shapes.push(Shape::strong(lost, result));
    }
    shapes
}
