//! Controls that edit a value, wherever it is kept.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Element, Field, button, chip, disclosure, div, stepper, tally};
use crate::app::App;
use crate::character::{Formula, LONGEST_LIST};
use crate::choice::Choice;
use crate::text::LARGEST_TYPED;

pub(crate) const ANY_NUMBER: RangeInclusive<i32> = -LARGEST_TYPED..=LARGEST_TYPED;

/// A change to a value. Like `Apply`, it is smaller in wasm than the `dyn Fn` that it stands for.
trait Change<T> {
    fn change(&self, value: &mut T);
}

impl<T, F: Fn(&mut T)> Change<T> for F {
    fn change(&self, value: &mut T) {
        self(value);
    }
}

/// Takes a change to where the value is kept.
trait Apply<T> {
    fn apply(&self, change: &dyn Change<T>);
}

impl<T, F: Fn(&dyn Change<T>)> Apply<T> for F {
    fn apply(&self, change: &dyn Change<T>) {
        self(change);
    }
}

/// Each control sends one small change, which is applied to the value as it is by then.
pub(crate) struct Form<T: 'static> {
    pub(crate) app: App,
    pub(crate) scope: String,
    /// The key that the value is stored under, if it is, so that a removal can be undone.
    pub(crate) record: Option<String>,
    apply: Rc<dyn Apply<T>>,
}

impl<T> Form<T> {
    pub(crate) fn new(app: App, scope: &str, apply: impl Fn(&dyn Fn(&mut T)) + 'static) -> Self {
        let apply = move |change: &dyn Change<T>| apply(&|value| change.change(value));
        Self { app, scope: scope.into(), record: None, apply: Rc::new(apply) }
    }

    /// A form for a part of the value. Changes to a part that has gone are dropped.
    pub(crate) fn part<U>(
        &self,
        name: &str,
        lens: impl Fn(&mut T) -> Option<&mut U> + 'static,
    ) -> Form<U> {
        let apply = Rc::clone(&self.apply);
        let apply = Rc::new(move |change: &dyn Change<U>| {
            apply.apply(&|whole: &mut T| {
                lens(whole).into_iter().for_each(|part| change.change(part))
            });
        });
        Form {
            app: self.app,
            scope: format!("{}-{name}", self.scope),
            record: self.record.clone(),
            apply,
        }
    }

    pub(crate) fn act(&self, change: impl Fn(&mut T) + 'static) -> impl Fn() + 'static {
        let apply = Rc::clone(&self.apply);
        move || apply.apply(&change)
    }

    pub(crate) fn setter<V: Copy + 'static>(
        &self,
        set: impl Fn(&mut T, V) + 'static,
    ) -> Rc<dyn Fn(V)> {
        let apply = Rc::clone(&self.apply);
        Rc::new(move |value| apply.apply(&|whole: &mut T| set(whole, value)))
    }

    pub(crate) fn field(&self, label: &str) -> Field {
        Field::new(self.app, &self.scope, label)
    }

    pub(crate) fn number(&self, label: &str, value: i32, set: fn(&mut T, i32)) -> Element {
        self.number_in(label, value, ANY_NUMBER, set)
    }

    pub(crate) fn number_in(
        &self,
        label: &str,
        value: i32,
        range: RangeInclusive<i32>,
        set: fn(&mut T, i32),
    ) -> Element {
        self.field(label).number(
            Some(value),
            range,
            false,
            self.setter(move |whole, value: Option<i32>| set(whole, value.unwrap_or(0))),
        )
    }

    /// `blank` is shown while the field is empty, and says what that means.
    pub(crate) fn optional(
        &self,
        label: &str,
        value: Option<i32>,
        blank: &str,
        range: RangeInclusive<i32>,
        set: fn(&mut T, Option<i32>),
    ) -> Element {
        self.field(label).attr("placeholder", blank).number(value, range, true, self.setter(set))
    }

    pub(crate) fn name(&self, label: &str, value: &str, set: fn(&mut T, String)) -> Element {
        self.field(label).name(value, self.text_setter(set))
    }

    pub(crate) fn formula(&self, label: &str, value: &str, set: fn(&mut T, String)) -> Element {
        dice_field(
            self.field(label),
            value,
            |text| text.parse::<Formula>().err().map(|error| error.to_string()),
            self.text_setter(set),
        )
    }

    pub(crate) fn dice(
        &self,
        label: &str,
        value: &str,
        fault: fn(&str) -> Option<String>,
        set: fn(&mut T, String),
    ) -> Element {
        dice_field(self.field(label), value, fault, self.text_setter(set))
    }

