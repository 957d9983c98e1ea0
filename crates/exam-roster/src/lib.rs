//! Gives every student on a roster a named seat in a real exam hall.
//!
//! If any seating satisfies the rule, the students' needs and their pinned seats together, one is
//! found and spread out. If none does, the [`Refusal`] says why.
//!
//! ```
//! use exam_roster::{Planner, Reader};
//!
//! let halls = Reader::new().halls("hall.csv", "A1 (left),A2,A3".as_bytes())?;
//! let roster = Reader::new().roster("class.csv", "name,needs\nAnn,left\nBo,".as_bytes())?;
//! let assignment = Planner::default().assign(&halls, &roster)?;
//!
//! let mut csv = Vec::new();
//! assignment.write_csv(&mut csv)?;
//! assert_eq!(csv, b"name,needs,room,seat\nAnn,left,hall,A1\nBo,,hall,A3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assignment;
mod error;
mod formula;
mod hall;
mod lookup;
mod plan;
mod reader;
mod roster;
mod solve;
mod table;
mod wording;
mod write;

pub use assignment::{Assignment, Placement};
pub use error::{InputError, InputErrorKind, Location};
pub use exam_seating::{Pitch, Point, Rule, RuleError};
pub use grid_core::text::Excerpt;
pub use hall::{Front, Hall, Seat};
pub use plan::{AssignError, Planner, Refusal, RefusalKind};
pub use reader::Reader;
pub use roster::{Previous, Roster, Student};
pub use solve::Capacity;
pub use table::{Encoding, UnknownEncoding};
pub use write::{CapacityTable, Names};
