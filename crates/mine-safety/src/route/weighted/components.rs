//! Which cells are connected, among those that the queries of a batch can reach.

use grid_core::{BitGrid, Point};
use solve_control::{Meter, Stopped};

use super::CostGrid;
use crate::route::Flood;

/// For each place, the number of its component from 1, or 0 if it has not been given one.
#[derive(Debug)]
pub(super) struct Components(Vec<u8>);

impl Components {
    /// Numbers the components of `ends` until the numbers run out.
    pub(super) fn new(
        grid: &CostGrid,
        safe: &BitGrid,
        ends: &[Point],
        meter: &mut Meter,
    ) -> Result<Self, Stopped> {
        let (mut numbers, mut flood) = (vec![0; grid.layout.len()], Flood::new(safe, grid.moves));
        let mut ends = ends.iter();
        for number in 1..=u8::MAX {
            let Some(&end) = ends.find(|&&end| flood.is_dry(end)) else { break };
            for (row, cols) in flood.runs_from(end) {
                meter.add(cols.len())?;
                for col in cols {
                    numbers[grid.layout.place(Point::new(row, col))] = number;
                }
            }
        }
        Ok(Self(numbers))
    }

    /// Whether two places are known to have no route between them.
    pub(super) fn are_apart(&self, [start, goal]: [usize; 2]) -> bool {
        self.0[start] != self.0[goal]
    }

    pub(super) fn number(&self, at: usize) -> Option<u8> {
        Some(self.0[at]).filter(|&number| number > 0)
    }
}
