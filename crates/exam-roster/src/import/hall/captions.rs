//! People write a title or `FRONT` above or below the seats. Such a row is told by being unlike
//! the labels of the widest row.

use std::ops::{Range, RangeInclusive};

use super::builder::Builder;
use super::labels::{OPENING, is_numbered, is_remark, is_wordy, labels};
use super::{front, legends};
use crate::import::questions::Dialogue;
use crate::import::table::{Row, Table, has_digit};
use crate::wording::quoted;

/// What the labels of a grid are like, from the strictest form to the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    /// One word with a digit, such as `A1`.
    Numbered,
    /// Several words with a digit, such as `A 1`.
    Spaced,
    /// Letters or words.
    Plain,
}

impl Style {
    pub(super) fn of(table: &Table) -> Self {
        let has_no_words =
            |row: &&Row| !labels(row).any(is_wordy) && !labels(row).next().is_none_or(is_remark);
        let rows = || table.rows.iter().filter(has_no_words);
        let widest = rows().map(|row| labels(row).count()).max().unwrap_or(0);
        let style = |row: &Row| {
            // A heading at the side of the row is no label.
            let needed = if widest > 2 { 2 } else { 1 };
            let suits = |style: &Self| labels(row).filter(|own| style.fits(own)).count() >= needed;
            [Self::Numbered, Self::Spaced].into_iter().find(suits)
        };
        let styles = rows().filter(|row| labels(row).count() == widest).filter_map(style);
        styles.min().unwrap_or(Self::Plain)
    }

    pub(super) fn fits(self, label: &str) -> bool {
        match self {
            Self::Numbered => is_numbered(label),
            Self::Spaced => has_digit(label),
            Self::Plain => true,
        }
    }
}

/// Gives the `room` what the captions say about it. `seats` are the indices of the other rows.
pub(super) fn read(
    table: &Table,
    seats: RangeInclusive<usize>,
    room: &mut Builder,
    dialogue: &mut Dialogue,
) {
    let captions: Vec<&Row> = table.rows.iter().filter(|row| !seats.contains(&row.index)).collect();
    for row in &captions {
        let (line, text) = (table.origin.line(row.line), quoted(&row.text()));
        dialogue.note(&table.origin, format_args!("skipped {line} as a caption: {text}"));
    }
    legends::settle(table, &captions, &mut room.seats, dialogue);
    let (above, below) =
        captions.split_at(captions.partition_point(|row| row.index < *seats.start()));
    room.front = front::read(table, above, below, dialogue);
}

/// The rows from the first to the last that has seats.
pub(super) fn seat_rows(table: &Table, style: Style) -> Range<usize> {
    let is_split_at_spaces = table.delimiter == Some(' ');
    let is_phrase = |row: &Row| {
        let is_one_cell = is_split_at_spaces || row.filled().count() == 1;
        labels(row).next().is_none_or(|first| is_one_cell && (is_remark(first) || is_wordy(first)))
    };
    let has_seats = |row: &Row| match style {
        Style::Numbered => has_numbered_seats(row, is_split_at_spaces),
        Style::Spaced => labels(row).any(|label| has_digit(label) && !is_remark(label)),
        Style::Plain => !is_phrase(row),
    };
    let (first, last) =
        (table.rows.iter().position(has_seats), table.rows.iter().rposition(has_seats));
    first.zip(last).map_or(0..table.rows.len(), |(first, last)| first..last + 1)
}

/// A row has seats if it starts with a numbered label, or has several after a heading. One sure label, like
/// `B4` or one with tags, is also enough, except where a title such as `Hall B4` has been split at
/// its spaces, or is written as `Room,B4`.
fn has_numbered_seats(row: &Row, is_split_at_spaces: bool) -> bool {
    let is_sure = |label: &str| {
        has_digit(label)
            && label.contains(char::is_alphabetic)
            && label.chars().all(char::is_alphanumeric)
    };
    let Some(first) = labels(row).next().filter(|first| !is_remark(first)) else { return false };
    let has_tags = !first.is_empty()
        && !first.contains(' ')
        && row.cells.iter().any(|cell| cell.contains(OPENING));
    let mut after_first = labels(row).skip(1);
    is_numbered(first)
        || (after_first.clone().count() > 1 && after_first.all(is_numbered))
        || (!is_split_at_spaces && (has_tags || labels(row).any(is_sure)))
        || (!is_wordy(first) && labels(row).filter(|label| is_numbered(label)).count() > 1)
}
