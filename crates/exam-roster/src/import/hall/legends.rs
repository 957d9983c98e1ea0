//! Captions that may close seats, such as `B2 is broken` and `* out of order`.

use exam_planner::Seat;

use super::BROKEN;
use super::closing::{ends_in_closing, mentions_closing};
use super::labels::{ROW_WORDS, row_name};
use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table, has_digit};
use crate::vocabulary::{WordList, has_closing_tag};
use crate::wording::quoted;

/// Asks about each such caption. The answer can close its seats only if it names them one by one.
pub(super) fn settle(
    table: &Table,
    captions: &[&Row],
    seats: &mut [Seat],
    dialogue: &mut Dialogue,
) {
    for row in captions.iter().filter(|row| mentions_closing(&row.text())) {
        let (text, cell) = (row.text(), (table, *row, 0));
        let question =
            format!("the plan says {}; may the seats that it means be handed out?", quoted(&text));
        let has_closed_seats =
            seats.iter().any(has_closing_tag) || has_word(&text.to_lowercase(), "x");
        let mut named: Vec<&mut Seat> =
            seats.iter_mut().filter(|seat| names(&text, seat)).collect();
        let is_vague = if named.is_empty() {
            ends_in_closing(&text) && !has_closed_seats
        } else {
            may_be_range(&text, &named)
        };
        if is_vague || names_row(&text) {
            let edit =
                "write `(broken)` after the label of each of those seats, and delete the caption";
            dialogue.confirm(&text, cell, question, edit);
            continue;
        }
        named.retain(|seat| !has_closing_tag(seat));
        if !named.is_empty() && !dialogue.takes(&text, cell, question) {
            for seat in named {
                seat.tags.push(BROKEN.into());
            }
        }
    }
}

/// Whether the text has the seat's label, or a mark that the seat has, as in `B2*` and `B2 (X)`.
fn names(text: &str, seat: &Seat) -> bool {
    let is_mark = |tag: &String| tag.chars().count() == 1 && has_word(&text.to_lowercase(), tag);
    (has_digit(&seat.label) && has_word(text, &seat.label))
        || seat.label.ends_with(|mark: char| !mark.is_alphanumeric() && text.contains(mark))
        || seat.tags.iter().any(is_mark)
}

/// Korean joins its particles to a label, so only Latin letters and digits make a word go on.
fn has_word(text: &str, word: &str) -> bool {
    let goes_on = |next: char| next.is_ascii_alphanumeric();
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(goes_on) && !text[at + word.len()..].starts_with(goes_on)
    })
}

fn names_row(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    words.any(|word| ROW_WORDS.has(word.trim_end_matches('s')) || row_name(word).is_some())
}

/// Whether seats may be meant between or after those that are `named`, as in `B2 to B5` or `B2-5`.
fn may_be_range(text: &str, named: &[&mut Seat]) -> bool {
    static UP_TO: WordList = WordList::new("to|through|thru|bis|à|al|hasta|부터|まで|到|至");
    let mut labels: Vec<&str> = named.iter().map(|seat| &*seat.label).collect();
    labels.sort_unstable_by_key(|label| std::cmp::Reverse(label.len()));
    let rest = labels.iter().fold(text.to_string(), |rest, label| rest.replace(label, "\n"));
    let between: Vec<&str> = rest.split('\n').skip(1).collect();
    let joins = |piece: &&str| {
        piece.contains(['-', '–', '~', '…']) || piece.split(' ').any(|word| UP_TO.has(word))
    };
    has_digit(&rest) || between.iter().rev().skip(1).any(joins)
}
