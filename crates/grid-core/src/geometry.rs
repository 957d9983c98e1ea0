//! Positions and sizes. Code counts from 0; everything that people read or type counts from 1.

use std::fmt;
use std::str::FromStr;

/// A cell of a grid, counted from 0. As text it is `ROW,COL`, counted from 1.
///
/// ```
/// # use grid_core::Point;
/// assert_eq!("2,3".parse(), Ok(Point::new(1, 2)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Rows above this cell.
    pub row: usize,
    /// Columns to the left of this cell.
    pub col: usize,
}

impl Point {
    /// The cell at `row` and `col`, both counted from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

impl FromStr for Point {
    type Err = GeometryError;

    fn from_str(text: &str) -> Result<Self, GeometryError> {
        let (row, col) = positive_pair(text, &[',']).ok_or(GeometryError::Point)?;
        Ok(Self::new(row - 1, col - 1))
    }
}

/// The height and width of a grid. As text it is `HxW`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
}

impl Size {
    /// The most cells that a reader puts in a grid that is held whole.
    pub const MAX_CELLS: usize = 1 << 28;

    /// The size with `height` rows and `width` columns.
    pub const fn new(height: usize, width: usize) -> Self {
        Self { height, width }
    }

    /// The number of cells, or `usize::MAX` if there are more.
    pub const fn cells(self) -> usize {
        self.height.saturating_mul(self.width)
    }

    /// Whether `point` lies on a grid of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.row < self.height && point.col < self.width
    }

    /// The cell `down` rows below and `right` columns beside `from`, if it is on the grid.
    #[inline]
    pub fn step(self, from: Point, down: isize, right: isize) -> Option<Point> {
        let to =
            Point::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        self.contains(to).then_some(to)
    }

    /// Every cell in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Point::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.height, self.width)
    }
}

impl FromStr for Size {
    type Err = GeometryError;

    fn from_str(text: &str) -> Result<Self, GeometryError> {
        let (height, width) = positive_pair(text, &['x', 'X', '×']).ok_or(GeometryError::Size)?;
        Ok(Self::new(height, width))
    }
}

/// Text that does not spell a [`Point`] or a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GeometryError {
    /// Not `ROW,COL`.
    #[error("expected ROW,COL counted from 1, such as 2,5")]
    Point,
    /// Not `HxW`.
    #[error("expected HEIGHTxWIDTH, both at least 1, such as 10x20")]
    Size,
}

fn positive_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let positive = |part: &str| part.trim().parse().ok().filter(|&number| number > 0);
    let (first, second) = text.split_once(separators)?;
    Some((positive(first)?, positive(second)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_counts_from_one() {
        assert_eq!(Point::new(0, 4).to_string(), "1,5");
        assert_eq!(" 1, 5".parse(), Ok(Point::new(0, 4)));
        assert_eq!("0,5".parse::<Point>(), Err(GeometryError::Point));
        assert_eq!("3×4".parse(), Ok(Size::new(3, 4)));
        assert_eq!("3x0".parse::<Size>(), Err(GeometryError::Size));
    }

    #[test]
    fn steps_stop_at_every_edge() {
        let (size, middle) = (Size::new(3, 3), Point::new(1, 1));
        assert_eq!(size.step(middle, -1, 1), Some(Point::new(0, 2)));
        for (down, right) in [(-2, 0), (2, 0), (0, -2), (0, 2)] {
            assert_eq!(size.step(middle, down, right), None);
        }
    }
}
