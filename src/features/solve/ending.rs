//! The last position of a solve: a summary, or help with a bad puzzle.

use ninefold_grid::{CandidateSet, Cell, Digit};
use ninefold_step::{Diagnosis, Role, Shape, StepKind, Suspect, Verdict, Words, counted};

use crate::model::{Caption, Model, Outcome, Place, Playback, Scene, Sequence};

const MOST_CORRECTIONS: usize = 6;

/// What the user can do about a bad puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    CorrectClue(Cell, Option<Digit>),
    /// Shows one of two example solutions, or hides it again.
    ShowSolution(usize),
    TakeBack {
        placed: CandidateSet,
        removed: CandidateSet,
    },
}

impl Remedy {
    pub fn label(self) -> String {
        match self {
            Self::CorrectClue(cell, Some(digit)) => format!("Change {cell} to {digit}"),
            Self::CorrectClue(cell, None) => format!("Empty {cell}"),
            Self::ShowSolution(index) => format!("Show solution {}", index + 1),
            Self::TakeBack { .. } => "Take back the mistakes".to_owned(),
        }
    }
}

fn at_the_end(model: &Model) -> Option<(&Sequence, &Outcome)> {
    let playback = model.playback().filter(|playback| playback.place() == Place::End)?;
    Some((playback.sequence(), playback.outcome()?))
}

/// The words beside the last position, while that is on the board.
pub fn conclusion(model: &Model) -> Option<Caption> {
    let (sequence, outcome) = at_the_end(model)?;
    let advice = outcome.diagnosis.iter().flat_map(Diagnosis::advice);
    let summary = summary(sequence, &outcome.verdict).into_iter().map(Words::from);
    Some(Caption::new(sequence.ending(), advice.chain(summary)))
}

fn summary(sequence: &Sequence, verdict: &Verdict) -> Vec<String> {
    const INVITATION: &str = "Press Next step to follow it from step 1.";
    let steps = counted(sequence.steps.len(), "step");
    match verdict {
        _ if sequence.is_partial() => vec![format!("So far there are {steps}. {INVITATION}")],
        Verdict::Unique(_) if sequence.position(Place::Start).is_solved() => {
            vec!["This grid is full and correct: every row, column and box holds 1 to 9.".into()]
        }
        Verdict::Unique(_) => {
            let singles = sequence.count(StepKind::Single);
            let effort = match sequence.steps.len() - singles {
                0 => format!("Singles alone solve this puzzle, in {steps}."),
                key_steps => format!(
                    "It takes {steps}: {} and {}.",
                    counted(singles, "single"),
                    counted(key_steps, "key step")
                ),
            };
            vec![effort, INVITATION.into()]
        }
        Verdict::Multiple { .. } if !sequence.steps.is_empty() => {
            vec![format!("Logic goes as far as {steps}. {INVITATION}")]
        }
        Verdict::Multiple { .. } | Verdict::None => Vec::new(),
    }
}

pub fn remedies(model: &Model) -> Vec<Remedy> {
    match at_the_end(model).and_then(|(_, outcome)| outcome.diagnosis.as_ref()) {
        Some(Diagnosis::WrongClue(suspects)) => {
            suspects.iter().flat_map(corrections).take(MOST_CORRECTIONS).collect()
        }
        Some(Diagnosis::MissingClue { .. }) => (0..2).map(Remedy::ShowSolution).collect(),
        Some(&Diagnosis::Mistakes { placed, removed }) => {
            vec![Remedy::TakeBack { placed, removed }]
        }
        _ => Vec::new(),
    }
}

fn corrections(suspect: &Suspect) -> impl Iterator<Item = Remedy> {
    let digits = suspect.corrections.iter().map(Some).chain(suspect.is_spare.then_some(None));
    digits.map(|digit| Remedy::CorrectClue(suspect.clue.cell, digit))
}

pub fn draw(playback: &Playback, shown_solution: Option<usize>, scene: &mut Scene) {
    let Some(Outcome { verdict, diagnosis, .. }) = playback.outcome() else { return };
    let is_at_the_end = playback.place() == Place::End;
    let shows_mistakes = is_at_the_end && matches!(diagnosis, Some(Diagnosis::Mistakes { .. }));
    if *verdict == Verdict::None && !shows_mistakes {
        scene.candidates = CandidateSet::EMPTY;
    }
    match (diagnosis, verdict) {
        _ if !is_at_the_end => {}
        (_, Verdict::Unique(solution)) => scene.fill(*solution),
        (Some(Diagnosis::WrongClue(suspects)), _) => {
            let tint = |(rank, suspect): (usize, &Suspect)| {
                Shape::cells(suspect.clue.cell, if rank == 0 { Role::Clash } else { Role::Extra })
            };
            scene.shapes = suspects.iter().enumerate().map(tint).collect();
        }
        (&Some(Diagnosis::Mistakes { placed, removed }), _) => {
            scene.shapes = vec![
                Shape::cells((placed | removed).cells(), Role::Clash),
                Shape::marks(removed, Role::Clash),
            ];
        }
        (&Some(Diagnosis::MissingClue { differences, .. }), Verdict::Multiple { examples, .. }) => {
            let role = shown_solution.map_or(Role::Extra, Role::of_set);
            scene.shapes = vec![Shape::cells(differences, role)];
            if let Some(index) = shown_solution {
                return scene.fill(examples[index]);
            }
            for (index, example) in examples.iter().enumerate() {
                let digits: CandidateSet = example.only(differences).entries().collect();
                scene.shapes.push(Shape::marks(digits, Role::of_set(index)));
            }
        }
        _ => {}
    }
}
