//! What a cell of a label grid may hold, and what it looks like.

use grid_core::Point;

use crate::document::roster::is_error;
use crate::import::table::{Row, has_digit, is_total};
use crate::vocabulary::{BACK, FIXTURES, FRONT, WordList, is_closed};

pub(super) const OPENING: [char; 3] = ['(', '[', '（'];
pub(super) const CLOSING: [char; 3] = [')', ']', '）'];

pub(super) static ROW_WORDS: WordList =
    WordList::new("Row|Row number|Row no|Reihe|Rang|Rangée|Fila|Fileira|Rij|Rząd|Sıra|Ряд|排|행");
pub(super) static COL_WORDS: WordList = WordList::new(
    "Col|Column|Column number|Spalte|Colonne|Columna|Colonna|Coluna|Kolom|Kolumna|Sütun|列|열",
);

/// A filled cell of a label grid.
pub(super) struct Entry<'a> {
    pub row: &'a Row,
    /// The cell of the table.
    pub column: usize,
    /// The column of the grid, which is less if tags were split at a comma.
    pub col: usize,
    pub label: String,
    pub tags: Vec<String>,
    /// Whether the user has been asked if this is a seat.
    pub is_settled: bool,
}

impl Entry<'_> {
    /// Its place in the table, or that of its top left if it is merged.
    pub(super) fn corner(&self) -> Point {
        Point::new(self.row.index, self.col)
    }
}

/// The entries of each row.
pub(super) fn by_row<'a, 'b>(
    entries: &'a [Entry<'b>],
) -> impl Iterator<Item = &'a [Entry<'b>]> + Clone {
    entries.chunk_by(|a, b| a.row.index == b.row.index)
}

/// The label and the tags of a cell, or what is wrong with it.
pub(super) fn split_cell(cell: &str) -> Result<(&str, &str), &'static str> {
    let (label, tags) = cell.split_at(cell.find(OPENING).unwrap_or(cell.len()));
    if label.trim().is_empty() {
        Err("these tags have no label before them")
    } else if is_open(tags) || label.contains(CLOSING) {
        Err("the brackets in this cell do not match")
    } else if !tags.is_empty() && !tags.ends_with(CLOSING) {
        Err("there is more text after the tags")
    } else {
        Ok((label.trim(), tags))
    }
}

/// Whether a bracket is opened and not closed.
pub(super) fn is_open(cell: &str) -> bool {
    cell.rfind(OPENING) > cell.rfind(CLOSING)
}

pub(super) fn without_tags(cell: &str) -> &str {
    cell.split(OPENING).next().unwrap_or_default().trim()
}

/// The labels of a row, less their tags, the pieces of tags that a comma split off, and scenery.
pub(super) fn labels(row: &Row) -> impl Iterator<Item = &str> + Clone {
    let cells = row.filled().filter(|(_, cell)| cell.contains(OPENING) || !cell.ends_with(CLOSING));
    cells.map(|(_, cell)| without_tags(cell)).filter(|label| !is_scenery(label))
}

/// One word with a digit, as `A1` and `142` are.
pub(super) fn is_numbered(label: &str) -> bool {
    has_digit(label) && !label.contains(char::is_whitespace)
}

pub(super) fn is_number(label: &str) -> bool {
    label.chars().all(char::is_numeric)
}

/// A word or a name, as against the letters `A` or `AB`. Two Chinese characters are a word.
pub(super) fn is_wordy(label: &str) -> bool {
    let is_short_word = |c: char| c.is_lowercase() && label.starts_with(char::is_uppercase);
    let length = label.chars().filter(|c| c.is_alphabetic()).count();
    !has_digit(label)
        && row_name(label).is_none()
        && !is_error(label)
        && (length > 3
            || (length == 3 && label.contains(|c: char| !c.is_uppercase()))
            || (length == 2
                && label
                    .contains(|c: char| c.is_alphabetic() && (c > '\u{2e80}' || is_short_word(c)))))
}

/// Only punctuation, as people type for a gap or a wall.
pub(super) fn is_filler(label: &str) -> bool {
    !label.is_empty() && !label.contains(char::is_alphanumeric)
}

/// A filler, or a part of the room that people write into their plan.
pub(super) fn is_scenery(label: &str) -> bool {
    let is_part = |word: &str| [&FIXTURES, &FRONT, &BACK].iter().any(|words| words.has(word));
    !has_digit(label)
        && (is_filler(label)
            || is_part(label)
            || is_closed(label)
            || ROW_WORDS.has(label)
            || (label.contains(' ')
                && label.split(' ').any(|word| is_part(word) || is_closed(word))))
}

/// Whether the text starts with a word that is said about a room, as in `Hall 2` and `Total: 40`.
pub(super) fn is_remark(text: &str) -> bool {
    static FIELDS: WordList = WordList::new(
        "room|hall|building|venue|capacity|name|date|exam|key|Raum|Hörsaal|salle|aula",
    );
    is_total(text) || FIELDS.has(text.split([' ', ':']).next().unwrap_or_default())
}

/// `A`, if the text is `Row A` or `A열`. Korean and Japanese have one word for rows and columns.
pub(super) fn row_name(text: &str) -> Option<&str> {
    name_beside(text, &ROW_WORDS, &[". Reihe", "행", "열", "排", "列"])
}

/// `1`, if the text is `Column 1` or `1열`.
pub(super) fn column_name(text: &str) -> Option<&str> {
    name_beside(text, &COL_WORDS, &["열", "분단", "列"])
}

fn name_beside<'a>(text: &'a str, before: &WordList, after: &[&str]) -> Option<&'a str> {
    let last = text.split_once(' ').filter(|(word, _)| before.has(word)).map(|(_, name)| name);
    let first = || after.iter().find_map(|word| text.trim_start_matches('第').strip_suffix(word));
    let name = last.or_else(|| first().filter(|name| name.is_ascii()))?.trim();
    Some(name).filter(|name| !name.is_empty() && !name.contains(' '))
}

/// Whether the text is two labels of one series, such as `A1 A2`, or three of any kind. `R1 S2` is
/// one label.
pub(super) fn holds_several(text: &str) -> bool {
    let pieces = text.split(|c: char| c.is_whitespace() || "/+&,;|、".contains(c));
    let pieces: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
    let series = |piece: &str| piece.replace(char::is_numeric, "");
    pieces.iter().all(|piece| has_digit(piece))
        && match pieces[..] {
            [] | [_] => false,
            [first, second] => series(first) == series(second),
            _ => true,
        }
}

/// The words of a line, each with its tags and the number of characters before it.
pub(super) fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut rest, mut passed) = (line, 0);
    std::iter::from_fn(move || {
        let text = rest.trim_start();
        let mut end =
            text.find(|c: char| c.is_whitespace() || OPENING.contains(&c)).unwrap_or(text.len());
        while text[end..].trim_start().starts_with(OPENING) {
            let closing = text[end..].match_indices(CLOSING).next();
            end = closing.map_or(text.len(), |(at, bracket)| end + at + bracket.len());
        }
        let start = passed + rest[..rest.len() - text.len()].chars().count();
        (rest, passed) = (&text[end..], start + text[..end].chars().count());
        (end > 0).then_some((start, &text[..end]))
    })
}
