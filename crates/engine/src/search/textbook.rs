//! Backtracking as the textbooks have it, with two classic heuristics.
//!
//! - *Minimum remaining values* (MRV) chooses the cell: the one with the fewest digits left,
//!   so that a wrong turn shows itself early.
//! - *Least constraining value* (LCV) orders the digits: first the one that takes the fewest
//!   options from other cells, since it is the likeliest to be right.
//!
//! The search keeps its own stack in place of recursion, so it can stop after any move.

use ninefold_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};
pub use ninefold_search::Counts;
pub use ninefold_step::Method;
use serde::{Deserialize, Serialize};

/// One move of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Choose(Cell),
    Try(Candidate),
    Undo(Candidate),
    /// Every cell is filled.
    Solved,
    /// Every digit of the first cell has failed.
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Grid),
    NoSolution,
    OutOfBudget,
}

#[derive(Clone, Debug)]
pub struct Search {
    method: Method,
    board: Board,
    /// One choice for each level of depth.
    stack: Vec<Choice>,
    /// Whether the next move goes a level deeper.
    is_descending: bool,
    counts: Counts,
}

/// A chosen cell, and the digits that have yet to be tried in it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Choice {
    cell: Cell,
    untried: DigitSet,
}

/// A search between two moves, without the puzzle that it started from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    method: Method,
    grid: Grid,
    stack: Vec<Choice>,
    is_descending: bool,
    counts: Counts,
}

impl Search {
    /// The usual limit on nodes: a few seconds of work.
    pub const BUDGET: u64 = 100_000_000;

    pub fn new(position: &Position, method: Method) -> Self {
        let board = Board::new(position, method != Method::Plain);
        Self { method, board, stack: Vec::new(), is_descending: true, counts: Counts::default() }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let Self { method, is_descending, counts, .. } = *self;
        Checkpoint {
            method,
            grid: self.board.grid,
            stack: self.stack.clone(),
            is_descending,
            counts,
        }
    }

    /// Takes up a search of `position` where it stopped.
    pub fn resume(position: &Position, checkpoint: &Checkpoint) -> Self {
        let Checkpoint { method, grid, stack, is_descending, counts } = checkpoint.clone();
        let mut search = Self { stack, is_descending, counts, ..Self::new(position, method) };
        for Candidate { cell, digit } in grid.only(position.open()).entries() {
            search.board.fill(cell, digit);
        }
        search
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn grid(&self) -> &Grid {
        &self.board.grid
    }

    /// How many cells have been chosen and not given up.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// What is left to try in a chosen cell that is empty just now.
    pub fn untried_in_order(&self, cell: Cell) -> Vec<Digit> {
        let choice = self.stack.iter().find(|choice| choice.cell == cell);
        let mut untried = choice.map_or(DigitSet::EMPTY, |choice| choice.untried);
        std::iter::from_fn(|| {
            self.next_digit(cell, untried).inspect(|&digit| untried.remove(digit))
        })
        .collect()
    }

    /// How many peers would lose the digit. LCV tries the digit with the fewest first.
    pub fn options_taken(&self, cell: Cell, digit: Digit) -> usize {
        self.board.rivals(cell, digit).len()
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Goes on to the first solution, or until `budget` nodes have been counted in all.
    pub fn run(&mut self, budget: u64) -> Outcome {
        while self.counts.nodes < budget || self.board.open.is_empty() {
            match self.advance() {
                Move::Solved => return Outcome::Solved(self.board.grid),
                Move::Exhausted => return Outcome::NoSolution,
                _ => {}
            }
        }
        Outcome::OutOfBudget
    }

    #[inline]
    pub fn advance(&mut self) -> Move {
        if self.is_descending {
            let Some(cell) = self.next_cell() else { return Move::Solved };
            self.stack.push(Choice { cell, untried: self.board.domain(cell) });
            self.is_descending = false;
            return Move::Choose(cell);
        }
        while let Some(&Choice { cell, untried }) = self.stack.last() {
            if let Some(digit) = self.board.grid[cell] {
                self.board.clear(cell, digit);
                self.counts.backtracks += 1;
                return Move::Undo(Candidate::new(cell, digit));
            }
            self.stack.pop();
            if let Some(digit) = self.next_digit(cell, untried) {
                self.stack.push(Choice { cell, untried: untried.without(digit) });
                self.board.fill(cell, digit);
                self.counts.nodes += 1;
                self.is_descending = true;
                return Move::Try(Candidate::new(cell, digit));
            }
        }
        Move::Exhausted
    }

    /// Ties go to the first cell in reading order.
    fn next_cell(&self) -> Option<Cell> {
        if self.method.uses_mrv() {
            self.board.open.iter().min_by_key(|&cell| self.board.domain(cell).len())
        } else {
            self.board.open.first()
        }
    }

    /// Ties go to the lowest digit.
    fn next_digit(&self, cell: Cell, untried: DigitSet) -> Option<Digit> {
        if self.method.uses_lcv() && untried.single().is_none() {
            untried.iter().min_by_key(|&digit| self.options_taken(cell, digit))
        } else {
            untried.first()
        }
    }
}

/// The digits placed so far, and what they leave for the other cells.
#[derive(Clone, Debug)]
struct Board {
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

impl Board {
    fn new(position: &Position, stores_domains: bool) -> Self {
        let allowed = std::array::from_fn(|index| position.candidates(Cell::from_index(index)));
        Self {
            grid: *position.digits(),
            open: position.open(),
            // The starting digits are already missing from `allowed`.
            used: [DigitSet::EMPTY; 27],
            allowed,
            domains: stores_domains.then_some(allowed),
        }
    }

    /// The digits that an open cell can still take.
    fn domain(&self, cell: Cell) -> DigitSet {
        self.domains.as_ref().map_or_else(|| self.look_up(cell), |domains| domains[cell.index()])
    }

    fn look_up(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = cell.houses().map(|house| self.used[house.index()]);
        self.allowed[cell.index()] - (row | column | block)
    }

    /// The open peers that would lose an option if the digit went in the cell.
    fn rivals(&self, cell: Cell, digit: Digit) -> CellSet {
        (cell.peers() & self.open).filter(|peer| self.domain(peer).contains(digit))
    }

    fn fill(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.open.remove(cell);
        cell.houses().iter().for_each(|house| self.used[house.index()].insert(digit));
        self.update_peers(cell);
    }

    fn clear(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = None;
        self.open.insert(cell);
        cell.houses().iter().for_each(|house| self.used[house.index()].remove(digit));
        self.update_peers(cell);
    }

    fn update_peers(&mut self, cell: Cell) {
        if self.domains.is_some() {
            for peer in cell.peers() & self.open {
                let domain = self.look_up(peer);
                self.domains.iter_mut().for_each(|domains| domains[peer.index()] = domain);
            }
        }
    }
}
