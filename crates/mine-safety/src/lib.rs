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
//! [`Field::cross`] finds one route or the mines that leave none, and a [`Router`] answers many
//! queries on one field.

mod check;
mod crossing;
mod field;
pub mod generate;
mod mark;
mod marks;
mod mines;
pub mod movingai;
#[cfg(feature = "picture")]
mod picture;
mod reader;
mod route;

pub use check::check;
pub use crossing::{Crossing, End, EndError, Outcome};
pub use field::Field;
#[cfg(feature = "picture")]
pub use grid_core::picture::{Format as PictureFormat, PictureError};
pub use grid_core::text::{Answer, Fault, Note, ParseError, TextError, Verdict};
pub use grid_core::{BitGrid, Point, Size};
pub use mines::{MineError, Mines, Zone};
#[cfg(feature = "picture")]
pub use picture::Picture;
pub use reader::FieldReader;
pub use route::{Length, Moves, Route, Router};
