//! Rectangles of cells.

use std::ops::Range;

use grid_core::{Point, Size};

/// A rectangle of cells. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    top: usize,
    left: usize,
    /// The row and the column just past it.
    bottom: usize,
    right: usize,
}

impl Area {
    pub(crate) fn new(rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { top: rows.start, left: cols.start, bottom: rows.end, right: cols.end }
    }

    pub(crate) fn whole(size: Size) -> Self {
        Self::new(0..size.height, 0..size.width)
    }

    pub(crate) fn of(cell: Point) -> Self {
        Self::new(cell.row..cell.row + 1, cell.col..cell.col + 1)
    }

    pub(crate) fn rows(self) -> Range<usize> {
        self.top..self.bottom
    }

    pub(crate) fn cols(self) -> Range<usize> {
        self.left..self.right
    }

    pub(crate) fn size(self) -> Size {
        Size::new(self.bottom - self.top, self.right - self.left)
    }

    /// Its cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Point> {
        self.rows().flat_map(move |row| self.cols().map(move |col| Point::new(row, col)))
    }

    pub(crate) fn contains(self, cell: Point) -> bool {
        self.rows().contains(&cell.row) && self.cols().contains(&cell.col)
    }

    /// This and `reach` cells to every side, as far as a field of `size` goes.
    pub(crate) fn grown(self, reach: usize, size: Size) -> Self {
        Self::new(
            self.top.saturating_sub(reach)..self.bottom.saturating_add(reach).min(size.height),
            self.left.saturating_sub(reach)..self.right.saturating_add(reach).min(size.width),
        )
    }

    /// The smallest rectangle that holds both.
    pub(crate) fn joined(self, other: Self) -> Self {
        match (self.size().cells(), other.size().cells()) {
            (0, _) => other,
            (_, 0) => self,
            _ => Self::new(
                self.top.min(other.top)..self.bottom.max(other.bottom),
                self.left.min(other.left)..self.right.max(other.right),
            ),
        }
    }
}
