//! The words of the packet and the students' page, as [Fluent](https://projectfluent.org) messages.
//!
//! # Adding a message
//!
//! Write it in `words/en.ftl`, `ko.ftl` and `de.ftl`, as a whole sentence or label, and use it so:
//!
//! | Where | Without variables | With them |
//! |---|---|---|
//! | Rust | `words.get("key")` | `words.fill("key").with("room", name).count(3)` |
//! | A template | `{{ words.get("key") }}` | `{{ words.fill("key").with("room", name) }}` |
//! | A script | `say("key")` | `say("key", { room, count: 3 })` |
//!
//! - Only `$count` can choose between plural forms. Every other variable is text.
//! - A key is never put together from parts, so that a test can find one that is unused. A script
//!   writes it in the call itself, which is how its page gets just the messages that it needs.
//! - To put a variable into an element, use [`Message::marked_up`] or, in a script, `phrase`.
//! - Saved exams hold their users' own words, so a message whose variables change needs a new key.

mod check;
mod language;
mod message;
mod syntax;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub use self::language::{Language, UnknownLanguage};
pub(crate) use self::message::{Forms, Message};
use self::syntax::Source;
use crate::document::diagnostic::Diagnostic;

/// The one variable that is a number.
const COUNT: &str = "count";
/// Stands on both sides of a variable's name, in a message whose values are yet to come.
const MARK: char = '\u{1}';

/// Every key, with the variables of its message.
static KEYS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    Source::parse(Language::English.words()).expect("the English words are valid").variables()
});

/// The messages of one language. A clone shares them.
#[derive(Clone)]
pub(crate) struct Words(Arc<Messages>);

struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// Those without variables.
    plain: BTreeMap<&'static str, String>,
}

impl Words {
    /// A user's own words may come from an exam that another release saved. So a message that they
    /// lack is taken from the same language if that is built in, or else from English.
    pub(crate) fn of(language: &Language) -> Result<Self, Diagnostic> {
        let source = Source::parse(language.words())?;
        let tag = check::tag(&source)?;
        let mut bundle = bundle(tag.clone());
        if let Language::Own(_) = language {
            let built_in: Language = tag.language.as_str().parse().unwrap_or_default();
            bundle.add_resource_overriding(Source::parse(built_in.words())?.resource);
        }
        bundle.add_resource_overriding(source.resource);

        let is_plain = |(_, variables): &(&String, &Vec<String>)| variables.is_empty();
        let mut messages = Messages { bundle, plain: BTreeMap::new() };
        if let Language::Own(text) = language {
            check::messages(&messages, text)?;
        }
        for (key, _) in KEYS.iter().filter(is_plain) {
            messages.plain.insert(key, messages.format(key, &FluentArgs::new()).0);
        }
        Ok(Self(Arc::new(messages)))
    }

    /// The language, for the page's `lang`.
    pub(crate) fn tag(&self) -> &str {
        self.get("language-tag")
    }

    /// A message without variables.
    pub(crate) fn get(&self, key: &'static str) -> &str {
        debug_assert!(self.0.plain.contains_key(key), "{key} is no message without variables");
        self.0.plain.get(key).map_or(key, String::as_str)
    }

    /// A message that is yet to be given its variables.
    pub(crate) fn fill(&self, key: &'static str) -> Message<'_> {
        Message::new(&self.0, key)
    }

    /// Such as "A, B and C".
    pub(crate) fn list(&self, items: &[String]) -> String {
        match items {
            [others @ .., last] if !others.is_empty() => {
                self.fill("list-and").with("first", others.join(", ")).with("last", last).into()
            }
            _ => items.concat(),
        }
    }

    /// The messages that these scripts ask for, as `scripts/words.js` reads them.
    pub(crate) fn for_scripts(&self, scripts: &[String]) -> BTreeMap<&'static str, Forms> {
        let calls = |name| scripts.iter().flat_map(move |script| script.split(name).skip(1));
        let keys = calls("say(").chain(calls("phrase(")).filter_map(|call| {
            let (key, _) = call.trim_start().strip_prefix('"')?.split_once('"')?;
            KEYS.get_key_value(key)
        });
        keys.map(|(key, variables)| (key.as_str(), Forms::of(&self.0, key, variables).0)).collect()
    }
}

impl Messages {
    /// The text of a message, and what Fluent found wrong with it.
    fn format(&self, key: &str, values: &FluentArgs) -> (String, Vec<FluentError>) {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {key}");
        let text = pattern.map(|own| self.bundle.format_pattern(own, Some(values), &mut errors));
        (text.unwrap_or(key.into()).into_owned(), errors)
    }
}

fn bundle(tag: LanguageIdentifier) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    bundle.set_use_isolating(false);
    // The pages break lines themselves.
    bundle.set_transform(Some(|text| text.replace(['\n', '\t'], " ").into()));
    // The syntax lets no other number into a message.
    bundle.set_formatter(Some(|value, _| {
        matches!(value, FluentValue::Number(_)).then(|| marked(COUNT))
    }));
    bundle
}

fn marked(variable: &str) -> String {
    format!("{MARK}{variable}{MARK}")
}
