//! NumPy's `.npy` files, as maps and as costs.

mod header;
mod numbers;

use std::io::Read;

use grid_core::text::wording::quoted;
use grid_core::{BitGrid, Point};

use super::legend::Values;
use super::{MapError, ReadOptions};
use crate::{CostError, Costs};
pub(super) use header::{is_array, may_be_array};
use numbers::Array;

/// A NumPy array that cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ArrayError {
    /// The file is an archive of arrays.
    #[error("this is an .npz archive; save the one array with numpy.save")]
    Archive,
    /// The header is not one that NumPy writes.
    #[error("the header of this .npy file is damaged, or of a version after 3")]
    Header,
    /// The array holds Python objects, which are never unpickled.
    #[error("this array holds pickled Python objects; save it as numbers, with .astype(float)")]
    Pickled,
    /// The array has named fields.
    #[error("this array has a structured type; save one of its fields, as in array['cost']")]
    Structured,
    /// The array has this type, which is no bool, integer or float of up to 64 bits.
    #[error("this array has the type {}; save it as bool, integers or floats", quoted(.0))]
    Type(String),
    /// The array has this shape, which is not rows and columns.
    #[error("a map has two dimensions, but this array has the shape {0:?}")]
    Dimensions(Vec<u64>),
    /// The array has no cells, or too many.
    #[error("an array must have from 1 to 2^28 cells")]
    Size,
    /// The file ends after the first number of bytes of data, and should have the second.
    #[error("this .npy file is cut short: it has {0} of its {1} bytes of data")]
    Truncated(usize, usize),
    /// The file goes on after the array.
    #[error("there is more after the array in this .npy file; save one array in each file")]
    Trailing,
    /// On a map, this cell has this value, which is neither open ground nor an obstacle.
    #[error("the value at {0} is {1}, which is neither open ground nor an obstacle")]
    Value(Point, f64),
    /// A cost cannot be used.
    #[error(transparent)]
    Cost(#[from] CostError),
}

pub(super) fn read_walls(input: impl Read, options: &ReadOptions) -> Result<BitGrid, MapError> {
    let (values, mut array) = (Values::new(options)?, Array::open(input)?);
    let values = values.rounded(array.format.round);
    let (mut walls, mut bits) = (BitGrid::with_width(array.size.width), Vec::new());
    for row in 0..array.size.height {
        let numbers = array.next_row()?;
        bits.resize(numbers.len(), 0);
        for (col, (bit, &number)) in bits.iter_mut().zip(&numbers).enumerate() {
            let undefined = || ArrayError::Value(Point::new(row, col), number);
            *bit = values.is_wall(number).ok_or_else(undefined)?.into();
        }
        walls.push_row(&bits, 1);
    }
    Ok(walls)
}

pub(super) fn read_costs(input: impl Read) -> Result<Costs, MapError> {
    let mut array = Array::open(input)?;
    let (size, mut failure) = (array.size, None);
    let next_row = |_| array.next_row().map_err(|error| failure = Some(error)).ok();
    let costs = Costs::from_rows(size, (0..size.height).map_while(next_row), |cost: f64| cost);
    match failure {
        Some(error) => Err(error),
        None => Ok(costs.map_err(ArrayError::from)?),
    }
}
