//! Takes the steps of one record in turn, and has each proof checked.

use anyhow::{Context, Result, bail, ensure};
use ninefold_engine::{conclusions, search};
use ninefold_grid::{CandidateSet, Grid, Position};
use ninefold_proof::{Premise, Proof, check};
use ninefold_step::{Effects, catalogue::BACKTRACKING};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::json::{RowColDigit, Start};

const DEEPEST: usize = 128;
/// A second or two of checking. No path that Ninefold finds comes near it.
const MOST_WORK: u64 = 1_000_000_000;

#[derive(Deserialize)]
struct Explained<'a> {
    puzzle: Grid,
    givens: Option<Grid>,
    #[serde(default)]
    removed: CandidateSet,
    solution: Option<Grid>,
    #[serde(default)]
    guessed: bool,
    #[serde(borrow)]
    steps: Vec<Claim<'a>>,
}

#[derive(Deserialize)]
struct Claim<'a> {
    technique: String,
    placements: Vec<RowColDigit>,
    eliminations: Vec<RowColDigit>,
    /// Parsed only when the step is checked, so that a malformed proof makes just that step
    /// invalid.
    #[serde(borrow)]
    proof: Option<&'a RawValue>,
}

#[derive(Default, Serialize)]
pub struct Verified {
    #[serde(flatten)]
    pub start: Start,
    pub valid: bool,
    pub solved: bool,
    pub proved: usize,
    pub guesses: usize,
    assumes_uniqueness: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip)]
    work: u64,
}

/// An error means that the record could not be judged at all.
pub fn verify(record: &[u8]) -> Result<Verified> {
    ensure!(depth(record) <= DEEPEST, "a record may nest at most {DEEPEST} deep");
    let explained: Explained =
        serde_json::from_slice(record).context("not a record of `ninefold explain --json`")?;
    let Explained { puzzle, givens, removed, .. } = explained;
    let mut verified = Verified { start: Start { puzzle, givens, removed }, ..Verified::default() };
    let outcome = verified.replay(&explained);
    ensure!(verified.work <= MOST_WORK, "the proofs are too large to check");
    verified.valid = outcome.is_ok();
    verified.solved &= verified.valid;
    verified.reason = outcome.err().map(|error| format!("{error:#}"));
    Ok(verified)
}

/// How deeply the JSON nests. serde_json does not limit the depth of the values that it skips.
fn depth(json: &[u8]) -> usize {
    let mut depth = 0_usize;
    let mut deepest = 0;
    let mut is_quoted = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match (byte, is_quoted) {
            (b'"', _) => is_quoted = !is_quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

impl Verified {
    fn replay(&mut self, explained: &Explained) -> Result<()> {
        let start = Position::new(&self.start.setup())?;
        let mut position = start.clone();
        for (number, claim) in (1..).zip(&explained.steps) {
            self.take_step(claim, &mut position).with_context(|| format!("step {number}"))?;
        }
        self.solved = position.is_solved();
        if self.guesses > 0 {
            ensure!(explained.guessed, "the path backtracks, but `guessed` is false");
            ensure!(self.solved, "the path backtracks, but does not end in a solution");
        }
        if let Some(solution) = explained.solution {
            ensure!(*position.digits() == solution, "the steps do not lead to the stated solution");
        }
        // No proof can show that a solution is unique, so the solutions are counted.
        if self.assumes_uniqueness {
            let Some(solution) = search::count(&start, 2).only() else {
                bail!("a step assumes one solution, and the puzzle has not");
            };
            ensure!(position.allows(&solution), "a step that assumes one solution loses it");
        }
        Ok(())
    }

    fn take_step(&mut self, claim: &Claim, position: &mut Position) -> Result<()> {
        let candidates = |list: &[RowColDigit]| {
            let set: Option<CandidateSet> = list.iter().map(|entry| entry.candidate()).collect();
            set.context("a row, column or digit is not between 1 and 9")
        };
        let placements = candidates(&claim.placements)?;
        let eliminations = candidates(&claim.eliminations)?;
        let effects = Effects { placements, eliminations };
        match claim.proof {
            Some(proof) => {
                let proof: Proof = serde_json::from_str(proof.get()).context("malformed proof")?;
                self.work += proof.most_work();
                ensure!(self.work <= MOST_WORK);
                let premise = check(position, &proof, &conclusions(&effects))?;
                self.assumes_uniqueness |= premise == Premise::Uniqueness;
                self.proved += 1;
            }
            None if claim.technique == BACKTRACKING.id => {
                let is_possible = placements.is_subset(position.all_candidates());
                ensure!(
                    is_possible && placements.len() == 1,
                    "backtracking must place one candidate"
                );
                self.guesses += 1;
            }
            None => bail!("it has no proof"),
        }
        effects.apply(position);
        Ok(())
    }
}
