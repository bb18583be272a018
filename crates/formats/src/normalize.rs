//! Stage 2: characters that look alike get one spelling.

use icu_normalizer::DecomposingNormalizerBorrowed;

/// For the characters that it is applied to, NFKD equals NFKC, and needs no composition tables.
const NFKD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfkd();

/// What autocorrect makes of two hyphens, or of three.
pub const LONG_DASH: char = '—';

/// The zero of each script whose digits follow it in order.
const ZEROS: [char; 5] = ['\u{660}', '\u{6F0}', '\u{966}', '\u{9E6}', '\u{E50}'];

pub fn normalize(line: &str) -> String {
    let mut normalized = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            _ if is_compatibility_form(character) => {
                normalized.extend(NFKD.normalize_iter([character].into_iter()));
            }
            '⋯' => normalized.push_str("..."),
            // Invisible: soft hyphen, joiners, direction marks, emoji style, BOM, DOS end of file.
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {}
            '\u{20E3}' | '\u{FE0F}' | '\u{FEFF}' | '\u{1A}' => {}
            _ => normalized.push(plain(character)),
        }
    }
    normalized
}

/// Full-width ASCII, and one, two or three dots in one character. Other characters are not
/// decomposed, because `²`, `½` and `①` would become clues, and `™` or `º` would change a title.
fn is_compatibility_form(character: char) -> bool {
    matches!(character, '！'..='～' | '․'..='…')
}

/// The ASCII for signs that stand for blanks, rules, quotes and digits in a grid.
fn plain(character: char) -> char {
    match character {
        '\t' | ' '..='~' => character,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '◻' | '⬜' => '.',
        '×' => 'x',
        '‐' | '‑' | '−' => '-',
        '–' | '―' => LONG_DASH,
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' => '=',
        _ if character.is_whitespace() => ' ',
        _ => ZEROS
            .into_iter()
            .find_map(|zero| char::from_digit((character as u32).checked_sub(zero as u32)?, 10))
            .unwrap_or(character),
    }
}
