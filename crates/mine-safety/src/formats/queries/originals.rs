//! The rows of a table with their own blanks. Its numbers are read from lines that are trimmed and
//! have only plain spaces, but a name must come back with its no-break or ideographic space.

use std::str::Lines;

use crate::formats::number_table::{Record, Row};
use crate::formats::records::RecordParser;

pub(super) struct Originals<'a> {
    lines: Lines<'a>,
    lines_passed: usize,
    parser: RecordParser,
}

impl<'a> Originals<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { lines: text.lines(), lines_passed: 0, parser: RecordParser::new() }
    }

    /// The record of the next `row` as it was written, unless its blanks separate its cells.
    pub(super) fn of(&mut self, row: &Row<4>) -> Record<Box<str>> {
        let Record { text, separator } = row.record;
        let (first, count) = (row.line as usize - 1, text.lines().count());
        let lines: Vec<_> =
            self.lines.by_ref().skip(first - self.lines_passed).take(count).collect();
        self.lines_passed = first + count;
        let original = lines.join("\n");
        let mut visible_cells = |record: &str| -> Vec<String> {
            let cells = self.parser.texts(record, separator, row.layout.count);
            cells.iter().map(|cell| cell.replace(char::is_whitespace, "")).collect()
        };
        let is_alike = original == text || visible_cells(&original) == visible_cells(text);
        Record { text: if is_alike { original.into() } else { text.into() }, separator }
    }
}
