//! The words of the current step, worked out apart from how they are shown.

use ninefold_grid::Candidate;
use ninefold_protocol::Question;
use ninefold_step::{Passage, StepKind, counted, key_steps, say, sentence};

use crate::model::{
    Caption, LinePath, Model, Notation, Phrase, Phraser, Place, Playback, Purpose, Scene,
    how_cells_are_named,
};

/// Of a longer argument, a screen reader is told just how it starts and ends.
const MOST_PASSAGES_ANNOUNCED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct StepText {
    /// Such as "Step 3 of 59 · line 2 of 7".
    pub number: String,
    /// Whether that ends in a remark, which leaves a narrow panel no room for more.
    pub has_remark: bool,
    pub is_proved: bool,
    /// Left out where a lesson has just given it.
    pub name: Option<Vec<Phrase>>,
    pub lines: Vec<Line>,
    /// The step for experts to copy.
    pub shorthand: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub phrases: Vec<Phrase>,
    /// Present if the step can be followed line by line.
    pub path: Option<LinePath>,
    pub is_current: bool,
    /// Present if it has details.
    pub is_open: Option<bool>,
}

impl StepText {
    pub fn new(model: &Model, scene: &Scene) -> Option<Self> {
        let playback = model.playback()?;
        let step = playback.step()?;
        let purpose = &playback.sequence().purpose;
        let number = playback.place().step_index()? + 1;
        let count = playback.sequence().steps.len();
        let number = match purpose {
            Purpose::Example => "On the board".to_owned(),
            Purpose::Alternatives => format!("Possible step {number} of {count}"),
            Purpose::Hint if count == 1 => "Hint".to_owned(),
            Purpose::OwnPath => format!("My path, step {number} of {count}"),
            Purpose::Comparison { .. } => format!("Shortest, step {number} of {count}"),
            _ => format!("Step {number} of {count}"),
        };
        let remark = playback.sequence().remarks.get(playback.place().step_index()?).cloned();
        let notation = model.settings().notation;
        // A step may have a name of its own, such as "M-Wing".
        let name = match step.name == step.technique().name {
            true => {
                (*purpose != Purpose::Example).then(|| vec![Phrase::Text(step.name.to_string())])
            }
            false => {
                Some(Phraser::new(notation, scene).phrases(&step.name.to_string().into(), &[]))
            }
        };
        Some(Self {
            has_remark: remark.is_some(),
            number: line_number(playback)
                .or(remark)
                .into_iter()
                .fold(number, |step, line| step + " · " + &line),
            is_proved: step.kind != StepKind::Search,
            name,
            lines: lines(playback, notation, scene),
            shorthand: notation.shorthand(step),
        })
    }
}

fn lines(playback: &Playback, notation: Notation, scene: &Scene) -> Vec<Line> {
    let cursor = playback.line_cursor();
    let has_frames = playback.has_frames();
    let mut phraser = Phraser::new(notation, scene);
    let line = |(path, passage): (LinePath, &Passage)| {
        let is_current = cursor.current() == Some(&path);
        let lit = &passage.lit;
        let mut phrases = phraser.phrases(&passage.words, lit);
        // A short panel shows this line alone, so it offers all its terms again.
        if is_current {
            phrases = Phraser::new(notation, scene).phrases(&passage.words, lit);
        }
        let is_open = (!passage.details.is_empty()).then(|| cursor.is_open(&path));
        Line { phrases, is_current, is_open, path: has_frames.then_some(path) }
    };
    cursor.lines(playback.passages()).into_iter().map(line).collect()
}

/// Such as "line 2 of 7".
fn line_number(playback: &Playback) -> Option<String> {
    let current = playback.line_cursor().current()?;
    let lines = playback.line_cursor().lines(playback.passages());
    let index = lines.iter().position(|(path, _)| path == current)?;
    Some(format!("line {} of {}", index + 1, lines.len()))
}

/// What the steps need said before them: how to read the board, or what they answer.
pub fn caption(model: &Model) -> Option<Caption> {
    let playback = model.playback()?;
    let count = counted(playback.sequence().steps.len(), "step");
    Some(match (&playback.sequence().purpose, playback.place()) {
        (Purpose::Solution(_), Place::Start) => introduction(),
        (&Purpose::Answer(Question::WhyNot(Candidate { cell, digit })), _) => {
            Caption::untitled(say!("Why {cell} is not {digit}, in {count}.", cell, digit, count))
        }
        (&Purpose::Answer(Question::Cell(cell)), _) => {
            Caption::untitled(say!("The digit in {cell} takes {count}.", cell, count))
        }
        (&Purpose::Comparison { own_key_steps }, _) => Caption::untitled(say!(
            "From your start, the shortest path has {shortest}. Yours has {own}.",
            shortest = counted(key_steps(&playback.sequence().steps), "key step"),
            own = own_key_steps.to_string() + if model.game().is_won() { "" } else { " so far" },
        )),
        _ => Caption::default(),
    })
}

fn introduction() -> Caption {
    let candidates = say!(
        "The small digits are candidates: what a cell could still be, given its row, column and box."
    );
    let names = how_cells_are_named()
        .then(say!("Two cells “see” each other if they share a row, a column or a box."));
    Caption::new("The puzzle", [candidates, names])
}

/// The current line, or else the caption and the step, for a screen reader.
pub fn announcement(model: &Model, caption: &Caption) -> String {
    let playback = model.playback().filter(|playback| playback.step().is_some());
    let notation = model.settings().notation;
    if let Some(playback) = playback
        && let Some((line, _)) = playback.line_cursor().line(playback.passages())
    {
        return format!(
            "{} {}",
            notation.write(&line.words),
            sentence(&line_number(playback).unwrap_or_default())
        );
    }
    let title = playback.map(Playback::title).or(caption.title.clone()).unwrap_or_default();
    let passages = playback.map_or(&[][..], Playback::passages);
    let stride = if passages.len() > MOST_PASSAGES_ANNOUNCED { passages.len() - 1 } else { 1 };
    let passages = passages.iter().step_by(stride).map(|passage| &passage.words);
    let sentences = caption.paragraphs.iter().chain(passages).map(|words| notation.write(words));
    sentences.fold(format!("{title}."), |text, sentence| text + " " + &sentence)
}
