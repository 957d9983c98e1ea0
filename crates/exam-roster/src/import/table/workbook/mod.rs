//! Workbooks: .xlsx, .xls and .ods. calamine reads what it can, and each module that parses
//! something itself says what would be lost without it.

mod archive;
mod biff;
mod number;
mod ods;
mod sheets;
mod value;
mod xls;
mod xlsx;
mod xlsx_hidden;
mod xml;

use std::panic::{self, AssertUnwindSafe};

use archive::Archive;
use sheets::{Sheets, damaged};

use super::cells::Table;
use super::foreign::not_a_table;
use crate::document::diagnostic::{Diagnostic, Notes, Origin};

type Parser = fn(&[u8], &mut Sheets) -> Result<(), Diagnostic>;

/// The visible sheets that hold anything, or `None` if the bytes are not a workbook.
pub(super) fn read(
    origin: &Origin,
    bytes: &[u8],
    notes: &mut Notes,
) -> Result<Option<Vec<Table>>, Diagnostic> {
    let parse: Parser = match bytes {
        [b'P', b'K', 3 | 5, 4 | 6, ..] => read_zipped,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => xls::read,
        _ => return Ok(None),
    };
    let mut sheets = Sheets::new(origin, notes);
    // The parsers are not ours, and promise nothing about damaged files.
    panic::catch_unwind(AssertUnwindSafe(|| parse(bytes, &mut sheets)))
        .unwrap_or_else(|_| Err(damaged(origin, "it cannot be parsed")))?;
    Ok(Some(sheets.into_tables()))
}

fn read_zipped(bytes: &[u8], sheets: &mut Sheets) -> Result<(), Diagnostic> {
    let mut archive = Archive::open(sheets.origin, bytes)?;
    let media_type = archive.text("mimetype")?.unwrap_or_default();
    let other = if media_type.contains("opendocument.spreadsheet") {
        return ods::read(&mut archive, sheets);
    } else if archive.find("workbook.bin").is_some() {
        "a binary workbook (.xlsb)"
    } else if media_type.contains("opendocument") || archive.find("word/document.xml").is_some() {
        "a document"
    } else if archive.find("Document.iwa").is_some() {
        "a file of Apple Numbers"
    } else if archive.find(".rels").is_none() {
        "a zip archive"
    } else {
        return xlsx::read(bytes, &mut archive, sheets);
    };
    Err(not_a_table(sheets.origin, other))
}
