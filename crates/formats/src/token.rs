//! What is written in one cell, and how 81 such tokens make a setup.

use ninefold_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Setup};

use crate::{error::Cause, symbols::LONG_DASH};

/// With fewer lists of candidates than this among blanks, two digits together are a typo.
const FEWEST_LISTS: usize = 5;

/// The most annotation signs in one list of candidates. A word with more is a run of cells.
const MOST_ANNOTATIONS: usize = 3;

/// Letters that pass for 0, 1, 2, 5 and 8, and so are never taken for a blank.
const LOOKALIKES: &str = "OoIlZSB";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Nothing between two separators.
    EmptyField,
    Blank(char),
    /// A given, or a list of candidates.
    Digits(DigitSet),
    Placed(Digit),
    /// Pencil marks that their place in a structure shows to be such, however few they are.
    Marks(DigitSet),
    /// A cell's last candidate, written as `5?` so that it does not pass for a given.
    LastCandidate(Digit),
    /// A blank in some programs, but among pencil marks the candidate 1, annotated as eliminated.
    MinusOne,
    /// Text that is not a cell.
    Stray(String),
}

pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | 'x' | 'X' | '*' | '-' | '#' | '?')
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

/// An `x` is a blank.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_cell(character)
}

impl Token {
    pub fn of_char(character: char) -> Self {
        match Digit::from_char(character) {
            Some(digit) => Self::Digits(digit.into()),
            None if is_blank(character) => Self::Blank(character),
            None => Self::Stray(character.into()),
        }
    }

    /// A field of a table, or a word between spaces.
    pub fn of_word(word: &str) -> Self {
        let word = word.trim_matches([' ', '\t', '"', '\'', '`']);
        // A spreadsheet or NumPy may write 7 as 7.0, 7,00, 7. or 7E+00.
        let number = word.strip_suffix("E+00").or(word.strip_suffix("e+00")).unwrap_or(word);
        let word = match number.as_bytes() {
            [b'0'..=b'9'] => number,
            [b'0'..=b'9', b'.' | b',', zeros @ ..] if zeros.iter().all(|&zero| zero == b'0') => {
                &number[..1]
            }
            _ => word,
        };
        let is_null = |name: &&str| name.eq_ignore_ascii_case(word);
        match word.as_bytes() {
            [] => Self::EmptyField,
            b"-1" => Self::MinusOne,
            b"!" => Self::Digits(DigitSet::EMPTY),
            &[only] => Self::of_char(only.into()),
            &[b'u' | b'U' | b'+', digit @ b'1'..=b'9'] => {
                Self::Placed(Digit::from_index((digit - b'1').into()))
            }
            &[digit @ b'1'..=b'9', b'?'] => {
                Self::LastCandidate(Digit::from_index((digit - b'1').into()))
            }
            // Alone in its cell, a long dash cannot be several blanks.
            _ if word.parse() == Ok(LONG_DASH) => Self::Blank('-'),
            _ if ["null", "none", "nil", "nan", "na", "n/a"].iter().any(is_null) => {
                Self::Blank('.')
            }
            _ => annotated_digits(word).map_or_else(|| Self::Stray(word.into()), Self::Digits),
        }
    }

    pub fn digit(&self) -> Option<Digit> {
        match *self {
            Self::Digits(digits) => digits.single(),
            Self::Placed(digit) => Some(digit),
            _ => None,
        }
    }

    pub fn is_list(&self) -> bool {
        match self {
            Self::Digits(digits) => digits.len() != 1,
            other => matches!(other, Self::LastCandidate(_) | Self::Marks(_)),
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::EmptyField | Self::Blank(_) | Self::MinusOne)
    }

    pub fn is_stray(&self) -> bool {
        matches!(self, Self::Stray(_))
    }

    /// A short stray token is a typo or a label. A long one is words.
    pub fn is_words(&self) -> bool {
        matches!(self, Self::Stray(text) if text.chars().count() > 2)
    }
}

/// The symbol that stands wherever there is no digit, if it is none of the usual blanks.
pub fn sole_symbol(tokens: &[Token]) -> Option<char> {
    let mut others = tokens.iter().filter(|token| token.digit().is_none());
    let first @ Token::Stray(text) = others.next()? else { return None };
    text.parse().ok().filter(|_| others.all(|token| token == first))
}

/// A symbol is the blank only if it comes too often to be a misspelt digit.
fn has_own_blank(tokens: &[Token]) -> bool {
    let is_distinct = |c: char| !LOOKALIKES.contains(c) && !c.is_numeric() && !c.is_control();
    sole_symbol(tokens).is_some_and(is_distinct)
        && tokens.iter().filter(|token| token.is_stray()).count() > 9
}

