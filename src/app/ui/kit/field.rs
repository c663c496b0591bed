//! Labelled inputs. Bad input stays in its field with a message, and changes nothing.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Element, bare_button, div, el, para};
use crate::app::state::Typed;
use crate::app::{App, platform};
use crate::text::{LONGEST_NAME, NumberError, number, read_number};

/// Takes typed text. It gives the value as the field would show it, or what is wrong.
type Accept = Rc<dyn Fn(&str) -> Result<String, String>>;

pub(crate) struct Field {
    app: App,
    id: String,
    label: String,
    input: Element,
}

impl Field {
    /// `scope` tells apart fields that have one label.
    pub(crate) fn new(app: App, scope: &str, label: &str) -> Self {
        let id = format!("{scope}-{}", crate::text::checksum(label));
        Self {
            app,
            input: el("input", "").attr("id", &id).attr("autocomplete", "off"),
            id,
            label: label.into(),
        }
    }

    pub(crate) fn attr(self, name: &'static str, value: &str) -> Self {
        Self { input: self.input.attr(name, value), ..self }
    }

    pub(crate) fn shortcut(self, key: &str) -> Self {
        Self { input: self.input.shortcut(key), ..self }
    }

    pub(crate) fn multiline(self) -> Self {
        Self {
            input: el("textarea", "")
                .attr("id", &self.id)
                .attr("rows", "3")
                .attr("spellcheck", "false"),
            ..self
        }
    }

    pub(crate) fn name(self, value: &str, set: Rc<dyn Fn(&str)>) -> Element {
        let accept = move |text: &str| {
            if text.chars().count() > LONGEST_NAME {
                return Err("Use up to 100 characters.".into());
            }
            set(text);
            Ok(text.into())
        };
        self.attr("dir", "auto").checked(value, Rc::new(accept))
    }

    /// A blank is `None` where `is_optional`, and an error where not.
    pub(crate) fn number(
        self,
        value: Option<i32>,
        range: RangeInclusive<i32>,
        is_optional: bool,
        set: Rc<dyn Fn(Option<i32>)>,
    ) -> Element {
        let shown = |value: Option<i32>| value.map(number).unwrap_or_default();
        let is_signed = *range.start() < 0;
        let accept: Accept =
            Rc::new(move |text| match read_number(text).map_err(|error| error.to_string())? {
                None if !is_optional => Err(NumberError::NotWhole.to_string()),
                Some(value) if !range.contains(&value) => Err(format!(
                    "Type a number from {} to {}.",
                    number(*range.start()),
                    number(*range.end())
                )),
                value => {
                    set(value);
                    Ok(shown(value))
                }
            });
        self.attr("inputmode", "numeric").build(&shown(value), accept, is_signed).class("number")
    }

    pub(crate) fn checked(self, value: &str, accept: Accept) -> Element {
        self.build(value, accept, false)
    }

    /// Text that is kept whatever it says.
    pub(crate) fn free(self, value: &str, set: Rc<dyn Fn(&str)>) -> Element {
        let input =
            self.input.value(value).on("input", move |event| set(&platform::value_of(&event)));
        labelled(&self.id, &self.label).child(div("control").child(input))
    }

    pub(crate) fn select(self, options: &[&str], chosen: usize, set: Rc<dyn Fn(usize)>) -> Element {
        let choices = options
            .iter()
            .enumerate()
            .map(|(index, label)| el("option", "").attr("value", &index.to_string()).text(label));
        let count = options.len();
        let pick = move |event: web_sys::Event| {
            platform::value_of(&event)
                .parse()
                .into_iter()
                .filter(|&index| index < count)
                .for_each(&*set)
        };
        let select = el("select", "")
            .attr("id", &self.id)
            .children(choices)
            .value(&chosen.to_string())
            .on("change", pick);
        labelled(&self.id, &self.label).child(div("control").child(select))
    }

    fn build(self, value: &str, accept: Accept, is_signed: bool) -> Element {
        let Self { app, id, label, mut input } = self;
        let screens = app.screens();
        let typed = screens
            .typed
            .iter()
            .find(|typed| typed.field == id && (typed.value == value || !typed.error.is_empty()));
        let (text, error) = typed.map_or((value, ""), |typed| (&typed.text, &typed.error));

        let field = id.clone();
        let enter = Rc::new(move |text: &str| {
            let (value, error) = accept(text)
                .map_or_else(|error| (String::new(), error), |value| (value, String::new()));
            app.change(|screens| {
                screens.typed.retain(|typed| typed.field != field);
                screens.typed.push(Typed {
                    field: field.clone(),
                    text: text.into(),
                    value: value.clone(),
                    error: error.clone(),
                });
            });
        });
        // A phone's number pad has no minus key.
        let sign = is_signed.then(|| {
            let (enter, flipped, selector) = (Rc::clone(&enter), flip_sign(text), format!("#{id}"));
            bare_button("sign").label("Flip the sign").text("±").on_click(move || {
                enter(&flipped);
                if !flipped.contains(|c: char| ('1'..='9').contains(&c)) {
                    platform::reveal(&selector, false, true);
                }
            })
        });
        let message = format!("{id}-error");
        if !error.is_empty() {
            input = input.attr("aria-invalid", "true").attr("aria-describedby", &message);
        }
        labelled(&id, &label)
            .child(div("control").maybe(sign).child(
                input.value(text).on("input", move |event| enter(&platform::value_of(&event))),
            ))
            .maybe(
                (!error.is_empty())
                    .then(|| para("error", error).attr("id", &message).attr("role", "alert")),
            )
    }
}

fn labelled(id: &str, label: &str) -> Element {
    div("field").child(el("label", "").attr("for", id).text(label))
}

fn flip_sign(text: &str) -> String {
    match text.trim().strip_prefix(['−', '-', '–']) {
        Some(size) => size.into(),
        None => format!("−{}", text.trim().trim_start_matches('+')),
    }
}
