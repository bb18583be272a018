//! Follows a page's elements. One whose items are the cells of a grid is read as that, a table's
//! row is read as a record, and all else as the lines of text that a browser would show.

use std::collections::VecDeque;

use ninefold_formats::{
    Cause, Entry, Part, Progress, Reader, Role,
    limits::DEEPEST_NESTING,
    tree::{Kind, Node, Square, shape},
};

use super::tags;

/// An element with more nodes or lines in it is no grid, so its content need not be kept.
const LARGEST_GRID: usize = 5000;

pub struct Page<'a, 'b> {
    reader: &'a mut Reader<'b>,
    open: Vec<Element>,
    /// What is shown, for as long as it may yet turn out to be the inside of a grid.
    shown: VecDeque<(usize, Shown)>,
    /// How many items have left `shown`.
    passed: usize,
    /// The line that is being written.
    text: String,
    line: usize,
    puzzles: usize,
}

enum Shown {
    Line(String),
    Record(Vec<String>),
    Part(Part),
}

#[derive(Default)]
struct Element {
    tag: String,
    node: Node,
    line: usize,
    /// How many items were shown before it.
    start: usize,
    /// How many nodes it has, or `None` if it can be no grid and no part of one.
    size: Option<usize>,
    /// A row's fields, unless a cell holds more than a field can.
    fields: Option<Vec<String>>,
    columns: usize,
    /// A cell may hide its answer.
    is_unseen: bool,
}

impl<'a, 'b> Page<'a, 'b> {
    pub fn new(reader: &'a mut Reader<'b>, line: usize) -> Self {
        let (open, shown, text) = Default::default();
        Self { reader, open, shown, passed: 0, text, line, puzzles: 0 }
    }

