//! The first stages of help with a step, which hints and practice share.

use ninefold_grid::{CandidateSet, CellSet, Digit, HouseSet};
use ninefold_step::{Role, Shape, Step, StepKind, Words, catalogue::Key, say};

/// A step that is spread over more boxes than this is not pointed out by them.
const MOST_BOXES: usize = 3;

/// How much of a step is given away, short of what it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// A digit, and where to look at it.
    Place,
    /// The step's idea, and its drawing.
    Pattern,
}

impl Nudge {
    pub fn words(self, step: &Step) -> Words {
        let (digit, area) = digit_and_area(step);
        match self {
            Self::Place if step.technique().key == Key::NakedSingle => {
                say!("Look at {area}, for a cell that can only be {digit}.", area, digit)
            }
            Self::Place if step.kind == StepKind::Single => {
                say!("Look at {area} for its {digit}.", area, digit)
            }
            Self::Place => say!("Look at the {digit}s in {area}.", digit, area),
            Self::Pattern => step.explanation.sentences().next().unwrap_or_default(),
        }
    }

    pub fn shapes(self, step: &Step) -> Vec<Shape> {
        match self {
            Self::Place => vec![Shape::Houses(digit_and_area(step).1, Role::Extra)],
            Self::Pattern => {
                let targets = step.effects.eliminations;
                let is_sightline = |shape: &&Shape| matches!(shape, Shape::Weak(_, end) if end.candidates().is_subset(&targets));
                step.explanation.shapes.iter().filter(|it| !is_sightline(it)).cloned().collect()
            }
        }
    }
}

/// The digit is one that the pattern is built on and, if it can be, one that it changes. The area
/// is the pattern's own houses, or else the boxes in which the digit plays its part.
fn digit_and_area(step: &Step) -> (Digit, HouseSet) {
    let changed = step.effects.placements | step.effects.essential().eliminations;
    let marks = step.explanation.marks();
    let both = marks & CandidateSet::of(CellSet::ALL, changed.digits());
    let part = [both, marks, changed].into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    let digit = part.digits().first().expect("a step changes something");
    let houses = step.explanation.shapes.iter().find_map(|shape| match *shape {
        Shape::Houses(houses, Role::Primary) if houses.cells().intersects(part[digit]) => {
            Some(houses)
        }
        _ => None,
    });
    let boxes = (part[digit].houses() & HouseSet::BOXES).iter().take(MOST_BOXES).collect();
    (digit, houses.filter(|_| step.technique().key != Key::NakedSingle).unwrap_or(boxes))
}
