//! What is written in one cell, and how 81 such marks make a setup.

use ninefold_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Setup};

use crate::{error::Cause, fold::LONG_DASH};

/// With fewer lists of candidates than this among blanks, two digits together are a typing slip.
const FEWEST_LISTS: usize = 5;

/// More signs than this in one word are blanks.
const MOST_FLAGS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Nothing between two separators.
    Void,
    Blank(char),
    /// A given, or a list of candidates.
    Digits(DigitSet),
    Placed(Digit),
    /// A blank in some programs, but a struck candidate among pencil marks.
    MinusOne,
    Stray(String),
}

pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | 'x' | 'X' | '*' | '-' | '#' | '?')
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

impl Mark {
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
        // A spreadsheet may write 7 as 7.0, 7.00 or 7E+00.
        let number = word.strip_suffix("E+00").or(word.strip_suffix("e+00")).unwrap_or(word);
        let whole = [".0", ".00"].iter().find_map(|zeros| number.strip_suffix(zeros));
        let word = Some(whole.unwrap_or(number)).filter(|whole| whole.len() == 1).unwrap_or(word);
        let is_null = |name: &&str| name.eq_ignore_ascii_case(word);
        match word.as_bytes() {
            [] => Self::Void,
            b"-1" => Self::MinusOne,
            b"!" => Self::Digits(DigitSet::EMPTY),
            &[only] => Self::of_char(only.into()),
            &[b'u' | b'U' | b'+', digit @ b'1'..=b'9'] => {
                Self::Placed(Digit::from_index((digit - b'1').into()))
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
        matches!(self, Self::Digits(digits) if digits.len() != 1)
    }

    pub fn is_stray(&self) -> bool {
        matches!(self, Self::Stray(_))
    }
}

/// Forum posts flag cells with signs and with the first letters of the alphabet.
fn annotated_digits(word: &str) -> Option<DigitSet> {
    let is_flag = |c: char| "*#-+^@%&~()[]{}<>".contains(c) || matches!(c, 'a'..='h' | 'A'..='H');
    let digits: Vec<Digit> =
        word.chars().filter(|&c| !is_flag(c)).map(Digit::from_char).collect::<Option<_>>()?;
    let set: DigitSet = digits.iter().copied().collect();
    // Nine digits out of order are a solved row.
    let is_list = set.len() == digits.len() && (digits.len() < 9 || digits.is_sorted());
    let is_list = is_list && word.len() <= digits.len() + MOST_FLAGS;
    (is_list && !set.is_empty()).then_some(set)
}

/// Nine characters a cell, each digit in its own slot.
pub fn of_sukaku(slots: &[Mark]) -> Option<Vec<Mark>> {
    let cell = |slots: &[Mark]| {
        let mut digits = DigitSet::EMPTY;
        for (digit, slot) in Digit::all().zip(slots) {
            match slot {
                Mark::Blank(_) => {}
                _ if slot.digit() == Some(digit) => digits.insert(digit),
                _ => return None,
            }
        }
        Some(Mark::Digits(digits))
    };
    slots.chunks(9).map(cell).collect()
}

/// Fails unless there are 81 marks, none of them stray.
pub fn to_setup(marks: &[Mark]) -> Result<Setup, Cause> {
    if marks.iter().any(|mark| matches!(mark, Mark::Stray(text) if text.contains(LONG_DASH))) {
        return Err(Cause::LongDash);
    }
    if marks.len() != 81 {
        return Err(Cause::of_count(marks.len()));
    }
    let lists = marks.iter().filter(|mark| mark.is_list()).count();
    let has_blanks = marks.iter().any(|mark| matches!(mark, Mark::Void | Mark::Blank(_)));
    let is_pencilled = lists >= FEWEST_LISTS || (lists > 0 && !has_blanks);

    let mut setup = Setup::default();
    let (mut written, mut listed, mut lone) = (CandidateSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
    for (cell, mark) in Cell::all().zip(marks) {
        let digits = match *mark {
            Mark::Stray(ref found) => return Err(stray(found, cell)),
            Mark::Digits(digits) if mark.is_list() && !is_pencilled => {
                return Err(stray(&digits.to_string(), cell));
            }
            Mark::Digits(digits) => digits,
            Mark::MinusOne if is_pencilled => Digit::from_index(0).into(),
            Mark::Placed(digit) => {
                setup.place(cell, digit);
                continue;
            }
            Mark::Void | Mark::Blank(_) | Mark::MinusOne => continue,
        };
        written |= CandidateSet::of(cell, digits);
        if digits.len() == 1 { &mut lone } else { &mut listed }.insert(cell);
    }
    // A lone digit that a neighbour still lists is a last candidate, not a solved cell.
    for last in (written & CandidateSet::of(lone, DigitSet::ALL)).iter() {
        if !(written[last.digit] & listed).intersects(last.cell.peers()) {
            setup.set_given(last.cell, Some(last.digit));
        }
    }
    setup.remove(CandidateSet::of(listed | lone, DigitSet::ALL) - written);
    Ok(setup)
}

fn stray(found: &str, cell: Cell) -> Cause {
    Cause::Stray { found: found.chars().take(12).collect(), cell }
}
