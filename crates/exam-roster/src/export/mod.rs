//! Files out: the tables, the pages and the saved exam of a [`Document`](crate::Document).

mod notices;
pub(crate) mod pages;
mod posting;
mod saved_exam;
mod seat_list;
mod sheet;
mod summary;
mod tables;

pub use notices::{changed_notices, notices_table};
pub use pages::is_students_page;
pub use posting::{check_students_page, private_seats, write_packet_of, write_students_page_of};
pub use saved_exam::write_saved_exam;
pub use seat_list::write_seat_list;
pub use sheet::Sheet;
pub use summary::{AttendanceSummary, PeriodSummary, Summary};
pub use tables::{absent_table, capacity_table, changes_table, dropped_column, seat_table};
