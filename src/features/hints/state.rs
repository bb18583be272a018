use std::cmp::Reverse;

use ninefold_grid::{Candidate, Grid, Position};
use ninefold_protocol::{Answer, Ask, Question};
use ninefold_step::{Gain, Step, say};

use super::{stage::Stage, way::Way};
use crate::{
    model::{
        Activity, Caption, Event, Game, KeyPress, MarkRule, Model, Nudge, Place, Playback, Purpose,
        Scene, Sequence, Shortcut,
    },
    route::Route,
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct Hints {
    stage: Stage,
    /// The answer to All steps here, easiest first, to be sorted either way.
    alternatives: Vec<(Step, Gain)>,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    /// Asks for a hint, or for its next stage.
    Hint,
    ShowMenu,
    Ask(Question),
    Answered(Result<Answer, Failure>),
    /// Makes the easy steps before the hardest.
    SkipToObstacle,
    LearnTechnique,
    /// Says what the centre marks count as, and asks again.
    CountMarksAs(MarkRule),
    SortByProgress(bool),
    GoBackToCorrect,
    TakeBackMistakes,
    Close,
}

impl Feature for Hints {
    type Action = Action;

    const SHORTCUTS: &[Shortcut] =
        &[Shortcut::editing("H", "Hint; again for more"), Shortcut::editing("Q", "Ask a question")];

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match (action, &self.stage) {
            (Action::Hint, _) => return self.go_further(model),
            (Action::ShowMenu, _) => {
                self.stage = Stage::Menu;
                model.begin(Activity::Asking);
                return vec![Command::CancelJob];
            }
            (Action::Ask(question), _) => return self.ask(question, model),
            (Action::Answered(Ok(answer)), &Stage::Waiting(question)) => {
                self.stage = self.take_answer(question, answer, model);
            }
            (Action::Answered(Err(failure)), _) => {
                model.begin(Activity::Playing);
                model.messages.complain(failure.message());
            }
            (Action::SkipToObstacle, Stage::Nudge(way)) if way.obstacle().0 > 0 => {
                let rest = way.skip();
                model.play_steps(&rest.skipped, false, |game| {
                    rest.skipped.iter().for_each(|step| game.apply(step.effects));
                });
                model.begin(Activity::Asking);
                self.stage = Stage::Nudge(rest);
            }
            (Action::LearnTechnique, Stage::Nudge(way)) => {
                let id = way.first().technique.to_string();
                return vec![Command::Navigate(Route::Lesson(id))];
            }
            (Action::CountMarksAs(rule), Stage::Nudge(_) | Stage::Mistake { .. }) => {
                model.play(|game| game.set_rule(rule));
                return self.ask(hint(model), model);
            }
            (Action::SortByProgress(by_progress), _) if shows_alternatives(model) => {
                model.change_settings(|it| it.most_progress_first = by_progress);
                self.show_alternatives(model);
            }
            (Action::GoBackToCorrect, Stage::Mistake { solution, .. }) => {
                match last_correct(solution, model) {
                    Some(correct) => model.play(|game| *game = correct),
                    None => model.play(|game| take_back_mistakes(solution, game)),
                }
            }
            (Action::TakeBackMistakes, Stage::Mistake { solution, .. }) => {
                model.play(|game| take_back_mistakes(solution, game));
            }
            (Action::Close, _) => {
                self.stage = Stage::Closed;
                return vec![Command::CancelJob];
            }
            // A second press, which came after its stage had gone.
            _ => {}
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let has_ended = *model.activity() != Activity::Asking && self.stage != Stage::Closed;
        match event {
            Event::ActivityChanged if has_ended => Some(Action::Close),
            Event::HintWanted => Some(Action::Hint),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        match press.name.as_str() {
            _ if !model.route().is_solver() => None,
            "h" => Some(Action::Hint),
            "q" => Some(Action::ShowMenu),
            _ => None,
        }
    }
}

impl Hints {
    pub fn caption(&self, model: &Model) -> Option<Caption> {
        self.stage.caption(model)
    }

    pub fn draw(&self, model: &Model, scene: &mut Scene) {
        self.stage.draw(model, scene);
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    fn go_further(&mut self, model: &mut Model) -> Vec<Command<Action>> {
        let is_shown = model.playback().is_some_and(|it| it.sequence().purpose == Purpose::Hint);
        match &mut self.stage {
            Stage::Waiting(_) => {}
            Stage::Nudge(way) if way.nudge == Nudge::Place => way.nudge = Nudge::Pattern,
            Stage::Nudge(Way { sequence, .. }) => {
                model.begin(Activity::Following(Playback::new(sequence.clone(), Place::Step(0))));
            }
            Stage::Mistake { solution, is_revealed } => {
                *is_revealed = true;
                // The cursor is the strongest mark on the board.
                let (placed, removed) = model.game().mistakes(solution);
                model.cursor = (placed | removed).cells().first().unwrap_or(model.cursor);
            }
            _ if is_shown => model.apply_steps(),
            _ => return self.ask(hint(model), model),
        }
        Vec::new()
    }

    fn ask(&mut self, question: Question, model: &mut Model) -> Vec<Command<Action>> {
        if !model.check_puzzle(model.game().givens()) || model.game().is_finished() {
            model.begin(Activity::Playing);
            return Vec::new();
        }
        self.stage = Stage::Waiting(question);
        model.begin(Activity::Asking);
        let choices = model.settings().choices.clone();
        let job = Ask { setup: model.game().setup(), choices, question };
        vec![Command::ask(job, Action::Answered)]
    }

    fn take_answer(&mut self, question: Question, answer: Answer, model: &mut Model) -> Stage {
        match answer {
            Answer::Steps(steps) => take_steps(question, model.messages.accept(steps), model),
            Answer::Alternatives(steps, gains) => {
                model.stop_writing_clues();
                self.alternatives = model.messages.accept(steps).into_iter().zip(gains).collect();
                if self.alternatives.is_empty() {
                    return Stage::Told(no_steps(question));
                }
                self.show_alternatives(model);
                Stage::Closed
            }
            Answer::Mistake { solution } => Stage::Mistake { solution, is_revealed: false },
            Answer::Improper => {
                let words = say!(
                    "These clues do not have exactly one solution. Press *Solve* to see what is wrong."
                );
                Stage::Told(Caption::new("Check the clues first", [words]))
            }
        }
    }

    /// Of steps that achieve as much, the easiest comes first.
    fn show_alternatives(&self, model: &mut Model) {
        let Ok(position) = Position::new(&model.game().setup()) else { return };
        let mut all = Vec::from_iter(&self.alternatives);
        if model.settings().most_progress_first {
            all.sort_by_key(|(_, gain)| Reverse(*gain));
        }
        let entries =
            all.into_iter().map(|(step, gain)| (position.clone(), step.clone(), gain.to_string()));
        let sequence = Sequence::apart(Purpose::Alternatives, entries);
        model.begin(Activity::Following(Playback::new(sequence, Place::Step(0))));
    }
}

pub(super) fn shows_alternatives(model: &Model) -> bool {
    model.playback().is_some_and(|it| it.sequence().purpose == Purpose::Alternatives)
}

/// On a puzzle that has just been opened, the cursor says nothing of where the player is working.
fn hint(model: &Model) -> Question {
    Question::NextPlacement((!model.is_just_opened()).then_some(model.cursor))
}

fn take_steps(question: Question, steps: Vec<Step>, model: &mut Model) -> Stage {
    model.stop_writing_clues();
    let start = Position::new(&model.game().setup()).ok().filter(|_| !steps.is_empty());
    let Some(start) = start else { return Stage::Told(no_steps(question)) };
    model.games.note_seen(&steps);
    if let Question::NextPlacement(_) = question {
        return Stage::Nudge(Way::new(Sequence::new(Purpose::Hint, start, steps)));
    }
    let sequence = Sequence::new(Purpose::Answer(question), start, steps);
    model.begin(Activity::Following(Playback::new(sequence, Place::Step(0))));
    Stage::Closed
}

fn no_steps(question: Question) -> Caption {
    match question {
        Question::WhyNot(Candidate { cell, digit }) => Caption::new(
            "No reason",
            [say!("Nothing rules it out: {cell} is {digit}.", cell, digit)],
        ),
        _ => Caption::new("No step", [say!("None of the techniques in use finds a step here.")]),
    }
}

/// The latest position of this game that has no mistake. Before a clue was changed, it was a game
/// of another puzzle.
fn last_correct(solution: &Grid, model: &Model) -> Option<Game> {
    let givens = model.game().givens();
    let mut earlier = model.games.history().past().take_while(|game| game.givens() == givens);
    earlier.find(|game| game.mistakes(solution) == Default::default())
}

/// Whether going back would undo more than the mistakes.
pub(super) fn is_going_back_further(solution: &Grid, model: &Model) -> bool {
    let mut mended = *model.game();
    take_back_mistakes(solution, &mut mended);
    last_correct(solution, model).is_some_and(|correct| correct != mended)
}

fn take_back_mistakes(solution: &Grid, game: &mut Game) {
    let (placed, removed) = game.mistakes(solution);
    game.take_back(placed, removed);
}
