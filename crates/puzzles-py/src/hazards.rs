//! Hazards as rows of three numbers.

use mine_safety::{Frame, Hazard, Radius, Size};
use pyo3::prelude::*;

use crate::cells;
use crate::errors::invalid;

/// Hazards that are not yet placed on a map.
pub(crate) struct HazardRows {
    rows: Vec<[f64; 3]>,
    /// Whether they are `(x, y, radius)` and not `(row, col, radius)`, if that was said.
    is_xy: Option<bool>,
}

impl HazardRows {
    pub(crate) fn new(value: &Bound<'_, PyAny>, is_xy: Option<bool>) -> PyResult<Self> {
        let form = if is_xy == Some(true) { "(x, y, radius)" } else { "(row, col, radius)" };
        Ok(Self { rows: cells::tuples("hazards", form, &cells::listed("hazards", value)?)?, is_xy })
    }

    /// Each must come within the `clearance` of the map. That and the radii are in the map's unit.
    pub(crate) fn place(
        &self,
        size: Size,
        frame: Option<Frame>,
        clearance: f64,
    ) -> PyResult<Vec<Hazard>> {
        let centres_in = match (frame, self.is_xy) {
            (Some(_), None) => {
                return Err(invalid(
                    "this map is in metres, so say how its hazards are given: add xy=True \
                     for (x, y, radius), or xy=False for (row, col, radius)",
                ));
            }
            (None, Some(true)) => return Err(invalid("xy=True needs a ROS map")),
            (_, is_xy) => frame.filter(|_| is_xy == Some(true)),
        };
        let cell_width = frame.map_or(1.0, Frame::resolution);
        let place = |&[first, second, radius]: &[f64; 3]| {
            let mistake =
                |fault| invalid(format_args!("the hazard ({first}, {second}, {radius}) {fault}"));
            let radius = Radius::new(radius / cell_width)
                .map_err(|_| mistake("needs a radius that is a number, and 0 or more"))?;
            let centre = [first, second];
            let centre = centres_in.map_or(centre, |frame| frame.row_and_col(size, centre));
            Hazard::at(centre, radius, size)
                .filter(|hazard| hazard.comes_within(clearance / cell_width))
                .ok_or_else(|| mistake("is off the map, and its zone does not reach it"))
        };
        self.rows.iter().map(place).collect()
    }
}
