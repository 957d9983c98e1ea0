//! From an office's free text, such as `extra time 50%`, to needs. Text means what the user has
//! said it means, or it is itself a list of tags. Nothing is guessed from the words in it.

use rustc_hash::FxHashMap;

use super::diagnostic::Diagnostic;
use super::lookup::group_key;
use super::tags::{BETWEEN_ITEMS, Tags, says_nothing, split_words};
use super::{Answer, ColumnRole, Document};
use crate::vocabulary::{is_closed, truth};
use crate::wording::quoted;

/// The most tags that a question offers.
const MOST_OFFERED: usize = 30;

pub(super) struct NeedWords<'a> {
    tags: Tags,
    meanings: FxHashMap<String, &'a str>,
}

impl<'a> NeedWords<'a> {
    pub(super) fn of(exam: &'a Document) -> Self {
        let words = exam.answers.need_words.iter().flatten();
        let meanings = words.map(|(text, tag)| (group_key(text), tag.as_str())).collect();
        Self { tags: Tags::of(exam), meanings }
    }

    /// The needs in a cell, and those parts of it that have no meaning yet.
    pub(super) fn read<'b>(&self, cell: &'b str) -> (Vec<String>, Vec<&'b str>) {
        if let Some(needs) = self.meaning(cell) {
            return (needs, Vec::new());
        }
        let (mut needs, mut unknown) = (Vec::new(), Vec::new());
        for phrase in phrases(cell) {
            match self.meaning(phrase) {
                Some(own) => needs.extend(own),
                None => unknown.push(phrase),
            }
        }
        (needs, unknown)
    }

    /// It offers first the tags that share a word with the `text`.
    pub(super) fn question(&self, text: &str, line: &str) -> Diagnostic {
        let (text, words) =
            (text.split_whitespace().collect::<Vec<_>>().join(" "), split_words(text));
        let mut tags: Vec<&str> = self.tags.iter().map(String::as_str).collect();
        tags.retain(|tag| !is_closed(tag));
        tags.sort_by_cached_key(|tag| !split_words(tag).iter().any(|word| words.contains(word)));
        let offered = tags.into_iter().take(MOST_OFFERED).chain(["none"]);
        let answers = offered.map(|tag| Answer::NeedWords(text.clone(), tag.into()));
        let message = format!("{} on {line} is no tag; what must the seat have?", quoted(&text));
        Diagnostic::question(message, answers.collect::<Vec<_>>())
    }

    fn meaning(&self, text: &str) -> Option<Vec<String>> {
        if let Some(tags) = self.meanings.get(&group_key(text)) {
            Some(self.tags.typed(ColumnRole::Needs, tags))
        } else if self.tags.are_needs(text) {
            Some(self.tags.items(ColumnRole::Needs, text))
        } else {
            (says_nothing(text) || truth(text) == Some(false)).then(Vec::new)
        }
    }
}

/// Splits a list, but not within brackets or at a decimal comma.
fn phrases(cell: &str) -> Vec<&str> {
    let (mut phrases, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (at, character) in cell.char_indices() {
        let end = at + character.len_utf8();
        let is_decimal = character == ','
            && cell[..at].ends_with(char::is_numeric)
            && cell[end..].starts_with(char::is_numeric);
        match character {
            '(' | '（' => depth += 1,
            ')' | '）' => depth = depth.saturating_sub(1),
            _ if BETWEEN_ITEMS.contains(&character) && depth == 0 && !is_decimal => {
                phrases.push(cell[start..at].trim());
                start = end;
            }
            _ => {}
        }
    }
    phrases.push(cell[start..].trim());
    phrases
}
