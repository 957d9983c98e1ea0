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

mod check;
mod field;
pub mod generate;
mod mark;
mod mines;
mod reader;

pub use check::{Verdict, check};
pub use field::Field;
pub use grid_core::text::TextError;
pub use grid_core::{BitGrid, Point, Size};
pub use mines::{MineError, Mines, Zone};
pub use reader::FieldReader;
