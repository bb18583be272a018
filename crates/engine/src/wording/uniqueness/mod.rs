//! Deadly patterns: why the pattern cannot be in the solution, and then what its guardians rule out.

mod danger;
mod grave;
mod tridagon;

use super::prelude::*;
use crate::techniques::deadly_patterns::deduction::{Deduction, Rule};

impl Explain for Deduction {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { ref deadly, rule } = *self;
        let guarded = deadly.guardians.cells();
        let mut why = Explanation::new(deadly.notation());
        why.passages.extend(deadly.danger(position));
        // A confined digit makes its case with no word of guardians.
        match rule {
            Rule::Confined { .. } => why.draw(deadly.core_shapes(position)),
            _ => why.draw(deadly.shapes(position)).say(deadly.way_out()),
        };
        let outcome = effects.outcome();
        match rule {
            Rule::OneCell => _ = why.say(say!("That means {outcome}.", outcome)),
            Rule::OneDigit => {
                let seen = those_cells(guarded.len());
                let words =
                    sees_so_cannot(effects.eliminations.cells(), seen, deadly.guardians.digits());
                let lit = sightlines(deadly.guardians, effects.eliminations);
                why.say(
                    Passage::from(words)
                        .lighting([Shape::marks(deadly.guardians, Role::Extra)])
                        .lighting(lit),
                );
            }
            Rule::Subset { house, cells } => {
                self.tell_subset(position, house, cells, effects, &mut why);
            }
            Rule::Locked { house, digit } => {
                let words = say!(
                    "{only_places}, so one of those two is {digit}.",
                    only_places = only_places(position, digit, house),
                    digit,
                );
                why.show(
                    words,
                    [
                        Shape::house(house, Role::Secondary),
                        Shape::marks(position.live(guarded, digit), Role::Secondary),
                    ],
                );
                why.say(say!(
                    "One takes the {digit} and the other takes a guardian, which leaves no room for anything else. So {outcome}.",
                    digit,
                    outcome,
                ));
            }
            Rule::Confined { houses, digit } => {
                let words = say!(
                    "{places}.",
                    places =
                        clauses(houses.iter().map(|house| only_places(position, digit, house)))
                );
                let places = Shape::marks(position.live(houses.cells(), digit), Role::Secondary);
                why.show(words, [Shape::Houses(houses, Role::Secondary), places]);
                why.passages.extend(
                    effects
                        .eliminations
                        .iter()
                        .flat_map(|target| self.completion(target, houses, digit)),
                );
                why.say(say!("That must not happen, so {outcome}.", outcome));
            }
        }
        why
    }
}

impl Deduction {
    /// A case for each digit of the guardians, in which the other cells take the rest.
    fn tell_subset(
        &self,
        position: &Position,
        house: House,
        cells: CellSet,
        effects: &Effects,
        why: &mut Explanation,
    ) {
        let guardians = self.deadly.guardians;
        let own = position.candidates_in(cells);
        let digits = own | guardians.digits();
        let words =
            say!("Also in {house}, {cells} can only be {own}.", house, cells, own = or(own));
        why.show(
            words,
            [Shape::house(house, Role::Secondary)].into_iter().chain(tinted(
                position,
                cells,
                own,
                Role::Secondary,
            )),
        );
        for digit in guardians.digits() {
            let left = digits.without(digit);
            let result = match cells.single().zip(left.single()) {
                Some((cell, last)) => say!("{cell} is {last}", cell, last),
                None => say!("{cells} need {all} of {left}", cells, all = all(cells.len()), left),
            };
            let words =
                say!("If {case}, then {result}.", case = one_is(guardians[digit], digit), result);
            let case = CandidateSet::of(guardians[digit], digit);
            let lit = [
                Shape::marks(case, Role::Extra),
                Shape::marks(position.live(cells, digit), Role::Off),
            ];
            why.say(
                Passage::from(words)
                    .lighting(tinted(position, cells, left, Role::Secondary))
                    .lighting(lit),
            );
        }
        let holders = cells | guardians.cells();
        why.say(say!(
            "In every case, {all} of {digits} are among {holders}. {targets_see} {those_cells}, so {outcome}.",
 all = all(digits.len()),
            digits,
            holders,
            targets_see = see(effects.eliminations.cells()),
            those_cells = those_cells(holders.len()),
            outcome = effects.outcome(),
        ));
    }

    /// How a true target would fill the rectangle, where a digit is confined to it in `houses`.
    fn completion(&self, target: Candidate, houses: HouseSet, confined: Digit) -> Vec<Passage> {
        let Candidate { cell, digit } = target;
        let core = self.deadly.core.digits();
        let corners = self.deadly.core.cells().without(cell);
        let beside = CandidateSet::of(corners & cell.peers(), core.without(digit));
        let opposite = CandidateSet::of(corners - cell.peers(), digit);
        let line =
            |words: Words, forced: Candidate| Passage::from(words).adding([Claim::Forced(forced)]);
        let force = |forced: Candidate| match houses
            .iter()
            .find(|house| house.cells().contains(forced.cell))
        {
            Some(house) if forced.digit == confined => {
                let words = say!(
                    "{house} now has only one place left for {confined}, so {forced}.",
                    house,
                    confined,
                    forced = is(forced)
                );
                line(words, forced).lighting([Shape::house(house, Role::Primary)])
            }
            _ => line(
                say!(
                    "{cell} can only be {core}, and now sees {a_confined}, so {forced}.",
                    cell = forced.cell,
                    core = or(core),
                    a_confined = a(confined),
                    forced = is(forced)
                ),
                forced,
            ),
        };
        let opening = Passage::from(say!("Suppose {target}.", target = is(target)))
            .supposing([Claim::Assumed(target)]);
        let ending = Passage::from(say!("Now the rectangle holds only {core}.", core)).adding([]);
        [opening]
            .into_iter()
            .chain(beside.iter().chain(opposite.iter()).map(force))
            .chain([ending])
            .collect()
    }
}
