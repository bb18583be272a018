//! One cell of a structured grid: a plain value, a list of marks, or a record of both.

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet};

use super::node::{Kind, Node};
use crate::{
    entry::Entry,
    error::Cause,
    role::{COLUMN, ROW, Role, has_word},
    symbols::normalize,
    token::{self, Token},
};

const VALUE: &str = "value val v digit number num n text content alt";
const GIVEN: &str = "given fixed clue locked readonly disabled prefilled preset initial original";
const ENTERED: &str = "editable mutable user player entered";

#[derive(Clone, Debug, Default)]
pub struct Square {
    /// What is written in it, apart from named marks.
    written: Vec<Token>,
    is_list: bool,
    marks: DigitSet,
    /// Marks in a corner say where a digit may go, and not all that the cell may hold.
    notes: DigitSet,
    is_given: Option<bool>,
    /// The player's digit has a field of its own, so `written` is a clue or else the answer.
    entered: Option<Token>,
    /// What is written is the answer, which the player does not see.
    is_hidden: bool,
    pub(super) place: [Option<usize>; 2],
}

impl Square {
    pub fn of(node: &Node) -> Self {
        let mut square = Self { is_list: node.kind == Kind::List, ..Self::default() };
        square.read(node);
        square
    }

    fn read(&mut self, node: &Node) {
        if has_word(&node.class, GIVEN) {
            self.is_given = Some(true);
        } else if has_word(&node.class, ENTERED) {
            self.is_given.get_or_insert(false);
        }
        self.write(&node.text);
        node.children.iter().for_each(|child| self.read_child(child));
    }

