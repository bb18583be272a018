//! Backtracking as the textbooks have it, with two classic heuristics and two ways to look ahead.
//!
//! - *Minimum remaining values* (MRV) chooses the cell: the one with the fewest digits left,
//!   so that a wrong turn shows itself early.
//! - *Least constraining value* (LCV) orders the digits: first the one that takes the fewest
//!   options from other cells, since it is the likeliest to be right.
//! - *Forward checking* gives up a digit as soon as it leaves another cell with none. It cuts only
//!   branches that plain backtracking would lose too, so it never needs more nodes.
//! - *Propagation*, as in Peter Norvig's essay "Solving Every Sudoku Puzzle", places naked and
//!   hidden singles until none is left. They come to the same board in any order, so the guesses
//!   are those of the essay's program. Only a guess is a node.
//!
//! The search keeps its own stack in place of recursion, so it can stop after any move.

mod board;

use std::mem::replace;

use board::Board;
use ninefold_grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Region};
pub use ninefold_search::Counts;
pub use ninefold_step::Method;
use serde::{Deserialize, Serialize};

/// One move of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Choose(Cell),
    Try(Candidate),
    /// It is the last option of the region.
    Deduce(Candidate, Region),
    /// The region has no option left.
    DeadEnd(Region),
    /// All that was deduced from it goes too.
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
    board: Board,
    state: State,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    method: Method,
    /// One choice for each level of depth.
    stack: Vec<Choice>,
    /// In the order of their deduction.
    deduced: Vec<Candidate>,
    /// Whether the next move goes a level deeper.
    is_descending: bool,
    counts: Counts,
}

/// A chosen cell, and the digits that have yet to be tried in it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Choice {
    cell: Cell,
    untried: DigitSet,
    deduced_before: u8,
}

/// A search between two moves, without the puzzle that it started from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    grid: Grid,
    state: State,
}

impl Search {
    /// The usual limit on nodes: a few seconds of work.
    pub const BUDGET: u64 = 100_000_000;

    pub fn new(position: &Position, method: Method) -> Self {
        let state = State {
            method,
            stack: Vec::new(),
            deduced: Vec::new(),
            is_descending: true,
            counts: Counts::default(),
        };
        let stores_domains = method.uses_mrv() || method.uses_lcv();
        Self { board: Board::new(position, stores_domains), state }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { grid: *self.grid(), state: self.state.clone() }
    }

    /// Takes up a search of `position` where it stopped.
    pub fn resume(position: &Position, Checkpoint { grid, state }: Checkpoint) -> Self {
        let mut board = Self::new(position, state.method).board;
        // The digits go in as they did at first, so that each cell keeps the domain that it had.
        let mut deduced = 0;
        for &Choice { cell, deduced_before, .. } in &state.stack {
            let since = replace(&mut deduced, deduced_before.into());
            let tried = grid[cell].map(|digit| Candidate::new(cell, digit));
            state.deduced[since..deduced].iter().chain(&tried).for_each(|&it| board.fill(it));
        }
        state.deduced[deduced..].iter().for_each(|&entry| board.fill(entry));
        Self { board, state }
    }

    pub fn method(&self) -> Method {
        self.state.method
    }

    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    pub fn counts(&self) -> Counts {
        self.state.counts
    }

    /// What the open cells can still take.
    pub fn domains(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        self.board.open().iter().map(|cell| (cell, self.board.domain(cell)))
    }

    /// What is left to try in a chosen cell.
    pub fn untried(&self, cell: Cell) -> DigitSet {
        let choice = self.state.stack.iter().find(|choice| choice.cell == cell);
        choice.map_or(DigitSet::EMPTY, |choice| choice.untried)
    }

    /// How many peers would lose the digit. LCV tries the digit with the fewest first.
    pub fn options_taken(&self, cell: Cell, digit: Digit) -> usize {
        self.board.rivals(cell, digit).len()
    }

