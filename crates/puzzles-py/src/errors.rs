//! The libraries' errors as Python's exceptions.

use std::fmt::Display;
use std::io;
use std::path::Path;

use mine_safety::formats::{ArrayError, MapError};
use mine_safety::{CostError, FieldError, Point, RouteAnswer, RouteError, Stopped, TextError};
use pyo3::exceptions::{PyOSError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;

/// A `ValueError` with this message as it is.
pub(crate) fn invalid(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// A message of the library's that quotes no text, so that each `2,3` in it is a cell.
pub(crate) trait NamesCells: Display {}

impl NamesCells for CostError {}
impl NamesCells for FieldError {}
impl NamesCells for RouteAnswer {}
impl NamesCells for RouteError {}

/// A `ValueError` with a message that may name cells.
pub(crate) fn invalid_cell(message: impl NamesCells) -> PyErr {
    invalid(counting_from_0(&message))
}

/// The library names a cell as `2,3`, counting from 1. In Python that cell is `(1, 2)`.
pub(crate) fn counting_from_0(message: &impl NamesCells) -> String {
    let is_no_digit = |character: char| !character.is_ascii_digit();
    let translate = |piece: &str| {
        let (name, rest) = piece.split_at(piece.trim_end_matches(is_no_digit).len());
        match name.parse() {
            Ok(Point { row, col }) => format!("({row}, {col}){rest}"),
            Err(_) => piece.to_owned(),
        }
    };
    let ends_a_cell = |character| is_no_digit(character) && character != ',';
    message.to_string().split_inclusive(ends_a_cell).map(translate).collect()
}

pub(crate) fn refused(error: RouteError) -> PyErr {
    match error {
        RouteError::Stopped(Stopped::TimedOut) => PyTimeoutError::new_err(error.to_string()),
        _ => invalid_cell(error),
    }
}

/// A mistake in rows of text, with its hint.
pub(crate) fn describe(error: &TextError) -> String {
    match error {
        TextError::Parse(error) => match &error.hint {
            Some(hint) => format!("{error}; {hint}"),
            None => error.to_string(),
        },
        TextError::Read(error) => error.to_string(),
        _ => error.to_string(),
    }
}

pub(crate) fn in_file(error: MapError, path: &Path) -> PyErr {
    let message = match error {
        MapError::Text(TextError::Read(error)) => return unreadable(&error, path),
        MapError::Text(error) => describe(&error),
        // A cell of an array is named as NumPy would index it.
        MapError::Array(ArrayError::Cost(error)) => counting_from_0(&error),
        MapError::Array(ArrayError::Value(Point { row, col }, value)) => format!(
            "the value at ({row}, {col}) is {value}, which is neither open ground nor an obstacle"
        ),
        _ => error.to_string(),
    };
    invalid(format_args!("{}: {message}", path.display()))
}

/// What Python's `open` raises, such as `FileNotFoundError`, if the system gave this `error`.
pub(crate) fn unreadable(error: &io::Error, path: &Path) -> PyErr {
    let Some(code) = error.raw_os_error() else {
        return invalid(format_args!("{}: {error}", path.display()));
    };
    let text = error.to_string();
    let reason = text.trim_end_matches(&format!(" (os error {code})")).to_owned();
    let name = path.as_os_str().to_owned();
    // Windows has codes of its own, which Python takes in the fourth place.
    PyOSError::new_err((code, reason, name, cfg!(windows).then_some(code)))
}
