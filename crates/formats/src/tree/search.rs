//! Finds the games in a tree while it is being parsed, and keeps no more of it than it must.
//!
//! A node that holds one game hands it up to its parent, where it may meet its solution or its
//! marks. Games are let go when a node turns out to be a list of them.

use std::mem;

use super::{
    node::{Builder, Kind, Node},
    shape,
};
use crate::{
    assembler::Assembler,
    error::Cause,
    merge,
    part::{Part, ReadValue},
    record::{self, Field, Value},
    role::{Role, has_word},
    trial::Progress,
};

/// A node with more games under different names is a collection.
const MOST_HELD: usize = 16;
/// A longer list is no grid, though it may be the rows of a whole number of them.
const MOST_CHILDREN: usize = 990;

const HISTORY: &str = "history past future undo redo stack";
const VARIANTS: &str = "cages killercage thermometers thermos arrows";

pub struct Search<'a, 'b> {
    assembler: &'a mut Assembler<'b>,
    progress: &'a Progress,
    read_value: ReadValue<'a>,
    /// The open nodes, under one that stands for the file.
    open: Vec<Frame>,
    /// These wait for as long as the text may still turn out to be of another kind.
    found: Vec<(usize, Part)>,
    has_puzzle: bool,
    has_names: bool,
}

#[derive(Default)]
struct Frame {
    node: Node,
    line: usize,
    /// What its children have turned out to hold, and the line of the first.
    held: (Vec<Field>, usize),
    /// Whether some of its children have been let go.
    is_partial: bool,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(
        assembler: &'a mut Assembler<'b>,
        progress: &'a Progress,
        read_value: ReadValue<'a>,
    ) -> Self {
        let open = vec![Frame::default()];
        Self {
            assembler,
            progress,
            read_value,
            open,
            found: Vec::new(),
            has_puzzle: false,
            has_names: false,
        }
    }

    /// Whether the tree has named values, and is not just lists of the kind that code has too.
    pub fn has_names(&self) -> bool {
        self.has_names
    }

    /// Ends the tree, wherever the parser has stopped. Returns whether it has any game.
    pub fn finish(&mut self) -> bool {
        while self.open.len() > 1 {
            self.close();
        }
        self.let_go();
        self.has_puzzle
    }

    /// Passes on what has been found.
    pub fn commit(&mut self) {
        for (line, part) in self.found.drain(..) {
            self.assembler.take(part, line, "");
        }
        if self.assembler.is_done() {
            self.progress.stop();
        }
    }

    fn top(&mut self) -> &mut Frame {
        self.open.last_mut().expect("the file's own frame is never closed")
    }

    /// What a node holds by itself, as text or as a shape.
    fn own_fields(&self, Frame { node, is_partial, .. }: &Frame) -> Vec<Field> {
        // The items of a list go by the list's name.
        let names = self.open.iter().rev().map(|frame| &frame.node.name).take(1);
        let name = [&node.name].into_iter().chain(names).find(|name| !name.is_empty());
        let name = name.map_or("", String::as_str);
        let is_history = || has_word(name, HISTORY);
        let parts = (self.read_value)(&node.text).into_iter();
        let parts = parts.filter(|part| !matches!(part, Part::PassedOver(_)) || !is_history());
        let shapes = (!node.children.is_empty()).then(|| shape::values(node, !is_partial));
        let shapes = shapes.into_iter().flatten().map(|value| Field::new(name, value));
        let fields = parts.filter_map(|part| Field::of_part(name, part)).chain(shapes);
        fields.filter(|field| !self.is_earlier_position(field)).collect()
    }

    /// Whether a grid is in the undo history of a game that has been found. The present of a
    /// history is not: My puzzles exports each game so, and two may be of one puzzle.
    fn is_earlier_position(&self, field: &Field) -> bool {
        let held = || self.open.iter().flat_map(|frame| &frame.held.0).filter_map(Field::puzzle);
        let is_history = |frame: &Frame| has_word(&frame.node.name, HISTORY);
        self.open.iter().any(is_history)
            && field.name != "present"
            && field.puzzle().is_some_and(|position| {
                held().any(|game| merge::extends(position.digits(), &game.givens()))
            })
    }

