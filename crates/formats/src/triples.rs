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

/// The letter of each layer of a saved game: clues, the player's digits, eliminations, centre marks,
/// corner marks, and then the [`COLOUR_LAYERS`].
pub const LAYERS: [char; 11] = ['g', 'e', 'x', 'n', 'c', 'p', 'q', 'r', 's', 't', 'u'];
/// The colours of cells, and then the marks that have each colour.
pub const COLOUR_LAYERS: [char; 6] = *LAYERS.last_chunk().unwrap();
/// What may stand before a game's layers: centre marks are automatic, or count as candidates.
pub const FLAGS: [char; 2] = ['a', 'm'];

/// Which of the [`FLAGS`] a text starts with, and the rest of it.
pub fn read_flags(mut text: &str) -> ([bool; 2], &str) {
    let flags = FLAGS.map(|flag| text.strip_prefix(flag).map(|rest| text = rest).is_some());
    (flags, text)
}

/// Reads triples after the letters of their layers, such as `e413x114`.
pub fn read_layers<const N: usize>(
    letters: [char; N],
    mut text: &str,
) -> Option<[CandidateSet; N]> {
    let mut layers = [CandidateSet::EMPTY; N];
    for (letter, layer) in letters.into_iter().zip(&mut layers) {
        if let Some(after) = text.strip_prefix(letter) {
            let candidates;
            (candidates, text) = after.split_at(after.find(letters).unwrap_or(after.len()));
            *layer = read(candidates).ok()?;
        }
    }
    text.is_empty().then_some(layers)
}

pub fn write_layers<const N: usize>(letters: [char; N], layers: [CandidateSet; N]) -> String {
    let written = letters.into_iter().zip(layers).filter(|(_, layer)| !layer.is_empty());
    written.map(|(letter, layer)| format!("{letter}{}", write(layer, ""))).collect()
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
