//! Sizes, points, bit grids and a forgiving reader for grids written as text.

mod bit_grid;
pub mod generate;
mod geometry;
#[cfg(feature = "picture")]
pub mod picture;
mod random;
pub mod text;

pub use bit_grid::BitGrid;
pub use geometry::{GeometryError, Point, Size};
pub use random::Random;
