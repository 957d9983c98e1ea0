//! Reads the saved exam.

use std::io::Read;

use serde::Deserialize;
use serde_json::Value;

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Origin};
use crate::document::{Document, stored};
use crate::text;
use crate::wording::{escape_controls, printable};

/// Enough for the largest roster and the largest rooms together.
const MAX_MEGABYTES: usize = 128;

/// Read first, so that a file of another kind or version is refused as that, whatever else it holds.
#[derive(Deserialize)]
struct Envelope {
    #[serde(default)]
    format: Value,
    #[serde(default)]
    version: Value,
}

/// Whether a file is meant as a saved exam and not as a table, which is so if it starts as a JSON
/// object does.
pub fn is_saved_exam(bytes: &[u8]) -> bool {
    let start = grid_core::text::decode(&bytes[..bytes.len().min(1024)]);
    let rest = start.trim_start().strip_prefix('{').map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['"', '}']))
}

pub(super) fn read(origin: Origin, input: impl Read) -> Result<Document, Diagnostic> {
    let bytes = text::read(&origin, input, MAX_MEGABYTES)?;
    let not_an_exam = || {
        let message = "this is not a saved exam, which has \"format\":\"puzzles-exam\"";
        Diagnostic::in_file(Kind::Unknown, &origin, message)
    };
    if !is_saved_exam(&bytes) {
        return Err(not_an_exam());
    }
    let text = text::decode(&origin, &bytes)?;
    let damaged = |error| located(&origin, &text, &error);
    let start = &mut serde_json::Deserializer::from_str(&text);
    let Envelope { format, version } = Envelope::deserialize(start).map_err(damaged)?;
    if stored::Format::deserialize(format).is_err() {
        return Err(not_an_exam());
    }
    if let Some(Err(message)) = version.as_u64().map(stored::Version::try_from) {
        let error = Diagnostic::in_file(Kind::Unknown, &origin, message);
        return Err(error.with_hint("open it with a later release"));
    }
    let stored: stored::Stored = serde_json::from_str(&text).map_err(damaged)?;
    let mut document =
        Document::try_from(stored).map_err(|error| error.with_origin(Some(&origin)))?;
    document.roster.saved_in = Some(origin);
    Ok(document)
}

fn located(origin: &Origin, text: &str, error: &serde_json::Error) -> Diagnostic {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let message = if error.is_eof() {
        "the saved exam is cut short".into()
    } else if message.len() < 500 {
        // Only the list of expected keys is long without being the file's own text.
        escape_controls(message)
    } else {
        printable(message)
    };
    let lines_above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    Diagnostic::in_file(Kind::Malformed, origin, message).at(text::location(text, offset))
}
