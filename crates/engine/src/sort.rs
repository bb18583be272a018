//! The one sort that the engine uses.

use std::collections::BinaryHeap;

/// The indices of the keys, least key first and stable. This one heap takes the place of a copy of
/// the standard sort for each type, which would add kilobytes to the worker.
pub(crate) fn ascending(keys: Vec<usize>) -> Vec<usize> {
    let keyed: BinaryHeap<(usize, usize)> = keys.into_iter().zip(0..).collect();
    keyed.into_sorted_vec().into_iter().map(|(_, index)| index).collect()
}
