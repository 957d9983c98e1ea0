//! Checks a user's words against the English ones, so that no page lacks a word or a value.

use fluent_bundle::FluentError;
use fluent_bundle::resolver::ResolverError;
use fluent_syntax::ast::PatternElement;
use unic_langid::LanguageIdentifier;

use super::syntax::{Source, fault};
use super::{COUNT, Forms, KEYS, Messages};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind};
use crate::wording::{listed, printable, quoted};

/// The message by which a file names its language.
const TAG: &str = "language-tag";
/// The most characters of a message, without its values.
const LONGEST: usize = 400;

/// The language that the words say they are in.
pub(super) fn tag(source: &Source) -> Result<LanguageIdentifier, Diagnostic> {
    let (_, pattern) =
        source.entries().find(|(key, _)| key == TAG).ok_or_else(|| missing(&[TAG]))?;
    let tag = match pattern.map(|pattern| &pattern.elements[..]) {
        Some([PatternElement::TextElement { value }]) if !value.contains('_') => value.parse().ok(),
        _ => None,
    };
    tag.filter(|tag: &LanguageIdentifier| tag.language.as_str().len() <= 3).ok_or_else(|| {
        let problem = "is not a language tag such as fr or pt-BR";
        fault(Kind::Malformed, source.resource.source(), TAG, problem)
    })
}

/// Checks that the file has every key and no other. Terms are the file's own affair.
pub(super) fn keys(source: &Source) -> Result<(), Diagnostic> {
    let own = source.variables();
    let absent: Vec<&str> =
        KEYS.keys().filter(|&key| !own.contains_key(key)).map(String::as_str).collect();
    if let Some(key) = own.keys().find(|&key| !KEYS.contains_key(key)) {
        // A misspelt key leaves the right one missing.
        let all = || KEYS.keys().map(String::as_str).collect();
        let candidates = if absent.is_empty() { all() } else { absent };
        let start: String = key.chars().take(100).collect();
        let nearest = candidates.into_iter().min_by_key(|own| strsim::osa_distance(own, &start));
        let error = fault(Kind::Unknown, source.resource.source(), key, "is not one of the pages'");
        let nearest = quoted(nearest.unwrap_or_default());
        return Err(error.with_hint(format!("the nearest key is {nearest}")));
    }
    if absent.is_empty() { Ok(()) } else { Err(missing(&absent)) }
}

fn missing(keys: &[&str]) -> Diagnostic {
    let names = listed(keys.iter().map(|key| quoted(key)), "and");
    let message = match keys {
        [_] => format!("the message {names} is missing"),
        _ => format!("the messages {names} are missing"),
    };
    Diagnostic::new(Kind::Malformed, message)
        .with_hint("a words file has every message of the English one, en.ftl")
}

/// Tries every form of every message. `text` is the file, for the place of an error.
pub(super) fn messages(messages: &Messages, text: &str) -> Result<(), Diagnostic> {
    for (key, variables) in KEYS.iter() {
        let (all, error) = Forms::of(messages, key, variables);
        if let Some(problem) = error.map(unresolved).or_else(|| flaw(&all, variables)) {
            let error = fault(Kind::Malformed, text, key, &problem);
            let names = listed(variables.iter().map(|name| format!("${name}")), "and");
            return Err(match variables.len() {
                0 => error,
                _ => error.with_hint(format!("it has to show {names}")),
            });
        }
    }
    Ok(())
}

fn unresolved(error: FluentError) -> String {
    match error {
        FluentError::ResolverError(ResolverError::Cyclic) => "refers to itself in a circle".into(),
        FluentError::ResolverError(ResolverError::TooManyPlaceables) => {
            "has too many references".into()
        }
        FluentError::ResolverError(error) => {
            format!("cannot be filled in: {}", printable(&error.to_string()))
        }
        other => format!("cannot be filled in: {}", printable(&other.to_string())),
    }
}

fn flaw(all: &Forms, variables: &[String]) -> Option<String> {
    for (index, form) in all.forms.iter().enumerate() {
        // A form that only one number takes may spell that number out.
        let is_for_one = all.choices.iter().filter(|&&own| own == index).count() == 1;
        let times = |name: &str| form.iter().skip(1).step_by(2).filter(|own| *own == name).count();
        let is_shown = |name: &&String| times(name) > 0 || (*name == COUNT && is_for_one);
        // One message may be the value of the next, so a repeat would multiply at each step.
        if let Some(name) = variables.iter().find(|name| times(name) > 1) {
            return Some(format!("shows ${name} more than once"));
        }
        if let Some(name) = variables.iter().find(|name| !is_shown(name)) {
            let when = if name == COUNT { " in a form that several numbers take" } else { "" };
            return Some(format!("leaves out ${name}{when}"));
        }
        if form.concat().trim().is_empty() {
            return Some("is empty".into());
        }
        if form.iter().step_by(2).map(|text| text.chars().count()).sum::<usize>() > LONGEST {
            return Some(format!("is past the limit of {LONGEST} characters"));
        }
    }
    None
}
