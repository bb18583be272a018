//! How Leptos puts a [`View`] into the page, and updates it there.

use std::panic::Location;

use leptos::{
    prelude::*,
    tachys::{
        renderer::{RemoveEventHandler, Rndr},
        view::{iterators::VecState, strings::StringState},
    },
};
use web_sys::Node;

use super::{Behaviour, Description, View};

/// Adds a view to the page's body, for as long as the page lives.
pub fn mount(view: fn() -> View) {
    mount_to_body(move || {
        let mut mounted = view().build();
        mounted.mount(&leptos::tachys::dom::body(), None);
        std::mem::forget(mounted);
    });
}

pub enum Mounted {
    Text(StringState),
    Element(Box<MountedElement>),
    List(VecState<Mounted>),
    Live(RenderEffect<Mounted>),
}

pub struct MountedElement {
    origin: &'static Location<'static>,
    node: web_sys::Element,
    attributes: Vec<(&'static str, Option<String>)>,
    children: Vec<Mounted>,
    /// These end when they are dropped.
    listeners: Vec<RemoveEventHandler<web_sys::Element>>,
    effects: Vec<RenderEffect<()>>,
}

impl Render for View {
    type State = Mounted;

    fn build(self) -> Mounted {
        match self {
            Self::Text(text) => Mounted::Text(text.build()),
            Self::Element(description) => Mounted::Element(MountedElement::new(*description)),
            Self::List(views) => Mounted::List(views.build()),
            Self::Live(view) => Mounted::Live(RenderEffect::new(move |earlier| match earlier {
                Some(mut mounted) => {
                    view().rebuild(&mut mounted);
                    mounted
                }
                None => view().build(),
            })),
        }
    }

    fn rebuild(self, mounted: &mut Mounted) {
        match (self, mounted) {
            (Self::Text(text), Mounted::Text(old)) => text.rebuild(old),
            (Self::Element(new), Mounted::Element(old)) if old.can_become(&new) => old.update(*new),
            (Self::List(views), Mounted::List(old)) => views.rebuild(old),
            (view, old) => {
                let mut new = view.build();
                old.insert_before_this(&mut new);
                std::mem::replace(old, new).unmount();
            }
        }
    }
}

impl MountedElement {
    fn new(description: Description) -> Box<Self> {
        let mut element = Box::new(Self {
            origin: description.origin,
            node: Rndr::create_element(description.tag, description.namespace),
            attributes: Vec::new(),
            children: Vec::new(),
            listeners: Vec::new(),
            effects: Vec::new(),
        });
        element.update(description);
        element
    }

    fn can_become(&self, new: &Description) -> bool {
        let name = |attribute: &(&'static str, Option<String>)| attribute.0;
        self.origin == new.origin
            && self.attributes.iter().map(name).eq(new.attributes.iter().map(name))
    }

    fn update(&mut self, Description { attributes, behaviours, children, .. }: Description) {
        for (index, (name, value)) in attributes.iter().enumerate() {
            if value.as_ref() != self.attributes.get(index).and_then(|(_, old)| old.as_ref()) {
                set_attribute(&self.node, name, value.as_deref());
            }
        }
        self.attributes = attributes;

        while self.children.len() > children.len() {
            self.children.pop().iter_mut().for_each(Mounted::unmount);
        }
        for (index, child) in children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(old) => child.rebuild(old),
                None => {
                    let mut new = child.build();
                    new.mount(&self.node, None);
                    self.children.push(new);
                }
            }
        }

        self.listeners.clear();
        self.effects.clear();
        for behaviour in behaviours {
            let node = self.node.clone();
            match behaviour {
                Behaviour::Listener(event, hear) => {
                    self.listeners.push(Rndr::add_event_listener(&node, event, hear));
                }
                Behaviour::Effect(mut run) => {
                    self.effects.push(RenderEffect::new(move |_| run(&node)));
                }
            }
        }
    }
}

pub fn set_attribute(node: &web_sys::Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => Rndr::set_attribute(node, name, value),
        None => Rndr::remove_attribute(node, name),
    }
}

macro_rules! delegate {
    ($mounted:expr, $method:ident($($argument:expr),*)) => {
        match $mounted {
            Mounted::Text(text) => text.$method($($argument),*),
            Mounted::Element(element) => element.node.$method($($argument),*),
            Mounted::List(list) => list.$method($($argument),*),
            Mounted::Live(effect) => effect.$method($($argument),*),
        }
    };
}

impl Mountable for Mounted {
    fn unmount(&mut self) {
        delegate!(self, unmount());
    }

    fn mount(&mut self, parent: &web_sys::Element, marker: Option<&Node>) {
        delegate!(self, mount(parent, marker));
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        delegate!(self, insert_before_this(child))
    }

    fn elements(&self) -> Vec<web_sys::Element> {
        delegate!(self, elements())
    }
}
