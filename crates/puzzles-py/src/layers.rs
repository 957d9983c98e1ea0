//! The keywords `costs` and `hazards`, each of which is an array or the path of a file.

use std::path::PathBuf;

use mine_safety::formats::{self, Misfit};
use mine_safety::{Costs, Map, Mines, Size};
use pyo3::prelude::*;

use crate::errors::{in_file, invalid, invalid_cell};
use crate::hazards::HazardRows;
use crate::{arrays, files};

enum Source<T> {
    Given(T),
    File(PathBuf),
}

impl<T> Source<T> {
    fn new(value: &Bound<'_, PyAny>, given: impl FnOnce() -> PyResult<T>) -> PyResult<Self> {
        match value.extract() {
            Ok(path) => Ok(Self::File(path)),
            Err(_) => given().map(Self::Given),
        }
    }
}

#[derive(Default)]
pub(crate) struct Layers {
    costs: Option<Source<Costs>>,
    hazards: Option<Source<HazardRows>>,
}

impl Layers {
    /// Reads the arrays now, and leaves the files for later.
    pub(crate) fn new(
        costs: Option<&Bound<'_, PyAny>>,
        hazards: Option<&Bound<'_, PyAny>>,
        is_xy: Option<bool>,
    ) -> PyResult<Self> {
        let costs = costs.map(|costs| Source::new(costs, || arrays::costs(costs)));
        let hazards = hazards.map(|rows| Source::new(rows, || HazardRows::new(rows, is_xy)));
        let (costs, hazards) = (costs.transpose()?, hazards.transpose()?);
        if is_xy.is_some() && !matches!(hazards, Some(Source::Given(_))) {
            return Err(invalid("xy needs an array of hazards; a file names its own columns"));
        }
        Ok(Self { costs, hazards })
    }

    /// The size of the map that they make with `ground`, unless a file must be read for it.
    pub(crate) fn size_with(&self, ground: Option<&Map>) -> Option<Size> {
        match (&self.costs, &self.hazards) {
            (Some(Source::File(_)), _) | (_, Some(Source::File(_))) => None,
            (Some(Source::Given(costs)), _) => Some(costs.size()),
            (None, _) => ground.map(Map::size),
        }
    }

    /// Lays both over `ground`. If there is none, the costs are the whole map.
    pub(crate) fn lay_over(self, ground: Option<Map>, clearance: f64) -> PyResult<Map> {
        let costs = match self.costs {
            Some(Source::Given(costs)) => Some(costs),
            Some(Source::File(path)) => Some(
                formats::read_costs(files::open(&path)?).map_err(|error| in_file(error, &path))?,
            ),
            None => None,
        };
        let map = match (ground, costs) {
            (Some(ground), Some(costs)) => ground.with_costs(costs).map_err(invalid)?,
            (Some(ground), None) => ground,
            (None, Some(costs)) => Map::from_costs(costs, &Mines::default()).map_err(invalid)?,
            (None, None) => return Err(invalid("there is no map; give blocked, costs or size")),
        };
        match self.hazards {
            Some(Source::Given(rows)) => {
                let hazards = rows.place(map.size(), map.frame(), clearance)?;
                map.with_hazards(hazards).map_err(invalid_cell)
            }
            Some(Source::File(path)) => {
                let mut table = formats::Layers::default();
                table.read_hazards(files::open(&path)?).map_err(|error| in_file(error, &path))?;
                table.lay_over(map, clearance).map_err(|misfit| match misfit {
                    Misfit::Hazards(error) => in_file(error, &path),
                    Misfit::Costs(error) => invalid(error),
                })
            }
            None => Ok(map),
        }
    }
}
