//! A diagnosis in words.

use ninefold_grid::{Candidate, CandidateSet, CellSet};

use crate::{Correction, Diagnosis, Words, and, diagnosis::likeliest_cells, or, say};

/// With more cells than this, the advice gives only their number.
const MOST_NAMED: usize = 8;

impl Diagnosis {
    /// What went wrong and what to try, a sentence or two at a time.
    pub fn advice(&self) -> Vec<Words> {
        let changes = changes(self.corrections());
        match *self {
            Self::Mistakes { placed, removed } => mistakes(placed, removed),
            Self::WrongClue { ref suspects, unpaired, .. } => {
                wrong_clue(suspects, unpaired, changes)
            }
            Self::Ambiguous { differences, decisive, unpaired, .. } => {
                let cells = named(differences, and);
                let mut advice = vec![say!("Two of the solutions differ in {cells}.", cells)];
                advice.extend(match changes {
                    Some(changes) if !self.is_missing_clue_likelier() => {
                        mistyped_clue(changes, decisive)
                    }
                    _ => missing_clue(decisive, unpaired, changes),
                });
                advice
            }
        }
    }
}

/// Such as "r1c1 to 5", to follow "change".
impl From<Correction> for Words {
    fn from(Correction { clue, digit }: Correction) -> Self {
        let content = digit.map_or("a blank".into(), Self::from);
        say!("{cell} to {content}", cell = clue.cell, content)
    }
}

fn mistakes(placed: CandidateSet, removed: CandidateSet) -> Vec<Words> {
    let wrong =
        |Candidate { cell, digit }| say!("The {digit} entered in {cell} is wrong.", cell, digit);
    let lost = |Candidate { cell, digit }| {
        say!("The candidate {digit} should not have been removed from {cell}.", cell, digit)
    };
    let opening = say!("The clues have one solution, but this position has strayed from it.");
    [opening].into_iter().chain(placed.iter().map(wrong)).chain(removed.iter().map(lost)).collect()
}

/// The likeliest few corrections, if there are any.
fn changes(corrections: &[Correction]) -> Option<Words> {
    let (&first, others) = corrections.split_first()?;
    let mut words = say!("Changing *{first}* leaves one solution.", first);
    if !others.is_empty() {
        let next = or(others.iter().take(Diagnosis::LIKELIEST - 1).copied());
        words = words.then(say!("So does changing {next}.", next));
    }
    if corrections.len() > Diagnosis::LIKELIEST {
        let all = corrections.len();
        words = words.then(say!("These are the likeliest of {all} corrections.", all));
    }
    Some(words)
}

fn wrong_clue(suspects: &[Candidate], unpaired: CellSet, changes: Option<Words>) -> Vec<Words> {
    if suspects.is_empty() {
        return vec![say!(
            "No single clue is to blame, so at least two things were copied wrongly. Compare the grid with its source, row by row."
        )];
    }
    let mut advice = vec![say!("A clue was probably copied wrongly, so check the source.")];
    if !unpaired.is_empty() {
        advice.push(say!("The pattern is symmetric but for *{unpaired}*.", unpaired));
    }
    advice.push(changes.unwrap_or_else(|| {
        say!(
            "Without the clue in {cells} the puzzle can be solved, but no change to one clue leaves just one solution.",
            cells = or(likeliest_cells(suspects))
        )
    }));
    advice
}

fn mistyped_clue(changes: Words, decisive: CellSet) -> Vec<Words> {
    let opening = say!("A proper puzzle has only one, so a clue is probably mistyped or missing.");
    [opening, changes].into_iter().chain(one_more_clue("Or one", decisive)).collect()
}

fn missing_clue(decisive: CellSet, unpaired: CellSet, changes: Option<Words>) -> Vec<Words> {
    let mut advice = vec![say!("A proper puzzle has only one, so a clue is probably missing.")];
    if unpaired.is_empty() {
        advice.extend(one_more_clue("One", decisive));
    } else {
        advice.push(say!("Check *{cells}* in the source: a clue there would make the pattern symmetric, and can leave one solution.", cells = or(unpaired)));
    }
    advice.extend(changes.map(|changes| say!("Or a clue may be mistyped.").then(changes)));
    advice
}

fn one_more_clue(one: &'static str, decisive: CellSet) -> Option<Words> {
    let any = if decisive.len() > MOST_NAMED { "any of " } else { "" };
    let cells = named(decisive, or);
    (!decisive.is_empty())
        .then(|| say!("{one} more clue would be enough, in {any}{cells}.", one, any, cells))
}

fn named(cells: CellSet, list: fn(CellSet) -> Words) -> Words {
    match cells.len() {
        0..=MOST_NAMED => list(cells),
        many => say!("{many} cells", many),
    }
}
