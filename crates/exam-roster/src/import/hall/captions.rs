//! People write a title or `FRONT` above or below the seats. Such a row is told by being unlike
//! most labels of the grid.

use std::ops::Range;

use super::labels::{OPENING, is_numbered, is_remark, is_wordy, labels};
use crate::document::diagnostic::Notes;
use crate::import::table::{Row, Table, has_digit};
use crate::vocabulary::WordList;
use crate::wording::quoted;

/// What most labels of a grid are like.
#[derive(Clone, Copy, PartialEq, Eq)]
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
        // A long title must not outvote a small grid, so a few rows of words are not counted.
        let is_title = |row: &&Row| {
            (labels(row).any(is_wordy) && !labels(row).any(has_digit))
                || labels(row).next().is_some_and(is_remark)
        };
        let has_few_titles = 2 * table.rows.iter().filter(is_title).count() <= table.rows.len();
        let all =
            || table.rows.iter().filter(|row| !(has_few_titles && is_title(row))).flat_map(labels);
        let is_most =
            |test: fn(&str) -> bool| 2 * all().filter(|label| test(label)).count() > all().count();
        match (is_most(is_numbered), is_most(has_digit)) {
            (true, _) => Self::Numbered,
            (false, true) => Self::Spaced,
            (false, false) => Self::Plain,
        }
    }

    pub(super) fn fits(self, label: &str) -> bool {
        match self {
            Self::Numbered => is_numbered(label),
            Self::Spaced => has_digit(label),
            Self::Plain => true,
        }
    }
}

/// The rows from the first to the last that has seats. The others get a note.
pub(super) fn seat_rows(table: &Table, style: Style, notes: &mut Notes) -> Range<usize> {
    let is_phrase = |row: &Row| {
        let is_one_cell = table.delimiter == Some(' ') || row.filled().count() == 1;
        is_one_cell && labels(row).next().is_some_and(|first| is_remark(first) || is_wordy(first))
    };
    let has_seats = |row: &Row| match style {
        Style::Numbered => has_numbered_seats(row, table.delimiter == Some(' ')),
        Style::Spaced => labels(row).any(|label| has_digit(label) && !is_remark(label)),
        Style::Plain => !is_phrase(row),
    };
    let (first, last) =
        (table.rows.iter().position(has_seats), table.rows.iter().rposition(has_seats));
    let rows = first.zip(last).map_or(0..table.rows.len(), |(first, last)| first..last + 1);
    note_captions(table, &rows, notes);
    rows
}

/// A row has seats if it starts with a numbered label, or most of it is such labels. One sure
/// label, like `B4` or one with tags, is also enough, except where a title such as `Hall B4` has
/// been split at its spaces, or is written as `Room,B4`.
fn has_numbered_seats(row: &Row, is_split_at_spaces: bool) -> bool {
    let is_sure = |label: &str| {
        has_digit(label)
            && label.contains(char::is_alphabetic)
            && label.chars().all(char::is_alphanumeric)
    };
    let Some(first) = labels(row).next().filter(|first| !is_remark(first)) else { return false };
    let has_tags = !first.contains(' ') && row.cells.iter().any(|cell| cell.contains(OPENING));
    is_numbered(first)
        || 2 * labels(row).filter(|label| is_numbered(label)).count() > labels(row).count()
        || (!is_split_at_spaces && (has_tags || labels(row).any(is_sure)))
}

/// Notes the rows above and below `seat_rows`.
pub(super) fn note_captions(table: &Table, seat_rows: &Range<usize>, notes: &mut Notes) {
    static FRONT: WordList = WordList::new(
        "front|stage|screen|board|blackboard|whiteboard|lectern|podium|Tafel|vorne|tableau|estrade\
         |pizarra|lavagna|cattedra|доска|讲台|黑板|教卓|黒板|교탁|칠판",
    );
    let (above, below) = (&table.rows[..seat_rows.start], &table.rows[seat_rows.end..]);
    let captions = above.iter().map(|row| (row, false)).chain(below.iter().map(|row| (row, true)));
    for (row, is_below) in captions {
        let (line, text) = (table.origin.line(row.line), row.cells.join(" "));
        let advice = match is_below && text.split(' ').any(|word| FRONT.has(word)) {
            true => "; the front is the top row unless it is set to `bottom`",
            false => "",
        };
        let note = format!("skipped {line} as a caption: {}{advice}", quoted(text.trim()));
        notes.add(&table.origin, note);
    }
}
