//! The shapes of `--json` output. Fields may be added here, but never removed or renamed.

use ninefold_engine::{Assessment, ProvedStep};
use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, Setup};
use ninefold_proof::Proof;
use ninefold_step::{Correction, Diagnosis, Level, Verdict};
use serde::{Deserialize, Serialize};

pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the output is plain data")
}

/// A candidate, with all three numbers counted from 1.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RowColDigit {
    row: u8,
    col: u8,
    digit: u8,
}

impl From<Candidate> for RowColDigit {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let row = cell.row().offset() as u8 + 1;
        let col = cell.column().offset() as u8 + 1;
        Self { row, col, digit: digit.value() }
    }
}

impl RowColDigit {
    pub fn candidate(self) -> Option<Candidate> {
        let [row, column, digit] = [self.row, self.col, self.digit].map(Digit::new);
        Some(Candidate::new(Cell::at(row?.index(), column?.index()), digit?))
    }
}

pub fn candidate_list(candidates: CandidateSet) -> Vec<RowColDigit> {
    candidates.iter().map(RowColDigit::from).collect()
}

/// The position that a command started from.
#[derive(Default, Serialize)]
pub struct Start {
    pub puzzle: Grid,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub givens: Option<Grid>,
    #[serde(skip_serializing_if = "CandidateSet::is_empty")]
    pub removed: CandidateSet,
}

impl From<&Setup> for Start {
    fn from(setup: &Setup) -> Self {
        let givens = (!setup.placed().is_empty()).then(|| setup.givens());
        Self { puzzle: *setup.digits(), givens, removed: setup.removed() }
    }
}

impl Start {
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::from(self.puzzle);
        let is_placed =
            |entry: &Candidate| self.givens.is_some_and(|givens| givens[entry.cell].is_none());
        self.puzzle
            .entries()
            .filter(is_placed)
            .for_each(|entry| setup.place(entry.cell, entry.digit));
        setup.remove(self.removed);
        setup
    }
}

/// What every command that counts solutions reports, with the command's own fields after it.
#[derive(Serialize)]
pub struct Assessed<More> {
    #[serde(flatten)]
    start: Start,
    verdict: &'static str,
    pub solution: Option<Grid>,
    solutions: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    examples: Option<[Grid; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suspects: Vec<SuspectClue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corrections: Vec<CorrectedClue>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    advice: Vec<String>,
    #[serde(flatten)]
    more: More,
}

#[derive(Serialize)]
struct SuspectClue {
    #[serde(flatten)]
    clue: RowColDigit,
    corrections: Vec<u8>,
}

impl SuspectClue {
    fn new(clue: Candidate, corrections: &[Correction]) -> Self {
        let own = corrections.iter().filter(|correction| correction.clue == clue);
        let digits: DigitSet = own.filter_map(|correction| correction.digit).collect();
        Self { clue: clue.into(), corrections: digits.iter().map(Digit::value).collect() }
    }
}

#[derive(Serialize)]
struct CorrectedClue {
    #[serde(flatten)]
    clue: RowColDigit,
    to: Option<u8>,
}

impl From<&Correction> for CorrectedClue {
    fn from(correction: &Correction) -> Self {
        Self { clue: correction.clue.into(), to: correction.digit.map(Digit::value) }
    }
}

impl<More> Assessed<More> {
    pub fn new(setup: &Setup, assessment: &Assessment, more: More) -> Self {
        let (verdict, solutions, examples) = match assessment.verdict {
            Verdict::None => ("none", 0, None),
            Verdict::Unique(_) => ("unique", 1, None),
            Verdict::Multiple { count, examples } => ("multiple", count, Some(examples)),
        };
        let diagnosis = assessment.diagnosis.as_ref();
        let corrections = diagnosis.map(Diagnosis::corrections).unwrap_or_default();
        let suspects = diagnosis.into_iter().flat_map(Diagnosis::suspects);
        let advice = diagnosis.into_iter().flat_map(Diagnosis::advice);
        Self {
            start: setup.into(),
            verdict,
            solution: assessment.verdict.solution().copied(),
            solutions,
            examples,
            suspects: suspects.map(|clue| SuspectClue::new(clue, corrections)).collect(),
            corrections: corrections.iter().map(CorrectedClue::from).collect(),
            advice: advice.map(|words| words.to_string()).collect(),
            more,
        }
    }
}

#[derive(Serialize)]
pub struct Step<'a> {
    technique: &'a str,
    name: &'a str,
    level: Level,
    placements: Vec<RowColDigit>,
    eliminations: Vec<RowColDigit>,
    text: String,
    notation: String,
    proof: Option<&'a Proof>,
}

pub fn steps(steps: &[ProvedStep]) -> Vec<Step<'_>> {
    steps.iter().map(Step::new).collect()
}

impl<'a> Step<'a> {
    pub fn new(ProvedStep { step, proof, .. }: &'a ProvedStep) -> Self {
        Self {
            technique: &step.technique,
            name: &step.name,
            level: step.level,
            placements: candidate_list(step.effects.placements),
            eliminations: candidate_list(step.effects.eliminations),
            text: step.explanation.to_string(),
            notation: step.notation(),
            proof: proof.as_ref(),
        }
    }
}
