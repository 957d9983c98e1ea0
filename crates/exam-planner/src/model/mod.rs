//! The exam and its seating as owned, plain data. Students, rooms and seats are named by their
//! index, so whoever builds an exam has already settled which is which.

mod copying_rule;
mod exam;
mod need;
mod plan;
mod reservation;
mod room;
mod rules;
#[cfg(feature = "serde")]
mod serialized;
mod settings;
mod student;

pub use copying_rule::CopyingRule;
pub use exam::Exam;
pub use need::Need;
pub use plan::{Placement, Plan};
pub(crate) use reservation::{Reservation, reservations};
pub use room::{Front, Position, Room, Seat, SeatId, letters};
pub use rules::Rules;
pub use settings::{Fill, SettingError, Settings, Spare};
pub use student::{Kept, Pin, Student};
