//! Follows a page's elements. One whose items are the cells of a grid is read as that, a table's
//! row is read as a record, and all else as the lines of text that a browser would show.

use ninefold_formats::{
    Cause, Entry, Part, Progress, Reader, Role, limits::DEEPEST_NESTING, tree::shape,
};

use super::{
    element::{Element, LARGEST_GRID, StartTag},
    shown::{Item, Shown},
    tags,
};

pub struct Page<'a, 'b> {
    reader: &'a mut Reader<'b>,
    open: Vec<Element>,
    shown: Shown,
    /// The line that is being written.
    text: String,
    line: usize,
    puzzles: usize,
}

impl<'a, 'b> Page<'a, 'b> {
    pub fn new(reader: &'a mut Reader<'b>, line: usize) -> Self {
        let (open, shown, text) = Default::default();
        Self { reader, open, shown, text, line, puzzles: 0 }
    }

    pub fn open(&mut self, tag: &StartTag) {
        let name = tag.name.as_str();
        let (ended, bounds) = tags::ended_by(name);
        self.close_to(ended, bounds);
        // A drawing's outlines are long lists of numbers.
        for (_, value) in tag.data().filter(|(name, _)| !["d", "points"].contains(&&**name)) {
            self.hidden(value);
        }
        if tags::is_ignored(name) || tag.attribute("type") == Some("hidden") {
            return;
        }
        if self.open.len() == DEEPEST_NESTING {
            return self.reader.suspect(Cause::TooDeep("page").at(self.line));
        }
        if name == "br" || !tags::is_inline(name) {
            self.end_line(name == "br");
        }
        self.open.push(Element::new(tag, self.line, self.shown.end()));
        if tags::is_void(name) {
            self.close();
        }
    }

    pub fn end(&mut self, tag: &str) {
        self.close_to(&[tag], if tag == "table" { &[] } else { &["table"] });
    }

    pub fn text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            if tags::is_hidden(&element.tag) {
                return self.hidden(text);
            }
            if element.size.is_some() {
                element.node.text += text.trim();
            }
        }
        // People paste grids into paragraphs too, so every line break counts.
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                let is_as_typed =
                    self.open.is_empty() || self.open.iter().any(|it| it.tag == "pre");
                self.end_line(is_as_typed);
                self.line += 1;
            }
            self.text += line;
        }
    }

    /// A script or an attribute has all sorts of numbers, so only a sound puzzle counts there.
    pub fn hidden(&mut self, text: &str) {
        let is_puzzle = |entry: &Entry| {
            let is_empty = entry.setup.digits().filled().is_empty() && entry.setup.is_unplayed();
            !is_empty && !shape::is_other_numbers(entry)
        };
        for part in self.reader.read_value(text) {
            match part {
                Part::Grid(_, Ok(entry)) if is_puzzle(&entry) => {
                    self.show(Item::Part(Part::Grid(Role::Linked, Ok(entry))));
                }
                Part::Grid(_, Err(Cause::TooLong)) => self.reader.take(part, self.line, ""),
                Part::PassedOver(cause @ (Cause::ShortLink(_) | Cause::Variant { .. })) => {
                    self.show(Item::Part(Part::PassedOver(cause)));
                }
                _ => {}
            }
        }
    }

    /// Passes on all that can no longer be part of a grid.
    pub fn catch_up(&mut self, progress: &Progress) {
        // The line breaks inside a tag are in no token.
        self.line = self.line.max(progress.line().saturating_sub(1));
        let end = self.shown.end();
        for element in self.open.iter_mut().take_while(|it| end - it.start > LARGEST_GRID) {
            element.size = None;
        }
        let undecided = self.open.iter().find(|element| element.size.is_some());
        self.shown.pass_on(undecided.map_or(end, |element| element.start), self.reader);
        if self.reader.is_done() {
            progress.stop();
        } else if std::mem::replace(&mut self.puzzles, self.reader.puzzles()) != self.puzzles {
            progress.renew();
        }
    }

    pub fn finish(mut self) {
        while !self.open.is_empty() {
            self.close();
        }
        self.end_line(false);
        self.show(Item::Part(Part::Prose));
        self.shown.pass_on(self.shown.end(), self.reader);
    }

    fn show(&mut self, item: Item) {
        self.shown.push(self.line, item);
    }

    fn end_line(&mut self, even_if_empty: bool) {
        let text = std::mem::take(&mut self.text);
        if even_if_empty || !text.trim().is_empty() {
            self.show(Item::Line(text));
        }
    }

    fn close_to(&mut self, tags: &[&str], bounds: &[&str]) {
        let is_among = |element: &Element, list: &[&str]| list.contains(&element.tag.as_str());
        let nearest = self.open.iter().rposition(|it| is_among(it, tags) || is_among(it, bounds));
        if let Some(index) = nearest.filter(|&index| is_among(&self.open[index], tags)) {
            (index..self.open.len()).for_each(|_| self.close());
        }
    }

    fn close(&mut self) {
        let Some(mut element) = self.open.pop() else { return };
        if !tags::is_inline(&element.tag) {
            self.end_line(false);
        }
        let is_block = element.size.is_some() && !tags::is_inline(&element.tag);
        let grid = is_block.then(|| shape::grid(&element.node)).flatten();
        if let Some(Ok(entry)) = grid.filter(|it| !it.as_ref().is_ok_and(shape::is_other_numbers)) {
            self.shown.replace(
                element.start,
                element.line,
                Item::Part(Part::Grid(Role::Puzzle, Ok(entry))),
            );
            element.size = None;
        } else if let Some(fields) = element.fields.take().filter(|_| element.size.is_some()) {
            self.shown.replace(element.start, element.line, Item::Record(fields));
        } else if element.tag == "table" {
            self.end_table(&element);
        } else if element.tag == "pre" {
            self.show(Item::Part(Part::Gap));
        }
        if let Some(parent) = self.open.last_mut() {
            let shown = self.shown.since(element.start);
            parent.adopt(element, shown);
        }
    }

    /// A table that a script was to fill in is no empty puzzle.
    fn end_table(&mut self, table: &Element) {
        let is_empty = |item: &Item| matches!(item, Item::Record(it) if it.concat().is_empty());
        if table.size.is_some() && self.shown.since(table.start).all(is_empty) {
            self.shown.replace(table.start, table.line, Item::Part(Part::Gap));
        }
        self.show(Item::Part(Part::Gap));
    }
}
