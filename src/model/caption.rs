//! The words beside the board.

use ninefold_grid::CellSet;
use ninefold_step::{Shape, Span, Words};

use super::{
    notation::Notation,
    scene::{Colour, Scene},
};

/// What stands above the current step, or in its place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub title: Option<String>,
    pub paragraphs: Vec<Words>,
}

impl Caption {
    pub fn new(title: &str, paragraphs: impl IntoIterator<Item = Words>) -> Self {
        Self { title: Some(title.to_owned()), paragraphs: Vec::from_iter(paragraphs) }
    }

    pub fn untitled(words: Words) -> Self {
        Self { title: None, paragraphs: vec![words] }
    }
}

/// A stretch of words, ready to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Text(String),
    /// The name of a cell, in the cell's colour on the board, or of a house, which has none.
    Name {
        text: String,
        cells: CellSet,
        colour: Option<Colour>,
    },
    Stressed(Vec<Phrase>),
}

impl Phrase {
    /// `lit` is the part of the scene that the words are about.
    pub fn all_of(words: &Words, notation: Notation, scene: &Scene, lit: &[Shape]) -> Vec<Self> {
        let mut phrases = Vec::new();
        for span in &words.0 {
            let name =
                |cells, colour| Self::Name { text: notation.write_span(span), cells, colour };
            let phrase = match (span, phrases.last_mut()) {
                (Span::Stressed(words), _) => {
                    Self::Stressed(Self::all_of(words, notation, scene, lit))
                }
                (&Span::Cell(cell), _) => name(cell.into(), Some(scene.colour_of(cell, lit))),
                (Span::House(house) | Span::OpeningHouse(house), _) => name(house.cells(), None),
                (_, Some(Self::Text(text))) => {
                    *text += &span.to_string();
                    continue;
                }
                _ => Self::Text(span.to_string()),
            };
            phrases.push(phrase);
        }
        phrases
    }
}
