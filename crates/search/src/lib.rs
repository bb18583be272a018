//! The solution counter: propagate, then guess in a cell with few candidates.
//!
//! It is a crate of its own so that it is built for speed even where the rest is built for size.
//!
//! Internal to the `ninefold` crate: any version may change anything here.

#![doc(hidden)]

mod bands;

use bands::{Bands, Board, Open, ROW, STRIDE};
use fearless_simd::{Level, Simd, dispatch};
use ninefold_grid::{Cell, Digit, Grid, Position};
use serde::{Deserialize, Serialize};

/// After this many dead ends, the search branches on the cells whose guesses have failed most.
const MANY_BACKTRACKS: u64 = 4000;

/// Each cell's peers, by band and bit.
static PEERS: [[Bands; 32]; 3] = {
    let mut peers = [[[0; 3]; 32]; 3];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let (band, bit) = bands::locate(cell);
        peers[band][bit as usize] = bands::split(cell.peers());
        index += 1;
    }
    peers
};

/// The effort of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Digits tried.
    pub nodes: u64,
    /// Digits taken back.
    pub backtracks: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// How many were found before the limit.
    pub count: u32,
    /// The first two.
    pub examples: [Option<Grid>; 2],
    /// The guesses made, and the dead ends met.
    pub counts: Counts,
}

impl Solutions {
    /// The solution, if there is exactly one. The limit must have been 2 or more.
    pub fn only(&self) -> Option<Grid> {
        self.examples[0].filter(|_| self.count == 1)
    }
}

/// The solution of some digits, if they have exactly one.
pub fn only_solution(digits: &Grid) -> Option<Grid> {
    count_grid(digits, 2).only()
}

/// Counts solutions, and stops at `limit`.
pub fn count(position: &Position, limit: u32) -> Solutions {
    let mut places = *position.all_candidates();
    position.digits().entries().for_each(|entry| places.insert(entry));
    search(
        Board::new(std::array::from_fn(|digit| bands::split(places[Digit::from_index(digit)]))),
        limit,
    )
}

/// As [`count`], without the cost of making a position. A grid that repeats a digit has no
/// solution.
pub fn count_grid(grid: &Grid, limit: u32) -> Solutions {
    // The last entry collects the blanks.
    let mut given = [[0; 3]; 10];
    // Calling `bands::locate` for each cell makes an easy puzzle up to a tenth slower.
    for row in 0..3 {
        for column in 0..9 {
            for band in 0..3 {
                let digit = grid[Cell::at(band * 3 + row, column)].map_or(9, Digit::index);
                given[digit][band] |= 1 << (row * STRIDE as usize + column);
            }
        }
    }
    let places = |digit: usize, band: usize| given[9][band] | given[digit][band];
    search(
        Board::new(std::array::from_fn(|digit| std::array::from_fn(|band| places(digit, band)))),
        limit,
    )
}

fn search(board: Board, limit: u32) -> Solutions {
    dispatch!(Level::new(), simd => explore(simd, board, limit))
}

#[inline(always)]
fn explore<S: Simd>(simd: S, mut board: Board, limit: u32) -> Solutions {
    let mut found = Solutions::default();
    // The boards to backtrack to, each with the cell that was guessed.
    let mut untried = Vec::new();
    // How often a guess in each cell has failed at once.
    let mut failures = [1_u32; 81];
    let mut guessed = 0;
    while found.count < limit {
        match board.propagate(simd) {
            Some(open) if open.cells != [0; 3] => {
                let (band, bit) =
                    match found.counts.backtracks > MANY_BACKTRACKS || open.pairs == [0; 3] {
                        true => most_failed_cell(&board, &open, &failures),
                        false => best_pair(simd, &board, &open),
                    };
                let digit = board.digits_at(simd, band, bit).trailing_zeros() as usize;
                guessed = bands::cell_index(band, bit);
                found.counts.nodes += 1;
                if untried.capacity() == 0 {
                    untried.reserve(12);
                }
                untried.push((board.without(simd, digit, band, 1 << bit), guessed));
                let row = ROW << (bit / STRIDE * STRIDE);
                board = board.without(simd, digit, band, row & !(1 << bit));
                continue;
            }
            Some(_) => {
                if let Some(slot) = found.examples.get_mut(found.count as usize) {
                    *slot = Some(to_grid(&board));
                }
                found.count += 1;
            }
            None => {
                found.counts.backtracks += 1;
                failures[guessed] += u32::from(
                    found.counts.backtracks > MANY_BACKTRACKS / 2 && failures[guessed] < u32::MAX,
                );
            }
        }
        let Some(next) = untried.pop() else { break };
        (board, guessed) = next;
    }
    found
}

#[inline(always)]
fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// The cell with two candidates where both guesses remove much, above all from other such cells.
#[inline(always)]
fn best_pair<S: Simd>(simd: S, board: &Board, open: &Open) -> (usize, u32) {
    let mut best = 0;
    for (band, peers) in PEERS.iter().enumerate() {
        for bit in bits(open.pairs[band]) {
            let peers = &peers[bit as usize % 32];
            let digits = board.digits_at(simd, band, bit);
            let mut score = 1;
            for digit in [digits.trailing_zeros(), (digits | 1).ilog2()] {
                let mut gain = 1;
                for (other, peers) in peers.iter().enumerate() {
                    let rivals = peers & board.places(digit.min(8) as usize, other);
                    gain += rivals.count_ones() + 2 * (rivals & open.pairs[other]).count_ones();
                }
                score *= gain;
            }
            best = best.max(score << 8 | (band as u32) << 5 | bit);
        }
    }
    (best as usize >> 5 & 3, best & 31)
}

/// A sparse grid can hide a small contradiction that is found again under every unrelated choice.
/// So the cells that cause dead ends go first, and otherwise those with few candidates.
fn most_failed_cell(board: &Board, open: &Open, failures: &[u32; 81]) -> (usize, u32) {
    let cells = (0..3).flat_map(|band| bits(open.cells[band]).map(move |bit| (band, bit)));
    let failure_rate = |&(band, bit): &(usize, u32)| {
        // Failures per candidate. 2520 is divisible by 1 to 9, so the division is exact.
        u64::from(failures[bands::cell_index(band, bit)]) * 2520
            / (0..9).map(|digit| u64::from(board.places(digit, band) >> bit & 1)).sum::<u64>()
    };
    cells.max_by_key(failure_rate).unwrap_or_default()
}

#[inline(always)]
fn to_grid(board: &Board) -> Grid {
    let mut grid = Grid::EMPTY;
    for digit in 0..9 {
        for band in 0..3 {
            let places = board.places(digit, band);
            for row in 0..3 {
                let column = (places >> (row as u32 * STRIDE)).trailing_zeros() as usize;
                grid[Cell::at(band * 3 + row, column.min(8))] = Some(Digit::from_index(digit));
            }
        }
    }
    grid
}
