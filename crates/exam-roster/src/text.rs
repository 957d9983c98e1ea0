//! Reads a file up to a limit, and decodes those that are Unicode text by definition: the set-up
//! file and the saved exam.

use std::io::Read;

use grid_core::text::Excerpt;

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Location, Origin};

pub(crate) fn read(
    origin: &Origin,
    input: impl Read,
    megabytes: usize,
) -> Result<Vec<u8>, Diagnostic> {
    let (mut bytes, limit) = (Vec::new(), megabytes << 20);
    if let Err(error) = input.take(limit as u64 + 1).read_to_end(&mut bytes) {
        return Err(Diagnostic::in_file(
            Kind::Unreadable,
            origin,
            format!("cannot read the file: {error}"),
        ));
    }
    let message = || format!("the file is past the limit of {megabytes} MB");
    (bytes.len() <= limit)
        .then_some(bytes)
        .ok_or_else(|| Diagnostic::in_file(Kind::TooLarge, origin, message()))
}

/// UTF-8, or what a byte order mark says, since an editor may have saved the file as UTF-16.
/// Every line end becomes `\n`.
pub(crate) fn decode(origin: &Origin, bytes: &[u8]) -> Result<String, Diagnostic> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let Some(offset) = text.find(|c| c == '\0' || has_errors && c == char::REPLACEMENT_CHARACTER)
    else {
        return Ok(text);
    };
    let error = Diagnostic::in_file(Kind::Unreadable, origin, "this is not UTF-8 text");
    Err(error.at(location(&text, offset)).with_hint("save the file as plain text in UTF-8"))
}

/// The place of the byte at `offset`.
pub(crate) fn location(text: &str, offset: usize) -> Location {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    let line = before.matches('\n').count() as u64 + 1;
    let before = before.rsplit('\n').next().unwrap_or_default();
    let after = after.split('\n').next().unwrap_or_default();
    let excerpt = Excerpt::around(before.as_bytes(), after.as_bytes());
    Location { line, column: before.chars().count() as u64 + 1, excerpt }
}
