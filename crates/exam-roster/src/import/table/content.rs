//! Tells a workbook from text by its first bytes, whatever the file is called.

use std::io::Read;

use super::cells::{MAX_BYTES, Table};
use super::{foreign, workbook};
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin, Setting};
use crate::text::{self, Encoding};

/// Which files the encoding that the user named is meant for. A byte order mark always wins.
#[derive(Clone, Copy)]
pub(crate) enum Decoding {
    Always(Option<Encoding>),
    /// For a file that comes with the roster, whose encoding it need not share.
    UnlessUnicode(Option<Encoding>),
}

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

/// The text, in which the last line ends in `\n` too.
fn decode(
    origin: &Origin,
    bytes: &[u8],
    decoding: Decoding,
    notes: &mut Notes,
) -> Result<String, Diagnostic> {
    // Plain letters in UTF-16 are valid UTF-8 as well, with a NUL beside each.
    let is_utf_8 = || str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
    let named = match decoding {
        Decoding::UnlessUnicode(Some(_)) if is_utf_8() => None,
        Decoding::Always(named) | Decoding::UnlessUnicode(named) => named,
    };
    let text = text::decode_as(origin, bytes, named, notes).map_err(|error| {
        error.settled_by(Setting::Encoding, "save it again as UTF-8, or name its encoding")
    })?;
    Ok(format!("{}\n", text.trim_end_matches('\n')))
}
