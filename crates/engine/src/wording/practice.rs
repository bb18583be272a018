//! What is said to a wrong answer in practice.

use ninefold_step::Claimed;

use super::prelude::*;
use crate::practice::fault::{Faults, Miss, PatternFault};

impl Faults {
    /// The pattern comes first if the user has marked one.
    pub(crate) fn explain(&self) -> Explanation {
        let mut why = Explanation::default();
        let target = self.of_target();
        let pattern = self.pattern.as_ref().map(|fault| self.of_pattern(fault, &mut why));
        why.say(match (pattern, self.claimed.pattern.is_empty()) {
            (Some(pattern), false) => pattern.then(target),
            (pattern, _) => target.then(pattern.unwrap_or_default()),
        });
        why
    }

    fn of_target(&self) -> Words {
        let Claimed { candidate, is_placed, .. } = self.claimed;
        let Candidate { cell, digit } = candidate;
        let by = self.settled_by.map(|technique| technique.with_article());
        let not_wanted = self.wanted.map_or(say!("which is harder than you need"), |it| {
            say!("not by {it}", it = it.with_article())
        });
        match (is_placed, self.is_true, by) {
            (false, true, _) => {
                say!("*{digit} is the true digit* of {cell}, so it must stay.", digit, cell)
            }
            (true, false, _) => say!("*{digit} is not the digit* of {cell}.", digit, cell),
            (false, false, Some(by)) => {
                say!(
                    "{it} *can go, but by {by}*, {not_wanted}.",
                    it = the(candidate),
                    by,
                    not_wanted
                )
            }
            (true, true, Some(by)) => {
                say!("{cell} *is {digit}, but by {by}*, {not_wanted}.", cell, digit, by, not_wanted)
            }
            (false, false, None) => {
                say!("{it} *will go, but not yet*: other steps come first.", it = the(candidate))
            }
            (true, true, None) => {
                say!("{cell} *will be {digit}, but not yet*: other steps come first.", cell, digit)
            }
        }
    }

    /// Draws what is at fault.
    fn of_pattern(&self, fault: &PatternFault, why: &mut Explanation) -> Words {
        let Claimed { candidate, is_placed, pattern: marked } = self.claimed;
        let one = self.wanted.map_or("a pattern".to_owned(), |it| it.with_article());
        let mut blame = |cells: CellSet| _ = why.draw([Shape::cells(cells, Role::Clash)]);
        match *fault {
            PatternFault::WrongTarget(technique, ref miss) => say!(
                "*The pattern is right, and the target wrong.* These cells make {name}, but {miss}.",
                name = technique.with_article(),
                miss = of_miss(miss, candidate)
            ),
            PatternFault::Incomplete(more) => {
                say!(
                    "*You have part of {one}.* It has {more} more.",
                    one,
                    more = some(more, "cell")
                )
            }
            PatternFault::Strays(strays) => {
                blame(strays);
                say!(
                    "*You are close to {one}*, but it does not use {strays}.",
                    one,
                    strays = or(strays)
                )
            }
            PatternFault::Spoilt(technique, spoiler) => {
                why.draw([Shape::marks(spoiler, Role::Clash)]);
                let (name, spoiler) = (technique.with_article(), the(spoiler));
                let verb = if is_placed { "place" } else { "remove" };
                match marked.is_empty() {
                    true => {
                        say!("{name} would {verb} it, *but for {spoiler}*.", name, verb, spoiler)
                    }
                    false => {
                        say!("These cells would make {name}, *but for {spoiler}*.", name, spoiler)
                    }
                }
            }
            PatternFault::Filled(cells) => {
                blame(cells);
                let are = plural(cells.len(), "is", "are");
                say!("The pattern is made of candidates, and *{cells} {are} filled*.", cells, are)
            }
            PatternFault::LackDigit(cells) => {
                blame(cells);
                let (has, digit) = (plural(cells.len(), "has", "have"), candidate.digit);
                say!(
                    "This pattern is all in one digit, and *{cells} {has} no {digit}*.",
                    cells,
                    has,
                    digit
                )
            }
            PatternFault::Isolated(cells) => {
                blame(cells);
                say!(
                    "Nothing ties the pattern together: *{see} no other marked cell*.",
                    see = see(cells)
                )
            }
            PatternFault::NoCommonHouse => {
                say!("*These cells do not share a house*, as those of {one} do.", one)
            }
            PatternFault::TooManyDigits(digits) => say!(
                "These {cells} hold {digits}: *more digits than cells*.",
                cells = some(marked.len(), "cell"),
                digits
            ),
            PatternFault::NotConfined(house, digits) => say!(
                "*{digits} can also go elsewhere* in {house}. That leaves fewer digits than cells.",
                house,
                digits
            ),
            PatternFault::NotFound => {
                say!("*These cells do not make {one}* that Ninefold can use.", one)
            }
        }
    }
}

fn of_miss(miss: &Miss, Candidate { cell, digit }: Candidate) -> Words {
    match *miss {
        Miss::OnlyRemoves => say!("that removes candidates, and does not settle {cell}", cell),
        Miss::OtherDigits(digits) => say!(
            "that changes only {digits}",
            digits = and(digits.iter().map(|it| say!("{it}s", it)))
        ),
        Miss::InsidePattern => say!("that does not touch its own {digit} in {cell}", digit, cell),
        Miss::DoesNotSee(cells) => say!("{cell} does not see {cells}", cell, cells = or(cells)),
        Miss::OutOfReach => say!("that does not reach {cell}", cell),
    }
}
