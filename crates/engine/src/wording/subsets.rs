//! Naked and hidden pairs, triples and quads.

use super::prelude::*;
use crate::techniques::subsets::{Hidden, Naked};

impl Explain for Naked {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { houses, cells, digits } = *self;
        let size = cells.len();
        let mut why = diagram(position, houses, cells, digits);
        why.say(say!(
            "{size} cells of {houses} need {digits} for themselves.",
            size,
            houses,
            digits
        ));
        why.say(say!(
            "{cells} have no candidates but {digits}. They see each other, so they take {size} different digits: {all} of those.",
            cells,
            digits,
            size,
            all = all(size),
        ));
        why.say(say!(
            "No other cell of {houses} can then have {any} of them. So {outcome}.",
            houses = or(houses),
            any = if size == 2 { "either" } else { "any" },
            outcome = effects.outcome(),
        ));
        why
    }
}

impl Explain for Hidden {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { house, cells, digits } = *self;
        let size = cells.len();
        let mut why = diagram(position, house.into(), cells, digits);
        why.say(say!("{size} digits need {size} cells of {house} for themselves.", size, house));
        why.say(say!(
            "{house} must have {digits}, and they can go nowhere in it but {cells}.",
            house,
            digits,
            cells,
        ));
        why.say(say!(
            "{size} digits fill {size} cells, with no room left for any other. So {outcome}.",
            size,
            outcome = effects.outcome(),
        ));
        why
    }
}

fn diagram(position: &Position, houses: HouseSet, cells: CellSet, digits: DigitSet) -> Explanation {
    let mut why = Explanation::new(format!("({digits}){}", cells.shorthand()));
    why.draw([Shape::Houses(houses, Role::Primary)]);
    why.draw(tinted(position, cells, digits, Role::Primary));
    why
}