    /// Whether a further node is needed, and would go over the budget. A last node that leads
    /// straight to the solution does not.
    #[inline]
    pub fn has_spent(&self, budget: u64) -> bool {
        let may_finish = || self.state.is_descending && self.clone().finishes_unaided();
        self.state.counts.nodes >= budget && !may_finish()
    }

    /// Goes on to the first solution, or until `budget` nodes have been counted in all.
    pub fn run(&mut self, budget: u64) -> Outcome {
        while !self.has_spent(budget) {
            match self.advance() {
                Move::Solved => return Outcome::Solved(*self.grid()),
                Move::Exhausted => return Outcome::NoSolution,
                _ => {}
            }
        }
        Outcome::OutOfBudget
    }

    #[inline(always)]
    pub fn advance(&mut self) -> Move {
        if self.state.is_descending { self.descend() } else { self.take_next_branch() }
    }

    #[cold]
    fn finishes_unaided(mut self) -> bool {
        std::iter::repeat_with(|| self.descend()).find(|made| !matches!(made, Move::Deduce(..)))
            == Some(Move::Solved)
    }

    #[inline(always)]
    fn descend(&mut self) -> Move {
        let forced = match self.state.method {
            Method::Forward => self.check_forward().map(|cell| (Region::Cell(cell), None)),
            Method::Norvig => self.board.forced(),
            _ => None,
        };
        match forced {
            Some((region, Some(only))) => {
                self.board.fill(only);
                self.state.deduced.push(only);
                Move::Deduce(only, region)
            }
            Some((region, None)) => self.dead_end(region),
            None => self.choose(),
        }
    }

    /// Only the peers of the last digit can have lost anything since the last check.
    fn check_forward(&self) -> Option<Cell> {
        let last = self.state.stack.last();
        self.board.wiped_out(last.map_or(CellSet::ALL, |choice| choice.cell.peers()))
    }

    #[inline]
    fn choose(&mut self) -> Move {
        let Some(cell) = self.next_cell() else { return Move::Solved };
        let untried = self.board.domain(cell);
        if untried.is_empty() {
            return self.dead_end(Region::Cell(cell));
        }
        let deduced_before = self.state.deduced.len() as u8;
        self.state.stack.push(Choice { cell, untried, deduced_before });
        self.state.is_descending = false;
        Move::Choose(cell)
    }

    fn dead_end(&mut self, region: Region) -> Move {
        self.state.is_descending = false;
        Move::DeadEnd(region)
    }

    #[inline]
    fn take_next_branch(&mut self) -> Move {
        while let Some(&Choice { cell, untried, deduced_before }) = self.state.stack.last() {
            if let Some(digit) = self.grid()[cell] {
                return self.undo(Candidate::new(cell, digit), deduced_before.into());
            }
            if let Some(digit) = self.next_digit(cell, untried) {
                let tried = Candidate::new(cell, digit);
                self.state.stack.last_mut().into_iter().for_each(|it| it.untried.remove(digit));
                self.board.fill(tried);
                self.state.counts.nodes += 1;
                self.state.is_descending = true;
                return Move::Try(tried);
            }
            self.state.stack.pop();
        }
        Move::Exhausted
    }

    #[inline]
    fn undo(&mut self, tried: Candidate, deduced_before: usize) -> Move {
        if self.state.deduced.len() > deduced_before {
            self.state
                .deduced
                .drain(deduced_before..)
                .rev()
                .for_each(|entry| self.board.clear(entry));
        }
        self.board.clear(tried);
        self.state.counts.backtracks += 1;
        Move::Undo(tried)
    }

    fn next_cell(&self) -> Option<Cell> {
        if self.method().uses_mrv() { self.board.tightest() } else { self.board.open().first() }
    }

    /// Ties go to the lowest digit.
    fn next_digit(&self, cell: Cell, untried: DigitSet) -> Option<Digit> {
        if self.method().uses_lcv() && untried.single().is_none() {
            untried.iter().min_by_key(|&digit| self.options_taken(cell, digit))
        } else {
            untried.first()
        }
    }
}
