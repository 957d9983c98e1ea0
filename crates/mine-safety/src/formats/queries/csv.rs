//! Users' text as cells of CSV, in which it stays text.

use std::borrow::Cow;

use grid_core::text::formula::guarded;
use grid_core::text::wording::escape_lines;

use crate::formats::number::Number;
use crate::formats::table::is_remark;

/// What will read a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// It gets plain UTF-8.
    Program,
    /// Text beyond ASCII comes after a byte order mark, without which Excel would garble it.
    File,
    /// Control characters are spelled out.
    Terminal,
}

/// `text` as a cell that neither a spreadsheet nor a terminal obeys.
pub(super) fn text_cell(text: &str, destination: Destination) -> String {
    let is_negative_number =
        text.starts_with('-') && Number::parse(text).is_some_and(|number| number.value.is_finite());
    let mut text = if is_negative_number { Cow::from(text) } else { guarded(text) };
    if destination == Destination::Terminal {
        text = escape_lines(&text).into();
    }
    quoted(&text)
}

/// Quotes whatever could be taken for a separator or a comment when the table is read again.
pub(super) fn quoted(text: &str) -> String {
    if text.contains([',', ';', '\t', '\n', '"']) || is_remark(text) {
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    text.into()
}
