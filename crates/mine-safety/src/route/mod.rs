//! Shortest routes over safe cells.
//!
//! One query is a jump point search of the field's bits (`jump`). A batch first builds as much of
//! an `atlas` as it repays: a graph of the corners that see each other, contracted into a
//! hierarchy, with a table or landmarks at the top. When there is no route, the `shore` between
//! the ends leads to the `wall` of mines to blame.

mod atlas;
mod blocker;
mod budget;
mod chain;
mod climb;
mod contraction;
mod corners;
mod frontier;
mod graph;
mod heading;
mod jump;
mod landmarks;
mod length;
mod lines;
mod moves;
mod plateau;
mod roll;
mod router;
mod shore;
mod sight;
mod summit;
mod terrain;
#[cfg(test)]
mod tests;
mod wall;

pub use length::Length;
pub use moves::Moves;
pub use router::{Route, Router};
pub(crate) use wall::wall;
