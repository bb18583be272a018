use ninefold_grid::Digit;

use crate::token::{self, Token};

/// Cells that may be a row of a grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub tokens: Vec<Token>,
    /// Every field of its record, with the margins and words that `tokens` may leave out.
    pub fields: Vec<Token>,
    /// What it was read from, for the forms in which the spacing counts.
    pub text: String,
    /// It was picked out from among words, and so may be only a part of a sentence.
    pub is_uncertain: bool,
    pub line: usize,
}

impl Row {
    pub fn new(tokens: Vec<Token>, text: &str) -> Self {
        Self { tokens, text: text.to_owned(), ..Self::default() }
    }

    pub fn has_stray(&self) -> bool {
        self.tokens.iter().any(Token::is_stray)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tokens.iter().all(|token| matches!(token, Token::EmptyField | Token::Blank(_)))
    }

    /// A record with nothing in it, which may be a margin.
    pub(super) fn is_padding(&self) -> bool {
        self.tokens.iter().all(|token| *token == Token::EmptyField)
    }

    pub(super) fn blank(&self) -> Option<char> {
        self.tokens
            .iter()
            .find_map(|token| if let Token::Blank(blank) = token { Some(*blank) } else { None })
    }

    /// Column numbers, from 1 or from 0.
    pub fn is_header(&self) -> bool {
        let digits: Vec<u8> =
            self.tokens.iter().filter_map(Token::digit).map(Digit::value).collect();
        digits.len() >= 8 && digits.iter().copied().eq(1..=digits.len() as u8)
    }

    /// A number, a date or some notation: short or full of letters, and no row.
    pub(super) fn is_caption(&self) -> bool {
        let tokens = &self.tokens;
        let is_sign = |token: &Token| matches!(token, Token::Blank(blank) if *blank != '0');
        let is_mixed = tokens.iter().any(is_sign) && tokens.contains(&Token::Blank('0'));
        let strays = tokens.iter().filter(|token| token.is_stray()).count();
        let has_own_blank = token::sole_symbol(tokens).is_some();
        let is_row = tokens.len() == 9 && !is_mixed && (strays == 0 || has_own_blank);
        let is_sparse = tokens.windows(2).any(|pair| pair.iter().all(is_sign));
        let is_notation = tokens.len() >= 20 && strays > 3 && !has_own_blank;
        !tokens.contains(&Token::EmptyField)
            && (is_notation || (!is_row && !is_sparse && tokens.len() < 20))
    }
}
