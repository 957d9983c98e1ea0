//! The header of a seat list, and what each column below it holds.

use super::doubts::mentions_closing;
use super::labels::ROW_WORDS;
use super::{BROKEN, RESERVED};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes};
use crate::document::tags::split_tags;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table, has_digit, header_key};
use crate::vocabulary::WordList;
use crate::wording::quoted;

pub(super) static SEAT_WORDS: WordList = WordList::new(
    "Seat|Label|Desk|Seat number|Seat no|Seat label|Seat name|Seat ID|Platz|Sitzplatz|Platznummer\
     |Siège|Asiento|Posto|Assento|Stoel|Miejsce|Koltuk|Место|座位|座位号|座席|座席番号|좌석",
);
static COL_WORDS: WordList =
    WordList::new("Col|Column|Spalte|Colonne|Columna|Colonna|Coluna|Kolom|Kolumna|Sütun");
static ROOM_WORDS: WordList = WordList::new("Room");
static TAG_WORDS: WordList = WordList::new("Tags|Tag");

pub(super) struct ListColumns {
    pub label: usize,
    pub row: Option<usize>,
    pub col: Option<usize>,
    /// Those of `x` and `y`.
    pub coordinates: Option<[usize; 2]>,
    pub room: Option<usize>,
    pub tags: Option<usize>,
    pub flags: Vec<Flag>,
}

/// A column of TRUE and FALSE.
pub(super) struct Flag {
    pub column: usize,
    pub tag: String,
    /// The value that gives a seat the tag.
    pub when: bool,
}

/// The place of the header among the rows. It has two of the words `seat`, `row`, `col`, `x` and
/// `y`, or three if it also has digits, as a title such as `Row 1, seat 1 is at the door` does.
pub(super) fn find_header(table: &Table) -> Option<usize> {
    let is_header = |row: &Row| {
        let words = [&SEAT_WORDS, &ROW_WORDS, &COL_WORDS].map(|words| find(row, words));
        let named = words.iter().flatten().count();
        let axes = ["x", "y"].into_iter().filter_map(|axis| find_axis(row, axis)).count();
        let has_digits = row.cells.iter().any(|cell| has_digit(cell));
        // `X` and `Y` may be seats, and a title that is split at its spaces has other words too.
        let is_list = named + axes >= 2 + usize::from(has_digits)
            && (named > 0 || row.cells.iter().any(|cell| cell.chars().count() > 1));
        let is_title = table.delimiter == Some(' ') && row.cells.len() > named + axes + 1;
        is_list && !is_title
    };
    table.rows.iter().take(MOST_TITLE_ROWS + 1).position(is_header)
}

/// `seat` comes before `label`, and both before the longer words.
fn find(header: &Row, words: &WordList) -> Option<usize> {
    let columns = header.filled().filter(|(_, cell)| words.has(cell));
    columns
        .min_by_key(|(_, cell)| !["seat", "label"].contains(&&*header_key(cell)))
        .map(|(column, _)| column)
}

/// `x`, `X (m)`, `pos_x` or `x coordinate`.
fn find_axis(header: &Row, axis: &str) -> Option<usize> {
    const ADDITIONS: [&str; 11] =
        ["", "m", "cm", "mm", "ft", "in", "px", "pos", "position", "coord", "coordinate"];
    header.cells.iter().position(|cell| {
        let key = header_key(cell);
        key.strip_prefix(axis)
            .or(key.strip_suffix(axis))
            .is_some_and(|rest| ADDITIONS.contains(&rest))
    })
}

