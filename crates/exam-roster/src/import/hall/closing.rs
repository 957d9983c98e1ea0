//! Tags that take a seat out of use, however they are worded.

use exam_planner::Seat;

use super::{BROKEN, RESERVED};
use crate::document::tags::split_tags;
use crate::import::questions::{Cell, Dialogue};
use crate::import::table::{Row, Table, has_digit};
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

/// Asks about each seat that a caption names beside such words, as in `B2 is broken` or
/// `* out of order`.
pub(super) fn settle_captions(
    table: &Table,
    captions: &[&Row],
    seats: &mut [Seat],
    dialogue: &mut Dialogue,
) {
    for row in captions.iter().filter(|row| mentions_closing(&row.text())) {
        let text = row.text();
        let words: Vec<&str> = text
            .split([' ', ',', ';', ':', '(', ')'])
            .map(|word| word.trim_end_matches('.'))
            .collect();
        let is_named = |seat: &&mut Seat| {
            let is_starred = seat.label.ends_with('*') && text.contains('*');
            is_starred || (has_digit(&seat.label) && words.contains(&&*seat.label))
        };
        for seat in seats.iter_mut().filter(is_named) {
            let question = format!(
                "the plan says {}; may the seats that it names be handed out?",
                quoted(&text)
            );
            if !seat.tags.iter().any(|tag| is_closed(tag))
                && !dialogue.takes(&text, (table, row, 0), question)
            {
                seat.tags.push(BROKEN.into());
            }
        }
    }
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
