use std::fmt;

use ninefold_grid::Digit;
use serde::{Deserialize, Serialize};

/// What the player has asked to have picked out on the board. It is a way of looking, and no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Filter {
    pub digit: Option<Digit>,
    pub two_mark_cells: bool,
    pub strong_links: bool,
}

impl Filter {
    pub fn is_off(&self) -> bool {
        *self == Self::default()
    }

    /// The same digit again switches it off.
    pub fn toggle_digit(&mut self, digit: Digit) {
        self.digit = Some(digit).filter(|_| self.digit != Some(digit));
    }
}

/// Such as `5ts`: the digit, and a letter for each of the others.
impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = [self.two_mark_cells.then_some('t'), self.strong_links.then_some('s')];
        let all = [self.digit.map(Digit::to_char)].into_iter().chain(letters);
        f.write_str(&String::from_iter(all.flatten()))
    }
}

impl From<String> for Filter {
    fn from(text: String) -> Self {
        Self {
            digit: text.chars().find_map(Digit::from_char),
            two_mark_cells: text.contains('t'),
            strong_links: text.contains('s'),
        }
    }
}

impl From<Filter> for String {
    fn from(filter: Filter) -> Self {
        filter.to_string()
    }
}
