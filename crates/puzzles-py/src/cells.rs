//! Cells and other points, as Python gives them. They count from 0.

use mine_safety::{Point, Size};
use numpy::PyArrayDyn;
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::arrays::{self, Array, shape_of};
use crate::errors::invalid;

/// The most pairs in a batch, which take 2 GB.
const MOST_PAIRS: usize = 1 << 26;

/// A start and a goal.
type Pair = (Point, Point);

/// What a pair of floats, such as `(1.0, 2.0)`, stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Floats {
    Cell,
    /// On a map with a frame it is as likely to be a point in metres, so it is refused.
    Ambiguous,
}

pub(crate) fn one(name: &str, value: &Bound<'_, PyAny>, floats: Floats) -> PyResult<Point> {
    // The usual pair of whole numbers is read without making an array.
    if let Ok([row, col]) = value.extract::<[u32; 2]>() {
        return Ok(Point::new(row as usize, col as usize));
    }
    let array = arrays::numbers(name, value, None)?;
    if array.shape() != [2] {
        return Err(misshapen(name, "one (row, col)", &array));
    }
    Ok(in_array(name, &array, floats)?[0])
}

/// One cell, any number of them, or those that a mask over a map of `size` picks.
pub(crate) fn many(
    name: &str,
    value: &Bound<'_, PyAny>,
    size: Size,
    floats: Floats,
) -> PyResult<Vec<Point>> {
    let array = listed(name, value)?;
    let is_bool = array.dtype().kind() == b'b';
    let is_like_map = array.shape() == [size.height, size.width];
    if is_bool && !array.is_empty() || is_like_map && size.width != 2 {
        let mask = arrays::bits(name, &array)?;
        if !is_like_map {
            let (mask, map) = (mask.size(), size);
            return Err(invalid(format_args!(
                "invalid {name}: the mask is for {mask} cells, but the map has {map}"
            )));
        }
        return Ok(mask.points().collect());
    }
    if is_like_map && could_be_mask(value, &array)? {
        return Err(invalid(format_args!(
            "invalid {name}: on a map two cells wide, these 0s and 1s could be cells or a mask; \
             give cells as a list of tuples, or a mask with .astype(bool)"
        )));
    }
    in_list(name, &array, floats)
}

/// Whether `value`, of which `array` was made, is rows of 0 and 1 that are not written as cells.
fn could_be_mask(value: &Bound<'_, PyAny>, array: &Array<'_>) -> PyResult<bool> {
    let has_tuples = value.get_item(0).is_ok_and(|first| first.is_instance_of::<PyTuple>());
    let is_0_or_1 = value.py().import("numpy")?.call_method1("isin", (array, (0, 1)))?;
    Ok(value.hasattr("__getitem__")?
        && !has_tuples
        && is_0_or_1.call_method0("all")?.is_truthy()?)
}

/// One cell, or any number of them.
pub(crate) fn in_order(
    name: &str,
    value: &Bound<'_, PyAny>,
    floats: Floats,
) -> PyResult<Vec<Point>> {
    in_list(name, &listed(name, value)?, floats)
}

fn in_list(name: &str, array: &Array<'_>, floats: Floats) -> PyResult<Vec<Point>> {
    if array.ndim() > 2 {
        return Err(misshapen(name, "a list of (row, col)", array));
    }
    in_array(name, array, floats)
}

/// Each start with its goal, as NumPy broadcasts them, and the shape that they have together.
pub(crate) fn pairs(
    starts: &Bound<'_, PyAny>,
    goals: &Bound<'_, PyAny>,
    floats: Floats,
) -> PyResult<(Vec<Pair>, Vec<usize>)> {
    let numpy = starts.py().import("numpy")?;
    let (starts, goals) = (listed("starts", starts)?, listed("goals", goals)?);
    let starts = with_last_axis::<2>("starts", "(row, col)", &starts)?;
    let goals = with_last_axis::<2>("goals", "(row, col)", &goals)?;
    let shapes = (shape_of(&starts)?, shape_of(&goals)?);
    let shape = numpy.call_method1("broadcast_shapes", &shapes).map_err(|_| {
        invalid(format_args!(
            "starts of shape {} cannot be paired with goals of shape {}; give one start, or one \
             for each goal, or starts[:, None] to go from every start to every goal",
            shapes.0, shapes.1
        ))
    })?;
    let mut axes: Vec<usize> = shape.extract()?;
    axes.pop();
    if axes.iter().fold(1, |count: usize, &axis| count.saturating_mul(axis)) > MOST_PAIRS {
        return Err(invalid("one call takes 2^26 pairs of a start and a goal at most"));
    }
    let spread = |name, cells| {
        in_array(name, &numpy.call_method1("broadcast_to", (cells, &shape))?.cast_into()?, floats)
    };
    let pairs = spread("starts", starts)?.into_iter().zip(spread("goals", goals)?).collect();
    Ok((pairs, axes))
}