    pub(crate) fn switch(&self, label: &str, on: bool, set: fn(&mut T, bool)) -> Element {
        chip(label, on).on_click(self.act(move |whole| set(whole, !on)))
    }

    pub(crate) fn select(
        &self,
        label: &str,
        options: &[&str],
        chosen: usize,
        set: fn(&mut T, usize),
    ) -> Element {
        self.field(label).select(options, chosen, self.setter(set))
    }

    /// `set` gets the option's position in `C::ALL`.
    pub(crate) fn choice<C: Choice>(
        &self,
        label: &str,
        chosen: C,
        set: fn(&mut T, usize),
    ) -> Element {
        self.select(label, C::LABELS, chosen.index(), set)
    }

    /// A choice that may be left open, in which case it reads `blank`.
    pub(crate) fn any_of(
        &self,
        label: &str,
        blank: &str,
        options: &[&str],
        chosen: Option<usize>,
        set: fn(&mut T, Option<usize>),
    ) -> Element {
        let set = self.setter(move |whole, index: usize| set(whole, index.checked_sub(1)));
        self.field(label).select(
            &[&[blank], options].concat(),
            chosen.map_or(0, |chosen| chosen + 1),
            set,
        )
    }

    pub(crate) fn counter(
        &self,
        name: &str,
        value: u32,
        most: u32,
        set: fn(&mut T, u32),
    ) -> Element {
        let step = self.setter(move |whole, by| set(whole, value.saturating_add_signed(by)));
        stepper(name, tally(name, &value.to_string()), (value > 0, value < most), step)
    }

    fn text_setter(&self, set: fn(&mut T, String)) -> Rc<dyn Fn(&str)> {
        let apply = Rc::clone(&self.apply);
        Rc::new(move |text| apply.apply(&|whole: &mut T| set(whole, text.into())))
    }
}

impl<T> Form<Vec<T>> {
    pub(crate) fn item(&self, index: usize) -> Form<T> {
        self.part(&index.to_string(), move |list| list.get_mut(index))
    }

    /// One entry as a row that opens to its fields.
    pub(crate) fn entry(
        &self,
        index: usize,
        title: &str,
        aside: &str,
        can_remove: bool,
        fields: &dyn Fn(&Form<T>) -> Element,
    ) -> Element {
        let item = self.item(index);
        let body = || {
            fields(&item).maybe(
                can_remove.then(|| button("Remove").class("danger").on_click(self.remover(index))),
            )
        };
        disclosure(
            self.app,
            &item.scope,
            if title.trim().is_empty() { "Unnamed" } else { title },
            aside,
            &body,
        )
    }

    pub(crate) fn remover(&self, index: usize) -> impl Fn() + 'static {
        let remove = self.act(move |list| drop((index < list.len()).then(|| list.remove(index))));
        removal(self.app, self.record.clone(), format!("{}-{index}", self.scope), Box::new(remove))
    }

    /// A button that adds an entry to a list of `count`, and opens it.
    pub(crate) fn adder(
        &self,
        label: &str,
        count: usize,
        make: impl Fn() -> T + 'static,
    ) -> Element {
        addition(
            self.app,
            label,
            count,
            format!("{}-{count}", self.scope),
            Box::new(self.act(move |list| list.push(make()))),
        )
    }
}

fn removal(app: App, record: Option<String>, section: String, remove: Box<dyn Fn()>) -> impl Fn() {
    move || {
        // The entries after it move up, and must not inherit its half-typed text.
        app.change(|screens| {
            screens.typed.clear();
            screens.close(&section);
        });
        match &record {
            Some(key) => app.undoable("Removed.", std::slice::from_ref(key), &remove),
            None => remove(),
        }
    }
}

fn addition(app: App, label: &str, count: usize, section: String, add: Box<dyn Fn()>) -> Element {
    let control = button(label).on_click(move || {
        if count >= LONGEST_LIST {
            return app.say("A list takes up to 100 entries.");
        }
        add();
        app.close(&section);
        app.toggle(&section);
        crate::app::platform::reveal(&format!("input[id^='{section}-']"), false, true);
    });
    div("row").child(control)
}

fn dice_field(
    field: Field,
    value: &str,
    fault: fn(&str) -> Option<String>,
    set: Rc<dyn Fn(&str)>,
) -> Element {
    let accept = move |text: &str| match fault(text).filter(|_| !text.trim().is_empty()) {
        Some(fault) => Err(fault),
        None => {
            set(text.trim());
            Ok(text.trim().into())
        }
    };
    field.attr("autocapitalize", "off").attr("spellcheck", "false").checked(value, Rc::new(accept))
}
