//! What the path so far tells a finder.

use crate::changes::Changes;

/// A net of so many lines is not worth more search.
const SHORT: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Past {
    /// Since the finder last found nothing. It need not look anywhere else.
    pub changes: Changes,
    /// In lines.
    pub longest_net: usize,
}

impl Past {
    pub const NONE: Self = Self { changes: Changes::ALL, longest_net: 0 };

    /// The length of a net that asks no more of the reader than the path already does.
    pub fn short_enough(self) -> usize {
        self.longest_net.max(SHORT)
    }
}
