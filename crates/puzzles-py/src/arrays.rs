//! Whatever NumPy can make an array of, as grids of bits and of costs.
//!
//! An array is read with the GIL held, so that no other thread of Python changes it meanwhile.

use mine_safety::{BitGrid, Costs, FieldError, Size};
use numpy::ndarray::ArrayView2;
use numpy::prelude::*;
use numpy::{Element, PyArray2, PyReadonlyArray2, PyUntypedArray};
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::errors::{invalid, invalid_cell};

pub(crate) type Array<'py> = Bound<'py, PyUntypedArray>;

/// A plain array of real numbers or of bool. It is `value` itself if that is one.
///
/// What a masked array hides becomes `if_masked`, or is an error if that is `None`.
pub(crate) fn numbers<'py>(
    name: &str,
    value: &Bound<'py, PyAny>,
    if_masked: Option<u8>,
) -> PyResult<Array<'py>> {
    let py = value.py();
    let array = convert(value, if_masked).map_err(|error| {
        let is_bad_input = error.is_instance_of::<PyValueError>(py)
            || error.is_instance_of::<PyTypeError>(py)
            || error.is_instance_of::<PyOverflowError>(py);
        if is_bad_input {
            invalid(format_args!("invalid {name}: {}", error.value(py)))
        } else {
            error
        }
    })?;
    match array.dtype().kind() {
        b'b' | b'i' | b'u' | b'f' => Ok(array),
        _ => Err(invalid(format_args!(
            "invalid {name}: expected numbers, but the dtype is {}",
            array.dtype()
        ))),
    }
}

fn convert<'py>(value: &Bound<'py, PyAny>, if_masked: Option<u8>) -> PyResult<Array<'py>> {
    let numpy = value.py().import("numpy")?;
    let mut array = value.clone();
    if !value.is_exact_instance(&numpy.getattr("ndarray")?) {
        // Unlike numpy.asarray, this keeps the masks, also those of the rows in a list.
        let masked = value.py().import("numpy.ma")?;
        array = masked.call_method1("asarray", (value,))?;
        if if_masked.is_none() && masked.call_method1("is_masked", (&array,))?.is_truthy()? {
            return Err(invalid("some of its values are masked"));
        }
        array = numpy.call_method1("asarray", (array.call_method1("filled", (if_masked,))?,))?;
    }
    let array: Array<'py> = array.cast_into()?;
    if array.dtype().kind() == b'O' { copy_as::<f64>(&array) } else { Ok(array) }
}

/// A copy in reading order.
pub(crate) fn copy_as<'py, T: Element>(array: &Array<'py>) -> PyResult<Array<'py>> {
    let order = [("order", "C")].into_py_dict(array.py())?;
    Ok(array.call_method("astype", (numpy::dtype::<T>(array.py()),), Some(&order))?.cast_into()?)
}

/// The shape as Python writes it.
pub(crate) fn shape_of<'py>(array: &Array<'py>) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(array.py(), array.shape())
}

/// The size of `array` as a grid. It is checked first, as a broadcast array can have any size.
fn grid_size(name: &str, array: &Array<'_>) -> PyResult<Size> {
    let &[height, width] = array.shape() else {
        let shape = shape_of(array)?;
        return Err(invalid(format_args!(
            "invalid {name}: expected rows and columns, but the shape is {shape}"
        )));
    };
    let size = Size::new(height, width);
    if !(1..=Size::MAX_CELLS).contains(&size.cells()) {
        return Err(invalid(format_args!("invalid {name}: {}", FieldError::Size(size))));
    }
    Ok(size)
}

/// `array` with each row as a slice of `T`. It is copied only if it does not lie so already.
fn with_rows_of<'py, T: Element>(array: &Array<'py>) -> PyResult<PyReadonlyArray2<'py, T>> {
    let (strides, item) = (array.strides(), size_of::<T>() as isize);
    if let Ok(typed) = array.cast::<PyArray2<T>>()
        && typed.data().is_aligned()
        && strides[0] % item == 0
        && strides[1] == item
    {
        return Ok(typed.try_readonly()?);
    }
    Ok(copy_as::<T>(array)?.cast_into::<PyArray2<T>>()?.try_readonly()?)
}

fn rows<'a, T>(view: &'a ArrayView2<'_, T>) -> impl Iterator<Item = &'a [T]> {
    view.rows().into_iter().map(|row| row.to_slice().expect("each row lies in one piece"))
}

/// NumPy lets a bool be any byte, and Rust does not.
fn bools_as_bytes<'py>(array: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
    Ok(array.call_method1("view", ("uint8",))?.cast_into()?)
}

/// The cells of `array` that are true, or not 0.
pub(crate) fn bits(name: &str, array: &Array<'_>) -> PyResult<BitGrid> {
    let size = grid_size(name, array)?;
    let mut bytes = if array.dtype().kind() == b'b' {
        bools_as_bytes(array)?
    } else {
        refuse_nan(name, array)?;
        bools_as_bytes(&array.call_method1("astype", ("bool",))?)?
    };
    if bytes.call_method0("max")?.gt(1)? {
        bytes = bools_as_bytes(&bytes.call_method1("astype", ("bool",))?)?;
    }
    let mut grid = BitGrid::with_width(size.width);
    for row in rows(&with_rows_of::<u8>(&bytes)?.as_array()) {
        grid.push_row(row, 1);
    }
    Ok(grid)
}

fn refuse_nan(name: &str, array: &Array<'_>) -> PyResult<()> {
    if array.dtype().kind() == b'f' && array.call_method0("max")?.extract::<f64>()?.is_nan() {
        return Err(invalid(format_args!("invalid {name}: NaN is neither true nor false")));
    }
    Ok(())
}

/// A masked cell costs 0, which makes it an obstacle.
pub(crate) fn costs(value: &Bound<'_, PyAny>) -> PyResult<Costs> {
    let array = &numbers("costs", value, Some(0))?;
    let size = grid_size("costs", array)?;
    match (array.dtype().kind(), array.dtype().itemsize()) {
        (b'b', _) => costs_of(size, &bools_as_bytes(array)?, |byte: u8| byte.min(1).into()),
        (b'u', 1) => byte_costs(size, array),
        (b'u', 2) => costs_of::<u16>(size, array, f64::from),
        (b'u', 4) => costs_of::<u32>(size, array, f64::from),
        (b'u', 8) => costs_of(size, array, |cost: u64| cost as f64),
        (b'i', 1) => costs_of::<i8>(size, array, f64::from),
        (b'i', 2) => costs_of::<i16>(size, array, f64::from),
        (b'i', 4) => costs_of::<i32>(size, array, f64::from),
        (b'i', 8) => costs_of(size, array, |cost: i64| cost as f64),
        (b'f', 2 | 4) => costs_of::<f32>(size, array, f64::from),
        _ => costs_of::<f64>(size, array, f64::from),
    }
}

fn byte_costs(size: Size, array: &Array<'_>) -> PyResult<Costs> {
    let array = with_rows_of::<u8>(array)?;
    let bytes = rows(&array.as_array()).collect::<Vec<_>>().concat();
    Costs::from_bytes(size, bytes).map_err(invalid_cell)
}

fn costs_of<T: Element + Copy>(
    size: Size,
    array: &Array<'_>,
    to_cost: impl Fn(T) -> f64,
) -> PyResult<Costs> {
    let array = with_rows_of::<T>(array)?;
    Costs::from_rows(size, rows(&array.as_array()), to_cost).map_err(invalid_cell)
}
