use ninefold_grid::{Candidate, Cell, Digit, Grid, Setup};

use super::Random;

/// A permutation of digits, rows and columns that leaves a puzzle's logic unchanged.
#[derive(Clone, Debug)]
pub struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [Digit; 9],
    transposed: bool,
}

impl Shuffle {
    pub fn random(random: &mut Random) -> Self {
        Self::with_lines(any_lines, random)
    }

    /// One that leaves opposite cells opposite, so that a symmetric puzzle stays so.
    pub fn symmetric(random: &mut Random) -> Self {
        Self::with_lines(mirrored_lines, random)
    }

    fn with_lines(lines: fn(&mut Random) -> [usize; 9], random: &mut Random) -> Self {
        let mut digits = std::array::from_fn(Digit::from_index);
        random.shuffle(&mut digits);
        Self {
            rows: lines(random),
            columns: lines(random),
            digits,
            transposed: random.below(2) == 1,
        }
    }

    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let row = self.rows[cell.row().offset()];
        let column = self.columns[cell.column().offset()];
        let cell = if self.transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate::new(cell, self.digits[digit.index()])
    }

    pub fn grid(&self, grid: &Grid) -> Grid {
        *self.setup(&Setup::from(*grid)).digits()
    }

    pub fn setup(&self, setup: &Setup) -> Setup {
        let placed = setup.placed();
        let mut shuffled = Setup::default();
        for entry in setup.digits().entries() {
            let Candidate { cell, digit } = self.candidate(entry);
            if placed.contains(entry.cell) {
                shuffled.place(cell, digit);
            } else {
                shuffled.set_given(cell, Some(digit));
            }
        }
        shuffled.remove(setup.removed().iter().map(|removed| self.candidate(removed)).collect());
        shuffled
    }
}

fn three(random: &mut Random) -> [usize; 3] {
    let mut order = [0, 1, 2];
    random.shuffle(&mut order);
    order
}

fn any_lines(random: &mut Random) -> [usize; 9] {
    let bands = three(random).map(|band| three(random).map(|line| band * 3 + line));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}

fn mirrored_lines(random: &mut Random) -> [usize; 9] {
    let outer_band = random.below(2) * 6;
    let [a, b, c] = three(random).map(|line| outer_band + line);
    let d = 3 + random.below(2) * 2;
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}
