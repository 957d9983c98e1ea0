//! The search, in terms of bare positions. It knows no names, labels or tags.
//!
//! Students with the same needs are interchangeable, so it seats *groups*; who gets which of a
//! group's seats is left to the shuffle. Every step is bounded by work done. The clock can only
//! make the search for a fit give up, never change what it finds.

mod anneal;
mod capacity;
mod crowd;
mod exact;
mod fit;
mod graph;
mod matching;
mod puzzle;
mod shuffle;
mod spacing;
mod spread;
mod sweep;
mod versions;

pub use capacity::Capacity;
pub(crate) use capacity::{PATIENCE, capacity};
pub(crate) use crowd::{fewest_pairs, without_pairs};
pub(crate) use fit::{Fit, Fitter, Obstacle};
pub(crate) use puzzle::{Deadline, Group, Place, Puzzle, Spot};
pub(crate) use shuffle::{mix_groups, take_spares};
pub(crate) use spacing::{Spacing, smallest_distance};
pub(crate) use spread::spread;
pub(crate) use versions::hand_out_versions;
