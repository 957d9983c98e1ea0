//! Files in: bytes become tables, and tables become rooms, rosters and timetables. A file is
//! matched exactly, or the user is asked.

pub(crate) mod attendance;
pub(crate) mod hall;
pub(crate) mod needs_sheet;
mod questions;
pub(crate) mod reader;
pub(crate) mod roster;
pub(crate) mod saved_exam;
pub(crate) mod table;
pub(crate) mod timetable;
