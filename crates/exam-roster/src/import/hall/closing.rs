//! Tags that take a seat out of use, however they are worded.

use super::{BROKEN, RESERVED};
use crate::document::tags::split_tags;
use crate::import::questions::{Cell, Dialogue};
use crate::vocabulary::{closing_tag, is_closed};
use crate::wording::quoted;

/// The most words in a phrase that closes a seat.
const LONGEST_PHRASE: usize = 3;

/// The tags in `text`, with `broken` or `reserved` where it says so in other words.
pub(super) fn seat_tags(text: &str, cell: Cell, dialogue: &mut Dialogue) -> Vec<String> {
    let parts = || text.split([',', ';', '(', ')', '[', ']', '（', '）']).map(str::trim);
    let mut tags: Vec<String> =
        parts().flat_map(|part| split_tags(closing_tag(part).unwrap_or(part))).collect();
    if !tags.iter().any(|tag| tag == BROKEN || tag == RESERVED) {
        for part in parts().filter(|part| mentions_closing(part)) {
            let question = format!("may a seat that is tagged {} be handed out?", quoted(part));
            if !dialogue.takes(part, cell, question) {
                tags.push(BROKEN.into());
            }
        }
    }
    tags.sort_unstable();
    tags.dedup();
    tags
}

/// Whether a text has such words among others, or is a slip for `broken` or `reserved`.
pub(super) fn mentions_closing(text: &str) -> bool {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_slip = |word: &&str| {
        let is_near = |tag| strsim::damerau_levenshtein(&word.to_lowercase(), tag) == 1;
        word.len() <= 2 * RESERVED.len() && [BROKEN, RESERVED].into_iter().any(is_near)
    };
    let mut phrases = (1..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
    is_closed(text)
        || phrases.any(|phrase| is_closed(&phrase.concat()))
        || words.iter().any(is_slip)
}

/// Whether a text ends in such words, as `Red = out of order` does and `Closed book exam` does not.
pub(super) fn ends_in_closing(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    let first = words.len().saturating_sub(LONGEST_PHRASE);
    (first..words.len()).any(|start| is_closed(&words[start..].concat()))
}
