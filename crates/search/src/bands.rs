//! Propagation for all nine digits at once, with no branches.
//!
//! A digit has a word for each band: three rows of nine bits, each with a spare bit above it. Its
//! three words fill a 128-bit block, whose last lane repeats the first. A wider vector holds the
//! blocks of several digits.
//!
//! In a band, a digit takes one triad (three cells of a row in a box) in each row and each box:
//! a permutation of a 3×3 matrix. Keeping only the triads that some permutation uses applies
//! every pointing and claiming at once. The same goes for the columns of a stack.

use fearless_simd::{i32x8, prelude::*, u32x4};
use ninefold_grid::{Cell, CellSet};

pub(super) type Bands = [u32; 3];

pub(super) const STRIDE: u32 = 10;
pub(super) const ROW: u32 = 0o777;
const EVERY_ROW: u32 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
const BAND: u32 = ROW * EVERY_ROW;
/// Nine blocks, and empty ones to fill the last of the widest vectors.
const LANES: usize = 48;

pub(super) const fn split(cells: CellSet) -> Bands {
    let mut bands = [0; 3];
    let mut row = 0;
    while row < 9 {
        bands[row / 3] |= ((cells.bits() >> (9 * row)) as u32 & ROW) << (row as u32 % 3 * STRIDE);
        row += 1;
    }
    bands
}

/// A cell's band, and its bit there.
pub(super) const fn locate(cell: Cell) -> (usize, u32) {
    let within = (cell.index() % 27) as u32;
    (cell.index() / 27, within + within / 9)
}

#[inline(always)]
pub(super) const fn cell_index(band: usize, bit: u32) -> usize {
    band * 27 + (bit - bit / STRIDE) as usize
}

/// Where each digit is or may be.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Board([u32; LANES]);

/// A board of constants, with `lane` counted from 0.
macro_rules! by_lane {
    (|$lane:ident| $value:expr) => {{
        let mut lanes = [0; LANES];
        let mut $lane = 0;
        while $lane < LANES as u32 {
            lanes[$lane as usize] = $value;
            $lane += 1;
        }
        Board(lanes)
    }};
}

/// Each lane's own index, except that a block's last lane has the index of the first, which it
/// repeats.
static SOURCE_LANES: Board = by_lane!(|lane| lane - lane % 4 + lane % 4 % 3);
/// Non-zero in the lanes past the ninth digit, so that they do not count as a digit with no place.
static PADDING: Board = by_lane!(|lane| lane / 36);

/// The cells with more than one candidate, and those with exactly two.
pub(super) struct Open {
    pub cells: Bands,
    pub pairs: Bands,
}

impl Board {
    pub fn new(places: [Bands; 9]) -> Self {
        let mut lanes = [0; LANES];
        for (block, [top, middle, bottom]) in lanes.chunks_exact_mut(4).zip(places) {
            block.copy_from_slice(&[top, middle, bottom, top]);
        }
        Self(lanes)
    }

    #[inline(always)]
    pub fn places(&self, digit: usize, band: usize) -> u32 {
        self.0[digit * 4 + band]
    }

    /// The digits of a cell, as a mask.
    #[inline(always)]
    pub fn digits_at<S: Simd>(&self, simd: S, band: usize, bit: u32) -> u32 {
        // The cell's bit becomes each lane's sign, and one instruction gathers the signs.
        let first_eight = i32x8::from_fn(simd, |digit| self.places(digit, band) as i32);
        let signs = (first_eight << (31 - bit)).simd_lt(0).to_bitmask() as u32;
        signs | (self.places(8, band) >> bit & 1) << 8
    }

    /// Removes cells from a digit's places. It writes whole vectors, because reading a vector just
    /// after writing one of its lanes stalls the processor.
    #[inline(always)]
    pub fn without<S: Simd>(&self, simd: S, digit: usize, band: usize, cells: u32) -> Self {
        let cells = S::u32s::splat(simd, cells);
        let lane = S::u32s::splat(simd, (digit * 4 + band) as u32);
        let mut board = *self;
        for index in 0..vectors::<S>() {
            let old = self.get(simd, index);
            board.set(index, SOURCE_LANES.get(simd, index).simd_eq(lane).select(old & !cells, old));
        }
        board
    }