impl ListColumns {
    /// `seats` are the rows below `header` that hold a seat.
    pub(super) fn new(
        table: &Table,
        header: &Row,
        seats: &[&Row],
        notes: &mut Notes,
    ) -> Result<Self, Diagnostic> {
        let missing = |name: &str| {
            let message = format!("a seat list needs the column `{name}` here");
            let hint = "give `seat` with `row` and `col`, with `x` and `y`, or with `row` alone";
            table.error(Kind::Unknown, header, 0, message).with_hint(hint)
        };
        let is_used = |&column: &usize| seats.iter().any(|row| !row.cell(column).is_empty());
        let label = find(header, &SEAT_WORDS).ok_or_else(|| missing("seat"))?;
        let (row, col) = (find(header, &ROW_WORDS), find(header, &COL_WORDS));
        let coordinates = match ["x", "y"].map(|axis| find_axis(header, axis).filter(is_used)) {
            [Some(x), Some(y)] => Some([x, y]),
            _ if row.and(col).is_some() => None,
            [Some(_), None] => return Err(missing("y")),
            [None, Some(_)] => return Err(missing("x")),
            [None, None] if row.is_none() => return Err(missing("row")),
            [None, None] => None,
        };
        let (room, tags) = (find(header, &ROOM_WORDS), find(header, &TAG_WORDS));
        let mut columns = Self { label, row, col, coordinates, room, tags, flags: Vec::new() };
        for (column, title) in header.filled() {
            if !columns.reads(column) {
                let flag = flag(table, column, title, seats)?;
                let mut cells = seats.iter().map(|row| row.cell(column));
                let is_status = header_key(title).contains("status") || mentions_closing(title);
                if flag.is_none()
                    && cells.any(|cell| mentions_closing(cell) || (is_status && !cell.is_empty()))
                {
                    let advice = "to close a seat, write `broken` or `reserved` under `tags`";
                    let note = format!("the column {} is not read; {advice}", quoted(title));
                    notes.add(&table.origin, note);
                }
                columns.flags.extend(flag);
            }
        }
        Ok(columns)
    }

    pub(super) fn reads(&self, column: usize) -> bool {
        [Some(self.label), self.row, self.col, self.room, self.tags].contains(&Some(column))
            || self.coordinates.is_some_and(|axes| axes.contains(&column))
            || self.flags.iter().any(|flag| flag.column == column)
    }
}

/// The column as a tag, if it holds nothing but truth values.
fn flag(
    table: &Table,
    column: usize,
    title: &str,
    seats: &[&Row],
) -> Result<Option<Flag>, Diagnostic> {
    static OPEN: WordList = WordList::new("available|usable|enabled|active|open|in use");
    static CLOSED: WordList =
        WordList::new("unavailable|unusable|blocked|closed|out of order|is broken");
    let filled = || seats.iter().filter(|row| !row.cell(column).is_empty());
    let words = title.trim_end_matches('?').split_whitespace().flat_map(split_tags);
    let tag = words.collect::<Vec<_>>().join("-");
    // A column of nothing but 1 is more likely the number of a floor or a block.
    let is_about_closing =
        OPEN.has(title) || CLOSED.has(title) || [BROKEN, RESERVED].contains(&&*tag);
    let in_words = filled()
        .filter(|row| !has_digit(row.cell(column)) && truth(row.cell(column)).is_some())
        .count();
    let has_both = ["0", "1"].iter().all(|digit| filled().any(|row| row.cell(column) == *digit));
    match filled().find(|row| truth(row.cell(column)).is_none()) {
        Some(row)
            if 2 * in_words > filled().count()
                && filled().any(|row| row.cell(column).eq_ignore_ascii_case("false")) =>
        {
            let message = format!("expected TRUE or FALSE, found {}", quoted(row.cell(column)));
            Err(table.error(Kind::Malformed, row, column, message))
        }
        Some(_) => Ok(None),
        None if tag.is_empty() || filled().count() == 0 => Ok(None),
        None if in_words == 0
            && !is_about_closing
            && !has_both
            && filled().count() == seats.len() =>
        {
            Ok(None)
        }
        None if OPEN.has(title) || CLOSED.has(title) => {
            Ok(Some(Flag { column, tag: BROKEN.into(), when: CLOSED.has(title) }))
        }
        None => Ok(Some(Flag { column, tag, when: true })),
    }
}

/// As spreadsheets write it in their languages, and as people do.
pub(super) fn truth(cell: &str) -> Option<bool> {
    static TRUE: WordList = WordList::new(
        "true|yes|y|x|wahr|ja|vrai|oui|verdadero|sí|vero|verdadeiro|sim|waar|prawda|doğru|истина",
    );
    static FALSE: WordList =
        WordList::new("false|no|n|falsch|nein|faux|non|falso|não|onwaar|nee|fałsz|yanlış|ложь");
    match cell {
        "1" | "✓" | "✔" => Some(true),
        "0" | "-" => Some(false),
        _ => TRUE.has(cell).then_some(true).or(FALSE.has(cell).then_some(false)),
    }
}
