//! An open element of a page, with as much of its content as a grid could have.

use ninefold_formats::tree::{Kind, Node, Square};

use super::{shown::Item, tags};

/// An element with more nodes or lines in it is no grid, so its content need not be kept.
pub const LARGEST_GRID: usize = 5000;

pub struct StartTag {
    pub name: String,
    pub attributes: Vec<(String, String)>,
}

impl StartTag {
    pub fn attribute(&self, wanted: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == wanted).map(|(_, value)| &**value)
    }

    /// The attributes that are not about looks.
    pub fn data(&self) -> impl Iterator<Item = &(String, String)> {
        self.attributes.iter().filter(|(name, _)| !["class", "style"].contains(&&**name))
    }

    fn node(&self) -> Node {
        let tag = self.name.as_str();
        let is_locked = self.attribute("readonly").or(self.attribute("disabled")).is_some();
        let editable = if tag == "input" && !is_locked { "editable" } else { "" };
        let is_label = ["th", "caption", "br"].contains(&tag) || tags::is_hidden(tag);
        let asides = self.data().map(|(name, value)| Node::new(name, Kind::Aside, value));
        Node {
            class: format!("{tag} {} {editable}", self.attribute("class").unwrap_or_default()),
            kind: if is_label { Kind::Aside } else { Kind::Element },
            children: asides.take(20).collect(),
            ..Node::default()
        }
    }

    fn is_unseen(&self) -> bool {
        let style = self.attribute("style").unwrap_or_default().replace(' ', "");
        self.name == "option" && self.attribute("selected").is_none()
            || self.attribute("hidden").is_some()
            || ["display:none", "visibility:hidden"].iter().any(|rule| style.contains(rule))
    }
}

pub struct Element {
    pub tag: String,
    pub node: Node,
    pub line: usize,
    /// How many items were shown before it.
    pub start: usize,
    /// How many nodes it has, or `None` if it can be no grid and no part of one.
    pub size: Option<usize>,
    /// A row's fields, unless a cell holds more than a field can.
    pub fields: Option<Vec<String>>,
    columns: usize,
    /// A cell may hide its answer.
    is_unseen: bool,
}

impl Element {
    pub fn new(tag: &StartTag, line: usize, start: usize) -> Self {
        Self {
            tag: tag.name.clone(),
            node: tag.node(),
            line,
            start,
            size: Some(1),
            fields: (tag.name == "tr").then(Vec::new),
            columns: tag.attribute("colspan").and_then(|it| it.parse().ok()).unwrap_or(1),
            is_unseen: tag.is_unseen(),
        }
    }

    /// Takes in a child that has ended, and that shows these items.
    pub fn adopt<'a>(&mut self, mut child: Self, shown: impl Iterator<Item = &'a Item>) {
        let field = tags::is_cell(&child.tag).then(|| child.field(shown));
        // Spreadsheets copy neighbouring empty cells as one wide cell.
        let is_empty = matches!(&field, Some(Some(text)) if text.is_empty());
        let copies = if is_empty { child.columns.clamp(1, 81) } else { 1 };
        match (field, &mut self.fields) {
            (Some(Some(text)), Some(fields)) => fields.extend(vec![text; copies]),
            (Some(None), fields) => *fields = None,
            _ => {}
        }
        let size = self.size.zip(child.size).map(|(own, more)| own + more * copies);
        self.size = size.filter(|&size| size <= LARGEST_GRID);
        if child.tag == "tr" && child.node.items().next().is_none() {
            child.node.kind = Kind::Aside;
        }
        match self.size {
            None => (self.node, self.fields) = Default::default(),
            Some(_) if child.is_unseen => {}
            Some(_) => self.node.children.extend(vec![child.node; copies]),
        }
    }

    /// What a table's cell holds, if that is a cell of a grid or one line.
    fn field<'a>(&self, shown: impl Iterator<Item = &'a Item>) -> Option<String> {
        self.size?;
        let mut lines = shown.filter_map(|item| match item {
            Item::Line(text) => Some(text.trim()).filter(|text| !text.is_empty()).map(Some),
            Item::Record(_) => Some(None),
            Item::Part(_) => None,
        });
        Square::of(&self.node).text().or_else(|| {
            let first = lines.next().unwrap_or_default();
            first.filter(|_| lines.next().is_none()).map(str::to_owned)
        })
    }
}
