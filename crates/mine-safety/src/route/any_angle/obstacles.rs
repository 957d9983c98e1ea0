//! The unsafe cells as rows of bits with a border, and exact points among them.

use std::ops::Sub;

use grid_core::{BitGrid, Point};

/// A point, or the offset between two, in half cells. Corners of cells have even coordinates and
/// centres odd ones, so every test of direction is exact. The border has row 0 and column 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Vector {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Vector {
    pub(super) fn centre_of(cell: Point) -> Self {
        Self { x: 2 * cell.col as i32 + 3, y: 2 * cell.row as i32 + 3 }
    }

    /// The length in cells.
    #[inline]
    pub(super) fn length(self) -> f64 {
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        (x * x + y * y).sqrt() / 2.0
    }

    pub(super) fn is_parallel_to(self, other: Self) -> bool {
        i64::from(self.x) * i64::from(other.y) == i64::from(self.y) * i64::from(other.x)
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

/// A set bit is an unsafe cell. So is all of the border, which fills each row's last word.
///
/// Kept in a [`BitGrid`], these cells take more instructions to lay out and to scan.
#[derive(Debug)]
pub(super) struct Obstacles {
    words: Vec<u64>,
    /// The words in a row.
    pub(super) stride: usize,
}

impl Obstacles {
    pub(super) fn new(safe: &BitGrid) -> Self {
        let stride = (safe.size().width + 2).div_ceil(64);
        let mut words = vec![u64::MAX; stride];
        for row in 0..safe.size().height {
            let safe = safe.row_words(row);
            let word = |index: usize| safe.get(index).copied().unwrap_or(0);
            words.extend((0..stride).map(|at| !(word(at) << 1 | word(at.wrapping_sub(1)) >> 63)));
        }
        words.resize(words.len() + stride, u64::MAX);
        Self { words, stride }
    }

    /// The same cells with left and right swapped.
    pub(super) fn mirrored(&self) -> Self {
        let rows = self.words.chunks(self.stride);
        let words = rows.flat_map(|row| row.iter().rev().map(|word| word.reverse_bits())).collect();
        Self { words, stride: self.stride }
    }

    /// The number of rows, with the border.
    pub(super) fn height(&self) -> usize {
        self.words.len() / self.stride
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }

    /// Whether the cell whose centre is at `x` and `y` is unsafe.
    #[inline]
    pub(super) fn holds(&self, x: i32, y: i32) -> bool {
        let (col, row) = (x as usize / 2, y as usize / 2);
        self.words[row * self.stride + col / 64] >> (col % 64) & 1 == 1
    }

    /// Whether the line between two centres does not even touch an unsafe cell.
    pub(super) fn is_clear(&self, mut from: Vector, to: Vector) -> bool {
        let offset = to - from;
        let (across, down) = (i64::from(offset.x.abs()), i64::from(offset.y.abs()));
        let (step_x, step_y) = (2 * offset.x.signum(), 2 * offset.y.signum());
        // Positive if the line leaves the cell by its side, and 0 if by its corner.
        let mut lead = across - down;
        while from != to {
            let (by_side, by_end) = (lead >= 0, lead <= 0);
            if by_side && self.holds(from.x + step_x, from.y)
                || by_end && self.holds(from.x, from.y + step_y)
            {
                return false;
            }
            if by_side {
                (from.x, lead) = (from.x + step_x, lead - 2 * down);
            }
            if by_end {
                (from.y, lead) = (from.y + step_y, lead + 2 * across);
            }
            if self.holds(from.x, from.y) {
                return false;
            }
        }
        true
    }
}
