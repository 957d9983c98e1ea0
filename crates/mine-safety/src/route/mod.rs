//! Shortest routes over safe cells.
//!
//! | Module | Job |
//! |---|---|
//! | `grid` | Holds the safe cells as bits, and tells whether two of them are connected. |
//! | `jps` | Answers one query by jump point search, with no preprocessing. |
//! | `subgoal` | Searches the graph of the corners at which routes bend, if a query drags on. |
//! | `hierarchy` | Contracts that graph as far as a batch of queries repays, and searches it. |
//! | `index` | Chooses among those three searches. |
//! | `blame` | Names the wall of mines when there is no route. |
//! | `weighted` | Finds the cheapest route over cells that have costs. |
//! | `any_angle` | Finds the shortest line, with legs in any direction. |
//! | `flood` | Finds the cells that can be reached at all. |
//! | `nearest` | Finds the reachable cells nearest to a goal that is blocked. |
//! | `clearing` | Finds the fewest mines whose removal opens a route. |

pub(crate) mod any_angle;
mod blame;
pub(crate) mod clearing;
mod flood;
mod frontier;
mod grid;
mod hierarchy;
mod index;
mod jps;
mod landmarks;
mod length;
mod moves;
mod nearest;
mod network;
mod path;
mod subgoal;
#[cfg(test)]
mod tests;
mod threads;
mod waypoint;
pub(crate) mod weighted;

pub(crate) use blame::wall;
pub use clearing::Clearing;
pub(crate) use flood::Flood;
pub use index::{RouteIndex, RouteScratch};
pub use length::Length;
pub use moves::Moves;
pub(crate) use nearest::nearest_reachable;
pub use path::Route;
pub use waypoint::Waypoint;
