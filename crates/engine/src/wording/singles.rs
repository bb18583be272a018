//! Singles are told from the digits on the board, as their reader may keep no pencil marks.

use super::prelude::*;
use crate::techniques::singles::Single;

impl Explain for Single {
    fn explain(&self, position: &Position, _: &Effects) -> Explanation {
        match *self {
            Self::FullHouse(house, last) => full_house(house, last),
            Self::Hidden(house, only) => hidden(position, house, only),
            Self::Naked(only) => naked(position, only),
        }
    }
}

fn full_house(house: House, Candidate { cell, digit }: Candidate) -> Explanation {
    let mut why = Explanation::new(house.to_string());
    why.say(say!("{house} has only one empty cell left.", house));
    why.say(say!(
        "The one digit that it lacks is {digit}, so {cell} *must be {digit}*.",
        digit,
        cell
    ));
    why.draw([Shape::house(house, Role::Primary)]);
    why
}

fn hidden(position: &Position, house: House, Candidate { cell, digit }: Candidate) -> Explanation {
    let mut why = Explanation::new(format!("{digit} in {house}"));
    why.say(say!(
        "{house} needs {a_digit}, and has only one place for it.",
        house,
        a_digit = a(digit)
    ));
    why.draw([Shape::house(house, Role::Primary)]);

    // Cross-hatch with as few placed digits as will do.
    let placed = position.digits().entry_set()[digit];
    let others = (position.open() & house.cells()).without(cell);
    let mut unexplained = others;
    let mut blockers = CellSet::EMPTY;
    while let Some(blocker) = placed.iter().max_by_key(|other| (other.peers() & unexplained).len())
        && blocker.peers().intersects(unexplained)
    {
        for line in HouseSet::from(blocker.houses()) {
            if line.cells().intersects(unexplained) {
                why.draw([Shape::house(line, Role::Extra)]);
                unexplained -= line.cells();
            }
        }
        blockers.insert(blocker);
    }
    why.draw([Shape::cells(blockers, Role::Extra)]);

    let seen = say!("the {digit} in {blockers}", digit, blockers = or(blockers));
    let earlier =
        || say!("An earlier step ruled out {digit} in {unexplained}.", digit, unexplained);
    match (blockers.is_empty(), unexplained.is_empty()) {
        (true, true) => {}
        (true, false) => _ = why.say(earlier()),
        (false, true) => {
            let cells =
                plural(others.len(), "Its other empty cell", "Each of its other empty cells");
            why.say(say!("{cells} already sees {seen}.", cells, seen));
        }
        (false, false) => {
            let blocked = see(others - unexplained);
            why.say(say!("{blocked} {seen}.", blocked, seen).then(earlier()));
        }
    }
    why.say(say!("That leaves {cell}, so it *must be {digit}*.", cell, digit));
    why
}

fn naked(position: &Position, Candidate { cell, digit }: Candidate) -> Explanation {
    let mut why = Explanation::default();
    why.say(say!("Only one digit fits in {cell}.", cell));
    let mut unexplained = DigitSet::ALL.without(digit);
    let mut sightings = Vec::new();
    for house in cell.houses() {
        let digit_in = |peer| position.digits()[peer].filter(|&seen| unexplained.contains(seen));
        let witnesses = house.cells().filter(|peer| digit_in(peer).is_some());
        let seen: DigitSet = witnesses.iter().filter_map(digit_in).collect();
        if !seen.is_empty() {
            sightings.push(say!("{house} already has {seen}", seen, house));
            why.draw([Shape::house(house, Role::Primary), Shape::cells(witnesses, Role::Primary)]);
            unexplained -= seen;
        }
    }
    if !unexplained.is_empty() {
        let steps = plural(unexplained.len(), "an earlier step", "earlier steps");
        sightings.push(say!("{steps} ruled out {unexplained}", steps, unexplained));
    }
    why.say(say!("{sightings}.", sightings = clauses(sightings)));
    why.say(say!("That leaves {digit}, so {cell} *must be {digit}*.", cell, digit));
    why
}
