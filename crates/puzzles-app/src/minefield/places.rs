//! Between cells and the x and y of a ROS map.

use mine_safety::{Point, Size};
use serde::Serialize;

use super::drawing::PlainFrame;
use crate::reply::Failure;

/// What the page needs to label any cell under the pointer. Each is an x and a y in metres.
#[derive(Serialize)]
pub(super) struct Axes {
    /// The centre of the first cell.
    first: [f64; 2],
    /// From one row to the next.
    down: [f64; 2],
    /// From one column to the next.
    right: [f64; 2],
}

pub(super) fn axes(frame: PlainFrame, size: Size) -> Result<Axes, Failure> {
    /// Far from the origin, the difference between two neighbours has few digits left.
    const STEPS: usize = 1 << 13;
    let frame = frame.checked()?;
    let position = |row, col| frame.position(size, Point::new(row, col).into());
    let first = position(0, 0);
    let step = |far: [f64; 2]| [0, 1].map(|axis| (far[axis] - first[axis]) / STEPS as f64);
    Ok(Axes { first, down: step(position(STEPS, 0)), right: step(position(0, STEPS)) })
}

pub(super) fn cell_at(frame: PlainFrame, size: Size, [x, y]: [f64; 2]) -> Result<Point, Failure> {
    let frame = frame.checked()?;
    frame.cell_at(size, [x, y]).ok_or_else(|| {
        Failure::new(format!("the point {x},{y} is off the map, which is {}", frame.extent(size)))
    })
}
