//! The symbols that grids are written with: those that look alike get one spelling.

use std::borrow::Cow;

use icu_normalizer::DecomposingNormalizerBorrowed;

/// For the characters that it is applied to, NFKD equals NFKC, and needs no composition tables.
const NFKD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfkd();

/// What autocorrect makes of two hyphens, or of three.
pub const LONG_DASH: char = '—';

/// The zero of each script whose digits follow it in order.
const ZEROS: [char; 5] = ['\u{660}', '\u{6F0}', '\u{966}', '\u{9E6}', '\u{E50}'];

/// Makes text of bytes that may hold some which could not be decoded.
#[derive(Debug, Default)]
pub struct Speller {
    /// How many more characters count as next to the last NUL.
    near_nul: u8,
}

impl Speller {
    /// Returns how many bytes it has used. The rest may be the start of a character.
    ///
    /// An undecoded byte is the symbol with its number, such as `·` for B7. A lone NUL is
    /// invisible, and two together stay as the sign of a file that is no text.
    pub fn spell(&mut self, bytes: &[u8], is_last: bool, text: &mut Vec<u8>) -> usize {
        if self.near_nul == 0 && str::from_utf8(bytes).is_ok() && !bytes.contains(&0) {
            text.extend_from_slice(bytes);
            return bytes.len();
        }
        let mut rest = bytes;
        let mut utf8 = [0; 4];
        while let Some(chunk) = rest[..rest.len().min(4)].utf8_chunks().next()
            && (is_last || rest.len() >= 4 || rest.ends_with(b"\n"))
        {
            let (symbol, size) = match (rest, chunk.valid().chars().next()) {
                ([0, 0, ..], _) => (Some('\0'), 2),
                ([0, ..], _) => (None, 1),
                ([0x85, ..], _) => (Some('…'), 1),
                ([0x26, 0x20, ..] | [0x20, 0x26, ..], _) if self.near_nul > 0 => (Some('…'), 2),
                (_, Some(character)) => (Some(character), character.len_utf8()),
                (_, None) => (Some(char::from(rest[0])), 1),
            };
            self.near_nul = match symbol {
                None => 2,
                Some('…') => self.near_nul,
                Some(_) => self.near_nul.saturating_sub(1),
            };
            text.extend(symbol.map_or("", |symbol| symbol.encode_utf8(&mut utf8)).bytes());
            rest = &rest[size..];
        }
        bytes.len() - rest.len()
    }
}

pub fn normalize(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
        return line.into();
    }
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
    normalized.into()
}

/// Full-width ASCII, and one, two or three dots in one character. Other characters are not
/// decomposed, because `²`, `½` and `①` would become clues, and `™` or `º` would change a title.
fn is_compatibility_form(character: char) -> bool {
    matches!(character, '！'..='～' | '․'..='…')
}

/// The ASCII for signs that stand for blanks, rules, quotes and digits in a grid.
fn plain(character: char) -> char {
    match character {
        '\t' | '\n' | ' '..='~' => character,
        '·' | '•' | '\u{95}' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '◻' | '⬜' => {
            '.'
        }
        '×' => 'x',
        '‐' | '‑' | '−' => '-',
        '–' | '―' | '\u{96}' | '\u{97}' => LONG_DASH,
        '‘' | '’' | '\u{91}' | '\u{92}' => '\'',
        '“' | '”' | '\u{93}' | '\u{94}' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' => '=',
        _ if character.is_whitespace() => ' ',
        _ => ZEROS
            .into_iter()
            .find_map(|zero| char::from_digit((character as u32).checked_sub(zero as u32)?, 10))
            .unwrap_or(character),
    }
}
