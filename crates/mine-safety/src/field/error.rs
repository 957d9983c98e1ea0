//! Why plain data makes no field.

use grid_core::{Point, Size};

/// Data from which no field can be built, or a change that a field cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// The size has no cells, or more than [`Size::MAX_CELLS`].
    #[error("a field cannot be {0}: it must have from 1 to {most} cells", most = Size::MAX_CELLS)]
    Size(Size),
    /// The list of cells is not as long as the size says.
    #[error("a {size} field has {} cells, but {found} were given", .size.cells())]
    CellCount {
        /// The size that was stated.
        size: Size,
        /// The number of cells that were given.
        found: usize,
    },
    /// A symbol is not that of any kind of mine.
    #[error("{symbol:?} at {cell} is not a kind of mine")]
    UnknownSymbol {
        /// Where it was to go.
        cell: Point,
        /// The symbol.
        symbol: char,
    },
    /// Every symbol is a kind of mine, which leaves none for new obstacles.
    #[error("every symbol is a kind of mine, so none is left for obstacles")]
    NoSymbol,
    /// A mine or a hazard lies off the field.
    #[error("{cell} is off the field, whose last cell is {},{}", .size.height, .size.width)]
    OffField {
        /// Where it was to go.
        cell: Point,
        /// The size of the field.
        size: Size,
    },
}
