use anyhow::Result;
use ninefold_engine::{Argument, Judgement};
use ninefold_proof::Proof;
use serde::Serialize;

use crate::{
    args::Check,
    batch::{self, Pace},
    json::{self, RowColDigit, Start},
    output, show,
    status::Status,
};

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    start: Start,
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
    let argument: Argument = args.chain.parse()?;
    let mut out = output::stdout(is_json);
    batch::each_puzzle(args.input.open()?, Pace::Slow, &mut out, |puzzle, report| {
        let judgement = match argument.check(&puzzle.position) {
            Ok(judgement) => judgement,
            Err(bug) => {
                let complaint = puzzle.complaint(format!("Ninefold has a bug: {bug}"));
                return report.fail(Status::Unsolved, complaint);
            }
        };
        let valid = !matches!(judgement, Judgement::Fails(_));
        if !valid {
            report.fail(Status::Unsolved, puzzle.complaint("the chain is not valid"));
        }
        if is_json {
            let start = Start::from(&puzzle.entry.setup);
            return report.line(json::line(&Checked {
                start,
                valid,
                outcome: outcome(&judgement),
            }));
        }
        report.line(match &judgement {
            Judgement::Proves(proved) => show::headed("Valid.", &proved.step),
            Judgement::Holds(why) => show::remark("Valid, but it removes nothing.", why),
            Judgement::Fails(why) => show::remark("Not valid.", why),
        });
        report.line("");
    })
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
