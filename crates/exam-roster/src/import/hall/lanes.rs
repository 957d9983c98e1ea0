//! Turns merged cells into rows and columns of seats.
//!
//! People merge cells to make their seats larger, or to shift a row by half a seat. Seats that
//! overlap when seen from the front share a lane, which becomes one column; likewise for rows.
//!
//! ```text
//! cells    0 1 2 3 4 5 6
//!          [A1][A2]  [A3]
//! lanes     0   1  2  3
//! ```

use std::collections::BTreeMap;

use grid_core::{Point, Size};

use crate::import::questions::Dialogue;
use crate::import::table::Table;

/// The row and the column of each seat, given the cell at its top left. Without merged cells they
/// are that cell's.
pub(super) fn places(table: &Table, corners: &[Point], dialogue: &mut Dialogue) -> Vec<Point> {
    if table.layout.merged.is_empty() {
        return corners.into();
    }
    let (usual, size) = (usual_size(table, corners), |corner| table.layout.size_of(corner));
    let rows = Lanes::new(corners.iter().map(|&at| (at.row, size(at).height)), usual.height);
    let columns = Lanes::new(corners.iter().map(|&at| (at.col, size(at).width)), usual.width);
    if rows.are_staggered || columns.are_staggered {
        let question =
            "some seats are shifted by part of a seat; may they be lined up with the others?";
        let edit = "give their true places in a list of seats with `x` and `y`";
        let row = &table.rows[table.rows.partition_point(|row| row.index < corners[0].row)];
        dialogue.confirm("shifted seats", (table, row, corners[0].col), question, edit);
    }
    corners.iter().map(|at| Point::new(rows.by_start[&at.row], columns.by_start[&at.col])).collect()
}

/// The median height and width of the cells at `corners`.
pub(super) fn usual_size(table: &Table, corners: &[Point]) -> Size {
    let median = |length: fn(Size) -> usize| {
        let mut lengths: Vec<usize> =
            corners.iter().map(|&at| length(table.layout.size_of(at))).collect();
        lengths.sort_unstable();
        lengths.get(lengths.len().saturating_sub(1) / 2).copied().unwrap_or(1)
    };
    Size { height: median(|size| size.height), width: median(|size| size.width) }
}

struct Lanes {
    /// The lane of the seats that start at each cell.
    by_start: BTreeMap<usize, usize>,
    are_staggered: bool,
}

impl Lanes {
    /// `spans` are the start and the length of each seat, and `usual` is the length of most.
    fn new(spans: impl Iterator<Item = (usize, usize)>, usual: usize) -> Self {
        let mut spans: Vec<(usize, usize)> = spans.collect();
        spans.sort_unstable();
        let mut lanes = Self { by_start: BTreeMap::new(), are_staggered: false };
        // A lane is open until its shortest seat ends, and a gap starts where all seats have.
        let (mut count, mut lane_start, mut open_until, mut covered_until) = (0, 0, 0, 0);
        for (start, length) in spans {
            let end = start.saturating_add(length);
            if start >= open_until {
                let gap = start.saturating_sub(covered_until);
                count += 1 + if gap == 0 { 0 } else { (gap / usual).max(1) };
                (lane_start, open_until) = (start, end);
            }
            lanes.are_staggered |= start != lane_start;
            lanes.by_start.insert(start, count - 1);
            (open_until, covered_until) = (open_until.min(end), covered_until.max(end));
        }
        lanes
    }
}
