//! The one door through which files come in.

use std::io::Read;

use crate::error::{InputError, Notes, Origin};
use crate::hall::{self, Front, Hall};
use crate::roster::{Choices, Previous, Roster};
use crate::table::{Content, Decoding, Encoding};

/// Reads halls, rosters and earlier results from CSV, TSV, plain text or xlsx.
///
/// The form is told from the content. A file's `name` is used in messages and to name its rooms.
/// A file may be up to 32 MB.
///
/// ```
/// let mut reader = exam_roster::Reader::new();
/// let roster = reader.roster("class.csv", "Final exam\nID;Name\n007;Ann Lee\n".as_bytes())?;
/// assert_eq!(roster.students()[0].id(), Some("007"));
/// assert!(reader.take_notes()[0].contains("skipped 1 title line"));
/// # Ok::<(), exam_roster::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    encoding: Option<Encoding>,
    front: Front,
    choices: Choices,
    notes: Notes,
}

impl Reader {
    /// A reader that detects everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// The encoding of the roster, and of other files that are not Unicode. A byte order mark
    /// overrules it.
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Which side of the halls is the front.
    #[must_use]
    pub fn front(self, front: Front) -> Self {
        Self { front, ..self }
    }

    /// The roster's column of IDs, by header or by number from 1.
    #[must_use]
    pub fn id_column(mut self, column: Option<&str>) -> Self {
        self.choices.id = column.map(Into::into);
        self
    }

    /// The roster's column of names, by header or by number from 1.
    #[must_use]
    pub fn name_column(mut self, column: Option<&str>) -> Self {
        self.choices.name = column.map(Into::into);
        self
    }

    /// The halls in a file: grids of `.` and `x`, grids of labels, or seat lists.
    pub fn halls(&mut self, name: &str, input: impl Read) -> Result<Vec<Hall>, InputError> {
        let origin = Origin::file(name);
        let content =
            Content::read(&origin, input, Decoding::UnlessUnicode(self.encoding), &mut self.notes)?;
        hall::read(&origin, content, self.front, &mut self.notes)
    }

    /// The roster in a file.
    pub fn roster(&mut self, name: &str, input: impl Read) -> Result<Roster, InputError> {
        let origin = Origin::file(name);
        let content =
            Content::read(&origin, input, Decoding::Always(self.encoding), &mut self.notes)?;
        Roster::read(&origin, content, &self.choices, &mut self.notes)
    }

    /// An earlier result for much the same class as `roster`.
    pub fn previous(
        &mut self,
        name: &str,
        input: impl Read,
        roster: &Roster,
    ) -> Result<Previous, InputError> {
        let origin = Origin::file(name);
        let content =
            Content::read(&origin, input, Decoding::UnlessUnicode(self.encoding), &mut self.notes)?;
        Previous::read(&origin, content, roster, &mut self.notes)
    }

    /// What the user should be told about the files read since the last call: skipped lines,
    /// guessed encodings and the like.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes.0)
    }
}
