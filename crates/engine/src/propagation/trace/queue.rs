//! The regions that propagation has yet to look at.

use crate::propagation::board::RegionIndex;

/// A region joins a queue at most twice before the queue is cleared, and there are 324.
const ROOM: usize = 1024;

pub(super) struct Queue {
    regions: [RegionIndex; ROOM],
    first: usize,
    end: usize,
}

impl Queue {
    pub fn new() -> Self {
        Self { regions: [0; ROOM], first: 0, end: 0 }
    }

    /// It has no branch, because the condition is as good as random.
    #[inline]
    pub fn push_if(&mut self, condition: bool, region: RegionIndex) {
        self.regions[self.end % ROOM] = region;
        self.end += usize::from(condition);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<RegionIndex> {
        let region = (self.first < self.end).then(|| self.regions[self.first % ROOM])?;
        self.first += 1;
        Some(region)
    }

    pub fn clear(&mut self) {
        (self.first, self.end) = (0, 0);
    }
}
