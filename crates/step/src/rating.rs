use std::fmt;

use serde::{Deserialize, Serialize};

/// An estimate of difficulty on Sudoku Explainer's scale, which runs from 1.0 to about 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    /// The highest that the estimate has been compared with Sudoku Explainer at.
    const HIGHEST_MEASURED: Self = Self(90);
    const HIGHEST_FINE: u8 = 95;

    /// Above 9.5 the estimate is rounded up to a half.
    pub fn from_tenths(tenths: u8) -> Self {
        Self(if tenths > Self::HIGHEST_FINE { tenths.min(250).next_multiple_of(5) } else { tenths })
    }

    pub fn tenths(self) -> u8 {
        self.0
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn is_coarse(self) -> bool {
        self.0 > Self::HIGHEST_FINE
    }

    /// Above the measured range, the top of that range: all that can be said for it.
    pub fn lower_bound(self) -> Option<Self> {
        (self > Self::HIGHEST_MEASURED).then_some(Self::HIGHEST_MEASURED)
    }

    /// Such as "SE 7.2 (estimate)" or "SE at least 9.0".
    pub fn label(self) -> String {
        match self.lower_bound() {
            Some(bound) => format!("SE at least {bound}"),
            None => format!("SE {self} (estimate)"),
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}
