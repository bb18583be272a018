use std::str::FromStr;

use ninefold_grid::NotationError;
use serde::{Deserialize, Serialize};

/// A way of backtracking from the textbooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Cells in reading order, and digits from 1 to 9.
    Plain,
    Mrv,
    Lcv,
    MrvLcv,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Mrv, Self::Lcv, Self::MrvLcv];

    pub fn id(self) -> &'static str {
        ["plain", "mrv", "lcv", "mrv-lcv"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["plain backtracking", "MRV", "LCV", "MRV with LCV"][self as usize]
    }

    pub fn uses_mrv(self) -> bool {
        matches!(self, Self::Mrv | Self::MrvLcv)
    }

    pub fn uses_lcv(self) -> bool {
        matches!(self, Self::Lcv | Self::MrvLcv)
    }
}

impl FromStr for Method {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let method = Self::ALL.into_iter().find(|method| method.id().eq_ignore_ascii_case(text));
        method.ok_or(NotationError::new("MRV, LCV, MRV-LCV or plain"))
    }
}
