//! Seats the most students so that nobody can copy, with a plan and a proof.
//!
//! ```
//! let room: exam_seating::Room = "x.x\n...".parse()?;
//! let seating = exam_seating::Solver::default().solve(&room)?;
//! assert_eq!(seating.students(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Solver`] takes any [`Rule`] and [`Method`]. [`RoomReader`] reads files of many rooms.
//! [`audit`] and [`check()`] judge plans and answers without trusting any solver.

mod batch;
mod check;
mod conflicts;
mod dp;
mod format;
pub mod generate;
mod matching;
#[cfg(feature = "picture")]
mod picture;
mod reader;
mod room;
mod rule;
mod search;
mod seating;
mod solver;
mod watch;

pub use batch::{BatchError, Unproved};
pub use check::{Audit, audit, check};
pub use format::Format;
#[cfg(feature = "picture")]
pub use grid_core::picture::{Format as PictureFormat, PictureError};
pub use grid_core::text::{Answer, Fault, Note, ParseError, TextError, Verdict};
pub use grid_core::{BitGrid, Point, Size};
#[cfg(feature = "picture")]
pub use picture::Picture;
pub use reader::RoomReader;
pub use room::Room;
pub use rule::{Pitch, Rule, RuleError};
pub use seating::Seating;
pub use solver::{Method, SolveError, Solver};
pub use watch::Progress;
