//! What a page shows, held for as long as it may yet turn out to be the inside of a grid.

use std::collections::VecDeque;

use ninefold_formats::{Part, Reader};

pub enum Item {
    Line(String),
    Record(Vec<String>),
    Part(Part),
}

/// Places in it count from the start of the page, so they stay right as items are passed on.
#[derive(Default)]
pub struct Shown {
    /// Each with the number of its line.
    items: VecDeque<(usize, Item)>,
    passed: usize,
}

impl Shown {
    pub fn end(&self) -> usize {
        self.passed + self.items.len()
    }

    pub fn push(&mut self, line: usize, item: Item) {
        self.items.push_back((line, item));
    }

    pub fn since(&self, start: usize) -> impl Iterator<Item = &Item> {
        self.items.iter().skip(start.saturating_sub(self.passed)).map(|(_, item)| item)
    }

    /// Puts an item in the place of the text from `start` on. Puzzles found there are kept.
    pub fn replace(&mut self, start: usize, line: usize, item: Item) {
        let mut inside = self.items.split_off(start - self.passed);
        inside.retain(|(_, item)| matches!(item, Item::Part(part) if !matches!(part, Part::Gap)));
        self.push(line, item);
        self.items.append(&mut inside);
    }

    pub fn pass_on(&mut self, end: usize, reader: &mut Reader) {
        for (line, item) in self.items.drain(..end.saturating_sub(self.passed)) {
            match item {
                Item::Line(text) => reader.line(&text, line),
                Item::Record(fields) => reader.record(&fields, line),
                Item::Part(part) => reader.take(part, line, ""),
            }
            self.passed += 1;
        }
    }
}
