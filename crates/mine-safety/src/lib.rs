//! Marks the safe cells of a minefield and finds the shortest route across it.
//!
//! ```
//! let field: mine_safety::Field = "....\n.*..\n....".parse()?;
//! assert_eq!(field.to_string(), "1110\n1*10\n1110\n");
//! assert_eq!(field.safe_cells().count(), 3);
//! # Ok::<(), mine_safety::TextError>(())
//! ```
//!
//! [`FieldReader`] reads files of many fields, and can mark them as a stream in memory that
//! depends on their width alone. [`Mines`] sets the kinds of mine and the shape of their zones.
//! A [`Field`] can also be built from plain data and edited, with [`Hazard`]s and a clearance.
//!
//! A [`Map`] adds costs and a place in the world to a field, and `formats` reads maps from
//! files. A [`Planner`] answers everything that [`RouteOptions`] can ask of a map: a clearance, a
//! margin, few turns, a line at any angle, the nearest reachable cell, or the fewest mines to
//! clear. It also takes a [`Trip`] with stops and several goals, and gives all [`Distances`].
//! [`Map::route`] and [`Field::cross`] are the short ways to one answer.
//!
//! Threads can share a [`RouteIndex`], which answers plain queries without allocating. A
//! [`Control`] stops long work. The `serde` feature lets fields, options and lengths be stored.

mod answer;
mod check;
mod costs;
mod dilation;
mod field;
#[cfg(feature = "formats")]
pub mod formats;
pub mod generate;
#[cfg(feature = "judging")]
pub mod judging;
mod map;
mod mark;
mod marks;
mod mines;
#[cfg(feature = "picture")]
mod picture;
mod planner;
mod radius;
mod reader;
mod route;
#[cfg(feature = "serde")]
mod serialized;

pub use answer::{Blocked, Distances, RouteAnswer};
pub use check::check;
pub use costs::{CostError, Costs};
pub use field::{Change, End, EndError, Field, FieldError, Hazard, Trip};
pub use grid_core::text::UnknownName;
pub use grid_core::text::{Answer, Fault, Note, ParseError, TextError, Verdict};
pub use grid_core::{BitGrid, Point, Size};
#[cfg(feature = "picture")]
pub use grid_picture::{Format as PictureFormat, PictureError};
pub use map::{Frame, LayerError, Map};
pub use mines::{MineError, Mines, Zone};
#[cfg(feature = "picture")]
pub use picture::{HeatScale, Picture};
pub use planner::{Advice, BatchFormat, GivenOptions, Planner, RouteError, RouteOptions, Tally};
pub use radius::{Radius, RadiusError};
pub use reader::FieldReader;
pub use route::{Clearing, Length, Moves, Route, RouteIndex, RouteScratch, Waypoint};
pub use solve_control::{CancelToken, Control, Progress, Stopped};
