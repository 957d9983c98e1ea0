//! What can be wrong with a file, and where.

use std::fmt;

use grid_core::text::Excerpt;

use crate::wording::{escape_controls, printable};

/// A room, roster or earlier result that cannot be used as it is.
#[derive(Clone, Debug)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: InputErrorKind,
    message: String,
    origin: String,
    location: Option<Location>,
    hint: Option<String>,
}

/// The kinds of [`InputError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// The bytes could not be read, or are not text or a workbook.
    Unreadable,
    /// The file holds no seats or no students.
    Empty,
    /// A row or a cell is not in the expected form.
    Malformed,
    /// The file can be read in more than one way.
    Ambiguous,
    /// An ID, a label, a position or a room's name is there twice.
    Repeated,
    /// A column, tag, seat or room is named that does not exist.
    Unknown,
    /// A stated limit is exceeded.
    TooLarge,
}

/// The place of a mistake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Location {
    /// The line of a text file or the row of a sheet, counted from 1.
    pub line: u64,
    /// The cell of a table or the character of a grid, counted from 1.
    pub column: u64,
    /// That line, split at the mistake.
    pub excerpt: Excerpt,
}

impl InputError {
    /// What kind of mistake this is.
    pub fn kind(&self) -> InputErrorKind {
        self.0.kind
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The name of the file, with the sheet in brackets if it is a workbook.
    pub fn origin(&self) -> &str {
        &self.0.origin
    }

    /// Where in the file, if the mistake is in one place.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// How to put it right, where that can be said.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    pub(crate) fn new(kind: InputErrorKind, origin: &Origin, message: impl Into<String>) -> Self {
        let (message, origin) = (message.into(), origin.to_string());
        Self(Box::new(Details { kind, message, origin, location: None, hint: None }))
    }

    pub(crate) fn at(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.origin())?;
        if let Some(Location { line, column, .. }) = self.location() {
            write!(f, ", line {line}, column {column}")?;
        }
        write!(f, ": {}", self.message())
    }
}

impl std::error::Error for InputError {}

/// The file, and the sheet within it, that something was read from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub file: String,
    pub sheet: Option<String>,
}

impl Origin {
    pub(crate) fn file(name: &str) -> Self {
        Self { file: name.into(), sheet: None }
    }

    /// "line 3" in text, "row 3" in a sheet.
    pub(crate) fn line(&self, number: usize) -> String {
        format!("{} {number}", if self.sheet.is_some() { "row" } else { "line" })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&escape_controls(&self.file))?;
        self.sheet.iter().try_for_each(|sheet| write!(f, "[{}]", printable(sheet)))
    }
}

/// Liberties taken with the input, which the user should hear of.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(pub Vec<String>);

impl Notes {
    pub(crate) fn add(&mut self, origin: &Origin, note: impl fmt::Display) {
        self.0.push(format!("{origin}: {note}"));
    }
}
