//! The library's answers as the data classes of `puzzles._answers`.

use mine_safety::{Advice, Frame, Point, RouteAnswer, RouteOptions, Size};
use numpy::prelude::*;
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::errors::counting_from_0;

const MODULE: &str = "puzzles._answers";
static ROUTE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static BLOCKED: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static SEATING: PyOnceLock<Py<PyType>> = PyOnceLock::new();

/// The `Route` in `answer`, which was found under `options` on a map of this `size` and `frame`.
pub(crate) fn route<'py>(
    py: Python<'py>,
    answer: &RouteAnswer,
    options: &RouteOptions,
    (size, frame): (Size, Option<Frame>),
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let Some(route) = &answer.route else { return Ok(None) };
    let turns = route.waypoints().iter().copied();
    let indices = |cell: Point| [cell.row as isize, cell.col as isize];
    let path = if options.any_angle {
        two_columns(py, turns.clone().map(|point| [point.row(), point.col()]))
    } else if options.waypoints {
        two_columns(py, turns.clone().filter_map(|point| point.cell()).map(indices))
    } else {
        two_columns(py, route.cells().map(indices))
    };
    let path_xy = frame.map(|frame| {
        if options.any_angle || options.waypoints {
            two_columns(py, turns.map(|point| frame.position(size, point)))
        } else {
            two_columns(py, route.cells().map(|cell| frame.position(size, cell.into())))
        }
    });
    let clearing = answer.clearing.as_ref();
    let fields = (
        path?,
        route.length(),
        route.cost().unwrap_or(route.length()),
        pair(answer.start),
        pair(answer.goal),
        answer.metres(),
        path_xy.transpose()?,
        answer.min_clearance,
        clearing.map_or(Vec::new(), |clearing| pairs(&clearing.mines)),
        clearing.map_or(0, |clearing| clearing.lower_bound),
        blocked(py, answer, None)?,
    );
    ROUTE.import(py, MODULE, "Route")?.call1(fields).map(Some)
}

/// Why `answer` does not reach its goal, if it does not.
pub(crate) fn blocked<'py>(
    py: Python<'py>,
    answer: &RouteAnswer,
    advice: Option<Advice>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let Some(blocked) = &answer.blocked else { return Ok(None) };
    let hint = advice.map_or("", |advice| match advice {
        Advice::UnknownCells => "; Map.read(..., unknown='open') lets a route cross unknown cells",
        Advice::Maze => "; if each `#` is the wall of a maze, use Map.read(..., wall='#')",
        Advice::Clearance => "; a smaller clearance may open a way",
    });
    let message = counting_from_0(answer) + hint;
    let fields = (blocked.reason(), pairs(&blocked.mines), message);
    BLOCKED.import(py, MODULE, "Blocked")?.call1(fields).map(Some)
}

pub(crate) fn seating<'py>(
    py: Python<'py>,
    seating: &exam_seating::Seating,
) -> PyResult<Bound<'py, PyAny>> {
    let size @ Size { height, width } = seating.plan().size();
    let mut plan = vec![false; size.cells()];
    for seat in seating.plan().points() {
        plan[seat.row * width + seat.col] = true;
    }
    let fields = (seating.students(), seating.upper_bound(), array(py, plan, &[height, width])?);
    SEATING.import(py, MODULE, "Seating")?.call1(fields)
}

/// Hands `values` over to NumPy without a copy.
pub(crate) fn array<'py, T: Element>(
    py: Python<'py>,
    values: Vec<T>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    Ok(PyArray1::from_vec(py, values).reshape(shape)?.into_any())
}

fn two_columns<T: Element>(
    py: Python<'_>,
    rows: impl Iterator<Item = [T; 2]>,
) -> PyResult<Bound<'_, PyAny>> {
    let rows: Vec<_> = rows.collect();
    let shape = [rows.len(), 2];
    array(py, rows.into_flattened(), &shape)
}

pub(crate) fn pair(cell: Point) -> (usize, usize) {
    (cell.row, cell.col)
}

fn pairs(cells: &[Point]) -> Vec<(usize, usize)> {
    cells.iter().copied().map(pair).collect()
}
