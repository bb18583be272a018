//! The words of the current step, worked out apart from how they are shown.

use ninefold_grid::{Candidate, Cell};
use ninefold_protocol::Question;
use ninefold_step::{Passage, StepKind, counted, say};

use crate::model::{Caption, Model, Notation, Phrase, Place, Playback, Purpose, Scene};

/// Of a longer argument, a screen reader is told just how it starts and ends.
const MOST_PASSAGES_ANNOUNCED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct StepText {
    /// Such as "Step 3 of 59".
    pub number: String,
    pub is_proved: bool,
    /// A lesson has named the technique already.
    pub name: Option<String>,
    pub lines: Vec<Line>,
    /// The step for experts to copy.
    pub shorthand: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub phrases: Vec<Phrase>,
    /// Present if choosing the line shows something more.
    pub choice: Option<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The line's index at each depth.
    pub path: Vec<usize>,
    pub is_chosen: bool,
    pub has_details: bool,
    /// Empty until it is chosen.
    pub details: Vec<Line>,
}

impl StepText {
    pub fn new(model: &Model, scene: &Scene) -> Option<Self> {
        let playback = model.playback()?;
        let step = playback.step()?;
        let purpose = &playback.sequence().purpose;
        let number = playback.place().step_index()? + 1;
        let count = playback.sequence().steps.len();
        let narrator = Narrator { playback, scene, notation: model.settings().notation };
        Some(Self {
            number: match purpose {
                Purpose::Example => "On the board".to_owned(),
                Purpose::Alternatives => format!("Possible step {number} of {count}"),
                Purpose::Hint if count == 1 => "Hint".to_owned(),
                _ => format!("Step {number} of {count}"),
            },
            is_proved: step.kind != StepKind::Search,
            name: (*purpose != Purpose::Example).then(|| step.name.to_string()),
            lines: narrator.lines(&step.explanation.passages, &[]),
            shorthand: (step.kind == StepKind::Pattern).then(|| step.notation()),
        })
    }
}

struct Narrator<'a> {
    playback: &'a Playback,
    scene: &'a Scene,
    notation: Notation,
}

impl Narrator<'_> {
    /// `within` is the path of the passage that these are the details of.
    fn lines(&self, passages: &[Passage], within: &[usize]) -> Vec<Line> {
        let line = |(index, passage): (usize, &Passage)| Line {
            phrases: Phrase::all_of(&passage.words, self.notation, self.scene, &passage.lit),
            choice: passage.has_view().then(|| self.choice(passage, [within, &[index]].concat())),
        };
        passages.iter().enumerate().map(line).collect()
    }

    fn choice(&self, passage: &Passage, path: Vec<usize>) -> Choice {
        let is_chosen = self.playback.is_chosen(&path);
        let details = if is_chosen { self.lines(&passage.details, &path) } else { Vec::new() };
        Choice { path, is_chosen, has_details: !passage.details.is_empty(), details }
    }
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
        _ => Caption::default(),
    })
}

fn introduction() -> Caption {
    let candidates = say!(
        "The small digits are candidates: what a cell could still be, given its row, column and box."
    );
    let names = say!(
        "Cells are named by row and column, so {cell} is in the second row and the seventh column. Two cells “see” each other if they share a row, a column or a box.",
        cell = Cell::at(1, 6)
    );
    Caption::new("The puzzle", [candidates, names])
}

/// The caption and the step, for a screen reader.
pub fn announcement(model: &Model, caption: &Caption) -> String {
    let playback = model.playback().filter(|playback| playback.step().is_some());
    let title = playback.map(Playback::title).or(caption.title.clone()).unwrap_or_default();
    let step = playback.and_then(Playback::step);
    let passages = step.map_or(&[][..], |step| &step.explanation.passages);
    let stride = if passages.len() > MOST_PASSAGES_ANNOUNCED { passages.len() - 1 } else { 1 };
    let passages = passages.iter().step_by(stride).map(|passage| &passage.words);
    let notation = model.settings().notation;
    let sentences = caption.paragraphs.iter().chain(passages).map(|words| notation.write(words));
    sentences.fold(format!("{title}."), |text, sentence| text + " " + &sentence)
}
