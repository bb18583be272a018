//! The words beside the board.

use std::mem;

use ninefold_grid::CellSet;
use ninefold_step::{Shape, Span, Words};

use super::{colour::Colour, glossary, notation::Notation, scene::Scene};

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
    /// A word of the glossary.
    Term {
        text: String,
        /// What follows it, and must not begin a line.
        punctuation: String,
        meaning: &'static str,
    },
    Stressed(Vec<Phrase>),
}

/// A phrase on paper or in a picture, where nothing can be tapped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub text: String,
    /// That of the cell that it names.
    pub colour: Option<Colour>,
    pub is_stressed: bool,
    /// That of the term that it is.
    pub meaning: Option<&'static str>,
}

impl Run {
    pub fn all(phrases: Vec<Phrase>) -> Vec<Self> {
        let plain = |text| Self { text, ..Self::default() };
        let runs = |phrase| match phrase {
            Phrase::Text(text) => vec![plain(text)],
            Phrase::Name { text, colour, .. } => vec![Self { colour, ..plain(text) }],
            Phrase::Term { text, punctuation, meaning } => {
                vec![Self { meaning: Some(meaning), ..plain(text) }, plain(punctuation)]
            }
            Phrase::Stressed(phrases) => Self::all(phrases)
                .into_iter()
                .map(|run| Self { is_stressed: true, ..run })
                .collect(),
        };
        phrases.into_iter().flat_map(runs).collect()
    }
}

/// Turns the paragraphs of one text into phrases. Each term is offered where it is first used.
pub struct Phraser<'a> {
    notation: Notation,
    scene: &'a Scene,
    offered: Vec<&'static str>,
}

impl<'a> Phraser<'a> {
    pub fn new(notation: Notation, scene: &'a Scene) -> Self {
        Self { notation, scene, offered: Vec::new() }
    }

    /// `lit` is the part of the scene that the words are about.
    pub fn phrases(&mut self, words: &Words, lit: &[Shape]) -> Vec<Phrase> {
        self.phrases_after("", words, lit)
    }

    fn phrases_after(&mut self, before: &str, words: &Words, lit: &[Shape]) -> Vec<Phrase> {
        let texts = self.notation.write_after(before, words);
        let mut phrases = Vec::new();
        let mut plain = String::new();
        for (index, (span, text)) in words.0.iter().zip(&texts).enumerate() {
            let (cells, colour) = match *span {
                Span::Cell(cell) => (cell.into(), Some(self.scene.colour_of(cell, lit))),
                Span::House(house) | Span::OpeningHouse(house) => (house.cells(), None),
                Span::Stressed(ref words) => {
                    self.add_text(&mem::take(&mut plain), &mut phrases);
                    phrases.push(Phrase::Stressed(self.phrases_after(
                        &texts[..index].concat(),
                        words,
                        lit,
                    )));
                    continue;
                }
                _ => {
                    plain += text;
                    continue;
                }
            };
            self.add_text(&mem::take(&mut plain), &mut phrases);
            phrases.push(Phrase::Name { text: text.clone(), cells, colour });
        }
        self.add_text(&plain, &mut phrases);
        phrases
    }

    fn add_text(&mut self, mut text: &str, phrases: &mut Vec<Phrase>) {
        while let Some((at, meaning)) = glossary::first_term(text, &self.offered) {
            self.offered.push(meaning);
            let rest = text[at.end..].trim_start_matches(['.', ',', ':', ';']);
            let punctuation = text[at.end..text.len() - rest.len()].to_owned();
            let term = Phrase::Term { text: text[at.clone()].to_owned(), punctuation, meaning };
            phrases.extend([Phrase::Text(text[..at.start].to_owned()), term]);
            text = rest;
        }
        if !text.is_empty() {
            phrases.push(Phrase::Text(text.to_owned()));
        }
    }
}
