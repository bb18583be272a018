//! A region with one candidate left must take it.

use super::prelude::*;

enum Single {
    FullHouse(House, Candidate),
    Hidden(House, Candidate),
    Naked(Candidate),
}

/// Boxes come first: that is where people see singles soonest.
fn houses() -> impl Iterator<Item = House> {
    HouseSet::BOXES.iter().chain(HouseSet::LINES)
}

pub(crate) fn full_house(cache: &PositionCache, sink: &mut Sink) -> Flow {
    for house in houses() {
        if let Some(cell) = (cache.open() & house.cells()).single()
            && let Some(digit) = cache.candidates(cell).single()
        {
            let last = Candidate::new(cell, digit);
            sink.report(Effects::placing(last), Single::FullHouse(house, last))?;
        }
    }
    DONE
}

pub(crate) fn hidden(cache: &PositionCache, sink: &mut Sink) -> Flow {
    for house in houses() {
        for digit in Digit::all() {
            if let Some(cell) = cache.places_in(digit, house).single() {
                let only = Candidate::new(cell, digit);
                sink.report(Effects::placing(only), Single::Hidden(house, only))?;
            }
        }
    }
    DONE
}

pub(crate) fn naked(cache: &PositionCache, sink: &mut Sink) -> Flow {
    for cell in cache.open() {
        if let Some(digit) = cache.candidates(cell).single() {
            let only = Candidate::new(cell, digit);
            sink.report(Effects::placing(only), Single::Naked(only))?;
        }
    }
    DONE
}

impl Pattern for Single {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let region = match *self {
            Self::FullHouse(_, last) | Self::Naked(last) => Region::Cell(last.cell),
            Self::Hidden(house, only) => Region::Digit(only.digit, house),
        };
        if let Self::FullHouse(house, _) = *self {
            prover.rely_on(CandidateSet::of(house.cells(), DigitSet::ALL));
        }
        prover.each_by(effects, &Clash::Empty(region));
    }

    fn explain(&self, position: &Position, _: &Effects) -> Explanation {
        match *self {
            Self::FullHouse(house, last) => explain_full_house(house, last),
            Self::Hidden(house, only) => explain_hidden(position, house, only),
            Self::Naked(only) => explain_naked(position, only),
        }
    }
}

fn explain_full_house(house: House, Candidate { cell, digit }: Candidate) -> Explanation {
    let mut why = Explanation::new(house.to_string());
    why.say(say!("{cell} is the last empty cell in {house}.", cell, house));
    why.say(say!("The only digit missing there is {digit}, so it *must be {digit}*.", digit));
    why.draw([Shape::house(house, Role::Primary)]);
    why
}

fn explain_hidden(position: &Position, house: House, only: Candidate) -> Explanation {
    let Candidate { cell, digit } = only;
    let mut why = Explanation::new(format!("{digit} in {house}"));
    why.say(say!("{house} needs {a_digit}.", house, a_digit = a(digit)).capitalised());
    why.draw([Shape::house(house, Role::Primary)]);

    // Cross-hatch with as few placed digits as will do.
    let placed = CellSet::ALL.filter(|other| position.digits()[other] == Some(digit));
    let mut unexplained = (position.open() & house.cells()).without(cell);
    let mut reasons = Words::default();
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

    if !blockers.is_empty() {
        reasons = say!(
            "The {digit}{s} in {blockers} {rule} out {which} other empty cells.",
            digit,
            s = plural(blockers.len(), "", "s"),
            blockers,
            rule = plural(blockers.len(), "rules", "rule"),
            which = if unexplained.is_empty() { "all its" } else { "some of its" },
        );
    }
    if !unexplained.is_empty() {
        let earlier =
            say!("The {digit} was removed from {unexplained} earlier.", digit, unexplained);
        reasons = reasons.then(earlier);
    }
    if !reasons.0.is_empty() {
        why.say(reasons);
    }
    why.say(say!("That leaves {cell}, so it *must be {digit}*.", cell, digit));
    why
}

fn explain_naked(position: &Position, Candidate { cell, digit }: Candidate) -> Explanation {
    let mut why = Explanation::default();
    let mut unexplained = DigitSet::ALL.without(digit);
    let mut sightings = Vec::new();
    for house in cell.houses() {
        let digit_in = |peer| position.digits()[peer].filter(|&seen| unexplained.contains(seen));
        let witnesses = house.cells().filter(|peer| digit_in(peer).is_some());
        let seen: DigitSet = witnesses.iter().filter_map(digit_in).collect();
        if !seen.is_empty() {
            sightings.push(say!("{seen} in {house}", seen, house));
            why.draw([Shape::house(house, Role::Primary), Shape::cells(witnesses, Role::Primary)]);
            unexplained -= seen;
        }
    }
    if !sightings.is_empty() {
        why.say(say!("{cell} already sees {digits}.", cell, digits = clauses(sightings)));
    }
    if !unexplained.is_empty() {
        let were = plural(unexplained.len(), "was", "were");
        why.say(say!("{unexplained} {were} removed from {cell} earlier.", unexplained, were, cell));
    }
    why.say(say!("Only one digit is left, so it *must be {digit}*.", digit));
    why
}
