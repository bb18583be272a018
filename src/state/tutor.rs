//! Help with the user's own position, a little at a time.

use std::sync::Arc;

use ninefold_grid::{CellSet, Grid, HouseSet, Position};
use ninefold_step::{Role, Shape, Step, Words, counted, say};
use ninefold_worker::{Job, Question};

use super::{Action, Offer, Panel, Pen, Place, Purpose, Sheet, Solve, Solved, State, Walk};

#[derive(Clone, Debug, PartialEq)]
pub enum Help {
    None,
    /// The questions that can be asked about the selected cell.
    Menu,
    Asked(Question),
    /// A hint's first stages: where to look, and then for what.
    Nudge {
        solved: Arc<Solved>,
        names_technique: bool,
    },
    Mistake {
        solution: Grid,
        is_revealed: bool,
    },
    Said(&'static str, Words),
}

impl State {
    /// Goes one stage further.
    pub(super) fn hint(&mut self) {
        let is_shown = self.walk().is_some_and(|walk| walk.solved.purpose == Purpose::Hint);
        let is_marked = self.sheet().is_fully_marked();
        match &mut self.help {
            _ if self.study.is_some() => {}
            Help::Asked(_) => {}
            Help::Nudge { names_technique: named @ false, .. } => *named = true,
            Help::Nudge { solved, .. } => {
                self.solve = Solve::Done(Walk::new(solved.clone(), Place::Step(0)));
                self.help = Help::None;
            }
            Help::Mistake { is_revealed, .. } => *is_revealed = true,
            _ if is_shown => self.apply_steps(),
            _ if is_marked => self.consult(Question::NextStep),
            _ => self.consult(Question::NextPlacement),
        }
    }

    pub(super) fn consult(&mut self, question: Question) {
        self.stop_solving();
        self.problem = self.setup().givens().first_repeat().map(|repeat| super::sentence(&repeat));
        if self.problem.is_none() && !self.sheet().is_finished() {
            self.help = Help::Asked(question);
            let (setup, choices) =
                (Box::new(self.sheet().position()), self.settings.choices.clone());
            self.ask(Job::Ask { setup, choices, question });
        }
    }

    pub(super) fn take_answer(&mut self, steps: Vec<Step>) {
        let (&Help::Asked(question), Ok(start)) =
            (&self.help, Position::new(&self.sheet().position()))
        else {
            return;
        };
        if self.pen == Pen::Clues {
            self.pen = Pen::Digits;
        }
        let purpose = match question {
            Question::NextStep | Question::NextPlacement => Purpose::Hint,
            Question::AllSteps => Purpose::Alternatives,
            _ => Purpose::Answer(question),
        };
        self.help = match (question, steps.is_empty()) {
            (Question::WhyNot(right), true) => {
                let (cell, digit) = (right.cell, right.digit);
                Help::Said(
                    "No reason",
                    say!("Nothing rules it out: {cell} is {digit}.", cell, digit),
                )
            }
            (_, true) => {
                Help::Said("No step", say!("None of the techniques in use finds a step here."))
            }
            _ if purpose == Purpose::Hint => {
                Help::Nudge { solved: Solved::new(purpose, start, steps), names_technique: false }
            }
            _ => {
                self.solve =
                    Solve::Done(Walk::new(Solved::new(purpose, start, steps), Place::Step(0)));
                Help::None
            }
        };
    }

    /// Makes the changes of the steps that are shown; of alternatives, just the chosen one.
    pub(super) fn apply_steps(&mut self) {
        let Some(walk) = self.walk().cloned() else { return };
        let steps = match walk.solved.purpose {
            Purpose::Alternatives => Vec::from_iter(walk.step()),
            _ => walk.solved.steps.iter().collect(),
        };
        let Some(last) = steps.last().map(|step| step.effects) else { return };
        self.change(|sheet| {
            // Without this, a step that only eliminates would leave no trace.
            sheet.automatic |= last.placements.is_empty() && !sheet.is_fully_marked();
            steps.iter().for_each(|step| sheet.apply(&step.effects));
        });
        let changed = if last.placements.is_empty() { last.eliminations } else { last.placements };
        self.cursor = changed.cells().first().unwrap_or(self.cursor);
        self.stop_solving();
    }

    /// The latest sheet of this puzzle in the undo history that has no mistake.
    fn last_correct(&self, solution: &Grid) -> Option<Sheet> {
        let givens = self.setup().givens();
        let mut earlier = self.board.past().take_while(|sheet| sheet.setup.givens() == givens);
        earlier.find(|sheet| sheet.mistakes(solution) == Default::default())
    }

