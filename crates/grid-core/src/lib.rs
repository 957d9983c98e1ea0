//! Sizes, points, bit grids and a forgiving reader for grids written as text.
//!
//! ```
//! use grid_core::{BitGrid, Size};
//!
//! let diagonal = BitGrid::from_fn(Size::new(3, 3), |cell| cell.row == cell.col);
//! assert!(diagonal.get("2,2".parse()?)); // text counts from 1
//! # Ok::<(), grid_core::GeometryError>(())
//! ```
//!
//! [`text`] reads grids and [`generate`] writes them.

mod bit_grid;
pub mod generate;
mod geometry;
mod random;
#[cfg(feature = "serde")]
mod serialized;
mod simd_levels;
pub mod text;

pub use bit_grid::BitGrid;
pub use geometry::{GeometryError, Point, Size};
pub use random::Random;
