//! Builds views for Leptos to render.
//!
//! Leptos's `view!` gives each element, attribute and closure a type of its own, and so code of its
//! own. Here they are all one type, which takes a quarter off the page's download.

mod render;

use std::{fmt::Display, panic::Location};

pub use render::mount;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

pub enum View {
    /// Never read as markup.
    Text(String),
    Element(Box<Description>),
    List(Vec<View>),
    Live(Box<dyn Fn() -> View>),
}

/// An element in the making.
pub struct Element(Box<Description>);

pub struct Description {
    /// An element is updated in place only by one that comes from the same line of code.
    origin: &'static Location<'static>,
    tag: &'static str,
    namespace: Option<&'static str>,
    attributes: Vec<(&'static str, Option<String>)>,
    behaviours: Vec<Behaviour>,
    children: Vec<View>,
}

enum Behaviour {
    Listener(&'static str, Box<dyn FnMut(JsValue)>),
    Effect(Box<dyn FnMut(&web_sys::Element)>),
}

#[track_caller]
pub fn el(tag: &'static str) -> Element {
    Element(Box::new(Description {
        origin: Location::caller(),
        tag,
        namespace: None,
        attributes: Vec::new(),
        behaviours: Vec::new(),
        children: Vec::new(),
    }))
}

#[track_caller]
pub fn svg(tag: &'static str) -> Element {
    let mut element = el(tag);
    element.0.namespace = Some("http://www.w3.org/2000/svg");
    element
}

#[track_caller]
pub fn div(class: &str) -> Element {
    el("div").class(class)
}

#[track_caller]
pub fn span(class: &str) -> Element {
    el("span").class(class)
}

/// A view that is made again whenever a signal that it reads changes.
pub fn live<V: Into<View>>(view: impl Fn() -> V + 'static) -> View {
    View::Live(Box::new(move || view().into()))
}

impl Element {
    pub fn class(self, class: &str) -> Self {
        self.attr("class", class)
    }

    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    pub fn role(self, role: &str) -> Self {
        self.attr("role", role)
    }

    /// Hides it from screen readers.
    pub fn decorative(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    pub fn attr(self, name: &'static str, value: impl Display) -> Self {
        self.optional_attr(name, Some(value.to_string()))
    }

    pub fn optional_attr(mut self, name: &'static str, value: Option<String>) -> Self {
        self.0.attributes.push((name, value));
        self
    }

    /// An attribute that follows the signals that it reads.
    pub fn live_attr(
        self,
        name: &'static str,
        value: impl Fn() -> Option<String> + 'static,
    ) -> Self {
        let value: Box<dyn Fn() -> Option<String>> = Box::new(value);
        self.effect(move |element| render::set_attribute(element, name, value().as_deref()))
    }

    /// Runs once the element has its children, and again whenever a signal that it reads changes.
    pub fn effect<Dom: JsCast>(mut self, mut run: impl FnMut(&Dom) + 'static) -> Self {
        let run = move |element: &web_sys::Element| run(element.unchecked_ref());
        self.0.behaviours.push(Behaviour::Effect(Box::new(run)));
        self
    }

    pub fn on<E: JsCast>(mut self, event: &'static str, hear: impl Fn(&E) + 'static) -> Self {
        let hear = move |event: JsValue| hear(event.unchecked_ref());
        self.0.behaviours.push(Behaviour::Listener(event, Box::new(hear)));
        self
    }

    pub fn on_click(self, press: impl Fn() + 'static) -> Self {
        self.on("click", move |_: &Event| press())
    }

    pub fn child(self, child: impl Into<View>) -> Self {
        self.push(child.into())
    }

    pub fn children<V: Into<View>>(self, children: impl IntoIterator<Item = V>) -> Self {
        let mut children = children.into_iter().map(Into::into);
        (&mut children as &mut dyn Iterator<Item = View>).fold(self, Self::push)
    }

    fn push(mut self, child: View) -> Self {
        self.0.children.push(child);
        self
    }
}

impl From<Element> for View {
    fn from(element: Element) -> Self {
        Self::Element(element.0)
    }
}

impl From<String> for View {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for View {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Vec<View>> for View {
    fn from(views: Vec<View>) -> Self {
        Self::List(views)
    }
}

impl<V: Into<View>> From<Option<V>> for View {
    fn from(view: Option<V>) -> Self {
        view.map_or(Self::List(Vec::new()), Into::into)
    }
}

/// Views side by side, with no element around them.
macro_rules! views {
    ($($view:expr),* $(,)?) => {
        $crate::html::View::List(vec![$($view.into()),*])
    };
}
pub(crate) use views;
