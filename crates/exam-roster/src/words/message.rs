//! Puts values into a message. Fluent chooses the form, and the values are put in afterwards, in the
//! same way for Rust, for markup and for the scripts.

use std::fmt::{self, Display};

use askama::filters::{Html, escape};
use fluent_bundle::{FluentArgs, FluentError};
use serde::Serialize;

use super::{COUNT, MARK, Messages, marked};

/// From 100 on, plural forms go by the last two digits. So these counts stand for all.
const COUNTS: usize = 200;

/// A message and its values. As text it is the message with those put in.
pub(crate) struct Message<'a> {
    messages: &'a Messages,
    key: &'static str,
    count: usize,
    values: Vec<(&'static str, String)>,
}

impl<'a> Message<'a> {
    pub(super) fn new(messages: &'a Messages, key: &'static str) -> Self {
        Self { messages, key, count: 0, values: Vec::new() }
    }

    pub(crate) fn with(mut self, variable: &'static str, value: impl Display) -> Self {
        self.values.push((variable, value.to_string()));
        self
    }

    /// Sets `$count`, which also chooses the plural form.
    pub(crate) fn count(self, count: usize) -> Self {
        Self { count, ..self }.with(COUNT, count)
    }

    /// The message as markup, with each value in an `element` of its own.
    pub(crate) fn marked_up(&self, element: &str) -> String {
        let escaped = |text: &str| {
            let Ok(text) = escape(text, Html);
            text.to_string()
        };
        self.joined(escaped, |value| format!("<{element}>{}</{element}>", escaped(value)))
    }

    fn joined(&self, text: impl Fn(&str) -> String, value: impl Fn(&str) -> String) -> String {
        let variables = self.values.iter().map(|&(variable, _)| variable);
        let (form, errors) = form(self.messages, self.key, variables, self.count);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        let piece = |(index, piece): (usize, &str)| match self
            .values
            .iter()
            .find(|&&(variable, _)| index % 2 == 1 && variable == piece)
        {
            Some((_, own)) => value(own),
            None => text(piece),
        };
        form.split(MARK).enumerate().map(piece).collect()
    }
}

impl Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.joined(str::to_owned, str::to_owned))
    }
}

impl From<Message<'_>> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

/// All that a message can be. Its fields are those of `Forms` in `scripts/words.js`.
#[derive(Default, Serialize)]
pub(crate) struct Forms {
    /// In each, text takes turns with the names of variables.
    pub(super) forms: Vec<Vec<String>>,
    /// The index of the form for each count from 0, unless there is only one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) choices: Vec<usize>,
}

impl Forms {
    /// The forms, and the first error that Fluent met in them.
    pub(super) fn of(
        messages: &Messages,
        key: &str,
        variables: &[String],
    ) -> (Self, Option<FluentError>) {
        let counts = if variables.iter().any(|own| own == COUNT) { COUNTS } else { 1 };
        let mut all = Self::default();
        for count in 0..counts {
            let (form, errors) = form(messages, key, variables.iter().map(String::as_str), count);
            if let Some(error) = errors.into_iter().next() {
                return (all, Some(error));
            }
            let form: Vec<String> = form.split(MARK).map(Into::into).collect();
            let known = all.forms.iter().position(|own| *own == form);
            all.choices.push(known.unwrap_or(all.forms.len()));
            all.forms.extend(known.is_none().then_some(form));
        }
        if all.forms.len() == 1 {
            all.choices.clear();
        }
        (all, None)
    }
}

/// The form for this `count`, with each variable's name between marks.
fn form<'a>(
    messages: &Messages,
    key: &str,
    variables: impl Iterator<Item = &'a str>,
    count: usize,
) -> (String, Vec<FluentError>) {
    let mut values = FluentArgs::new();
    for variable in variables {
        if variable == COUNT {
            values.set(variable, if count < COUNTS { count } else { 100 + count % 100 });
        } else {
            values.set(variable, marked(variable));
        }
    }
    messages.format(key, &values)
}
