//! Stage 2: characters that look alike get one spelling.
//!
//! This is the part of Unicode's NFKC that matters to a grid, without its large tables.

/// What autocorrect makes of two hyphens, or of three.
pub const LONG_DASH: char = '—';

/// The zero of each script whose digits follow it in order.
const ZEROS: [char; 5] = ['\u{660}', '\u{6F0}', '\u{966}', '\u{9E6}', '\u{E50}'];

pub fn normalize(line: &str) -> String {
    let mut normalized = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '…' | '⋯' => normalized.push_str("..."),
            '‥' => normalized.push_str(".."),
            // Invisible: soft hyphen, joiners, direction marks, emoji style, BOM, DOS end of file.
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => {}
            '\u{20E3}' | '\u{FE0F}' | '\u{FEFF}' | '\u{1A}' => {}
            _ => normalized.push(plain(character)),
        }
    }
    normalized
}

fn plain(character: char) -> char {
    let shifted = |from: char, to: u8| char::from((character as u32 - from as u32) as u8 + to);
    match character {
        '\t' | ' '..='~' => character,
        '！'..='～' => shifted('！', b'!'),
        '·' | '•' | '∙' | '⋅' | '․' | '・' | '。' | '□' | '☐' | '◻' | '⬜' => '.',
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
            .find(|&zero| (character as u32).wrapping_sub(zero as u32) < 10)
            .map_or(character, |zero| shifted(zero, b'0')),
    }
}
