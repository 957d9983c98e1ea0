//! CSV and its kin. The `csv` crate forgives two things that matter here: it drops empty lines,
//! which in a hall are rows without seats, and it lets a stray quote swallow the lines below,
//! which in a roster are students. Both are recovered from the byte positions of the records.

use grid_core::text::Excerpt;

use super::cells::{MAX_CELLS, Table, too_large};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Location, Origin};

/// Splits `text`, in which every line ends in `\n`, and stops after `most_rows` rows.
pub(crate) fn split(
    origin: &Origin,
    text: &str,
    delimiter: u8,
    most_rows: usize,
) -> Result<Table, Diagnostic> {
    // Empty cells are not stored, but a record of nothing else would still be held whole.
    if text.bytes().filter(|&byte| byte == delimiter).count() > 2 * MAX_CELLS {
        return Err(too_large(origin, format!("{MAX_CELLS} cells")));
    }
    let mut table = Table::new(origin.clone(), Some(delimiter.into()));
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut start, mut index, mut line) = (0, 0, 1);
    let unreadable =
        |error: csv::Error| Diagnostic::in_file(Kind::Unreadable, origin, error.to_string());
    while table.rows.len() < most_rows && reader.read_record(&mut record).map_err(unreadable)? {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        let blank_lines = end - start - raw.len();
        (start, index, line) = (end, index + blank_lines, line + blank_lines);
        // Excel's way of naming the delimiter.
        let is_preamble = line == 1 && raw.len() <= "sep=;\n".len() && raw.starts_with("sep=");
        for (column, cell) in record.iter().enumerate().filter(|_| !is_preamble) {
            if let Some((message, hint)) = stray_quote(cell, raw, delimiter.into()) {
                let (before, after) = raw.split_at(raw.find('"').unwrap_or(0));
                let excerpt = Excerpt::around(before.as_bytes(), after.as_bytes());
                let location = Location { line: line as u64, column: column as u64 + 1, excerpt };
                let error = Diagnostic::in_file(Kind::Malformed, origin, message);
                return Err(error.at(location).with_hint(hint));
            }
            table.put(index, line, column, cell)?;
        }
        if let Some(row) = table.rows.last_mut().filter(|row| row.index == index) {
            row.width = record.len();
            table.spaced_rows += usize::from(row.cells.len() > 1 && record[1].starts_with(' '));
        }
        (index, line) = (index + 1, line + raw.matches('\n').count());
    }
    Ok(table)
}

/// What is wrong and how to mend it, if `cell` of the record `raw` has swallowed rows.
fn stray_quote(cell: &str, raw: &str, delimiter: char) -> Option<(&'static str, &'static str)> {
    let ends = ['\n', delimiter];
    if !cell.contains('\n') {
        None
    } else if !raw.contains(&format!("\"{}\"", cell.replace('"', "\"\""))) {
        Some(("a quotation mark is not closed", "close it or remove it"))
    } else if cell.starts_with(ends) && cell.ends_with(ends) && cell.contains(delimiter) {
        let message =
            "a quotation mark alone in a cell joins this row to the next one with such a mark";
        Some((message, "if it is a ditto mark, write the value out"))
    } else {
        None
    }
}
