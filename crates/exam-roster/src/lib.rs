//! Gives every student on a roster a named seat in a real exam hall: files in, and files out.
//!
//! A [`Reader`] reads rooms and rosters as they are really saved. A [`Document`] holds a whole
//! exam. It is changed by an [`Edit`], and has the `exam-planner` crate seat it. The functions of
//! [`export`] write its tables, its pages and the saved exam.
//!
//! ```
//! use exam_roster::{Control, Document, Edit, Keeping, Reader, export};
//!
//! let mut reader = Reader::new();
//! let rooms = reader.halls("hall.csv", "A1 (left),A2,A3".as_bytes())?;
//! let roster = reader.roster("class.csv", "name,needs\nAnn,left".as_bytes())?;
//! let mut exam = Document::default();
//! exam.apply(Edit::SetRooms(rooms))?;
//! exam.apply(Edit::TakeRoster(vec![roster]))?;
//! exam.solve(Keeping::default(), &Control::new())?;
//!
//! // A fresh export has a latecomer and no column of needs. Ann keeps her seat and her need.
//! let fresh = reader.roster("fresh.csv", "name\nBo\nAnn".as_bytes())?;
//! exam.apply(Edit::TakeRoster(vec![fresh]))?;
//! exam.solve(Keeping::default(), &Control::new())?;
//!
//! let mut csv = Vec::new();
//! export::seat_table(&exam).write_csv(&mut csv)?;
//! assert_eq!(csv, b"name,needs,room,seat\nBo,,hall,A3\nAnn,left,hall,A1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `clap` adds `Setup`, which is both the flags of a run and its set-up file, and
//! which assembles a document from the files that they name. The feature `ts` derives TypeScript types.

mod digest;
mod document;
pub mod export;
#[cfg(feature = "clap")]
mod flags;
mod import;
pub mod names;
#[cfg(feature = "clap")]
mod setup;
mod text;
mod vocabulary;
mod wording;
mod words;

pub use document::diagnostic::{Diagnostic, DiagnosticKind, Location, Rejected, Setting};
pub use document::{
    Answer, Answers, Attendance, AttendanceFile, Change, ChangeKind, Changes, ColumnRole, Columns,
    Document, Edit, IdSource, Keeping, NeedsSheet, PeriodRefusal, Place, Resolved, RoomAttendance,
    Roster, RosterIs, ScheduledExam, Seated, SeatingError, Settings, Sitting, StudentsBy,
    Timetable, Versions, VersionsError, subject,
};
pub use exam_planner::{CancelToken, Control, Progress, Room, Stopped};
pub use export::pages::{PageError, PageOptions, write_packet, write_students_page};
pub use import::attendance::is_attendance;
pub use import::needs_sheet::is_needs_sheet;
pub use import::reader::Reader;
pub use import::saved_exam::is_saved_exam;
pub use import::timetable::is_timetable;
pub use jiff::civil::DateTime;
#[cfg(feature = "clap")]
pub use setup::{
    Assembled, AssemblyError, AssemblyNote, ExamFiles, KeptFile, LanguageChoice, NamedFile,
    OutputFormat, RoomSetup, Setup,
};
pub use text::{Encoding, UnknownEncoding};
pub use words::{Language, UnknownLanguage};
