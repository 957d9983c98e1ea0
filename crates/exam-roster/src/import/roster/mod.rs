//! A roster is a table that is carried to the output whole, and the few columns that matter.

mod choices;
mod columns;
mod exports;
mod header_row;
mod listing;
mod no_header;
mod non_students;
mod read;
mod sheet;
mod students;
mod verdict;
mod workbook;

pub(crate) use choices::Choices;
pub(crate) use listing::Listing;
pub(crate) use read::{read, read_draft, read_seat_table};