    #[inline(always)]
    fn get<S: Simd>(&self, simd: S, index: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.0[index * S::u32s::LEN..][..S::u32s::LEN])
    }

    #[inline(always)]
    fn set<S: Simd, V: SimdBase<S, Element = u32>>(&mut self, index: usize, vector: V) {
        vector.store_slice(&mut self.0[index * V::LEN..][..V::LEN]);
    }

    /// Applies singles and intersections until nothing changes. Returns `None` on a contradiction.
    #[inline(always)]
    pub fn propagate<S: Simd>(&mut self, simd: S) -> Option<Open> {
        let zero = S::u32s::splat(simd, 0);
        let [mut trimmed, mut columns, mut lone] = [Self([0; LANES]); 3];
        loop {
            // Each digit by itself. `lone` are the cells that are a digit's last in their row.
            let mut placed = zero;
            let mut changes = zero;
            let mut tally = Tally { once: zero, twice: zero };
            let mut least = !zero;
            // In three short loops the processor overlaps the vectors; in one long one it cannot.
            for index in 0..vectors::<S>() {
                let old = self.get(simd, index);
                trimmed.set(index, old & usable_triads::<S>(old));
            }
            for index in 0..vectors::<S>() {
                columns.set(index, usable_columns::<S>(trimmed.get(simd, index)));
            }
            for index in 0..vectors::<S>() {
                let old = self.get(simd, index);
                let usable = columns.get(simd, index);
                let new =
                    trimmed.get(simd, index) & (usable | usable << STRIDE | usable << (2 * STRIDE));
                let alone = new & !rows_with::<S>(new & (new - EVERY_ROW));
                least = least.min(new | PADDING.get(simd, index));
                placed |= alone;
                changes |= old ^ new;
                self.set(index, new);
                lone.set(index, alone);
                tally.add(new);
            }
            // As two statements, this makes the search run nearly 1% more instructions with AVX2.
            let (Tally { once, twice }, placed) =
                (tally.across_blocks::<S>(), union_of_blocks::<S>(placed));
            if (least.simd_eq(zero) | once.simd_ne(BAND)).any_true() {
                return None;
            }

            // Across digits: a placed digit takes its cell, and a cell's last digit takes its row.
            let naked = once & !twice & !placed;
            if (changes | naked | (placed & twice)).simd_eq(zero).all_true() {
                return Some(self.open(simd));
            }
            for index in 0..vectors::<S>() {
                let old = self.get(simd, index);
                let claimed = old & naked;
                let lost = (placed & !lone.get(simd, index)) | (rows_with::<S>(claimed) & !claimed);
                changes |= old & lost;
                self.set(index, old & !lost);
            }
            // Singles are pending but removed nothing: two digits claim one cell, or two cells one
            // row.
            if changes.simd_eq(zero).all_true() {
                return None;
            }
        }
    }

    #[inline(always)]
    fn open<S: Simd>(&self, simd: S) -> Open {
        let zero = u32x4::splat(simd, 0);
        let mut once = zero;
        let mut twice = zero;
        let mut thrice = zero;
        for block in self.0[..36].chunks_exact(4) {
            let places = u32x4::from_slice(simd, block);
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        let pairs = twice & !thrice;
        Open { cells: [twice[0], twice[1], twice[2]], pairs: [pairs[0], pairs[1], pairs[2]] }
    }
}

#[inline(always)]
fn vectors<S: Simd>() -> usize {
    36_usize.div_ceil(S::u32s::LEN)
}

/// The cells that at least one digit has, and at least two.
#[derive(Clone, Copy)]
struct Tally<V> {
    once: V,
    twice: V,
}

impl<V: Copy + std::ops::BitAnd<Output = V> + std::ops::BitOr<Output = V>> Tally<V> {
    #[inline(always)]
    fn add(&mut self, places: V) {
        *self = Self { once: self.once | places, twice: self.twice | (self.once & places) };
    }

    /// Sums the tallies of all blocks, and leaves the result in each.
    #[inline(always)]
    fn across_blocks<S: Simd<u32s = V>>(mut self) -> Self {
        for lanes in [4, 8] {
            if let (Some(once), Some(twice)) =
                (swap_blocks::<S>(self.once, lanes), swap_blocks::<S>(self.twice, lanes))
            {
                self.add(once);
                self.twice = self.twice | twice;
            }
        }
        self
    }
}

/// Swaps neighbouring runs of `lanes` lanes, if the vector is wider than that.
#[inline(always)]
fn swap_blocks<S: Simd>(vector: S::u32s, lanes: usize) -> Option<S::u32s> {
    let swapped = |at: usize| vector[at ^ lanes];
    (lanes < S::u32s::LEN).then(|| S::u32s::from_fn(vector.token(), swapped))
}

#[inline(always)]
fn union_of_blocks<S: Simd>(mut vector: S::u32s) -> S::u32s {
    for lanes in [4, 8] {
        vector |= swap_blocks::<S>(vector, lanes).unwrap_or(vector);
    }
    vector
}

/// Each band's lane gets the word of the band that is `by` further on.
#[inline(always)]
fn other_band<S: Simd>(vector: S::u32s, by: usize) -> S::u32s {
    S::u32s::from_fn(vector.token(), |at| vector[at - at % 4 + (at % 4 + by) % 3])
}

/// Fills each row that is not empty. Adding a full row to such a row carries into its spare bit.
#[inline(always)]
fn rows_with<S: Simd>(cells: S::u32s) -> S::u32s {
    let spares = (cells + BAND) & (EVERY_ROW << 9);
    spares - (spares >> 9)
}

/// A triad is usable if the other two rows can share out the other two boxes.
#[inline(always)]
fn usable_triads<S: Simd>(band: S::u32s) -> S::u32s {
    const FIRSTS: u32 = 0o111 * EVERY_ROW;
    let triads = (band | band >> 1 | band >> 2) & FIRSTS;
    // Beside each triad's bit goes that of the next box, so that one turn of the rows moves both.
    let both = triads | next_box::<S>(triads) << 1;
    let second = both >> STRIDE | both << (2 * STRIDE);
    let third = both >> (2 * STRIDE) | both << STRIDE;
    let usable = next_box::<S>(second & (third >> 1) | third & (second >> 1));
    (usable << 3) - usable
}

/// Gives each triad the bit of the next box in its row. Only the first bit of a triad is read.
#[inline(always)]
fn next_box<S: Simd>(triads: S::u32s) -> S::u32s {
    (triads >> 3) & (0o011 * EVERY_ROW) | (triads << 6) & (0o100 * EVERY_ROW)
}

/// A column is usable if the other two bands can share out the other two columns of its stack.
#[inline(always)]
fn usable_columns<S: Simd>(places: S::u32s) -> S::u32s {
    let columns = (places | places >> STRIDE | places >> (2 * STRIDE)) & ROW;
    let next = next_column::<S>(columns);
    let second = other_band::<S>(columns, 1);
    let third = other_band::<S>(columns, 2);
    next_column::<S>(second & other_band::<S>(next, 2) | third & other_band::<S>(next, 1))
}

#[inline(always)]
fn next_column<S: Simd>(columns: S::u32s) -> S::u32s {
    (columns >> 1) & 0o333 | (columns << 2) & 0o444
}
