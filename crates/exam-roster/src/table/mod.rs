//! Delimited text and workbooks both become a [`Table`] of trimmed text. Empty rows are not
//! stored, so a file costs memory only for what it holds.

mod delimited;
mod encoding;
mod number;
mod workbook;

use std::io::Read;

pub(crate) use delimited::{DELIMITERS, split};
pub(crate) use encoding::Decoding;
pub use encoding::{Encoding, UnknownEncoding};
use grid_core::text::Excerpt;

use crate::error::{InputError, InputErrorKind as Kind, Location, Notes, Origin};
use crate::wording::listed;

/// The largest file, and the most text in a workbook.
const MAX_BYTES: usize = 32 << 20;
/// The most cells in a file, counting empty ones to the left of a filled one.
pub(crate) const MAX_CELLS: usize = 4_000_000;
const MAX_COLUMNS: usize = 2000;
const MAX_ROWS: usize = 200_000;
/// What a spreadsheet's cell holds, in UTF-16 units.
const MAX_CELL_LENGTH: usize = 32_767;

/// The most rows that are skipped above a header.
pub(crate) const MOST_TITLE_ROWS: usize = 20;
/// UTF-8's byte order mark, once a spreadsheet has read it as Windows-1252 or as Mac Roman.
const MISREAD_MARKS: [&str; 2] = ["ï»¿", "Ôªø"];

/// A file's content, before it is known how its text is to be split.
pub(crate) enum Content {
    /// With `\n` for every line end.
    Text(String),
    /// The visible sheets that hold anything.
    Sheets(Vec<Table>),
}

impl Content {
    pub(crate) fn read(
        origin: &Origin,
        input: impl Read,
        decoding: Decoding,
        notes: &mut Notes,
    ) -> Result<Self, InputError> {
        let unreadable = |message: String| InputError::new(Kind::Unreadable, origin, message);
        let mut bytes = Vec::new();
        (input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| unreadable(format!("cannot read the file: {error}")))?;
        if bytes.len() > MAX_BYTES {
            return Err(too_large(origin, format!("{} MB", MAX_BYTES >> 20)));
        }
        let content = match bytes.as_slice() {
            [b'P', b'K', 3 | 5, 4 | 6, ..] => Self::Sheets(workbook::read(origin, &bytes, notes)?),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                let error =
                    unreadable("this is an old .xls workbook, or one with a password".into());
                return Err(error.with_hint(SAVE_AGAIN));
            }
            [b'%', b'P', b'D', b'F', b'-', ..] => {
                return Err(unreadable("this is a PDF, not a table".into()).with_hint(SAVE_AGAIN));
            }
            _ => Self::Text(encoding::decode(origin, &bytes, decoding, notes)?),
        };
        match &content {
            Self::Text(text) if !text.trim().is_empty() => Ok(content),
            Self::Sheets(sheets) if !sheets.is_empty() => Ok(content),
            _ => Err(InputError::new(Kind::Empty, origin, "the file is empty")),
        }
    }
}

const SAVE_AGAIN: &str = "save the table as .xlsx or as CSV";

pub(crate) fn too_large(origin: &Origin, limit: String) -> InputError {
    InputError::new(Kind::TooLarge, origin, format!("the file is past the limit of {limit}"))
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub origin: Origin,
    pub rows: Vec<Row>,
    /// What stood between the cells, if this was text.
    pub delimiter: Option<char>,
    /// How many rows have a space after their first delimiter, as prose has.
    pub spaced_rows: usize,
    cells: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// The rows above this one, empty ones included.
    pub index: usize,
    /// Where it starts in the file, counted from 1.
    pub line: usize,
    /// The last cell is not empty.
    pub cells: Vec<String>,
    /// How many cells the file gave, empty ones included.
    pub width: usize,
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, with their columns.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

impl Table {
    pub(crate) fn new(origin: Origin, delimiter: Option<char>) -> Self {
        Self { origin, rows: Vec::new(), delimiter, spaced_rows: 0, cells: 0 }
    }

    /// Stores one cell unless it is blank. Cells of one row must come together.
    pub(crate) fn put(
        &mut self,
        index: usize,
        line: usize,
        column: usize,
        text: &str,
    ) -> Result<(), InputError> {
        let text = MISREAD_MARKS.iter().fold(text, |text, mark| text.trim_start_matches(mark));
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
        if text.is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.index != index) {
            self.rows.push(Row { index, line, cells: Vec::new(), width: 0 });
        }
        let last = self.rows.len() - 1;
        self.cells += (column + 1).saturating_sub(self.rows[last].cells.len());
        let is_long = text.len() > MAX_CELL_LENGTH && text.encode_utf16().count() > MAX_CELL_LENGTH;
        for (is_past, limit, unit) in [
            (column >= MAX_COLUMNS, MAX_COLUMNS, "columns"),
            (last >= MAX_ROWS, MAX_ROWS, "rows"),
            (self.cells > MAX_CELLS, MAX_CELLS, "cells"),
            (is_long, MAX_CELL_LENGTH, "characters in a cell"),
        ] {
            if is_past {
                let excerpt = Excerpt::around(b"", text.as_bytes());
                let location = Location { line: line as u64, column: column as u64 + 1, excerpt };
                return Err(too_large(&self.origin, format!("{limit} {unit}")).at(location));
            }
        }
        let row = &mut self.rows[last];
        row.width = row.width.max(column + 1);
        row.cells.resize(row.cells.len().max(column + 1), String::new());
        row.cells[column] = text.into();
        Ok(())
    }

    /// Two stray quotation marks make one cell of all the rows between them.
    pub(crate) fn note_rows_in_cells(&self, notes: &mut Notes) {
        let Some(delimiter) = self.delimiter else { return };
        let holds_row = |row: &&Row| {
            row.filled().any(|(column, cell)| {
                let fewest = column.max(1).min(row.width.saturating_sub(1));
                cell.lines().skip(1).any(|line| line.matches(delimiter).count() >= fewest)
            })
        };
        let rows = self.rows.iter().filter(holds_row);
        let lines = listed(rows.map(|row| self.origin.line(row.line)), "and");
        if !lines.is_empty() {
            let note = format!(
                "a quoted cell on {lines} takes in a line that looks like a row; if it is one, remove the quotation marks"
            );
            notes.add(&self.origin, note);
        }
    }

    /// An error that points at one cell.
    pub(crate) fn error(
        &self,
        kind: Kind,
        row: &Row,
        column: usize,
        message: impl Into<String>,
    ) -> InputError {
        let between = match self.delimiter {
            Some('\t') | None => " | ".into(),
            Some(delimiter) => delimiter.to_string(),
        };
        let before: String = (0..column).flat_map(|left| [row.cell(left), &between]).collect();
        let after = row.cells.get(column..).unwrap_or_default().join(&between);
        let excerpt = Excerpt::around(before.as_bytes(), after.as_bytes());
        let location = Location { line: row.line as u64, column: column as u64 + 1, excerpt };
        InputError::new(kind, &self.origin, message).at(location)
    }
}

/// A header as it is compared: lower case, letters and digits only, `#` read as "no".
pub(crate) fn header_key(header: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let letters = header.nfkc().take(100).filter(|&c| c.is_alphanumeric() || c == '#');
    letters.flat_map(char::to_lowercase).collect::<String>().replace('#', "no")
}

/// Whether a cell looks like the start of a row of totals.
pub(crate) fn is_total(cell: &str) -> bool {
    let word = cell.split([' ', ':']).next().unwrap_or_default();
    ["total", "totals", "sum", "count", "average", "합계"].contains(&&*word.to_lowercase())
}
