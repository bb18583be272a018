//! The last position of a solve: a summary, or help with a bad puzzle.

use ninefold_grid::{CandidateSet, Cell, CellSet, Digit};
use ninefold_step::{
    Correction, Diagnosis, Role, Shape, StepKind, Verdict, Words, and, counted, key_steps, say,
};

use crate::model::{Caption, Model, Outcome, Place, Playback, Scene, Sequence};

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
    pub fn label(self) -> Words {
        match self {
            Self::CorrectClue(cell, Some(digit)) => say!("Change {cell} to {digit}", cell, digit),
            Self::CorrectClue(cell, None) => say!("Empty {cell}", cell),
            Self::ShowSolution(index) => format!("Show solution {}", index + 1).into(),
            Self::TakeBack { .. } => say!("Take back the mistakes"),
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
        Verdict::Unique(_) => vec![effort(sequence), INVITATION.into()],
        Verdict::Multiple { .. } if !sequence.steps.is_empty() => {
            vec![format!("Logic goes as far as {steps}. {INVITATION}")]
        }
        Verdict::Multiple { .. } | Verdict::None => Vec::new(),
    }
}

/// Such as "It takes 56 steps: 52 singles, 3 Medium steps and 1 key step."
fn effort(sequence: &Sequence) -> String {
    let all = sequence.steps.len();
    let (singles, keys) = (sequence.count(StepKind::Single), key_steps(&sequence.steps));
    if singles == all {
        return format!("Singles alone solve this puzzle, in {}.", counted(all, "step"));
    }
    let kinds = [(singles, "single"), (all - singles - keys, "Medium step"), (keys, "key step")];
    let kinds = kinds.into_iter().filter(|&(count, _)| count > 0);
    let kinds = and(kinds.map(|(count, kind)| counted(count, kind)));
    let opening = if sequence.position(Place::Start).is_played() { "From here it" } else { "It" };
    format!("{opening} takes {}: {kinds}.", counted(all, "step"))
}

/// Every remedy, likeliest first.
pub fn remedies(model: &Model) -> Vec<Remedy> {
    let diagnosis = at_the_end(model).and_then(|(_, outcome)| outcome.diagnosis.as_ref());
    let Some(diagnosis) = diagnosis else { return Vec::new() };
    let correct = |&Correction { clue, digit }: &_| Remedy::CorrectClue(clue.cell, digit);
    let mut remedies: Vec<Remedy> = diagnosis.corrections().iter().map(correct).collect();
    match *diagnosis {
        Diagnosis::Mistakes { placed, removed } => {
            remedies.push(Remedy::TakeBack { placed, removed });
        }
        Diagnosis::Ambiguous { .. } => {
            let ahead = if diagnosis.is_missing_clue_likelier() { 0 } else { Diagnosis::LIKELIEST };
            let place = ahead.min(remedies.len());
            (0..2).for_each(|index| remedies.insert(place + index, Remedy::ShowSolution(index)));
        }
        _ => {}
    }
    remedies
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
        (Some(diagnosis @ Diagnosis::WrongClue { suspects, .. }), _) => {
            let first: CellSet = suspects.iter().take(1).map(|clue| clue.cell).collect();
            scene.shapes = vec![
                Shape::cells(first, Role::Clash),
                Shape::cells(diagnosis.suspect_cells() - first, Role::Extra),
            ];
        }
        (&Some(Diagnosis::Mistakes { placed, removed }), _) => {
            scene.shapes = vec![
                Shape::cells((placed | removed).cells(), Role::Clash),
                Shape::marks(removed, Role::Clash),
            ];
        }
        (
            Some(diagnosis @ Diagnosis::Ambiguous { differences, .. }),
            Verdict::Multiple { examples, .. },
        ) => {
            let role = shown_solution.map_or(Role::Extra, Role::of_set);
            scene.shapes = vec![Shape::cells(*differences, role)];
            if let Some(index) = shown_solution {
                return scene.fill(examples[index]);
            }
            scene.shapes.push(Shape::cells(diagnosis.suspect_cells(), Role::Clash));
            for (index, example) in examples.iter().enumerate() {
                let digits = example.only(*differences).entry_set();
                scene.shapes.push(Shape::marks(digits, Role::of_set(index)));
            }
        }
        _ => {}
    }
}
