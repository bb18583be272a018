//! How far the help has got, and what it says and shows there.

use std::{iter::once, sync::Arc};

use ninefold_grid::{CellSet, Grid, HouseSet};
use ninefold_protocol::Question;
use ninefold_step::{Diagnosis, Role, Shape, Step, Words, counted, say};

use crate::model::{Caption, Model, Sequence};

/// A step that is spread over more boxes than this is not pointed out by them.
const MOST_BOXES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Closed,
    /// The questions that can be asked about the selected cell.
    Menu,
    Waiting(Question),
    /// A hint's first stages: where to look, and then for what.
    Nudge {
        sequence: Arc<Sequence>,
        names_technique: bool,
    },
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
            Self::Nudge { sequence, names_technique } => {
                let notes = model.game().shows_notes().then(|| {
                    say!("Your pencil marks count as notes, so this hint does not rely on them.")
                });
                Caption::new("Hint", once(nudge(&sequence.steps, *names_technique)).chain(notes))
            }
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

    pub fn shape(&self, model: &Model) -> Option<Shape> {
        match self {
            Self::Nudge { sequence, .. } => {
                Some(Shape::Houses(area(&sequence.steps[0]), Role::Extra))
            }
            Self::Mistake { solution, is_revealed: true } => {
                let (placed, removed) = model.game().mistakes(solution);
                Some(Shape::cells((placed | removed).cells(), Role::Clash))
            }
            _ => None,
        }
    }
}

fn nudge(steps: &[Step], names_technique: bool) -> Words {
    let mut words = say!("Look at {area}.", area = area(&steps[0]));
    if names_technique {
        words = words.then(say!("The technique is *{name}*.", name = steps[0].name.to_string()));
    }
    if names_technique && steps.len() > 1 {
        let count = counted(steps.len(), "step");
        words = words.then(say!("It is the first of {count} to the next digit.", count));
    }
    words
}

/// The houses that a step is built on, or else the boxes of its first cells.
fn area(step: &Step) -> HouseSet {
    let boxes = |cells: CellSet| cells.houses() & HouseSet::BOXES;
    let shapes = &step.explanation.shapes;
    let houses = shapes.iter().find_map(|shape| match *shape {
        Shape::Houses(houses, Role::Primary) => Some(houses),
        _ => None,
    });
    let cells = shapes.iter().find_map(|shape| match shape {
        Shape::Cells(cells, _) => Some(boxes(*cells)).filter(|boxes| boxes.len() <= MOST_BOXES),
        _ => None,
    });
    let changed = (step.effects.placements | step.effects.eliminations).cells().first();
    houses.or(cells).unwrap_or_else(|| boxes(changed.into_iter().collect()))
}
