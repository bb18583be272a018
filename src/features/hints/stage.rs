//! How far the help has got, and what it says and shows there.

use ninefold_grid::Grid;
use ninefold_protocol::Question;
use ninefold_step::{Diagnosis, Role, Shape, say};

use super::way::Way;
use crate::model::{Caption, Model, Scene};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Closed,
    /// The questions that can be asked about the selected cell.
    Menu,
    Waiting(Question),
    /// A hint's first stages.
    Nudge(Way),
    Mistake {
        solution: Grid,
        is_revealed: bool,
    },
    /// An answer with no steps.
    Told(Caption),
}

impl Stage {
    pub fn caption(&self, model: &Model) -> Option<Caption> {
        Some(match self {
            Self::Closed => return None,
            Self::Menu if model.game().digits()[model.cursor].is_some() => {
                Caption::new("Ask", [say!("Select an empty cell to ask about it.")])
            }
            Self::Menu => Caption::new("Ask", [say!("About {cell}:", cell = model.cursor)]),
            Self::Waiting(_) => Caption::new("Looking…", []),
            Self::Nudge(way) => way.caption(model),
            Self::Mistake { solution, is_revealed } => {
                let (placed, removed) = model.game().mistakes(solution);
                let what = if placed.is_empty() { "pencil marks" } else { "digits" };
                let paragraphs = match is_revealed {
                    // The advice opens by saying that there is a mistake, as the title does.
                    true => Diagnosis::Mistakes { placed, removed }.advice().split_off(1),
                    false => vec![say!("It is among your {what}.", what)],
                };
                Caption::new("There is a mistake", paragraphs)
            }
            Self::Told(caption) => caption.clone(),
        })
    }

    pub fn draw(&self, model: &Model, scene: &mut Scene) {
        match self {
            Self::Nudge(way) => way.draw(scene),
            Self::Mistake { solution, is_revealed: true } => {
                let (placed, removed) = model.game().mistakes(solution);
                scene.shapes = vec![Shape::cells((placed | removed).cells(), Role::Clash)];
            }
            _ => {}
        }
    }
}
