//! A locked set that spans several houses. Its candidates lie in as many covers, each a digit in a
//! house, as it has cells. So every cover has its true candidate inside the set.

use crate::techniques::prelude::*;

pub(super) struct LockedSet {
    /// Filled cells are ignored.
    pub cells: CellSet,
    /// Between them, these hold every candidate of the cells.
    pub covers: Vec<(Digit, House)>,
    /// Cells that are drawn in a colour of their own.
    pub core: CellSet,
}

impl LockedSet {
    fn holders(&self, position: &Position, (digit, house): (Digit, House)) -> CellSet {
        self.cells & position.places_in(digit, house)
    }

    pub fn targets(&self, position: &Position) -> CandidateSet {
        let mut targets = CandidateSet::EMPTY;
        let mut covered = CandidateSet::EMPTY;
        for &cover @ (digit, _) in &self.covers {
            let holders = self.holders(position, cover);
            targets[digit] |= holders.common_peers() | (covered[digit] & holders);
            covered[digit] |= holders;
        }
        targets
    }
}

impl Pattern for LockedSet {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let position = prover.position;
        prover.rely_on(CandidateSet::of(self.cells, DigitSet::ALL));
        for target in effects.eliminations.iter() {
            // A cover's candidates may share two houses. The proof needs the one that holds the
            // target.
            let link = |&cover @ (digit, house): &(Digit, House)| {
                let shared = self.holders(position, cover).with(target.cell).common_houses();
                Region::Digit(
                    digit,
                    shared.first().filter(|_| digit == target.digit).unwrap_or(house),
                )
            };
            let truths = (self.cells & position.open()).iter().map(Region::Cell);
            prover.each_by_count(
                &Effects::eliminating(target),
                truths,
                self.covers.iter().map(link),
            );
        }
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let cells = self.cells & position.open();
        let houses: HouseSet = self.covers.iter().map(|&(_, house)| house).collect();
        let digits_in = |house: House| -> DigitSet {
            self.covers.iter().filter(|cover| cover.1 == house).map(|cover| cover.0).collect()
        };
        let links: Vec<String> = houses.iter().map(|h| format!("{}{h}", digits_in(h))).collect();
        let mut why = Explanation::new(format!("{}\\{}", cells.shorthand(), links.join(" ")));
        why.say(say!(
            "These {count} cells each need a digit: {cells}.",
            count = cells.len(),
            cells
        ));
        why.draw([
            Shape::cells(cells - self.core, Role::Primary),
            Shape::cells(self.core, Role::Extra),
        ]);
        for house in houses {
            let digits = digits_in(house);
            let role = Role::of_set(house.kind() as usize + 1);
            let marks = Shape::marks(live(position, cells & house.cells(), digits), role);
            let words = say!(
                "{house} can give them {digits}, once{each}.",
                house,
                digits,
                each = plural(digits.len(), "", " each"),
            );
            let lit = vec![Shape::house(house, role), marks.clone()];
            why.draw([marks]).say(Passage::lighting(words.capitalised(), lit));
        }
        why.say(say!(
            "They have no other candidates. That is {count} digits for {count} cells, so every one is needed there, and none can go elsewhere in the row, column or box that gives it.",
            count = cells.len(),
        ));
        let given: CandidateSet = self
            .covers
            .iter()
            .map(|&(digit, house)| CandidateSet::of(house.cells(), digit))
            .collect();
        for &cover @ (digit, _) in &self.covers {
            let holders = self.holders(position, cover);
            let seers = (effects.eliminations - given)[digit] & holders.common_peers();
            if !seers.is_empty() {
                let one = one_is(holders, digit);
                let see = plural(seers.len(), "sees", "see");
                why.say(say!("Then {one}, and {seers} {see} it.", one, seers, see));
            }
        }
        why.say(say!("So {outcome}.", outcome = outcome(effects)));
        why
    }

    fn size(&self) -> usize {
        self.covers.len()
    }
}
