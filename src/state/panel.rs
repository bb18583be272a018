//! What the learning column says and offers, apart from the step itself.

use ninefold_grid::Digit;
use ninefold_step::{Diagnosis, Step, Suspect, Words, counted, say};
use ninefold_worker::Question;

use super::{Action, Move, Place, Purpose, State, Walk};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub paragraphs: Vec<Words>,
    pub offers: Vec<Offer>,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub action: Action,
    pub is_main: bool,
}

impl Panel {
    pub fn new(title: &str, paragraphs: impl IntoIterator<Item = Words>) -> Self {
        Self { title: title.to_owned(), paragraphs: Vec::from_iter(paragraphs), offers: Vec::new() }
    }

    pub fn offering(self, offers: impl IntoIterator<Item = Offer>) -> Self {
        Self { offers: Vec::from_iter(offers), ..self }
    }
}

impl Offer {
    pub fn new(label: &str, action: Action) -> Self {
        Self { label: label.to_owned(), action, is_main: false }
    }

    pub fn main(label: &str, action: Action) -> Self {
        Self { is_main: true, ..Self::new(label, action) }
    }

    pub fn lesson(step: &Step) -> Self {
        Self::new("Learn this technique", Action::Study(step.technique.to_string(), None))
    }
}

impl State {
    /// What stands above the current step, or in its place.
    pub fn panel(&self) -> Option<Panel> {
        if let Some(study) = &self.study {
            return Some(self.study_panel(study));
        }
        let Some(walk) = self.walk() else {
            return self.help_panel().or_else(|| Some(self.idle_panel()));
        };
        let count = counted(walk.solved.steps.len(), "step");
        let heading = |words: Words| Some(Panel::new("", [words]));
        match (&walk.solved.purpose, walk.place) {
            (Purpose::Solution(_), Place::Start) => Some(at_the_start()),
            (Purpose::Solution(_), Place::End) => conclusion(walk),
            (&Purpose::Answer(Question::WhyNot(wrong)), _) => heading(say!(
                "Why {cell} is not {digit}, in {count}.",
                cell = wrong.cell,
                digit = wrong.digit,
                count
            )),
            (&Purpose::Answer(Question::Cell(cell)), _) => {
                heading(say!("The digit in {cell} takes {count}.", cell, count))
            }
            _ => None,
        }
    }

    /// The panel and the step, for a screen reader. Of a long argument, just how it starts and ends.
    pub fn announcement(&self) -> String {
        const MOST_PASSAGES: usize = 10;
        let panel = self.panel().unwrap_or_default();
        let step = self.walk().and_then(|walk| Some((walk.title(), walk.step()?)));
        let passages = step.as_ref().map_or(&[][..], |(_, step)| &step.explanation.passages);
        let stride = if passages.len() > MOST_PASSAGES { passages.len() - 1 } else { 1 };
        let mut text = format!("{}.", step.as_ref().map_or(&panel.title, |(title, _)| title));
        for words in panel
            .paragraphs
            .iter()
            .chain(passages.iter().step_by(stride).map(|passage| &passage.words))
        {
            text.push(' ');
            text.extend(words.0.iter().map(|span| self.settings.notation.write(span)));
        }
        text
    }

    fn idle_panel(&self) -> Panel {
        let sheet = self.sheet();
        if sheet.is_finished() && sheet.has_work() {
            let words = say!(
                "Every row, column and box holds 1 to 9. Pick another puzzle when you are ready."
            );
            return Panel::new("You finished it", [words]);
        }
        let ask = Offer::new("Ask a question", Action::ShowQuestions);
        Panel::new(
            "How it works",
            [
                say!("Paste a puzzle, pick one, or clear the board and type one in. *Solve* gives the solution and every step to it."),
                say!("Stuck? Enter your own digits, and *Hint* takes you on from there, a little at a time."),
            ],
        )
        .offering([ask])
    }

    /// What stands under the current step.
    pub fn step_offers(&self) -> Vec<Offer> {
        let Some(walk) = self.walk().filter(|_| self.study.is_none()) else { return Vec::new() };
        let lesson = walk.step().filter(|step| step.kind != ninefold_step::StepKind::Search);
        let play = walk
            .step()
            .and(walk.solved.outcome())
            .map(|_| Offer::new("Play from here", Action::PlayFromHere));
        lesson.map(Offer::lesson).into_iter().chain(play).collect()
    }

    /// The buttons under the board, where neither the pad's nor the solution's will do.
    pub fn bar(&self) -> Option<Vec<Offer>> {
        if let Some(study) = &self.study {
            return Some(self.study_bar(study));
        }
        let walk = self.walk().filter(|walk| walk.solved.outcome().is_none())?;
        let mut offers = vec![Offer::new("Close", Action::Cancel)];
        if walk.solved.steps.len() > 1 {
            offers.push(Offer::new("Back", Action::Walk(Move::Back)));
            offers.push(Offer::new("Next step", Action::Walk(Move::Next)));
        }
        offers.push(Offer::main("Apply", Action::ApplySteps));
        Some(offers)
    }
}

fn at_the_start() -> Panel {
    let cell = ninefold_grid::Cell::at(1, 6);
    Panel::new(
        "The puzzle",
        [
            say!(
                "The small digits are candidates: what a cell could still be, given its row, column and box."
            ),
            say!(
                "Cells are named by row and column, so {cell} is in the second row and the seventh column. Two cells “see” each other if they share a row, a column or a box.",
                cell
            ),
        ],
    )
}

/// A summary, or help with a bad puzzle.
fn conclusion(walk: &Walk) -> Option<Panel> {
    let diagnosis = &walk.solved.outcome()?.diagnosis;
    let (title, summary) = walk.solved.conclusion();
    let advice = diagnosis.iter().flat_map(Diagnosis::advice);
    let panel = Panel::new(title, advice.chain(summary.into_iter().map(Words::from)));
    Some(panel.offering(diagnosis.iter().flat_map(remedies)))
}

fn remedies(diagnosis: &Diagnosis) -> Vec<Offer> {
    const MOST_OFFERS: usize = 6;
    let show = |label, index| Offer::new(label, Action::Walk(Move::Example(index)));
    match diagnosis {
        Diagnosis::WrongClue(suspects) => {
            suspects.iter().flat_map(corrections).take(MOST_OFFERS).collect()
        }
        Diagnosis::MissingClue { .. } => {
            vec![show("Show solution 1", 0), show("Show solution 2", 1)]
        }
        Diagnosis::Mistakes { .. } => {
            vec![Offer::new("Take back the mistakes", Action::TakeBackMistakes)]
        }
        _ => Vec::new(),
    }
}

fn corrections(suspect: &Suspect) -> impl Iterator<Item = Offer> {
    let cell = suspect.clue.cell;
    let change = move |digit: Digit| {
        Offer::new(&format!("Change {cell} to {digit}"), Action::Correct(cell, Some(digit)))
    };
    let empty =
        suspect.is_spare.then(|| Offer::new(&format!("Empty {cell}"), Action::Correct(cell, None)));
    suspect.corrections.iter().map(change).chain(empty)
}
