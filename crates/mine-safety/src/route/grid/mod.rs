//! The safe cells as bits that can be scanned in four directions, and what can be read straight
//! from those bits: the corners at which routes bend, and whether two cells are connected.

pub(crate) mod contour;
mod corner_index;
mod corners;
mod padded_bits;
mod rows_and_columns;
mod safe_grid;

pub(crate) use contour::{Contour, Passage};
pub(crate) use corner_index::CornerIndex;
pub(crate) use corners::{by_kind, grazed_kind, index_corners, kinds_among};
pub(crate) use padded_bits::{PaddedBits, scan, stop_within};
pub(crate) use safe_grid::SafeGrid;
