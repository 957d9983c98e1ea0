//! What comes of assembling an exam: the document, notes on the way, or a reason against it.

use crate::document::diagnostic::{Diagnostic, Rejected};
use crate::document::{Document, Roster};

/// An exam that is ready to be seated.
#[derive(Debug)]
pub struct Assembled {
    /// The exam.
    pub document: Document,
    /// What was kept, as it was.
    pub earlier: Option<Document>,
    /// The table that seats were taken from, if there is one.
    pub table: Option<Roster>,
}

/// What the user should hear while an exam is assembled.
#[derive(Debug)]
pub enum AssemblyNote {
    /// How a file was read.
    Read(Diagnostic),
    /// What the files did to the exam.
    Edited(Diagnostic),
    /// The seats are dealt afresh with the saved exam's seed, and so may be the same again.
    SameSeed,
    /// A kept table holds no settings and no rule was given, so the default rule applies.
    DefaultRule {
        /// The name of the table's file.
        table: String,
        /// Whether some of the rooms have a rule of their own.
        has_exceptions: bool,
    },
}

/// Why a set-up and its files make no exam.
#[derive(Debug, thiserror::Error)]
pub enum AssemblyError {
    /// The seats of a kept table were to be dealt afresh.
    #[error("a table holds no set-up")]
    ReseatingTable,
    /// A table was kept with no rooms or no students beside it.
    #[error("keeping a table needs rooms and a roster too")]
    TableAlone,
    /// The students' page was to hide names, and also to list students by name.
    #[error("names cannot be both hidden and listed")]
    NamesHiddenAndListed,
    /// An exam that has been held was to be seated afresh for the same time.
    #[error("this exam has been held, so its time is past")]
    PastTime {
        /// Whether the time is that of a timetable.
        is_period: bool,
    },
    /// A table of seats was given with no saved exam to take it.
    #[error("there is no saved exam whose seats the table could change")]
    SeatsAlone,
    /// Neither the files nor the kept exam have a room.
    #[error("there are no rooms")]
    NoRooms,
    /// A file could not be read.
    #[error(transparent)]
    File(#[from] Diagnostic),
    /// The files leave questions, or do not fit together.
    #[error(transparent)]
    Rejected(#[from] Rejected),
}
