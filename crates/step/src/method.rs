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
    /// Plain, with forward checking.
    Forward,
    /// MRV, with singles propagated before each choice.
    Norvig,
}

impl Method {
    pub const ALL: [Self; 6] =
        [Self::Plain, Self::Mrv, Self::Lcv, Self::MrvLcv, Self::Forward, Self::Norvig];

    pub fn id(self) -> &'static str {
        ["plain", "mrv", "lcv", "mrv-lcv", "forward", "norvig"][self as usize]
    }

    /// For the middle of a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain backtracking",
            Self::Mrv | Self::Lcv => self.label(),
            Self::MrvLcv => "MRV with LCV",
            Self::Forward => "forward checking",
            Self::Norvig => "Norvig's search",
        }
    }

    /// For a heading, a menu or a chart.
    pub fn label(self) -> &'static str {
        ["Plain", "MRV", "LCV", "MRV+LCV", "Forward", "Norvig"][self as usize]
    }

    pub fn uses_mrv(self) -> bool {
        matches!(self, Self::Mrv | Self::MrvLcv | Self::Norvig)
    }

    pub fn uses_lcv(self) -> bool {
        matches!(self, Self::Lcv | Self::MrvLcv)
    }
}

impl FromStr for Method {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let method = Self::ALL.into_iter().find(|method| method.id().eq_ignore_ascii_case(text));
        method.ok_or(NotationError::new("MRV, LCV, MRV-LCV, forward, Norvig or plain"))
    }
}
