//! The wings, and remote pairs.

use super::{chains::eureka, prelude::*};
use crate::{
    structures::link::{Link, LinkKind},
    techniques::{
        chains::chain::Chain,
        remote_pair::RemotePair,
        w_wing::WWing,
        wings::{BentSet, Wing},
    },
};

/// The strong link between two digits of one cell.
fn in_cell(cell: Cell, from: Digit, to: Digit) -> Link {
    let node = |digit| Candidate::new(cell, digit).into();
    Link::new(node(from), node(to), LinkKind::Cells(cell.into()))
}

impl Explain for Wing {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { pivot, pincers, z } = *self;
        let digits = position.candidates(pivot);
        let holders = CellSet::from(pincers).with(pivot) & position.places(z);
        // What each pincer shares with the pivot.
        let [x, y] =
            pincers.map(|pincer| position.candidates(pincer).without(z).first().unwrap_or(z));
        let mut why = Explanation::new(match digits.contains(z) {
            true => format!("({digits}){pivot}, ({x}{z}){}, ({y}{z}){}", pincers[0], pincers[1]),
            false => eureka::chain(
                &Chain::open(vec![
                    in_cell(pincers[0], z, x),
                    in_cell(pivot, x, y),
                    in_cell(pincers[1], y, z),
                ]),
                position,
            ),
        });
        why.say(say!(
            "Whichever digit {pivot} takes, one of {count} cells has to be {z}.",
            pivot,
            count = holders.len(),
            z,
        ));
        let either = plural(digits.len() - 1, "either ", "");
        why.show(
            say!("{pivot} is {either}{digits}.", pivot, either, digits = or(digits)),
            tinted(position, pivot, digits, Role::Primary),
        );
        why.draw([Shape::cells(pincers, Role::Secondary)]);
        for (pincer, digit) in pincers.into_iter().zip([x, y]) {
            let [from, lost] = [pivot, pincer].map(|cell| Candidate::new(cell, digit));
            let words = say!(
                "If it is {digit}: {pincer} sees it and can only be {own}, so {pincer} is {z}.",
                digit,
                pincer,
                own = or([digit, z]),
                z,
            );
            let claims = [Claim::Assumed(from), Claim::Forced(Candidate::new(pincer, z))];
            why.say(
                Passage::from(words)
                    .supposing(claims)
                    .lighting([Shape::weak(from, lost), Shape::marks(lost, Role::Off)]),
            );
            why.draw([Shape::marks(lost, Role::Primary), Shape::weak(from, lost)]);
        }
        if digits.contains(z) {
            let words = say!("Otherwise {pivot} is {z} itself.", pivot, z);
            why.say(Passage::from(words).supposing([Claim::Assumed(Candidate::new(pivot, z))]));
        }
        why.draw([Shape::marks(CandidateSet::of(holders, z), Role::Secondary)]);
        why.say(one_of_them(holders, z, effects));
        why
    }
}

impl Explain for BentSet {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { cells, z } = *self;
        let digits = position.candidates_in(cells);
        let holders = cells & position.places(z);
        let mut why = Explanation::new(format!("({digits}){}", cells.shorthand()));
        why.say(say!("These four cells cannot all be filled unless one of them is {z}.", z));
        why.say(say!("{cells} have no candidates but {digits}.", cells, digits));
        why.draw(tinted(position, cells, digits.without(z), Role::Primary));
        why.draw([Shape::marks(CandidateSet::of(holders, z), Role::Secondary)]);
        for digit in digits.without(z) {
            let places = cells & position.places(digit);
            let mut lit = vec![Shape::marks(CandidateSet::of(places, digit), Role::Primary)];
            let words = match places.common_houses().first().filter(|_| places.len() > 1) {
                None => say!("Of the four, only {places} can be {digit}.", places, digit),
                Some(house) => {
                    lit.push(Shape::house(house, Role::Primary));
                    say!(
                        "Of the four, only {places} can be {digit}. They share {house}, so at most one is.",
                        digit,
                        places,
                        house,
                    )
                }
            };
            why.say(Passage::from(words).lighting(lit));
        }
        why.say(say!(
            "The digits {others} therefore fill three of the four cells at most, and the fourth needs {a_z}.",
            others = digits.without(z),
            a_z = a(z),
        ));
        why.say(one_of_them(holders, z, effects));
        why
    }
}

