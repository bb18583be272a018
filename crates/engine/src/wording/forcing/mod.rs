//! Forcing chains and nets: suppositions, followed one consequence at a time.

mod losses;
mod narrator;
mod notation;
mod picture;
mod recap;

use ninefold_proof::Literal;

pub(super) use self::{
    narrator::{Narrator, claim},
    picture::picture,
};
use super::prelude::*;
use crate::{
    propagation::{End, Net},
    techniques::forcing::{
        cases::{Cases, Split},
        contradiction::{Contradiction, Contradictions},
    },
};

impl Explain for Contradictions {
    fn explain(&self, position: &Position, _: &Effects) -> Explanation {
        let nets = || self.0.iter().map(|case| &case.net);
        let mut why = Explanation::new(nets().map(notation::net).collect::<Vec<_>>().join("; "));
        why.say(idea(&nets().collect::<Vec<_>>()));
        let mut told = Vec::new();
        let mut refuted = CandidateSet::EMPTY;
        let mut known_core = None;
        for Contradiction { net, tridagon } in &self.0 {
            if let Some(tridagon) = tridagon
                && known_core.replace(tridagon.core) != Some(tridagon.core)
            {
                let words = say!(
                    "It uses a tridagon, twelve cells that {digits} cannot fill alone. So one of their other candidates, the guardians, is true: {guardians}.",
                    digits = tridagon.core.digits(),
                    guardians = or(tridagon.guardians.iter().map(the)),
                );
                let reasons = tridagon.danger(position).split_off(1);
                why.say(Passage::from(words).lighting(tridagon.shapes(position)).folding(reasons));
            }
            let guardians = tridagon.as_ref().map(|tridagon| tridagon.guardians);
            let narrator = Narrator::new(position)
                .with_guardians(guardians.unwrap_or_default())
                .without(refuted);
            let mut lines = recap::tell(narrator, net, &mut told);
            let target = net.assume.candidate();
            let mut ending = Passage::from(say!(
                "That is impossible, so {outcome}.",
                outcome = cannot_be(target.into())
            ));
            if refuted.is_empty() {
                why.draw(picture(net, &lines));
            } else {
                lines[0].words = say!("Start again, and suppose {claim}.", claim = is(target));
                ending.lit = picture(net, &lines);
            }
            why.passages.extend(lines.into_iter().chain([ending]));
            refuted.insert(target);
        }
        why
    }
}

fn idea(nets: &[&Net]) -> Words {
    let tried = |net: &&Net| {
        let Candidate { cell, digit } = net.assume.candidate();
        say!("{a_digit} in {cell}", a_digit = a(digit), cell)
    };
    let forces_nothing = |net: &&Net| net.all_placements().len() == 1;
    let idea = say!(
        "{tried} would {fail}{alike}.",
        tried = or(nets.iter().map(tried)),
        fail = match nets.iter().all(forces_nothing) {
            true => "break a rule at once",
            false => "force one digit after another until a rule breaks",
        },
        alike = plural(nets.len(), "", ", in much the same way"),
    );
    match nets.iter().any(|net| net.depth() > 1) {
        true => idea
            .then(say!("Along the way, a choice may be settled by a try inside the supposition.")),
        false => idea,
    }
}

/// Of each case in turn, where the board shows them all.
const CASE_COLOURS: [Role; 4] = [Role::Primary, Role::Third, Role::Extra, Role::Secondary];

impl Explain for Cases {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let branches: Vec<String> =
            self.branches.iter().map(|net| notation::branch(net, position)).collect();
        let mut why = Explanation::new(branches.join(" || "));
        let starts: CandidateSet = self.branches.iter().map(|net| net.assume.candidate()).collect();
        let coloured = || self.branches.iter().zip(CASE_COLOURS.into_iter().cycle());
        let start = |(net, role): (&Net, Role)| Shape::marks(net.assume.candidate(), role);
        let mut lit = vec![Shape::cells(starts.cells(), Role::Primary)];
        lit.extend(coloured().filter(|(net, _)| matches!(net.assume, Literal::Is(_))).map(start));
        if let Split::Region(Region::Digit(_, house)) = self.split {
            lit.push(Shape::house(house, Role::Primary));
        }
        let (choice, cases) = choice(position, self.split);
        why.say(say!(
            "{choice}, forced moves rule out {targets}.",
            choice,
            targets = each_the(effects.eliminations)
        ));
        why.show(cases, lit);
        for (index, (branch, role)) in coloured().enumerate() {
            let to_every_target =
                Net { end: End::RulesOut(effects.eliminations.into()), ..branch.clone() };
            let mut lines = Narrator::new(position).tell(&to_every_target);
            lines[0].words = say!(
                "*Case {number}.* Suppose {claim}.",
                number = index + 1,
                claim = claim(branch.assume)
            );
            why.passages.extend(lines);
            why.draw([Shape::Marks(branch.placements().collect(), role)]);
        }
        let key = coloured().zip(1_usize..).map(|((_, role), number)| {
            say!("case {number} is {colour}", number, colour = role.colour())
        });
        why.say(say!("Drawn together, {key}.", key = and(key)));
        why.say(say!("One of those cases is true, so {outcome}.", outcome = effects.outcome()));
        why
    }
}

/// How a sentence about every case opens, and a sentence that says what the cases are.
pub(super) fn choice(position: &Position, split: Split) -> (Words, Words) {
    match split {
        Split::Candidate(candidate) => (
            say!("Whether or not {claim}", claim = is(candidate)),
            say!("There are two cases to follow."),
        ),
        Split::Region(Region::Cell(cell)) => (
            say!("Whichever digit {cell} takes", cell),
            say!("{cell} is {digits}.", cell, digits = or(position.candidates(cell))),
        ),
        Split::Region(Region::Digit(digit, house)) => (
            say!("Wherever {house} has its {digit}", house, digit),
            say!("{only_places}.", only_places = only_places(position, digit, house)),
        ),
    }
}
