//! Seats the most students so that nobody can copy, with a plan and a proof.

pub mod generate;
mod room;
mod rule;

pub use grid_core::{BitGrid, Point, Size};
pub use room::Room;
pub use rule::{Pitch, Rule, RuleError};
