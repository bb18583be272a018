#[derive(Clone, Debug, Default)]
pub struct Node {
    /// The name of a member, an XML element or an attribute. Items and HTML elements have none.
    pub name: String,
    /// An HTML element's tag and classes, which hint at what it shows.
    pub class: String,
    pub kind: Kind,
    /// Its own text, without that of its children.
    pub text: String,
    pub children: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Element,
    List,
    /// An attribute or a label: about its parent, and not one of that one's rows or cells.
    Aside,
}

impl Node {
    pub fn new(name: &str, kind: Kind, text: &str) -> Self {
        Self { name: name.to_owned(), kind, text: text.to_owned(), ..Self::default() }
    }

    pub fn items(&self) -> impl Iterator<Item = &Self> + Clone {
        self.children.iter().filter(|child| child.kind != Kind::Aside)
    }

    pub fn child(&self, names: &[&str]) -> Option<&Self> {
        self.children.iter().find(|child| names.contains(&child.name.as_str()))
    }

    /// Whether this text or any below it passes the test.
    pub fn any_text(&self, test: &dyn Fn(&str) -> bool) -> bool {
        test(self.text.trim()) || self.children.iter().any(|child| child.any_text(test))
    }
}

/// Gets a tree from a parser, from top to bottom.
pub trait Builder {
    fn open(&mut self, name: &str, kind: Kind);
    fn text(&mut self, text: &str);
    fn close(&mut self);

    fn leaf(&mut self, name: &str, kind: Kind, text: &str) {
        self.open(name, kind);
        self.text(text);
        self.close();
    }
}

/// Keeps all of a small tree.
#[derive(Default)]
pub struct Whole {
    open: Vec<Node>,
    pub root: Node,
}

impl Builder for Whole {
    fn open(&mut self, name: &str, kind: Kind) {
        self.open.push(Node::new(name, kind, ""));
    }

    fn text(&mut self, text: &str) {
        self.open.last_mut().unwrap_or(&mut self.root).text += text;
    }

    fn close(&mut self) {
        let node = self.open.pop().unwrap_or_default();
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None => self.root = node,
        }
    }
}
