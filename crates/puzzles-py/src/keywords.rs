//! The keyword arguments of a call, which its parts take one by one.

use pyo3::conversion::FromPyObjectOwned;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::invalid;

pub(crate) struct Keywords<'a, 'py>(pub(crate) Option<&'a Bound<'py, PyDict>>);

impl<'py> Keywords<'_, 'py> {
    /// The value of `name`, unless it was left out or is `None`.
    pub(crate) fn take<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<Option<T>> {
        Ok(self.take_even_none(name)?.flatten())
    }

    /// The value of `name`, which may be `None`, unless it was left out.
    pub(crate) fn take_even_none<T: FromPyObjectOwned<'py>>(
        &self,
        name: &str,
    ) -> PyResult<Option<Option<T>>> {
        let Some(keywords) = self.0 else { return Ok(None) };
        let Some(value) = keywords.get_item(name)? else { return Ok(None) };
        keywords.del_item(name)?;
        if value.is_none() {
            return Ok(Some(None));
        }
        match value.extract::<T>() {
            Ok(value) => Ok(Some(Some(value))),
            Err(error) => Err(naming(keywords.py(), name, &error.into())),
        }
    }

    /// Fails if any keyword was not taken.
    pub(crate) fn finish(self) -> PyResult<()> {
        match self.0.and_then(|keywords| keywords.iter().next()) {
            Some((name, _)) => {
                Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'")))
            }
            None => Ok(()),
        }
    }
}

/// The same complaint with the keyword in front. A number that is out of range is a bad value.
fn naming(py: Python<'_>, name: &str, error: &PyErr) -> PyErr {
    let message = format!("invalid {name}: {}", error.value(py));
    if error.is_instance_of::<PyOverflowError>(py) {
        invalid(format_args!("invalid {name}: the number is negative or too large"))
    } else if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(message)
    } else {
        invalid(message)
    }
}
