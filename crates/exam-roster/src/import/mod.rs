//! Files in: bytes become tables, and tables become rooms and rosters. All guessing is done here.

pub(crate) mod hall;
pub(crate) mod reader;
pub(crate) mod roster;
pub(crate) mod saved_exam;
pub(crate) mod table;
