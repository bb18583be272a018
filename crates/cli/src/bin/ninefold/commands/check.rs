use std::fmt::Display;

use anyhow::Result;
use ninefold_engine::{Argument, Judgement, conclusion_of};
use ninefold_formats::WrittenStep;
use ninefold_grid::Position;
use ninefold_proof::Proof;
use ninefold_step::{catalogue, counted};
use serde::Serialize;

use crate::{
    args::Check,
    batch::{self, Pace, Puzzle},
    json::{self, RowColDigit, Start},
    output,
    report::Report,
    show,
    status::Status,
};

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    start: Start,
    chain: &'a str,
    valid: bool,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<'a> {
    Step(json::Step<'a>),
    Nothing {
        placements: [RowColDigit; 0],
        eliminations: [RowColDigit; 0],
        text: String,
        proof: Proof,
    },
    Flaw {
        reason: String,
    },
}

pub fn run(args: &Check, is_json: bool) -> Result<Status> {
    let chain = args.chain.as_deref().map(|text| text.parse().map(|it| (text, it))).transpose()?;
    let mut out = output::stdout(is_json);
    batch::each_puzzle(args.input.open()?, Pace::Slow, &mut out, |puzzle, report| {
        let position = puzzle.position.clone();
        let mut checker = Checker { puzzle, report, is_json, position, line: puzzle.entry.line };
        match &chain {
            Some((text, argument)) => checker.check_one(text, argument),
            None => checker.check_post(),
        }
    })
}

struct Checker<'a> {
    puzzle: &'a Puzzle<'a>,
    report: &'a mut Report,
    is_json: bool,
    /// After the steps that have been passed.
    position: Position,
    line: usize,
}

impl Checker<'_> {
    /// A chain that the input lists is judged at its place, after the steps above it.
    fn check_one(&mut self, text: &str, argument: &Argument) {
        let steps = &self.puzzle.entry.steps;
        let place = steps.iter().position(|step| step.text.contains(text.trim()));
        let earlier = &steps[..place.unwrap_or(0)];
        if !earlier.iter().all(|step| self.pass(step)) {
            return;
        }
        if !earlier.is_empty() {
            self.say(format!("Taken as given: the {} above it.", counted(earlier.len(), "step")));
        }
        self.line = place.map_or(self.line, |place| steps[place].line);
        self.judge(text, argument);
    }

    fn check_post(&mut self) {
        let steps = &self.puzzle.entry.steps;
        if steps.is_empty() {
            return self
                .fail(Status::Unreadable, "no steps follow the grid; give one with --chain");
        }
        for step in steps {
            self.line = step.line;
            match step.text.parse() {
                Ok(argument) if is_chain(&step.text) || self.proves(&argument) => {
                    self.judge(&step.text, &argument);
                }
                Err(error) if is_chain(&step.text) => self.fail(Status::Unreadable, error),
                _ => self.say(format!("Taken as given: {}", output::printable(&step.text))),
            }
            if !self.pass(step) {
                return;
            }
        }
    }

    /// Makes the changes of a step. Returns whether they could be read.
    fn pass(&mut self, step: &WrittenStep) -> bool {
        self.line = step.line;
        let made = conclusion_of(&step.text).map(|effects| effects.apply(&mut self.position));
        made.map_err(|error| self.fail(Status::Unreadable, format!("stopped here: {error}")))
            .is_ok()
    }

    fn proves(&self, argument: &Argument) -> bool {
        matches!(argument.check(&self.position), Ok(Judgement::Proves(_)))
    }

    fn judge(&mut self, chain: &str, argument: &Argument) {
        let judgement = match argument.check(&self.position) {
            Ok(judgement) => judgement,
            Err(bug) => return self.fail(Status::Unsolved, bug.to_string()),
        };
        let valid = !matches!(judgement, Judgement::Fails(_));
        if !valid {
            self.fail(Status::Unsolved, "the chain is not valid");
        }
        if self.is_json {
            let start = Start::from(&self.position.to_setup());
            let outcome = outcome(&judgement);
            return self.report.line(json::line(&Checked { start, chain, valid, outcome }));
        }
        self.say(match &judgement {
            Judgement::Proves(proved) => show::headed("Valid.", &proved.step),
            Judgement::Holds(why) => show::remark("Valid, but it removes nothing.", why),
            Judgement::Fails(why) => show::remark("Not valid.", why),
        });
    }

    fn say(&mut self, paragraph: String) {
        if !self.is_json {
            self.report.line(paragraph + "\n");
        }
    }

    fn fail(&mut self, status: Status, cause: impl Display) {
        self.report.fail(status, self.puzzle.complaint_at(self.line, cause));
    }
}

/// False for a line that only lists changes, or that names a pattern such as a fish.
fn is_chain(step: &str) -> bool {
    let reason = step.split("=>").next().unwrap_or_default();
    let Some((label, _)) = reason.split_once(':') else { return reason.contains(['=', '>']) };
    !catalogue::ALL.iter().any(|it| !it.is_argument() && label.contains(it.name))
}

fn outcome(judgement: &Judgement) -> Outcome<'_> {
    match judgement {
        Judgement::Proves(proved) => Outcome::Step(json::Step::new(proved)),
        Judgement::Holds(why) => {
            let text = why.to_string();
            Outcome::Nothing { placements: [], eliminations: [], text, proof: Proof::default() }
        }
        Judgement::Fails(why) => Outcome::Flaw { reason: why.to_string() },
    }
}
