//! What goes on paper, worked out apart from how it is shown.

use ninefold_step::Role;

use crate::model::{Notation, Run, Scene};

pub type Sheet = Vec<Page>;

/// It starts on new paper. Only an article runs on to more.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub heading: String,
    pub remark: String,
    pub layout: Layout,
    pub sections: Vec<Section>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// So many fit on it.
    Boards(usize),
    /// Words, with small boards beside them whose rows and columns are labelled.
    Article(Notation),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub heading: String,
    pub board: Option<Scene>,
    /// The colours that its words name, which grey paper needs a key to.
    pub key: Vec<Role>,
    /// Each with its depth in the argument.
    pub paragraphs: Vec<(usize, Vec<Run>)>,
    pub shorthand: Option<String>,
}

impl Page {
    pub fn of_board(title: &str, remark: String, scene: Scene) -> Self {
        let sections = vec![Section { board: Some(scene), ..Section::default() }];
        Self { heading: heading(title, "Sudoku"), remark, layout: Layout::Boards(1), sections }
    }
}

/// The user's title, if it says anything.
pub fn heading(title: &str, usual: &str) -> String {
    if title.trim().is_empty() { usual } else { title.trim() }.to_owned()
}
