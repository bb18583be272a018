//! The first half of every deduction from a deadly pattern: why one of its guardians is true.

use ninefold_proof::Core;

use crate::{
    structures::deadly_pattern::{DeadlyPattern, Kind},
    techniques::prelude::*,
};

impl DeadlyPattern {
    pub fn truth(&self, prover: &mut Prover) -> Truth {
        let cells = self.core.cells().iter();
        let clash = if self.kind == Kind::Tridagon {
            Clash::Exhaust(by_box(self.core.cells()).map(Region::Cell).collect())
        } else {
            let core = |cell| Core { cell, digits: self.core.digits_in(cell) };
            Clash::Deadly(cells.map(core).collect())
        };
        if self.kind == Kind::Bug {
            prover.rely_on(CandidateSet::ALL);
        }
        prover.one_of(self.guardians, clash)
    }

    pub fn notation(&self) -> String {
        let guardian =
            |(cells, digits): (CellSet, DigitSet)| format!("({digits}){}", cells.shorthand());
        let guardians: Vec<String> = self.guardians.blocks().map(guardian).collect();
        let pattern = match self.kind {
            Kind::Bug => String::new(),
            _ => format!("({}){}, ", self.core.digits(), self.core.cells().shorthand()),
        };
        format!("{pattern}guarded by {}", guardians.join(" "))
    }

    pub fn shapes(&self, position: &Position) -> Vec<Shape> {
        let guardians = Shape::marks(self.guardians, Role::Extra);
        if self.kind == Kind::Bug {
            return vec![Shape::cells(self.guardians.cells(), Role::Primary), guardians];
        }
        let core = Shape::marks(self.core & *position.all_candidates(), Role::Primary);
        vec![Shape::cells(self.core.cells(), Role::Primary), core, guardians]
    }

    /// Two sentences: why the pattern cannot be in the solution, and which guardians that leaves.
    pub fn reasons(&self, position: &Position) -> [Words; 2] {
        let cells = self.core.cells();
        let digits = self.core.digits();
        let setting = match self.kind {
            Kind::Rectangle => say!(
                "{cells} form a rectangle in two boxes. If they held only {digits}, the two could be swapped,",
                cells,
                digits,
            ),
            Kind::Avoidable => say!(
                "{cells} form a rectangle in two boxes, and none is a starting clue. If all four ended up as {digits}, as {filled} already {have}, the two digits could be swapped,",
                cells,
                digits = or(digits),
                filled = cells - position.open(),
                have = plural((cells - position.open()).len(), "has", "have"),
            ),
            Kind::Extended => say!(
                "If {cells} held only {digits}, their two lines could swap those digits,",
                cells,
                digits,
            ),
            Kind::Loop => say!(
                "{cells} form a loop, with two cells in each house that it meets. If they held only {digits}, the two could be swapped all the way round,",
                cells,
                digits,
            ),
            Kind::Bug => say!(
                "Without {guardians}, every empty cell would have two digits, and every digit two places in each house. Every cell could then take its other digit instead,",
                guardians = and(self.guardians.iter().map(the)),
            ),
            Kind::Tridagon => {
                let claims = say!("So {claims}.", claims = self.guardian_claims());
                return [tridagon_reason(cells, digits), claims];
            }
        };
        [
            setting.then(say!("and the puzzle would have two solutions.")),
            say!("It has only one, so {claims}.", claims = self.guardian_claims()),
        ]
    }

    /// "r1c1 is 5 or 6, or r1c2 is 5".
    fn guardian_claims(&self) -> Words {
        let mut words = Words::default();
        for (cells, digits) in self.guardians.blocks() {
            if !words.0.is_empty() {
                words.push(", or ");
            }
            words.push(say!("{cells} is {digits}", cells = or(cells), digits = or(digits)));
        }
        words
    }
}

/// Box by box, which lets the checker meet conflicts early.
fn by_box(cells: CellSet) -> impl Iterator<Item = Cell> {
    HouseSet::BOXES.iter().flat_map(move |block| cells & block.cells())
}

fn tridagon_reason(cells: CellSet, digits: DigitSet) -> Words {
    say!(
        "In each of {boxes}, three cells lie on a diagonal: {cells}. They cannot all be {digits}. Neighbouring boxes would need those digits in the same cyclic order, but one diagonal runs against the other three, so the order would come back reversed.",
        boxes = cells.houses() & HouseSet::BOXES,
        cells = and(by_box(cells)),
        digits = or(digits),
    )
}
