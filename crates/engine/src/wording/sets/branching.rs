//! Death Blossom and Aligned Pair Exclusion: a case for each digit of a cell, and a set for each.

use super::{SetView, count_of_set};
use crate::{
    structures::link::{Link, LinkKind},
    techniques::sets::{blossom::Blossom, exclusion::Exclusion},
    wording::{
        chains::{
            eureka,
            links::{self, Walk},
        },
        prelude::*,
    },
};

impl Explain for Blossom {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { stem, ref petals, z } = *self;
        let digits = position.candidates(stem);
        let mut why = Explanation::default();
        why.say(say!("Whichever digit {stem} takes, the cells that it sees lose that digit, and that forces {a_z} into one of a few cells.", stem, a_z = a(z)));
        why.show(
            say!("{stem} is {digits}.", stem, digits = or(digits)),
            tinted(position, stem, digits, Role::Extra),
        );
        let mut branches = Vec::new();
        let mut holders = CellSet::EMPTY;
        for (index, &(digit, cells)) in petals.iter().enumerate() {
            let [lost, kept] =
                [digit, z].map(|digit| Node { cells: cells & position.places(digit), digit });
            let link = Link::new(lost, kept, LinkKind::Cells(cells));
            let smallest = SetView::smallest(position, cells, [digit, z], index);
            let is_circular = smallest.rest().intersects(effects.eliminations.cells());
            let view = if is_circular { SetView::whole(cells, index) } else { smallest };
            let set = link.set().map(|_| view);
            let from = Candidate::new(stem, digit);
            branches.push(eureka::write(Some(from.into()), &[link], position));
            why.draw(links::picture(&[(link, set)], Some(from.into()), Role::Off));

            let Walk { mut lines, reached, .. } =
                Walk::along(position, Some(from.into()), [(link, set)]);
            holders |= reached.unwrap_or(kept).cells;
            let Passage { words, lit, claims, .. } = lines.remove(0);
            let words =
                say!("*Case {number}.* Suppose {from}.", number = index + 1, from = is(from))
                    .then(words);
            why.say(
                Passage::from(words)
                    .supposing([Claim::Assumed(from)])
                    .supposing(claims)
                    .lighting(lit),
            );
            why.passages.extend(lines);
        }
        why.notation = branches.join(" || ");
        why.say(one_of_them(holders, z, effects));
        why
    }
}

impl Explain for Exclusion {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { target: target @ Candidate { cell, digit }, partner, ref conflicts } = *self;
        let sets: CellSet = conflicts.iter().map(|&(_, cells)| cells).collect();
        let mut why = Explanation::new(format!("{cell}, {partner} against {}", sets.shorthand()));
        why.say(say!(
            "{a_digit} in {cell} goes with none of the digits that {partner} could take.",
            a_digit = a(digit),
            cell,
            partner,
        ));
        why.draw([
            Shape::cells([cell, partner], Role::Primary),
            Shape::cells(sets, Role::Secondary),
        ]);
        let options: DigitSet = conflicts.iter().map(|&(other, _)| other).collect();
        let words = say!(
            "Suppose {target}. {partner} can {only} be {options}.",
            target = is(target),
            partner,
            only = if options == position.candidates(partner) { "only" } else { "then only" },
            options = or(options),
        );
        why.say(Passage::from(words).supposing([Claim::Assumed(target)]).lighting(tinted(
            position,
            partner,
            options,
            Role::Primary,
        )));
        for (index, &(other, cells)) in conflicts.iter().enumerate() {
            let both = DigitSet::from([digit, other]);
            let pair = [target, Candidate::new(partner, other)];
            let seen = and(pair.map(the));
            let frame = |words: Words| Passage::from(words).supposing(pair.map(Claim::Assumed));
            let mut opening = say!(
                "Try {a_other} in {partner} {too}.",
                a_other = a(other),
                partner,
                too = if index == 0 { "as well" } else { "instead" }
            );
            let failure = match cells.len() {
                1 => say!(
                    "Then {cells}, which can only be {both}, sees {seen}, and has no digit.",
                    cells,
                    both = or(both),
                    seen
                ),
                size => {
                    let words = opening
                        .then(say!("The cells {count}.", count = count_of_set(position, cells)));
                    why.say(frame(words).lighting([Shape::cells(cells, Role::Secondary)]));
                    opening = Words::default();
                    say!(
                        "They all see {seen}. That leaves only {left} for {size} cells, which is too few.",
                        seen,
                        left = position.candidates_in(cells) - both,
                        size,
                    )
                }
            };
            let lost = position.live(cells, both);
            let words = opening.then(failure).then(say!("So that pair fails."));
            let lit = [Shape::cells(cells, Role::Clash), Shape::marks(lost, Role::Off)];
            why.say(
                frame(words).lighting(lit).lighting(sightlines(pair.into_iter().collect(), lost)),
            );
            why.draw([Shape::marks(pair[1], Role::Primary), Shape::marks(lost, Role::Secondary)]);
        }
        why.say(say!(
            "That leaves {partner} with nothing, so {outcome}.",
            partner,
            outcome = effects.outcome()
        ));
        why
    }
}
