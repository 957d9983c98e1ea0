//! Users' text as cells of CSV, in which it stays text.

use std::borrow::Cow;
use std::io::{self, Write};

use csv::{IntoInnerError, QuoteStyle, WriterBuilder};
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
    text.into()
}

/// Writes one line of CSV.
pub(super) fn write_record(cells: &[String], output: &mut impl Write) -> io::Result<()> {
    // CSV needs no quotes for these, but a reader that finds the separator by itself, skips comments
    // and trims its cells does.
    let is_delicate = |cell: &String| cell.contains([';', '\t']) || cell.trim() != cell;
    let quotes_text =
        cells.iter().any(is_delicate) || cells.first().is_some_and(|first| is_remark(first));
    let style = if quotes_text { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    // The writer flushes what it writes to, which is too slow to do to the output for each line.
    let mut writer = WriterBuilder::new().quote_style(style).from_writer(Vec::new());
    writer.write_record(cells)?;
    output.write_all(&writer.into_inner().map_err(IntoInnerError::into_error)?)
}
