//! A bit for each of 256 things, so that a few instructions deal with them all.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Batch([u64; 4]);

impl Batch {
    pub const SIZE: usize = 256;
    pub const EMPTY: Self = Self([0; 4]);
    pub const ALL: Self = Self([u64::MAX; 4]);

    /// Empty, for an index beyond the batch.
    #[inline]
    pub fn only(index: usize) -> Self {
        let mut batch = Self::EMPTY;
        batch.insert(index);
        batch
    }

    /// An index beyond the batch is ignored.
    #[inline]
    pub fn insert(&mut self, index: usize) {
        if let Some(word) = self.0.get_mut(index / 64) {
            *word |= 1 << (index % 64);
        }
    }

    /// A number that grows whenever a bit is set, and is quicker to find than their count.
    #[inline]
    pub fn weight(&self) -> u128 {
        self.0.iter().map(|&word| u128::from(word)).sum()
    }

    /// The indices, in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let index = at * 64 + self.0[at].trailing_zeros() as usize;
            self.0[at] &= self.0[at] - 1;
            Some(index)
        })
    }
}

macro_rules! word_by_word {
    ($($Op:ident::$op:ident, $Assign:ident::$assign:ident;)*) => {$(
        impl $Op for Batch {
            type Output = Self;

            #[inline(always)]
            fn $op(self, Self(other): Self) -> Self {
                let [a, b, c, d] = self.0;
                Self([a.$op(other[0]), b.$op(other[1]), c.$op(other[2]), d.$op(other[3])])
            }
        }

        impl $Assign for Batch {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    )*};
}

word_by_word! {
    BitAnd::bitand, BitAndAssign::bitand_assign;
    BitOr::bitor, BitOrAssign::bitor_assign;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_holds_the_indices_below_its_size() {
        let batch =
            [255, 0, 64, 256, 63].map(Batch::only).into_iter().fold(Batch::EMPTY, Batch::bitor);
        assert_eq!(Vec::from_iter(batch.iter()), [0, 63, 64, 255]);
        assert_eq!(Vec::from_iter((batch & Batch::only(64)).iter()), [64]);
    }
}
