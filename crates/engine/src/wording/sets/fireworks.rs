//! Fireworks, with the reason shown for one digit of each.

use crate::{
    techniques::sets::fireworks::{Firework, Fireworks},
    wording::prelude::*,
};

impl Explain for Fireworks {
    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let notation = |one: &Firework| format!("({}){}", one.digits, one.cells().shorthand());
        let mut why = Explanation::new(self.0.iter().map(notation).collect::<Vec<_>>().join(", "));
        let cells: CellSet = self.0.iter().map(Firework::cells).collect();
        let count = cells.len();
        why.say(say!("{count} digits are squeezed into {count} cells, and so fill them.", count));
        for (index, firework) in self.0.iter().enumerate() {
            firework.tell(position, Role::of_set(index), &mut why);
        }
        let mut words =
            say!("Those {count} digits need all {count} of {cells}, one cell each.", count, cells);
        if let [one, other] = self.0[..] {
            words = words.then(say!(
                "Only {first} are counting on {one}, and only {second} on {other}.",
                first = one.digits,
                one = one.centre,
                second = other.digits,
                other = other.centre,
            ));
        }
        why.say(words.then(say!("So {outcome}.", outcome = effects.outcome())));
        why
    }
}

impl Firework {
    fn cells(&self) -> CellSet {
        self.wings.with(self.centre)
    }

    fn tell(&self, position: &Position, role: Role, why: &mut Explanation) {
        let Self { centre, wings, digits } = *self;
        let Some(digit) = digits.first() else { return };
        let [row, column, block] = centre.houses();
        let lines = Shape::Houses([row, column].into(), role);
        let words = say!(
            "Outside {block}, the only place for {digits} in {row} is {across}, and in {column} it is {down}.",
            block,
            digits = or(digits),
            row,
            across = wings & row.cells(),
            column,
            down = wings & column.cells(),
        );
        why.show(words, tinted(position, wings, digits, role).into_iter().chain([lines.clone()]));

        let words = say!(
            "Suppose neither of those two is {digit}. Then {row} and {column} both need their {digit} inside {block}. The box holds only one, so it is in the cell that they share, {centre}.",
            digit,
            row,
            column,
            block,
            centre,
        );
        let lost = CandidateSet::of(wings, digit);
        let claims = Claim::ruled_out(lost).chain([Claim::Forced(Candidate::new(centre, digit))]);
        let lit = [lines, Shape::house(block, role), Shape::marks(lost, Role::Off)];
        why.say(Passage::from(words).supposing(claims).lighting(lit));

        let words = say!(
            "So {held}. The same reasoning holds for {others}.",
            held = one_is(self.cells(), digit),
            others = digits.without(digit),
        );
        why.show(words, tinted(position, self.cells(), digits, role));
    }
}
