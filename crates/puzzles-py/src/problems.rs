//! The two problems: marking a minefield, and seating a room.

use exam_seating::{Pitch, Room, Rule, Solver};
use mine_safety::Field;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::errors::{describe, invalid};
use crate::keywords::Keywords;
use crate::work::{self, FEW_CELLS};
use crate::{answers, arrays, files, settings};

/// Mark each cell of a minefield as dangerous ("1") or safe ("0"), and return the rows.
///
/// In `rows`, "." is open ground. A "*" endangers the cells within one step of it, and a "#" those
/// within two. `mine={"@": 3}` adds a kind of mine or changes a radius, and `zone` says how a
/// radius is measured: "square", "round" or "diamond".
#[pyfunction]
#[pyo3(signature = (rows, **kinds))]
pub(crate) fn mark(
    rows: &Bound<'_, PyAny>,
    kinds: Option<&Bound<'_, PyDict>>,
) -> PyResult<Vec<String>> {
    let keywords = Keywords(kinds);
    let mines = files::mines(&keywords)?;
    keywords.finish()?;
    let text = as_text(rows).ok_or_else(|| invalid("invalid rows: expected rows of text"))?;
    work::run(rows.py(), text.len() <= FEW_CELLS, move |_| {
        let field = Field::parse(&text, &mines).map_err(|error| invalid(describe(&error)))?;
        Ok(field.to_string().lines().map(String::from).collect())
    })
}

/// Seat the most students so that nobody can copy.
///
/// `open_seats` is an array that is True where a seat can be used, or rows of text with "." for a
/// seat and "x" for a broken one. `rule` is "classic", "sides", "cross", "around", "distance=D" or
/// "offsets=R,C/R,C/...", and `pitch` is the distance between rows and between columns. A search
/// that takes longer than `time_limit` seconds gives its best plan, which is then not `proved`.
#[pyfunction]
#[pyo3(
    signature = (open_seats, rule = "classic", *, pitch = [1.0, 1.0], time_limit = 30.0),
    text_signature = "(open_seats, rule='classic', *, pitch=(1.0, 1.0), time_limit=30.0)"
)]
pub(crate) fn seat<'py>(
    open_seats: &Bound<'py, PyAny>,
    rule: &str,
    pitch: [f64; 2],
    time_limit: f64,
) -> PyResult<Bound<'py, PyAny>> {
    let pitch = Pitch::new(pitch[0], pitch[1]).map_err(invalid)?;
    let rule = Rule::parse(rule, pitch)
        .map_err(|error| invalid(format_args!("invalid rule `{rule}`: {error}")))?;
    let (time_limit, room) = (settings::time_limit(time_limit)?, room(open_seats)?);
    let is_brief = rule == Rule::classic() && room.size().cells() <= FEW_CELLS;
    let seating = work::run(open_seats.py(), is_brief, move |control| {
        Solver::new(rule).control(control.time_limit(time_limit)).solve(&room).map_err(invalid)
    })?;
    answers::seating(open_seats.py(), &seating)
}

fn room(open_seats: &Bound<'_, PyAny>) -> PyResult<Room> {
    // Iterating over a data frame would give the names of its columns.
    let open_seats = &if open_seats.hasattr("__array__")? {
        open_seats.py().import("numpy")?.call_method1("asanyarray", (open_seats,))?
    } else {
        open_seats.clone()
    };
    let Some(mut text) = as_text(open_seats) else {
        let array = arrays::numbers("open_seats", open_seats, Some(0))?;
        return Ok(Room::new(arrays::bits("open_seats", &array)?));
    };
    // Lists of characters are LeetCode's form, in which `#` is a broken seat.
    if open_seats.get_item(0).is_ok_and(|row| !row.is_instance_of::<PyString>()) {
        text = text.replace('#', "x");
    }
    text.parse().map_err(|error| invalid(describe(&error)))
}

/// `value` itself, or its rows on a line each. A row may have its line end, or be a list.
fn as_text(value: &Bound<'_, PyAny>) -> Option<String> {
    if let Ok(text) = value.extract() {
        return Some(text);
    }
    let mut text = String::new();
    for row in value.try_iter().ok()? {
        let row = row.ok()?;
        match row.extract::<String>() {
            Ok(line) => text += line.trim_end_matches(['\r', '\n']),
            Err(_) => {
                for cell in row.try_iter().ok()? {
                    text.push(cell.ok()?.extract().ok()?);
                }
            }
        }
        text.push('\n');
    }
    Some(text)
}
