//! Candidates as HoDoKu and Ninefold's links write them: a digit, a row and a column.
//!
//! ```
//! use ninefold_formats::triples;
//!
//! let candidates = triples::read("512 734")?;
//! assert_eq!(candidates.to_string(), "r1c2=5 r3c4=7");
//! assert_eq!(triples::write(candidates, ""), "512734");
//! # Ok::<(), ninefold_formats::Cause>(())
//! ```

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit};

use crate::error::Cause;

/// Spaces or commas may stand between the triples.
pub fn read(text: &str) -> Result<CandidateSet, Cause> {
    let mut candidates = CandidateSet::EMPTY;
    for word in text.split([' ', ',']) {
        for triple in word.as_bytes().chunks(3) {
            let damaged = || Cause::Removal(word.chars().take(12).collect());
            candidates.insert(candidate(triple).ok_or_else(damaged)?);
        }
    }
    Ok(candidates)
}

fn candidate(triple: &[u8]) -> Option<Candidate> {
    let number = |index: usize| Digit::from_char(char::from(*triple.get(index)?));
    Some(Candidate::new(Cell::at(number(1)?.index(), number(2)?.index()), number(0)?))
}

pub fn write(candidates: CandidateSet, separator: &str) -> String {
    let mut text = String::new();
    for Candidate { cell, digit } in candidates.iter() {
        let separator = if text.is_empty() { "" } else { separator };
        text += &format!("{separator}{digit}{}{}", cell.row().number(), cell.column().number());
    }
    text
}
