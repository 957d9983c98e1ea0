//! Tells a workbook from text by its first bytes, whatever the file is called.

use std::io::Read;

use super::cells::{MAX_BYTES, Table};
use super::encoding::{Decoding, decode};
use super::{foreign, workbook};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::text;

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
    ) -> Result<Self, Diagnostic> {
        let bytes = text::read(origin, input, MAX_BYTES >> 20)?;
        let content = match workbook::read(origin, &bytes, notes)? {
            Some(sheets) => Self::Sheets(sheets),
            None => {
                foreign::check_bytes(origin, &bytes)?;
                let text = decode(origin, &bytes, decoding, notes)?;
                foreign::check_text(origin, &text)?;
                Self::Text(text)
            }
        };
        match &content {
            Self::Text(text) if !text.trim().is_empty() => Ok(content),
            Self::Sheets(sheets) if !sheets.is_empty() => Ok(content),
            _ => Err(Diagnostic::in_file(Kind::Empty, origin, "the file is empty")),
        }
    }
}
