//! The choice between the easiest path and the shortest, and what came of it.

use ninefold_step::counted;

use crate::model::Place;

/// How far the shortest path has got, when that is the one chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortest {
    /// The easiest path stands in for it. It will open at `place`, unless the user moves first.
    Sought { percent: u8, place: Place },
    /// With the key steps of the easiest path, and then its own.
    Found([usize; 2]),
}

impl Shortest {
    pub fn percent(self) -> Option<u8> {
        if let Self::Sought { percent, .. } = self { Some(percent) } else { None }
    }

    pub fn remark(self) -> Option<String> {
        let Self::Found([easiest, shortest]) = self else { return None };
        Some(match shortest < easiest {
            true => format!("The easiest has {}.", counted(easiest, "key step")),
            false => "No shorter path was found.".to_owned(),
        })
    }
}
