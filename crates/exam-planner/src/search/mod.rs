//! The searches, in terms of bare slots and groups. They know no names, labels or tags.
//!
//! A seating is an independent set of a conflict graph, whose seats can be shared out among groups
//! of interchangeable students by a flow. Three questions are asked of it: whether there is one
//! (`fit`), how much it can gain (`gain`), and how far apart it can be (`spread`). Every search is
//! bounded by steps. The clock can end one, but never changes what it finds.

mod anneal;
mod apart;
mod breakout;
mod conflict_graph;
mod diagnosis;
mod exact;
mod fallback;
mod fit;
mod floor;
mod flow;
mod gain;
mod geometry;
mod lattice;
mod occupancy;
mod packing;
mod polish;
mod problem;
mod sharing;
mod spread;
mod supply;
mod sweep;
#[cfg(test)]
mod tests;
mod thinning;
mod verdict;

pub(crate) use apart::{Partners, keep_apart};
pub(crate) use conflict_graph::{ConflictGraph, Spacing};
pub(crate) use diagnosis::{Obstacle, diagnose};
pub(crate) use exact::Effort;
pub(crate) use fallback::{fewest_pairs, without_pairs};
pub(crate) use fit::{Fit, Persistence, fit};
pub(crate) use floor::{Floor, NO_COURSE, OTHER_COURSES, every_seat, may_share_a_paper};
pub(crate) use flow::{Network, UNLIMITED};
pub(crate) use gain::maximize_gain;
pub(crate) use geometry::{TOLERANCE, nearest_neighbours, smallest_distance};
pub(crate) use problem::{Gain, Group, GroupSeat, Kinds, Problem};
pub(crate) use sharing::share;
pub(crate) use spread::{spread_each_room, spread_together};
pub(crate) use supply::{Supply, supply_of};
