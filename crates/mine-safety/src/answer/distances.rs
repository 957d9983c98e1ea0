//! The cost of reaching every cell from one start.

use grid_core::{Point, Size};

use super::Blocked;

/// The cost of the cheapest route from one start to each cell, or its length in cells if there
/// are no costs. It is infinite where there is no route.
#[derive(Clone, Debug, PartialEq)]
pub struct Distances {
    pub(crate) size: Size,
    pub(crate) start: Point,
    pub(crate) values: Vec<f64>,
    /// Why the start is not safe.
    pub(crate) blocked: Option<Blocked>,
}

impl Distances {
    /// The size of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell from which they are measured.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The distance to `cell`, which is infinite off the map too.
    pub fn get(&self, cell: Point) -> f64 {
        if self.size.contains(cell) {
            self.values[cell.row * self.size.width + cell.col]
        } else {
            f64::INFINITY
        }
    }

    /// Every distance, in reading order.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// The same without a copy.
    pub fn into_values(self) -> Vec<f64> {
        self.values
    }

    /// Why no cell can be reached, if the start is not safe.
    pub fn caveat(&self) -> Option<String> {
        self.blocked.as_ref().map(|blocked| format!("no route: {}", blocked.cause(false, 1)))
    }
}
