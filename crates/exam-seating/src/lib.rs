//! Seats the most students so that nobody can copy, with a plan and a proof.
//!
//! ```
//! let room: exam_seating::Room = "x.x\n...".parse()?;
//! let seating = exam_seating::Solver::default().solve(&room)?;
//! assert_eq!(seating.students(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Solver`] takes any [`Rule`] and [`Method`], and a [`Control`] limits or cancels its work.
//! [`RoomReader`] reads files of many rooms. [`audit`] and [`review`] judge plans and answers
//! without trusting any solver, and [`explain`] shows a learner the working.
//!
//! | Feature | Adds |
//! |---|---|
//! | `html` | An explanation as a web page |
//! | `judging` | The puzzle and its online judges, as `puzzle-judge` needs them |
//! | `picture` | Plans as SVG and PNG |
//! | `serde` | `Serialize` for options, rooms and results, and `Deserialize` for options and rooms |

mod batch;
mod check;
mod conflicts;
mod dp;
pub mod explain;
mod format;
pub mod generate;
mod grace;
#[cfg(feature = "judging")]
pub mod judging;
mod matching;
mod memory;
mod method;
#[cfg(feature = "picture")]
mod picture;
mod reader;
mod room;
mod rule;
mod search;
mod seat_graph;
mod seating;
#[cfg(feature = "serde")]
mod serialized;
mod solver;
#[cfg(test)]
mod testing;

pub use batch::{BatchError, Unproved};
pub use check::{
    Audit, Comparison, Listed, Mistake, PlanFaults, ProofFlaw, Review, audit, check, review,
};
pub use format::Format;
pub use grid_core::text::UnknownName;
pub use grid_core::text::{Answer, Fault, Note, ParseError, TextError, Verdict};
pub use grid_core::{BitGrid, Point, Size};
#[cfg(feature = "picture")]
pub use grid_picture::{Format as PictureFormat, PictureError};
pub use method::{Method, SolveError};
#[cfg(feature = "picture")]
pub use picture::Picture;
pub use reader::RoomReader;
pub use room::Room;
pub use rule::{Pitch, Rule, RuleError};
pub use seating::{Cutoff, Seating};
pub use solve_control::{CancelToken, Control, Progress, Stopped};
pub use solver::Solver;
