//! The layers of work on a game, as Ninefold saves them: each is a letter and its [triples].

use ninefold_grid::CandidateSet;

use crate::triples;

/// The letter of each layer of a saved game: clues, the player's digits, eliminations, centre marks,
/// corner marks, and then the [`COLOURS`].
pub const ALL: [char; 11] = ['g', 'e', 'x', 'n', 'c', 'p', 'q', 'r', 's', 't', 'u'];
/// The colours of cells, and then the marks that have each colour.
pub const COLOURS: [char; 6] = *ALL.last_chunk().unwrap();
/// What may stand before a game's layers: centre marks are automatic, or count as candidates.
pub const FLAGS: [char; 2] = ['a', 'm'];

/// Which of the [`FLAGS`] a text starts with, and the rest of it.
pub fn read_flags(mut text: &str) -> ([bool; 2], &str) {
    let flags = FLAGS.map(|flag| text.strip_prefix(flag).map(|rest| text = rest).is_some());
    (flags, text)
}

/// Reads triples after the letters of their layers, such as `e413x114`.
pub fn read<const N: usize>(letters: [char; N], mut text: &str) -> Option<[CandidateSet; N]> {
    let mut layers = [CandidateSet::EMPTY; N];
    for (letter, layer) in letters.into_iter().zip(&mut layers) {
        if let Some(after) = text.strip_prefix(letter) {
            let candidates;
            (candidates, text) = after.split_at(after.find(letters).unwrap_or(after.len()));
            *layer = triples::read(candidates).ok()?;
        }
    }
    text.is_empty().then_some(layers)
}

pub fn write<const N: usize>(letters: [char; N], layers: [CandidateSet; N]) -> String {
    let written = letters.into_iter().zip(layers).filter(|(_, layer)| !layer.is_empty());
    written.map(|(letter, layer)| format!("{letter}{}", triples::write(layer, ""))).collect()
}
