//! One position, and how far the user has got with it.

use ninefold_grid::{Candidate, CandidateSet, Digit, Position, Setup};
use ninefold_protocol::Judge;
use ninefold_step::{
    Claimed, Explanation, Feedback, Step, StepKind, Words,
    catalogue::{Key, Technique},
    say,
};
use serde::{Deserialize, Serialize};

use super::tools::{Tool, Tools, Use};
use crate::{
    model::{Miss, Nudge, Paint, Place, Playback, Purpose, Round, Scene, Score, Sequence},
    route::Drill,
};

/// It is saved whole, so that a reload changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub is_mixed: bool,
    pub round: Round,
    pub setup: Setup,
    /// The instance that help leads to.
    example: Step,
    help: Help,
    pub outcome: Outcome,
    /// The first wrong answer or help, after which a right answer does not count.
    pub miss: Option<Miss>,
    is_scored: bool,
    pub tools: Tools,
}

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Help {
    /// Only a mixed drill starts here.
    Nothing,
    Technique,
    Place,
    Pattern,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Looking,
    Wrong(Explanation),
    Found(Box<Step>),
    Shown,
}

impl Exercise {
    pub fn new(is_mixed: bool, round: Round, setup: Setup, example: Step) -> Self {
        // BUG+1 is taught as a placement.
        let places = example.kind == StepKind::Single || example.technique().key == Key::BugPlusOne;
        Self {
            is_mixed,
            round,
            setup,
            example,
            help: if is_mixed { Help::Nothing } else { Help::Technique },
            outcome: Outcome::Looking,
            miss: None,
            is_scored: false,
            tools: Tools::new(if places && !is_mixed { Tool::Place } else { Tool::Remove }),
        }
    }

    pub fn drill(&self) -> Drill {
        if self.is_mixed { Drill::Mixed } else { Drill::Of(self.technique()) }
    }

    pub fn technique(&self) -> &'static Technique {
        self.example.technique()
    }

    /// The technique, once the user knows it.
    pub fn named(&self) -> Option<&'static Technique> {
        self.step().map(Step::technique).or((self.help > Help::Nothing).then(|| self.technique()))
    }

    /// The step that ended it.
    pub fn step(&self) -> Option<&Step> {
        match &self.outcome {
            Outcome::Found(step) => Some(step),
            Outcome::Shown => Some(&self.example),
            Outcome::Looking | Outcome::Wrong(_) => None,
        }
    }

    /// Whether more help would be the answer.
    pub fn is_at_last_help(&self) -> bool {
        self.help == Help::Pattern
    }

    /// What counts towards progress, the first time that it is known. In a mixed drill, a miss waits
    /// until there is a technique to put it down to.
    pub fn take_score(&mut self) -> Option<(&'static Technique, Score)> {
        let found = matches!(self.outcome, Outcome::Found(_)).then_some(Score::RIGHT);
        let score = self.named().zip(self.miss.map(Score::missing).or(found));
        score.filter(|_| !std::mem::replace(&mut self.is_scored, true))
    }

    pub fn take_feedback(&mut self, feedback: Feedback) {
        self.outcome = match feedback {
            Feedback::Right(step) => Outcome::Found(step),
            Feedback::Wrong(why) => {
                self.miss.get_or_insert(Miss::Wrong);
                Outcome::Wrong(why)
            }
        };
    }

    pub fn help(&mut self) {
        self.miss.get_or_insert(Miss::Help);
        self.outcome = Outcome::Looking;
        match self.help {
            Help::Nothing => self.help = Help::Technique,
            Help::Technique => self.help = Help::Place,
            Help::Place => self.help = Help::Pattern,
            Help::Pattern => self.outcome = Outcome::Shown,
        }
    }

    /// A verdict gives way to the words of the tool, and on a short screen to the tools themselves.
    pub fn use_tool(&mut self, usage: Use) {
        let before = self.tools.clone();
        self.tools.apply(usage, self.setup.candidates());
        if self.tools != before || matches!(usage, Use::Tap(_)) {
            self.drop_verdict();
        }
    }

    pub fn drop_verdict(&mut self) {
        if self.has_verdict() {
            self.outcome = Outcome::Looking;
        }
    }

    pub fn has_verdict(&self) -> bool {
        matches!(self.outcome, Outcome::Wrong(_))
    }

    /// A digit's key sets a tool, or gives an answer to be judged.
    pub fn press(&mut self, digit: Digit) -> Option<Judge> {
        let Tools { in_hand, cursor: cell, pattern, .. } = self.tools;
        let candidate = Candidate::new(cell, digit);
        match in_hand {
            Tool::Filter => self.tools.filter.toggle_digit(digit),
            Tool::Colour => {
                self.use_tool(Use::Brush(Paint::on_key(digit)?));
                self.use_tool(Use::Tap(cell));
            }
            Tool::Pattern => {}
            // A slip of the finger is no answer, and does not count.
            _ if !self.setup.candidates().contains(candidate) => {
                let mut why = Explanation::default();
                why.say(self.why_absent(candidate));
                self.outcome = Outcome::Wrong(why);
            }
            Tool::Remove | Tool::Place => {
                return Some(Judge {
                    setup: self.setup,
                    technique: self.technique().id.to_owned(),
                    is_named: self.named().is_some(),
                    claimed: Claimed { candidate, is_placed: in_hand == Tool::Place, pattern },
                });
            }
        }
        None
    }

    pub fn playback(&self) -> Option<Playback> {
        let steps = vec![self.step()?.clone()];
        let sequence = Sequence::new(Purpose::Example, Position::new(&self.setup).ok()?, steps);
        Some(Playback::new(sequence, Place::Step(0)))
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Position::new(&self.setup).map(|it| Scene::from(&it)).unwrap_or_default();
        let candidates = scene.candidates;
        // Marks would give a single away, and whoever practises singles may keep none.
        if self.example.kind == StepKind::Single && self.setup.removed().is_empty() {
            scene.candidates = CandidateSet::EMPTY;
        }
        self.tools.draw(candidates, &mut scene);
        scene.shapes.extend(self.nudge().into_iter().flat_map(|(nudge, step)| nudge.shapes(step)));
        if let Outcome::Wrong(why) = &self.outcome {
            scene.shapes.extend(why.shapes.iter().cloned());
        }
        scene
    }

    /// The help that is on show, and the step that it leads to.
    pub fn nudge(&self) -> Option<(Nudge, &Step)> {
        match self.help {
            Help::Nothing | Help::Technique => None,
            Help::Place => Some((Nudge::Place, &self.example)),
            Help::Pattern => Some((Nudge::Pattern, &self.example)),
        }
    }

    /// Why a digit is not among the candidates of a cell.
    fn why_absent(&self, Candidate { cell, digit }: Candidate) -> Words {
        let digits = self.setup.digits();
        match (digits[cell], digits.seen_from(Candidate { cell, digit })) {
            (Some(_), _) => say!("{cell} is filled. Select an empty cell first.", cell),
            (None, Some(twin)) => {
                say!("{cell} sees the {digit} in {twin}, so it has no {digit}.", cell, digit, twin)
            }
            (None, None) => {
                say!("An earlier step has removed the {digit} from {cell}.", cell, digit)
            }
        }
    }
}
