//! A stable sort by integer keys.

use std::collections::BinaryHeap;

/// The indices of the keys, least key first; ties keep their order. The standard sort is compiled
/// again for each type, which would add kilobytes to the worker.
pub(crate) fn ascending(keys: Vec<usize>) -> Vec<usize> {
    let keyed: BinaryHeap<(usize, usize)> = keys.into_iter().zip(0..).collect();
    keyed.into_sorted_vec().into_iter().map(|(_, index)| index).collect()
}