    fn read_child(&mut self, child: &Node) {
        let name = if child.name.is_empty() { &child.class } else { &child.name };
        let text = child.text.trim();
        let flag = !["false", "0", "no", "f"].contains(&text)
            && (child.kind == Kind::Aside || !text.is_empty());
        let is_marks = has_word(name, "candidate candidates mark note")
            || Role::named(name) == Some(Role::Marks);
        match Role::named(name) {
            _ if is_marks && has_word(name, "corner") => self.notes |= digits_in(child),
            _ if is_marks => self.marks |= digits_in(child),
            _ if child.name.is_empty() && has_word(name, "hidden solution answer") => {}
            _ if child.name.is_empty() => self.read(child),
            Some(Role::Solution) => {}
            _ if child.kind == Kind::List && has_word(name, VALUE) => {
                self.marks |= digits_in(child);
            }
            _ if child.kind == Kind::List => {}
            Some(Role::Progress)
                if !["true", "false"].contains(&text) && !has_word(name, "state") =>
            {
                self.entered = Some(Token::of_word(text));
            }
            // Such as `initialValue`, or `given: 5`.
            Some(Role::Givens) if has_word(name, VALUE) || matches!(text.parse(), Ok(2..=9_u8)) => {
                self.is_given = Some(text.parse::<Digit>().is_ok());
                self.write(text);
            }
            _ if has_word(name, "visible revealed shown") => self.is_hidden = !flag,
            _ if has_word(name, GIVEN) => self.is_given = Some(flag),
            _ if has_word(name, ENTERED) => self.is_given = Some(!flag),
            _ if has_word(name, ROW) => self.place[0] = text.parse().ok(),
            _ if has_word(name, COLUMN) => self.place[1] = text.parse().ok(),
            _ if has_word(name, VALUE) => self.write(text),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let token = match normalize(text.trim()).trim() {
            short if short.len() <= 1 => Token::of_word(short),
            "true" => Token::of_char('1'),
            "false" => Token::of_char('0'),
            // Marks may be spaced out, as they are drawn.
            text if text.chars().all(|c| matches!(c, '1'..='9' | ' ' | ',' | '\n')) => {
                Token::of_word(&text.replace([' ', ',', '\n'], ""))
            }
            text => Token::of_word(text),
        };
        // An input's value may be repeated in an attribute of its cell.
        if token != Token::EmptyField && (self.is_list || !self.written.contains(&token)) {
            self.written.push(token);
        }
    }

    /// What the cell holds, as a field of a table would.
    pub fn token(&self) -> Token {
        let entered = self.entered.as_ref().filter(|_| self.is_given != Some(true));
        if let Some(digit) = entered.and_then(Token::digit) {
            return Token::Placed(digit);
        } else if self.is_hidden || entered.is_some() && self.is_given == Some(false) {
            return if self.marks.is_empty() {
                Token::EmptyField
            } else {
                Token::Marks(self.marks)
            };
        }
        let mut filled = self.written.iter().filter(|token| !token.is_blank());
        match (filled.clone().next(), filled.clone().count()) {
            (None, _) if !self.marks.is_empty() => Token::Marks(self.marks),
            (None, _) => self.written.first().cloned().unwrap_or(Token::EmptyField),
            (Some(only), 1) => only.clone(),
            _ => filled
                .try_fold(DigitSet::EMPTY, |all, token| match token {
                    Token::Digits(digits) if !all.intersects(*digits) => Some(all | *digits),
                    _ => None,
                })
                .map_or_else(|| Token::Stray("…".to_owned()), Token::Digits),
        }
    }

    /// The same as text, unless the node holds something that is no cell.
    pub fn text(&self) -> Option<String> {
        match self.token() {
            Token::Digits(digits) => Some(digits.to_string()),
            Token::Marks(digits) if digits.len() == 1 => Some(format!("{digits}?")),
            Token::Marks(digits) => Some(digits.to_string()),
            Token::EmptyField => Some(String::new()),
            _ => None,
        }
    }
}

fn digits_in(node: &Node) -> DigitSet {
    // Nine flags stand for the nine digits.
    let flags = Digit::all().zip(node.items()).filter(|(_, flag)| flag.text == "true");
    let own = node.text.chars().filter_map(Digit::from_char).chain(flags.map(|(digit, _)| digit));
    node.items().map(digits_in).fold(own.collect(), |all, more| all | more)
}

/// The game that 81 squares make.
pub fn to_entry(squares: &[Square]) -> Result<Entry, Cause> {
    let has_digit = |square: &&Square| square.token().digit().is_some() && !square.is_list;
    let flags = || squares.iter().filter(has_digit).map(|square| square.is_given);
    let has_flagged_givens = flags().any(|flag| flag == Some(true));
    // A form whose every cell can be edited does not say which are the clues.
    let has_givens = flags().any(|flag| flag != Some(false));
    // Where every cell is a list, a solved cell is a list of one, as in a grid of pencil marks.
    let is_all_lists = squares.iter().all(|square| square.is_list && !square.token().is_blank());
    let token = |square: &Square| {
        let is_placed = square.is_given.map_or(has_flagged_givens, |given| !given && has_givens);
        match square.token() {
            Token::Digits(digits) if square.is_list && !is_all_lists => Token::Marks(digits),
            token => token.digit().filter(|_| is_placed).map_or(token, Token::Placed),
        }
    };
    let setup = token::to_setup(&counted_from_one(squares.iter().map(token).collect()))?;
    let notes = Cell::all().zip(squares).map(|(cell, square)| CandidateSet::of(cell, square.notes));
    Ok(Entry::with_notes(setup, notes.collect()))
}

/// Some programs have the digits 0 to 8, and `null` for a blank.
fn counted_from_one(tokens: Vec<Token>) -> Vec<Token> {
    let zeros = tokens.iter().filter(|token| **token == Token::Blank('0')).count();
    let next = |token: &Token| match token {
        Token::EmptyField => Some(Token::EmptyField),
        Token::Blank('0') => Some(Token::of_char('1')),
        _ => Some(Token::Digits(Digit::new(token.digit()?.value() + 1)?.into())),
    };
    let has_nulls = (1..=9).contains(&zeros) && tokens.contains(&Token::EmptyField);
    has_nulls.then(|| tokens.iter().map(next).collect()).flatten().unwrap_or(tokens)
}