/// An array of the items of `value`, which may also be a set or an iterator.
pub(crate) fn listed<'py>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
    if is_tuple_of_arrays(value) {
        return Err(invalid(format_args!(
            "invalid {name}: a tuple of arrays, such as np.where gives, has an array for each \
             axis; give a row for each item, as np.argwhere(mask) and np.column_stack(arrays) do"
        )));
    }
    if value.hasattr("__iter__")? && !value.hasattr("__getitem__")? {
        let list = value.py().get_type::<PyList>().call1((value,))?;
        return arrays::numbers(name, &list, None);
    }
    arrays::numbers(name, value, None)
}

/// Two arrays of two numbers would pass for two cells, so none of these is taken, at any length.
fn is_tuple_of_arrays(value: &Bound<'_, PyAny>) -> bool {
    let is_array =
        |item: Bound<'_, PyAny>| item.getattr("ndim").and_then(|axes| axes.gt(0)).unwrap_or(false);
    value.cast::<PyTuple>().is_ok_and(|tuple| !tuple.is_empty() && tuple.iter().all(is_array))
}

/// The groups of `N` numbers along the last axis, each of which is what `form` says.
pub(crate) fn tuples<const N: usize>(
    name: &str,
    form: &str,
    array: &Array<'_>,
) -> PyResult<Vec<[f64; N]>> {
    let copy = arrays::copy_as::<f64>(&with_last_axis::<N>(name, form, array)?)?;
    let numbers = copy.cast_into::<PyArrayDyn<f64>>()?.try_readonly()?;
    Ok(numbers.as_slice()?.as_chunks().0.to_vec())
}

/// `array`, if its last axis has `N` numbers. An empty list is taken for a list of such.
fn with_last_axis<'py, const N: usize>(
    name: &str,
    form: &str,
    array: &Array<'py>,
) -> PyResult<Array<'py>> {
    match array.shape() {
        [0] => Ok(array.call_method1("reshape", (0, N))?.cast_into()?),
        [.., last] if *last == N && array.dtype().kind() != b'b' => Ok(array.clone()),
        _ => Err(misshapen(name, form, array)),
    }
}

fn in_array(name: &str, array: &Array<'_>, floats: Floats) -> PyResult<Vec<Point>> {
    if floats == Floats::Ambiguous && array.dtype().kind() == b'f' && !array.is_empty() {
        return Err(invalid(format_args!(
            "invalid {name}: on a ROS map, floats could be cells or metres; give (row, col) as \
             integers, or cell_at((x, y)) for a point in metres"
        )));
    }
    let is_index =
        |count: f64| (0.0..=f64::from(u32::MAX)).contains(&count) && count.fract() == 0.0;
    let cell = |[row, col]: [f64; 2]| {
        if is_index(row) && is_index(col) {
            return Ok(Point::new(row as usize, col as usize));
        }
        Err(invalid(format_args!(
            "invalid {name}: ({row}, {col}) is not a cell, whose row and column are whole numbers \
             counted from 0"
        )))
    };
    tuples(name, "(row, col)", array)?.into_iter().map(cell).collect()
}

fn misshapen(name: &str, expected: &str, array: &Array<'_>) -> PyErr {
    match shape_of(array) {
        Ok(shape) => invalid(format_args!(
            "invalid {name}: expected {expected}, but this is {} of shape {shape}",
            array.dtype()
        )),
        Err(error) => error,
    }
}
