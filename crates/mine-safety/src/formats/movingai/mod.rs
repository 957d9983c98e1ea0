//! The maps and scenario files of the Moving AI pathfinding benchmarks.
//!
//! Line ends, byte order marks, UTF-16, blank lines and the kind of space between words make no
//! difference.

mod map;
mod scenarios;

pub(super) use map::read_map;
pub use scenarios::{Scenario, ScenarioFile};
