//! One Leptos view type for every element.
//!
//! `view!` gives each template a type of its own, and so its own copy of the rendering code, which
//! does not fit the download budget (see docs/performance.md). Text, lists and reactive regions
//! are rendered by Leptos as usual.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::either::EitherOf4;
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use leptos::tachys::view::{Mountable, Render};
use wasm_bindgen::JsValue;
use web_sys::{Event, Node};

type Region = Box<dyn FnMut() -> Element + Send>;
type Content = EitherOf4<Element, String, Vec<Element>, Region>;
type Handler = Rc<dyn Handle>;

/// `dyn Fn` would compile three entry points for each of hundreds of closures, and this has one.
trait Handle {
    fn handle(&self, event: Event);
}

impl<F: Fn(Event)> Handle for F {
    fn handle(&self, event: Event) {
        self(event);
    }
}

/// An element to be shown. It is boxed so that each builder call passes a single word.
pub(crate) struct Element(Box<Parts>);

struct Parts {
    tag: &'static str,
    key: String,
    attributes: Vec<(&'static str, String)>,
    value: Option<String>,
    handlers: Vec<(&'static str, Handler)>,
    children: Vec<Content>,
}

pub(crate) fn el(tag: &'static str, class: &str) -> Element {
    let parts = Parts {
        tag,
        key: String::new(),
        attributes: Vec::new(),
        value: None,
        handlers: Vec::new(),
        children: Vec::new(),
    };
    Element(Box::new(parts)).class(class)
}

impl Element {
    pub(crate) fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.retain(|(other, _)| *other != name);
        self.0.attributes.push((name, value.into()));
        self
    }

    /// Adds a boolean attribute such as `disabled`.
    pub(crate) fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.attr(name, "") } else { self }
    }

    pub(crate) fn class(mut self, class: &str) -> Self {
        match self.0.attributes.iter_mut().find(|(name, _)| *name == "class") {
            _ if class.is_empty() => {}
            Some((_, classes)) => classes.extend([" ", class]),
            None => self.0.attributes.push(("class", class.into())),
        }
        self
    }

    pub(crate) fn class_if(self, class: &str, wanted: bool) -> Self {
        if wanted { self.class(class) } else { self }
    }

    /// Sets what a form control holds.
    pub(crate) fn value(mut self, value: &str) -> Self {
        self.0.value = Some(value.into());
        self
    }

    /// An element whose key changes is made anew, which resets its scroll position and focus.
    pub(crate) fn key(mut self, key: &str) -> Self {
        self.0.key = key.into();
        self
    }

    pub(crate) fn on(self, event: &'static str, handler: impl Fn(Event) + 'static) -> Self {
        self.handling(event, Rc::new(handler))
    }

    pub(crate) fn on_click(self, act: impl Fn() + 'static) -> Self {
        self.on("click", move |_| act())
    }

    pub(crate) fn text(self, text: &str) -> Self {
        self.push(EitherOf4::B(text.into()))
    }

    pub(crate) fn child(self, child: Element) -> Self {
        self.push(EitherOf4::A(child))
    }

    /// An absent child still holds its place, so that its siblings keep their nodes and focus.
    pub(crate) fn maybe(self, child: Option<Element>) -> Self {
        match child {
            Some(child) => self.child(child),
            None => self.text(""),
        }
    }

    pub(crate) fn children(self, mut children: impl Iterator<Item = Element>) -> Self {
        self.list(&mut || children.next())
    }

    /// Adds a child that is drawn again whenever a signal that it read changes.
    pub(crate) fn region(self, view: impl FnMut() -> Element + Send + 'static) -> Self {
        self.push(EitherOf4::D(Box::new(view)))
    }

    fn handling(mut self, event: &'static str, handler: Handler) -> Self {
        self.0.handlers.push((event, handler));
        self
    }

    fn list(self, next: &mut dyn FnMut() -> Option<Element>) -> Self {
        self.push(EitherOf4::C(std::iter::from_fn(next).collect()))
    }

    fn push(mut self, content: Content) -> Self {
        self.0.children.push(content);
        self
    }
}

/// An element in the page, with what is needed to update it in place.
pub(crate) struct Shown {
    node: web_sys::Element,
    tag: &'static str,
    key: String,
    attributes: Vec<(&'static str, String)>,
    handlers: Rc<RefCell<Vec<(&'static str, Handler)>>>,
    listeners: Vec<(&'static str, RemoveEventHandler<web_sys::Element>)>,
    children: Box<<Vec<Content> as Render>::State>,
}

impl Render for Element {
    type State = Shown;

    fn build(mut self) -> Shown {
        let tag = self.0.tag;
        let is_svg = matches!(tag, "svg" | "path");
        let node = Rndr::create_element(tag, is_svg.then_some("http://www.w3.org/2000/svg"));
        let mut children = Box::new(std::mem::take(&mut self.0.children).build());
        children.mount(&node, None);
        let mut shown = Shown {
            node,
            tag,
            key: std::mem::take(&mut self.0.key),
            attributes: Vec::new(),
            handlers: Rc::default(),
            listeners: Vec::new(),
            children,
        };
        shown.update(*self.0);
        shown
    }

    fn rebuild(mut self, shown: &mut Shown) {
        if self.0.tag == shown.tag && self.0.key == shown.key {
            std::mem::take(&mut self.0.children).rebuild(&mut shown.children);
            shown.update(*self.0);
        } else {
            let mut replacement = self.build();
            shown.insert_before_this(&mut replacement);
            shown.unmount();
            *shown = replacement;
        }
    }
}

impl Shown {
    fn update(&mut self, parts: Parts) {
        for (name, _) in &self.attributes {
            if parts.attributes.iter().all(|(kept, _)| kept != name) {
                Rndr::remove_attribute(&self.node, name);
            }
        }
        for attribute in parts.attributes.iter().filter(|new| !self.attributes.contains(new)) {
            Rndr::set_attribute(&self.node, attribute.0, &attribute.1);
        }
        self.attributes = parts.attributes;

        // Writing an equal value would move the caret.
        if let Some(value) = parts.value.map(JsValue::from)
            && js_sys::Reflect::get(&self.node, &"value".into()).ok().as_ref() != Some(&value)
        {
            Rndr::set_property(&self.node, "value", &value);
        }

        for (event, _) in &parts.handlers {
            if self.listeners.iter().all(|(heard, _)| heard != event) {
                self.listen(event);
            }
        }
        self.handlers.replace(parts.handlers);
    }

    fn listen(&mut self, name: &'static str) {
        let handlers = Rc::clone(&self.handlers);
        let dispatch = move |event: JsValue| {
            let found = handlers.borrow().iter().find(|(heard, _)| *heard == name).cloned();
            if let Some((_, handler)) = found {
                handler.handle(event.into());
            }
        };
        self.listeners.push((name, Rndr::add_event_listener(&self.node, name, Box::new(dispatch))));
    }
}

impl Mountable for Shown {
    fn unmount(&mut self) {
        self.node.unmount();
    }

    fn mount(&mut self, parent: &web_sys::Element, marker: Option<&Node>) {
        self.node.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.node.insert_before_this(child)
    }

    fn elements(&self) -> Vec<web_sys::Element> {
        vec![self.node.clone()]
    }
}