impl Explain for WWing {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { ends: [first, second], linked, other, house } = *self;
        let ends = CellSet::from(self.ends);
        let places = position.places_in(linked, house);
        let [near, far] = [places & first.peers(), places - first.peers()]
            .map(|cells| Node { cells, digit: linked });
        let bridge = Link::new(near, far, LinkKind::House(house));
        let links = vec![in_cell(first, other, linked), bridge, in_cell(second, linked, other)];
        let mut why = Explanation::new(eureka::chain(&Chain::open(links), position));
        why.say(say!(
            "{ends} cannot both be {linked}, as {house} would then have none.",
            ends,
            linked,
            house
        ));
        why.show(
            say!("{ends} are each either {digits}.", ends, digits = or([linked, other])),
            tinted(position, ends, [linked, other], Role::Primary),
        );
        why.show(
            say!("{only_places}.", only_places = only_places(position, linked, house)),
            [
                Shape::house(house, Role::Secondary),
                Shape::marks(CandidateSet::of(places, linked), Role::Secondary),
            ],
        );
        let words = say!(
            "Suppose {first} and {second} were both {linked}. {near_see} {first} and {far_see} {second}, so {house} would have no place left for {linked}.",
            first,
            second,
            linked,
            near_see = see(near.cells),
            far_see = see(far.cells),
            house,
        );
        let arrows = [(first, near), (second, far)]
            .map(|(end, seen)| sightlines(Candidate::new(end, linked).into(), seen.candidates()));
        let emptied = [
            Shape::house(house, Role::Clash),
            Shape::marks(CandidateSet::of(places, linked), Role::Off),
        ];
        let both = Claim::pictured(CandidateSet::of(ends, linked));
        why.say(Passage::from(words).supposing(both).lighting(arrows.concat()).lighting(emptied));
        why.draw(arrows.concat()).say(one_of_them(ends, other, effects));
        why
    }
}

impl Explain for RemotePair {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let path = &self.path;
        let ends = CellSet::from([path[0], path[path.len() - 1]]);
        let digits = position.candidates(path[0]);
        let names: Vec<String> = path.iter().map(Cell::to_string).collect();
        let mut why = Explanation::new(format!("({digits}){}", names.join(" - ")));
        why.say(say!(
            "The digits {digits} alternate along a path of {count} cells, so its ends differ.",
            digits,
            count = path.len()
        ));
        why.say(say!(
            "{cells} are each either {digits}, and each sees the next.",
            cells = and(path.iter().copied()),
            digits = or(digits),
        ));
        for (index, &cell) in path.iter().enumerate() {
            why.draw(tinted(position, cell, digits, Role::of_set(index % 2)));
        }
        for skipped in 0..2 {
            let in_turn = digits.iter().cycle().skip(skipped);
            let way: Vec<Candidate> = path
                .iter()
                .zip(in_turn)
                .map(|(&cell, digit)| Candidate::new(cell, digit))
                .collect();
            let arrows: Vec<Shape> = (way.windows(2))
                .map(|pair| Shape::weak(pair[0], Candidate::new(pair[1].cell, pair[0].digit)))
                .collect();
            if skipped == 0 {
                why.draw(arrows.clone());
            }
            let rest = way[1..].iter().copied();
            let words = say!(
                "If {first}, then {rest}.",
                first = is(way[0]),
                rest = and(rest.clone().map(is))
            );
            let claims = [Claim::Assumed(way[0])].into_iter().chain(rest.map(Claim::Forced));
            why.say(Passage::from(words).supposing(claims).lighting(arrows));
        }
        why.say(say!(
            "Either way, {ends} hold {digits} between them. {targets_see} both, so {outcome}.",
            ends,
            digits,
            targets_see = see(effects.eliminations.cells()),
            outcome = effects.outcome(),
        ));
        why
    }
}
