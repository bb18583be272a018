use ninefold_formats::fragment;
use ninefold_grid::Setup;
use ninefold_step::{
    Words,
    catalogue::{self, Technique},
};
use serde::{Deserialize, Serialize};

/// The opening lessons, and then one for each technique, in the catalogue's order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub paragraphs: Vec<Words>,
    /// Each as the fragment of a link, which is the shortest form.
    pub(crate) positions: Vec<String>,
}

impl Course {
    /// The file that the build writes and the page fetches.
    pub const FILE: &str = "lessons.json";
}

impl Lesson {
    /// The opening lessons have none.
    pub fn technique(&self) -> Option<&'static Technique> {
        catalogue::by_id(&self.id)
    }

    /// Any number gives one of its positions, if it has some.
    pub fn position(&self, number: usize) -> Option<Setup> {
        fragment::read(&self.positions[number.checked_rem(self.positions.len())?]).ok()
    }
}
