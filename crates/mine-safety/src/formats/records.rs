//! The cells of a CSV record that may hold any text.
//!
//! This drives the parser inside the `csv` crate, whose own reader does not tell where a cell
//! begins, and takes a quote that is never closed to hold the rest of the file.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::table::Separator;

/// Where a cell lies in its record, less the blanks and quotes round it.
pub(super) type Cell = Range<usize>;

pub(super) struct RecordParser {
    /// One for each separator, since they are slow to build.
    parsers: [(Separator, Reader); 4],
    /// The cells of the last record without their quotes, one after another.
    unquoted: Vec<u8>,
    /// Where each of them lies there.
    unquoted_cells: Vec<Range<usize>>,
}

impl RecordParser {
    pub(super) fn new() -> Self {
        let parser =
            |separator: Separator| ReaderBuilder::new().delimiter(separator.byte()).build();
        let parsers = Separator::ALL.map(|separator| (separator, parser(separator)));
        Self { parsers, unquoted: Vec::new(), unquoted_cells: Vec::new() }
    }

    /// The cells up to the last that is not empty, or else the offset of a quote that is still open.
    pub(super) fn split(&mut self, record: &str, separator: Separator) -> Result<Vec<Cell>, usize> {
        let found = self.parsers.iter_mut().find(|(known, _)| *known == separator);
        let (_, parser) = found.expect("every separator has a parser");
        self.unquoted.resize(record.len() + 1, 0);
        self.unquoted_cells.clear();
        parser.reset();
        let (mut cells, mut start, mut filled) = (Vec::new(), 0, 0);
        loop {
            // People put spaces before a quote, and a run of spaces is one separator.
            start = record.len() - record[start..].trim_start_matches(' ').len();
            if start == record.len() {
                break;
            }
            let (result, length, unquoted_length) =
                parser.read_field(&record.as_bytes()[start..], &mut self.unquoted[filled..]);
            let is_last = result == ReadFieldResult::InputEmpty;
            let padded = &record[start..start + length - usize::from(!is_last)];
            let written = padded.trim_end();
            // Blanks are part of the text only within quotes.
            let before = written.len() - written.trim_start().len();
            let end = unquoted_length.saturating_sub(padded.len() - written.len());
            self.unquoted_cells.push(filled + before.min(end)..filled + end);
            filled += unquoted_length;
            let is_open = is_last
                && written.starts_with('"')
                && parser.read_field(b"\n", &mut self.unquoted[filled..]).0
                    == ReadFieldResult::InputEmpty;
            // Two stray quotes must not swallow the rows between them.
            if is_open || written.contains('\n') && !written.ends_with('"') {
                return Err(start);
            }
            let is_padding = |character: char| character.is_whitespace() || character == '"';
            let from = start + written.len() - written.trim_start_matches(is_padding).len();
            cells.push(from..from + written.trim_matches(is_padding).len());
            start += length;
        }
        while cells.pop_if(|cell| Range::is_empty(cell)).is_some() {}
        Ok(cells)
    }

    /// The text of the first `count` cells of a record that [`split`](Self::split) takes.
    pub(super) fn texts(
        &mut self,
        record: &str,
        separator: Separator,
        count: usize,
    ) -> Vec<String> {
        self.split(record, separator).unwrap_or_default();
        let text =
            |cell: &Range<usize>| String::from_utf8_lossy(&self.unquoted[cell.clone()]).into();
        self.unquoted_cells
            .iter()
            .map(text)
            .chain(std::iter::repeat(String::new()))
            .take(count)
            .collect()
    }
}
