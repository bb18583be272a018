//! The digits that a search has placed so far, and what they leave for the other cells.

use ninefold_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Position, Region};

#[derive(Clone, Debug)]
pub struct Board {
    grid: Grid,
    open: CellSet,
    /// The digits that each row, column and box holds.
    used: [DigitSet; 27],
    /// Each cell's candidates at the start.
    allowed: [DigitSet; 81],
    /// The heuristics look at many domains for each move, so for them the domains are stored,
    /// and a move updates those of its cell's peers.
    domains: Option<[DigitSet; 81]>,
}

/// A region with one option left, or with none.
pub type Forced = (Region, Option<Candidate>);

impl Board {
    pub fn new(position: &Position, stores_domains: bool) -> Self {
        let allowed = std::array::from_fn(|index| position.candidates(Cell::from_index(index)));
        let mut used = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in position.digits().entries() {
            cell.houses().iter().for_each(|house| used[house.index()].insert(digit));
        }
        let domains = stores_domains.then_some(allowed);
        Self { grid: *position.digits(), open: position.open(), used, allowed, domains }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The digits that an open cell can still take.
    #[inline]
    pub fn domain(&self, cell: Cell) -> DigitSet {
        self.domains.as_ref().map_or_else(|| self.look_up(cell), |domains| domains[cell.index()])
    }

    /// The open peers that would lose an option if the digit went in the cell.
    #[inline]
    pub fn rivals(&self, cell: Cell, digit: Digit) -> CellSet {
        (cell.peers() & self.open).filter(|peer| self.domain(peer).contains(digit))
    }

    /// The first of some cells that is open, and has no digit left.
    pub fn wiped_out(&self, cells: CellSet) -> Option<Cell> {
        (cells & self.open).iter().find(|&cell| self.domain(cell).is_empty())
    }

    /// A cell with no digit left, or else with one; failing that, the like for a digit's places.
    pub fn forced(&self) -> Option<Forced> {
        let tightest = self.tightest()?;
        match self.domain(tightest) {
            digits if digits.len() > 1 => House::all().find_map(|house| self.forced_in(house)),
            digits => {
                let only = digits.first().map(|digit| Candidate::new(tightest, digit));
                Some((Region::Cell(tightest), only))
            }
        }
    }

    /// The open cell with the fewest digits left. Ties go to the first in reading order.
    #[inline]
    pub fn tightest(&self) -> Option<Cell> {
        self.open.iter().min_by_key(|&cell| self.domain(cell).len())
    }

    #[inline]
    pub fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.open.remove(cell);
        cell.houses().iter().for_each(|house| self.used[house.index()].insert(digit));
        self.update_peers(cell);
    }

    /// Cells are cleared last first, since a filled one keeps the domain that it had.
    #[inline]
    pub fn clear(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = None;
        self.open.insert(cell);
        cell.houses().iter().for_each(|house| self.used[house.index()].remove(digit));
        self.update_peers(cell);
    }

    fn forced_in(&self, house: House) -> Option<Forced> {
        let cells = house.cells() & self.open;
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for domain in cells.iter().map(|cell| self.domain(cell)) {
            twice |= once & domain;
            once |= domain;
        }
        let homeless = !(once | self.used[house.index()]);
        let digit = homeless.first().or((once - twice).first())?;
        let place = cells.iter().find(|&cell| self.domain(cell).contains(digit));
        Some((Region::Digit(digit, house), place.map(|cell| Candidate::new(cell, digit))))
    }

    #[inline]
    fn look_up(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = cell.houses().map(|house| self.used[house.index()]);
        self.allowed[cell.index()] - (row | column | block)
    }

    #[inline]
    fn update_peers(&mut self, cell: Cell) {
        if self.domains.is_some() {
            for peer in cell.peers() & self.open {
                let domain = self.look_up(peer);
                self.domains.iter_mut().for_each(|domains| domains[peer.index()] = domain);
            }
        }
    }
}
