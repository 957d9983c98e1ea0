//! What a sheet knows about its cells besides their text.

use std::ops::Range;

use grid_core::{Point, Size};
use rustc_hash::FxHashMap;

/// Rows and columns are counted from 0. For a text file all of this is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The size of each merged cell, by its top left corner, which holds its text.
    pub merged: FxHashMap<Point, Size>,
    pub hidden_rows: Runs,
    pub hidden_columns: Runs,
    /// The formulas that show a 0 only because nothing has calculated them.
    pub uncalculated: Vec<Point>,
}

impl Layout {
    /// Records the merged cell between two corners, unless they are the wrong way round.
    pub(super) fn merge(&mut self, first: Point, last: Point) {
        let span = |first: usize, last: usize| last.checked_sub(first)?.checked_add(1);
        if let (Some(height), Some(width)) = (span(first.row, last.row), span(first.col, last.col))
        {
            self.merged.insert(first, Size { height, width });
        }
    }

    pub(crate) fn hides(&self, row: usize, column: usize) -> bool {
        self.hidden_rows.contains(row) || self.hidden_columns.contains(column)
    }

    /// How many rows and columns the cell at `corner` covers.
    pub(crate) fn size_of(&self, corner: Point) -> Size {
        self.merged.get(&corner).copied().unwrap_or(Size { height: 1, width: 1 })
    }
}

/// A set of rows or of columns, as runs in rising order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Runs(Vec<Range<usize>>);

impl Runs {
    /// Sheets list their rows in order, so a run that is out of order is left out.
    pub(super) fn add(&mut self, run: Range<usize>) {
        if self.0.last().is_none_or(|last| last.end <= run.start) && !run.is_empty() {
            self.0.push(run);
        }
    }

    pub(crate) fn contains(&self, index: usize) -> bool {
        let after = self.0.partition_point(|run| run.end <= index);
        self.0.get(after).is_some_and(|run| run.contains(&index))
    }
}