    pub(super) fn go_back_to_correct(&mut self) {
        if let Help::Mistake { solution, .. } = self.help {
            match self.last_correct(&solution) {
                Some(correct) => self.change(|sheet| *sheet = correct),
                None => self.take_back_mistakes(),
            }
        }
    }

    pub(super) fn help_shapes(&self) -> Vec<Shape> {
        match &self.help {
            Help::Nudge { solved, .. } => vec![Shape::Houses(area(&solved.steps[0]), Role::Extra)],
            Help::Mistake { solution, is_revealed: true } => {
                let (placed, removed) = self.sheet().mistakes(solution);
                vec![Shape::cells((placed | removed).cells(), Role::Clash)]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn help_panel(&self) -> Option<Panel> {
        let more = |label| Offer::main(label, Action::Hint);
        Some(match &self.help {
            Help::None => return None,
            Help::Asked(_) => Panel::new("Looking…", []),
            Help::Said(title, words) => Panel::new(title, [words.clone()]),
            Help::Menu => self.question_menu(),
            Help::Nudge { solved, names_technique: false } => {
                let look = say!("Look at {area}.", area = area(&solved.steps[0]));
                Panel::new("Hint", [look]).offering([more("Which technique?")])
            }
            Help::Nudge { solved, names_technique: true } => {
                let first = &solved.steps[0];
                let (name, area) = (first.name.to_string(), area(first));
                let mut words = say!("Look at {area}. The technique is *{name}*.", area, name);
                if solved.steps.len() > 1 {
                    let count = counted(solved.steps.len(), "step");
                    words =
                        words.then(say!("It is the first of {count} to the next digit.", count));
                }
                Panel::new("Hint", [words]).offering([more("Show me"), Offer::lesson(first)])
            }
            Help::Mistake { solution, is_revealed } => self.mistake_panel(solution, *is_revealed),
        })
    }

    fn question_menu(&self) -> Panel {
        let cell = self.cursor;
        let all = Offer::new("All steps here", Action::Ask(Question::AllSteps));
        let candidates = self.sheet().position().candidates().iter().filter(|one| one.cell == cell);
        let why_not = |one: ninefold_grid::Candidate| {
            Offer::new(&format!("Why not {}?", one.digit), Action::Ask(Question::WhyNot(one)))
        };
        if self.setup().digits()[cell].is_some() {
            return Panel::new("Ask", [say!("Select an empty cell to ask about it.")])
                .offering([all]);
        }
        let explain = Offer::new("Explain this cell", Action::Ask(Question::Cell(cell)));
        Panel::new("Ask", [say!("About {cell}:", cell)])
            .offering(candidates.map(why_not).chain([explain, all]))
    }

    fn mistake_panel(&self, solution: &Grid, is_revealed: bool) -> Panel {
        let go_back = Offer::new("Go back to the last correct position", Action::GoBackToCorrect);
        let (placed, removed) = self.sheet().mistakes(solution);
        if !is_revealed {
            let what = if placed.is_empty() { "pencil marks" } else { "digits" };
            let words =
                say!("Something is wrong among your {what}, so no hint would be safe yet.", what);
            return Panel::new("There is a mistake", [words])
                .offering([Offer::main("Show where", Action::Hint), go_back]);
        }
        let advice = ninefold_step::Diagnosis::Mistakes { placed, removed }.advice();
        Panel::new("There is a mistake", advice.into_iter().skip(1))
            .offering([go_back, Offer::new("Take back the mistakes", Action::TakeBackMistakes)])
    }
}

/// The houses that a step is built on, or else the boxes of its first cells.
fn area(step: &Step) -> HouseSet {
    let boxes = |cells: CellSet| cells.houses() & HouseSet::BOXES;
    let shapes = step.explanation.shapes.iter();
    let houses = shapes.clone().find_map(|shape| match *shape {
        Shape::Houses(houses, Role::Primary) => Some(houses),
        _ => None,
    });
    let cells = shapes.into_iter().find_map(|shape| match shape {
        Shape::Cells(cells, _) => Some(boxes(*cells)).filter(|boxes| boxes.len() <= 4),
        _ => None,
    });
    let changed = (step.effects.placements | step.effects.eliminations).cells().first();
    houses.or(cells).unwrap_or_else(|| boxes(changed.into_iter().collect()))
}