/// Forum posts annotate cells with signs and with the first letters of the alphabet.
fn annotated_digits(word: &str) -> Option<DigitSet> {
    let is_annotation =
        |c: char| "*#-+^@%&~()[]{}<>".contains(c) || matches!(c, 'a'..='h' | 'A'..='H');
    let digits: Vec<Digit> =
        word.chars().filter(|&c| !is_annotation(c)).map(Digit::from_char).collect::<Option<_>>()?;
    let set: DigitSet = digits.iter().copied().collect();
    // Nine digits out of order are a solved row.
    let is_list = set.len() == digits.len() && (digits.len() < 9 || digits.is_sorted());
    let is_list = is_list && word.len() <= digits.len() + MOST_ANNOTATIONS;
    (is_list && !set.is_empty()).then_some(set)
}

/// Nine characters a cell, each digit in its own slot.
pub fn of_sukaku(slots: &[Token]) -> Option<Vec<Token>> {
    let cell = |slots: &[Token]| {
        let mut digits = DigitSet::EMPTY;
        for (digit, slot) in Digit::all().zip(slots) {
            match slot {
                Token::Blank(_) => {}
                _ if slot.digit() == Some(digit) => digits.insert(digit),
                _ => return None,
            }
        }
        Some(Token::Digits(digits))
    };
    slots.chunks(9).map(cell).collect()
}

/// Fails unless there are 81 tokens, none of them stray.
pub fn to_setup(tokens: &[Token]) -> Result<Setup, Cause> {
    if tokens.iter().any(|token| matches!(token, Token::Stray(text) if text.contains(LONG_DASH))) {
        return Err(Cause::LongDash);
    }
    if tokens.len() != 81 {
        return Err(Cause::of_count(tokens.len()));
    }
    let lists = tokens.iter().filter(|token| token.is_list()).count();
    let has_blanks =
        tokens.iter().any(|token| matches!(token, Token::EmptyField | Token::Blank(_)));
    let has_pencil_marks = lists >= FEWEST_LISTS || (lists > 0 && !has_blanks);

    let has_own_blank = has_own_blank(tokens);
    let is_plain = |token: &Token| matches!(token, Token::Digits(_)) || token.is_blank();
    if lists == 0 && tokens.iter().all(is_plain) {
        return Ok(Grid::from_fn(|cell| tokens[cell.index()].digit()).into());
    }

    let mut setup = Setup::default();
    let mut unmarked = CandidateSet::EMPTY;
    let mut written = CandidateSet::EMPTY;
    let mut with_list = CellSet::EMPTY;
    let mut with_one_digit = CellSet::EMPTY;
    for (cell, token) in Cell::all().zip(tokens) {
        let digits = match *token {
            Token::Stray(_) if has_own_blank => continue,
            Token::Stray(ref found) => return Err(stray(found, cell)),
            Token::Digits(digits) if token.is_list() && !has_pencil_marks => {
                return Err(stray(&digits.to_string(), cell));
            }
            Token::Digits(digits) => digits,
            Token::LastCandidate(digit) if has_pencil_marks => digit.into(),
            Token::LastCandidate(digit) => return Err(stray(&format!("{digit}?"), cell)),
            Token::MinusOne if has_pencil_marks => Digit::from_index(0).into(),
            Token::Placed(digit) => {
                setup.place(cell, digit);
                continue;
            }
            Token::Marks(digits) => {
                unmarked |= CandidateSet::of(cell, !digits);
                continue;
            }
            Token::EmptyField | Token::Blank(_) | Token::MinusOne => continue,
        };
        written |= CandidateSet::of(cell, digits);
        if token.is_list() { &mut with_list } else { &mut with_one_digit }.insert(cell);
    }
    // A lone digit that a peer still lists is a last candidate, not a solved cell.
    for last in (written & CandidateSet::of(with_one_digit, DigitSet::ALL)).iter() {
        if !(written[last.digit] & with_list).intersects(last.cell.peers()) {
            setup.set_given(last.cell, Some(last.digit));
        }
    }
    setup.remove(CandidateSet::of(with_list | with_one_digit, DigitSet::ALL) - written);
    setup.remove(unmarked);
    Ok(setup)
}

fn stray(found: &str, cell: Cell) -> Cause {
    Cause::Stray { found: found.chars().take(12).collect(), cell }
}