    /// Gives the innermost open node a game, and what is said of it.
    fn hold(&mut self, fields: Vec<Field>, name: &str, line: usize) {
        let (held, _) = &self.top().held;
        if held.len() >= MOST_HELD || held.iter().any(|field| field.name == name) {
            self.let_go();
        }
        let (held, first_line) = &mut self.top().held;
        if held.is_empty() {
            *first_line = line;
        }
        held.extend(fields.into_iter().map(|field| Field::new(name, field.value)));
    }

    /// Keeps a node that may be a cell or a row of its parent, or say something about a game.
    fn keep(&mut self, node: Node) {
        self.top().node.children.push(node);
        if self.top().node.children.len() == MOST_CHILDREN {
            let list = mem::take(&mut self.top().node.children);
            let list = Node { children: list, kind: Kind::List, ..Node::default() };
            let grids = shape::values(&list, false).into_iter().map(|it| Field::new("", it));
            let line = self.top().line;
            self.let_go();
            self.emit(grids.collect(), line);
        }
    }

    /// Lets go of the games that every open node holds, outermost first, which keeps their order.
    fn let_go(&mut self) {
        for index in 0..self.open.len() {
            let frame = &mut self.open[index];
            frame.is_partial = true;
            let line = frame.held.1;
            let fields = frame.combined(Vec::new());
            self.emit(fields, line);
        }
    }

    fn emit(&mut self, fields: Vec<Field>, line: usize) {
        for part in fields.into_iter().filter_map(Field::into_part) {
            if let Part::Grid(role, Ok(entry)) = &part {
                self.progress.renew();
                // A list of solutions may follow the list of their puzzles.
                if *role == Role::Solution && self.has_puzzle && merge::is_full(&entry.setup) {
                    continue;
                }
                self.has_puzzle |= *role != Role::Solution;
            }
            self.found.push((line, part));
        }
        if self.progress.is_committed() {
            self.commit();
        }
    }
}

impl Frame {
    /// Takes out what it holds, made into games with the help of its other children.
    fn combined(&mut self, own: Vec<Field>) -> Vec<Field> {
        let mut fields = mem::take(&mut self.held.0);
        let children = mem::take(&mut self.node.children);
        fields.splice(..0, own);
        let has_digit = |text: &str| text.contains(|c| matches!(c, '1'..='9'));
        let beside = children.into_iter().filter(|it| !it.name.is_empty()).filter_map(|child| {
            let is_work = record::is_work(&child.name) && child.any_text(&has_digit);
            let value = match child.items().count() {
                0 => Value::Text(child.text),
                _ if is_work => Value::PassedOver(Cause::not_understood(&child.name)),
                _ if has_word(&child.name, VARIANTS) && child.any_text(&has_digit) => {
                    let what =
                        "a variant's rules, without which the puzzle may have many solutions";
                    Value::PassedOver(Cause::PassedOver(what.to_owned()))
                }
                _ => return None,
            };
            Some(Field { name: child.name, value })
        });
        fields.extend(beside);
        record::combine(fields)
    }
}

impl Builder for Search<'_, '_> {
    fn open(&mut self, name: &str, kind: Kind) {
        self.has_names |= !name.is_empty() && self.open.len() > 1;
        let node = Node::new(name, kind, "");
        self.open.push(Frame { node, line: self.progress.line(), ..Frame::default() });
    }

    fn text(&mut self, text: &str) {
        // A long list has a line break between every two of its elements.
        if self.open.len() > 1 && !(self.top().node.text.is_empty() && text.trim().is_empty()) {
            self.top().node.text += text;
        }
    }

    fn close(&mut self) {
        let Some(mut frame) = self.open.pop() else { return };
        let own = self.own_fields(&frame);
        if own.is_empty() && frame.held.0.is_empty() && !frame.is_partial {
            return self.keep(frame.node);
        }
        let line = if own.is_empty() { frame.held.1 } else { frame.line };
        // Several puzzles in one text or list are no record of one game.
        let fields = if own.iter().filter(|field| field.is_grid()).count() > 1 {
            frame.combined(Vec::new()).into_iter().chain(own).collect()
        } else {
            frame.combined(own)
        };
        if frame.is_partial || fields.iter().filter(|field| field.is_grid()).count() > 1 {
            self.let_go();
            self.emit(fields, line);
        } else {
            self.hold(fields, &frame.node.name, line);
        }
    }
}
