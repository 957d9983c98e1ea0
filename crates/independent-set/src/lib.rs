//! The largest independent set of a graph, or the best set and bound that a budget allows.
//!
//! ```
//! use independent_set::{Graph, Watch, largest_set};
//!
//! let ring = Graph::from_neighbours(5, |vertex, list| {
//!     list.extend([(vertex as u32 + 1) % 5, (vertex as u32 + 4) % 5]);
//! });
//! let found = largest_set(&ring, None, u64::MAX, &Watch::default());
//! assert_eq!((found.vertices.len(), found.upper_bound), (2, 2));
//! ```
//!
//! The problem is NP-hard. [`Watch::start`] puts a search under a [`Control`], which limits its
//! time or cancels it. [`components()`], [`undominated`] and [`narrow_order`] prepare a graph for a
//! search of your own.

mod adjacency;
mod bipartite;
mod branch_and_cut;
mod budget;
mod clique_cover;
mod components;
mod dominance;
mod frontier_dp;
mod graph_search;
mod local_search;
mod order;
mod portfolio;
mod search;
#[cfg(test)]
mod testing;

pub use adjacency::Graph;
pub use components::components;
pub use dominance::undominated;
pub use graph_search::{Bounded, largest_set};
pub use order::narrow_order;
pub use solve_control::{CancelToken, Control, Stopped, Watch};

/// The stages of the search, for a graph that works out its edges on demand.
///
/// Such a graph implements [`Adjacency`](implicit::Adjacency). A [`Search`](implicit::Search)
/// splits it into components, and the caller improves each with whichever stages suit its shape.
/// Sets of vertices are those of the `fixedbitset` crate.
pub mod implicit {
    pub use crate::adjacency::Adjacency;
    pub use crate::bipartite::{Matching, one_colour};
    pub use crate::budget::{Budget, Halt};
    pub use crate::frontier_dp::{Sequence, largest_set as frontier_dp};
    pub use crate::graph_search::GraphSearch;
    pub use crate::local_search::improve as local_search;
    pub use crate::search::{Component, Search};
}
