//! The verdict in words: how many solutions, how hard, and how long it took.

use ninefold_step::{Level, Rating, Step, StepKind, Verdict, counted};

use crate::model::{Activity, Game, Model, Outcome, Place, Sequence};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub headline: &'static str,
    pub facts: String,
    pub detail: String,
}

impl Status {
    pub fn new(model: &Model, verdict: Option<&Verdict>, rating: Option<Rating>) -> Self {
        let sequence = model.activity().playback().map(|playback| playback.sequence());
        match sequence.and_then(|sequence| Some((sequence, sequence.outcome()?))) {
            Some((sequence, outcome @ &Outcome { micros: Some(micros), .. })) => Self {
                headline: headline(sequence, outcome),
                facts: format!("{} · {}", outcome.verdict.summary(), duration(micros)),
                detail: detail(model.game(), sequence)
                    + &rating.map(|rating| format!(" · {}", rating.label())).unwrap_or_default(),
            },
            Some((sequence, _)) => Self::brief("Working…", progress(sequence)),
            None if matches!(model.activity(), Activity::Solving(_)) => {
                Self::brief("Working…", verdict.map(Verdict::summary).unwrap_or_default())
            }
            None => Self::of_game(model),
        }
    }

    fn brief(headline: &'static str, facts: String) -> Self {
        Self { headline, facts, ..Self::default() }
    }

    fn of_game(model: &Model) -> Self {
        let game = model.game();
        if game.digits().first_repeat().is_some() {
            return Self::brief("Clash", "a digit is repeated".to_owned());
        }
        let headline = match game.has_work() {
            true if game.is_finished() => "Finished",
            true if !model.is_just_opened() => "Playing",
            _ => "Ready",
        };
        Self::brief(headline, game.summary())
    }
}

fn headline(sequence: &Sequence, outcome: &Outcome) -> &'static str {
    match outcome.verdict {
        _ if outcome.is_players_mistake() => "Mistake",
        // Backtracking says which techniques were off, and not how hard the puzzle is.
        Verdict::Unique(_) if sequence.count(StepKind::Search) > 0 => "Solved",
        Verdict::Unique(_) => sequence.level().map_or("Correct", Level::name),
        Verdict::Multiple { .. } => "Ambiguous",
        Verdict::None => "Unsolvable",
    }
}

/// Such as "9 steps, 12 of 58 cells".
fn progress(sequence: &Sequence) -> String {
    let open = |place| sequence.position(place).open().len();
    let steps = counted(sequence.steps.len(), "step");
    format!("{steps}, {} of {} cells", open(Place::Start) - open(Place::End), open(Place::Start))
}

/// Such as "29 clues · 59 steps · no guessing".
fn detail(game: &Game, sequence: &Sequence) -> String {
    let clues = counted(game.givens().filled().len(), "clue");
    let steps = counted(sequence.steps.len(), "step");
    match sequence.count(StepKind::Search) {
        _ if sequence.steps.is_empty() => clues,
        0 => format!("{clues} · {steps} · no guessing"),
        searches => format!("{clues} · {steps} · {searches} by backtracking"),
    }
}

/// A browser's clock is coarse, so a quick solve can measure as nothing.
pub fn duration(micros: u32) -> String {
    match (micros + 50) / 100 {
        0 => "under 1 ms".to_owned(),
        tenths @ 1..100 => format!("{}.{} ms", tenths / 10, tenths % 10),
        tenths => format!("{} ms", (tenths + 5) / 10),
    }
}

/// Each technique with the index of its first step, hardest first. The singles count as one.
pub fn techniques(steps: &[Step]) -> Vec<(String, usize)> {
    let mut firsts: Vec<(String, usize)> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let name = if step.kind == StepKind::Single { "Singles" } else { &step.name };
        if firsts.iter().all(|(known, _)| known != name) {
            let after = firsts.partition_point(|&(_, first)| steps[first].cost >= step.cost);
            firsts.insert(after, (name.to_owned(), index));
        }
    }
    firsts
}
