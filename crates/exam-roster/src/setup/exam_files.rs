//! The files that a set-up names, once the caller has opened them.

use std::io::{self, Read};

use super::RoomSetup;
use crate::import::saved_exam::is_saved_exam;

/// Enough of a file to tell a saved exam from a table.
const FIRST_BYTES: u64 = 1024;

/// A file that is open for reading.
pub trait NamedFile: Read {
    /// What messages call the file, and what its room is named after.
    fn file_name(&self) -> String;
}

/// What [`Setup::assemble`](crate::Setup::assemble) reads.
#[derive(Debug)]
pub struct ExamFiles<F> {
    /// Each file of rooms, and what holds in them.
    pub rooms: Vec<(F, RoomSetup)>,
    /// The class.
    pub rosters: Vec<F>,
    /// Those who are added to it.
    pub latecomers: Vec<F>,
    /// When each course has its exam.
    pub timetable: Option<F>,
    /// The disability office's sheet.
    pub needs: Option<F>,
    /// The proctors' files.
    pub attendance: Vec<F>,
    /// The user's own words for the pages.
    pub words: Option<F>,
    /// The seats that the students of a saved exam are to have.
    pub seats: Option<F>,
    /// The saved exam whose neighbours are to be kept apart.
    pub apart_from: Option<F>,
    /// The earlier result, on which nobody moves.
    pub kept: Option<KeptFile<F>>,
}

/// An earlier result, which is a saved exam or a table of seats.
#[derive(Debug)]
pub struct KeptFile<F> {
    file: F,
    start: Vec<u8>,
}

impl<F: NamedFile> KeptFile<F> {
    /// Reads the start of `file`, to see which of the two it is.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn new(mut file: F) -> io::Result<Self> {
        let mut start = Vec::new();
        file.by_ref().take(FIRST_BYTES).read_to_end(&mut start)?;
        Ok(Self { file, start })
    }

    /// Whether it is a saved exam, and not a table.
    pub fn is_saved_exam(&self) -> bool {
        is_saved_exam(&self.start)
    }

    /// The file that was given.
    pub fn file(&self) -> &F {
        &self.file
    }

    /// Its name, and all that it holds.
    pub(super) fn into_parts(self) -> (String, impl Read) {
        (self.file.file_name(), io::Cursor::new(self.start).chain(self.file))
    }
}
