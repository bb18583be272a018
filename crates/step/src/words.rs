//! Sentences whose cells, digits and houses keep their types.

use std::{borrow::Cow, fmt};

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House, HouseSet};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Span {
    Text(Cow<'static, str>),
    Cell(Cell),
    Digit(Digit),
    House(House),
    /// A house at the start of a sentence.
    OpeningHouse(House),
    /// The conclusion, or another phrase that should stand out.
    Stressed(Words),
}

/// Build these with [`say!`](crate::say).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words(pub Vec<Span>);

impl Words {
    pub fn push(&mut self, more: impl Into<Self>) {
        self.0.extend(more.into().0);
    }

    /// These words, a space, and then another sentence.
    #[must_use]
    pub fn then(mut self, sentence: Self) -> Self {
        if !self.0.is_empty() && !sentence.0.is_empty() {
            self.0.push(Span::Text(" ".into()));
        }
        self.push(sentence.capitalised());
        self
    }

    /// The digits in its stressed phrases, which are those of a conclusion.
    pub fn stressed_digits(&self) -> DigitSet {
        let stressed = self.0.iter().flat_map(|span| match span {
            Span::Stressed(words) => &words.0[..],
            _ => &[],
        });
        stressed
            .filter_map(|span| if let Span::Digit(digit) = *span { Some(digit) } else { None })
            .collect()
    }

    /// The cells that it names.
    pub fn cells(&self) -> CellSet {
        let cells = |span: &Span| match span {
            Span::Cell(cell) => (*cell).into(),
            Span::Stressed(words) => words.cells(),
            _ => CellSet::EMPTY,
        };
        self.0.iter().map(cells).collect()
    }

    /// With a capital first letter. A cell name keeps its small `r`.
    #[must_use]
    pub fn capitalised(mut self) -> Self {
        match self.0.first_mut() {
            Some(Span::Text(text)) if text.starts_with(char::is_lowercase) => {
                if let Some(initial) = text.to_mut().get_mut(..1) {
                    initial.make_ascii_uppercase();
                }
            }
            Some(span @ &mut Span::House(house)) => *span = Span::OpeningHouse(house),
            Some(Span::Stressed(words)) => *words = std::mem::take(words).capitalised(),
            _ => {}
        }
        self
    }
}

/// "a, b and c".
pub fn and(items: impl IntoIterator<Item = impl Into<Words>>) -> Words {
    list(&mut items.into_iter().map(Into::into), " and ")
}

/// "a, b or c".
pub fn or(items: impl IntoIterator<Item = impl Into<Words>>) -> Words {
    list(&mut items.into_iter().map(Into::into), " or ")
}

fn list(items: &mut dyn Iterator<Item = Words>, conjunction: &'static str) -> Words {
    let mut words = items.next().unwrap_or_default();
    words.0.reserve(2 * items.size_hint().0);
    let mut items = items.peekable();
    while let Some(item) = items.next() {
        words.0.push(Span::Text(if items.peek().is_some() { ", " } else { conjunction }.into()));
        words.push(item);
    }
    words
}

/// Joins clauses that may hold lists of their own: "a, and b", or "a; b; and c".
pub fn clauses(clauses: impl IntoIterator<Item = Words>) -> Words {
    let clauses = Vec::from_iter(clauses);
    let mut words = Words::default();
    let last = clauses.len().saturating_sub(1);
    for (index, clause) in clauses.into_iter().enumerate() {
        if index > 0 {
            words.push(match (index, index == last) {
                (1, true) => ", and ",
                (_, true) => "; and ",
                (_, false) => "; ",
            });
        }
        words.push(clause);
    }
    words
}

/// "1 step" or "2,000 steps", for a noun whose plural adds an s.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Capitalises an error message and adds a full stop. Messages have neither, so that they fit
/// inside other sentences.
pub fn sentence(message: &dyn fmt::Display) -> String {
    format!("{}.", Words::from(message.to_string()).capitalised())
}

/// Such as "1,234".
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

macro_rules! words_from {
    ($($type:ty => |$value:ident| $words:expr;)*) => {$(
        impl From<$type> for Words {
            fn from($value: $type) -> Self {
                $words
            }
        }
    )*};
}

words_from! {
    &'static str => |text| Self(vec![Span::Text(text.into())]);
    String => |text| Self(vec![Span::Text(text.into())]);
    Cell => |cell| Self(vec![Span::Cell(cell)]);
    Digit => |digit| Self(vec![Span::Digit(digit)]);
    House => |house| Self(vec![Span::House(house)]);
    CellSet => |cells| and(cells);
    DigitSet => |digits| and(digits);
    HouseSet => |houses| and(houses);
    &Words => |words| words.clone();
}

/// Small counts are spelled out, so that none is taken for a digit on the board.
impl From<usize> for Words {
    fn from(count: usize) -> Self {
        const NAMES: [&str; 21] = [
            "no",
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
            "thirteen",
            "fourteen",
            "fifteen",
            "sixteen",
            "seventeen",
            "eighteen",
            "nineteen",
            "twenty",
        ];
        NAMES.get(count).map_or_else(|| count.to_string().into(), |&name| name.into())
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Cell(cell) => cell.fmt(f),
            Self::Digit(digit) => digit.fmt(f),
            Self::House(house) => write!(f, "{} {}", house.kind().name(), house.number()),
            Self::OpeningHouse(house) => {
                let (initial, rest) = house.kind().name().split_at(1);
                write!(f, "{}{rest} {}", initial.to_ascii_uppercase(), house.number())
            }
            Self::Stressed(words) => words.fmt(f),
        }
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| span.fmt(f))
    }
}