    pub fn open(&mut self, tag: &str, attributes: Vec<(String, String)>) {
        let (ended, bounds) = tags::ended_by(tag);
        self.close_to(ended, bounds);
        let attribute =
            |wanted| attributes.iter().find(|(name, _)| name == wanted).map(|it| &*it.1);
        for (name, value) in &attributes {
            if !["class", "style", "d", "points"].contains(&&**name) {
                self.hidden(value);
            }
        }
        if tags::is_ignored(tag) || attribute("type") == Some("hidden") {
            return;
        }
        if self.open.len() == DEEPEST_NESTING {
            return self.reader.suspect(Cause::TooDeep("page").at(self.line));
        }
        if tag == "br" || !tags::is_inline(tag) {
            self.end_line(tag == "br");
        }
        let is_locked = attribute("readonly").or(attribute("disabled")).is_some();
        let editable = if tag == "input" && !is_locked { "editable" } else { "" };
        let is_label = ["th", "caption", "br"].contains(&tag) || tags::is_hidden(tag);
        let asides = attributes.iter().filter(|(name, _)| !["class", "style"].contains(&&**name));
        let node = Node {
            class: format!("{tag} {} {editable}", attribute("class").unwrap_or_default()),
            kind: if is_label { Kind::Aside } else { Kind::Element },
            children: asides
                .map(|(name, value)| Node::new(name, Kind::Aside, value))
                .take(20)
                .collect(),
            ..Node::default()
        };
        let style = attribute("style").unwrap_or_default().replace(' ', "");
        let is_unseen = tag == "option" && attribute("selected").is_none()
            || attribute("hidden").is_some()
            || ["display:none", "visibility:hidden"].iter().any(|rule| style.contains(rule));
        self.open.push(Element {
            tag: tag.to_owned(),
            node,
            line: self.line,
            start: self.passed + self.shown.len(),
            size: Some(1),
            is_unseen,
            fields: (tag == "tr").then(Vec::new),
            columns: attribute("colspan").and_then(|it| it.parse().ok()).unwrap_or(1),
        });
        if tags::is_void(tag) {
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
                    self.show(Shown::Part(Part::Grid(Role::Linked, Ok(entry))));
                }
                Part::Grid(_, Err(Cause::TooLong)) => self.reader.take(part, self.line, ""),
                Part::PassedOver(cause @ (Cause::ShortLink(_) | Cause::Variant { .. })) => {
                    self.show(Shown::Part(Part::PassedOver(cause)));
                }
                _ => {}
            }
        }
    }

    /// Passes on all that can no longer be part of a grid.
    pub fn catch_up(&mut self, progress: &Progress) {
        self.line = self.line.max(progress.line().saturating_sub(1));
        let end = self.passed + self.shown.len();
        for element in self.open.iter_mut().take_while(|it| end - it.start > LARGEST_GRID) {
            element.size = None;
        }
        let undecided = self.open.iter().find(|element| element.size.is_some());
        self.pass_on(undecided.map_or(end, |element| element.start));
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
        self.show(Shown::Part(Part::Prose));
        self.pass_on(self.passed + self.shown.len());
    }

    fn pass_on(&mut self, end: usize) {
        for (line, item) in self.shown.drain(..end.saturating_sub(self.passed)) {
            match item {
                Shown::Line(text) => self.reader.line(&text, line),
                Shown::Record(fields) => self.reader.record(&fields, line),
                Shown::Part(part) => self.reader.take(part, line, ""),
            }
            self.passed += 1;
        }
    }

    fn show(&mut self, item: Shown) {
        self.shown.push_back((self.line, item));
    }

    fn end_line(&mut self, even_if_empty: bool) {
        let text = std::mem::take(&mut self.text);
        if even_if_empty || !text.trim().is_empty() {
            self.show(Shown::Line(text));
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
            self.replace(&element, Shown::Part(Part::Grid(Role::Puzzle, Ok(entry))));
            element.size = None;
        } else if let Some(fields) = element.fields.take().filter(|_| element.size.is_some()) {
            self.replace(&element, Shown::Record(fields));
        } else if element.tag == "table" {
            self.end_table(&element);
        } else if element.tag == "pre" {
            self.show(Shown::Part(Part::Gap));
        }
        self.add_to_parent(element);
    }

    /// A table that a script was to fill in is no empty puzzle.
    fn end_table(&mut self, table: &Element) {
        let mut own = self.shown.iter().skip(table.start.saturating_sub(self.passed));
        let is_empty = |item: &Shown| matches!(item, Shown::Record(it) if it.concat().is_empty());
        if table.size.is_some() && own.all(|(_, item)| is_empty(item)) {
            self.replace(table, Shown::Part(Part::Gap));
        }
        self.show(Shown::Part(Part::Gap));
    }

    /// Puts an item in the place of the text inside an element.
    fn replace(&mut self, element: &Element, item: Shown) {
        let mut inside = self.shown.split_off(element.start - self.passed);
        inside.retain(|(_, item)| matches!(item, Shown::Part(part) if !matches!(part, Part::Gap)));
        self.shown.push_back((element.line, item));
        self.shown.append(&mut inside);
    }

    fn add_to_parent(&mut self, mut element: Element) {
        let field = tags::is_cell(&element.tag).then(|| self.field(&element));
        let Some(parent) = self.open.last_mut() else { return };
        // Spreadsheets copy neighbouring empty cells as one wide cell.
        let is_empty = matches!(&field, Some(Some(text)) if text.is_empty());
        let copies = if is_empty { element.columns.clamp(1, 81) } else { 1 };
        match (field, &mut parent.fields) {
            (Some(Some(text)), Some(fields)) => fields.extend(vec![text; copies]),
            (Some(None), fields) => *fields = None,
            _ => {}
        }
        let size = parent.size.zip(element.size).map(|(own, more)| own + more * copies);
        parent.size = size.filter(|&size| size <= LARGEST_GRID);
        if element.tag == "tr" && element.node.items().next().is_none() {
            element.node.kind = Kind::Aside;
        }
        match parent.size {
            None => (parent.node, parent.fields) = Default::default(),
            Some(_) if element.is_unseen => {}
            Some(_) => parent.node.children.extend(vec![element.node; copies]),
        }
    }

    /// What a table's cell holds, if that is a cell of a grid or one line.
    fn field(&self, cell: &Element) -> Option<String> {
        cell.size?;
        let shown = self.shown.iter().skip(cell.start - self.passed);
        let mut lines = shown.filter_map(|(_, item)| match item {
            Shown::Line(text) => Some(text.trim()).filter(|text| !text.is_empty()).map(Some),
            Shown::Record(_) => Some(None),
            Shown::Part(_) => None,
        });
        Square::of(&cell.node).text().or_else(|| {
            let first = lines.next().unwrap_or_default();
            first.filter(|_| lines.next().is_none()).map(str::to_owned)
        })
    }
}
