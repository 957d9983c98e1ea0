//! A set of cells, one bit each. Every row starts on a word, so rows combine 64 cells at a time.

use crate::{Point, Size};

/// A set of cells on a grid of fixed size.
///
/// ```
/// # use grid_core::{BitGrid, Point, Size};
/// let diagonal = BitGrid::from_fn(Size::new(3, 3), |cell| cell.row == cell.col);
/// assert!(diagonal.get(Point::new(1, 1)));
/// assert_eq!(diagonal.count(), 3);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BitGrid {
    size: Size,
    words: Vec<u64>,
}

impl BitGrid {
    /// An empty set.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; size.height * size.width.div_ceil(64)] }
    }

    /// A grid with no rows yet, to which rows can be pushed.
    #[inline]
    pub fn with_width(width: usize) -> Self {
        Self { size: Size::new(0, width), words: Vec::with_capacity(16) }
    }

    /// The cells for which `is_member` holds, asked in reading order.
    pub fn from_fn(size: Size, mut is_member: impl FnMut(Point) -> bool) -> Self {
        let mut grid = Self::new(size);
        for cell in size.points() {
            grid.set(cell, is_member(cell));
        }
        grid
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is in the set. Cells off the grid never are.
    #[inline]
    pub fn get(&self, cell: Point) -> bool {
        self.size.contains(cell) && self.words[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    /// Adds or removes `cell`.
    ///
    /// # Panics
    /// If `cell` is off the grid.
    #[inline]
    pub fn set(&mut self, cell: Point, member: bool) {
        assert!(self.size.contains(cell), "cell {cell} is off a {} grid", self.size);
        let (word, bit) = (self.word_of(cell), cell.col % 64);
        self.words[word] = self.words[word] & !(1 << bit) | u64::from(member) << bit;
    }

    /// The number of cells in the set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells in the set, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        let stride = self.stride();
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
            let (row, first_col) = (index / stride, index % stride * 64);
            let mut rest = word;
            std::iter::from_fn(move || {
                let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
                rest &= rest - 1;
                Some(Point::new(row, first_col + bit))
            })
        })
    }

    /// One row: column `c` is bit `c % 64` of word `c / 64`, and bits past the width are 0.
    ///
    /// # Panics
    /// If `row` is off the grid.
    #[inline]
    pub fn row_words(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride()..][..self.stride()]
    }

    /// Appends a row holding the columns at which `cells` has the byte `member`.
    ///
    /// Growing row by row lets a reader allocate only for data that has arrived.
    ///
    /// # Panics
    /// If `cells` is not as long as the grid is wide.
    #[inline]
    pub fn push_row(&mut self, cells: &[u8], member: u8) {
        assert_eq!(cells.len(), self.size.width, "a row must be as wide as its grid");
        if (1..=64).contains(&cells.len()) {
            self.words.push(pack(cells, member));
        } else {
            self.words.extend(cells.chunks(64).map(|chunk| pack(chunk, member)));
        }
        self.size.height += 1;
    }

    /// Appends a row, asking `word` for the 64 columns from each multiple of 64 on. Bits past
    /// the width are dropped.
    pub fn push_words(&mut self, word: impl Fn(usize) -> u64) {
        let width = self.size.width;
        let within = |col: usize| word(col) & u64::MAX >> (col + 64).saturating_sub(width);
        self.words.extend((0..width).step_by(64).map(within));
        self.size.height += 1;
    }

    #[inline]
    fn stride(&self) -> usize {
        self.size.width.div_ceil(64)
    }

    #[inline]
    fn word_of(&self, cell: Point) -> usize {
        cell.row * self.stride() + cell.col / 64
    }
}

/// Packs up to 64 cells, eight at a time. The last eight may overlap those before them.
#[inline]
pub(crate) fn pack(cells: &[u8], member: u8) -> u64 {
    let Some(last) = cells.last_chunk() else {
        return cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == member));
    };
    let (octets, _) = cells[..cells.len() - 1].as_chunks();
    let head = octets.iter().rev().fold(0, |bits, octet| bits << 8 | pack_octet(octet, member));
    head | pack_octet(last, member) << (cells.len() - 8)
}

/// Sets the top bit of each byte that equals `member`; a multiplication gathers those bits.
#[inline]
fn pack_octet(cells: &[u8; 8], member: u8) -> u64 {
    const LOW_SEVEN: u64 = u64::from_ne_bytes([0x7f; 8]);
    let differences = u64::from_le_bytes(*cells) ^ u64::from_ne_bytes([member; 8]);
    let equal = !(((differences & LOW_SEVEN) + LOW_SEVEN) | differences | LOW_SEVEN);
    equal.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn pushed_rows_equal_cells_set_one_by_one() {
        let mut random = Random::new(1);
        for width in [1, 7, 8, 9, 63, 64, 65, 130] {
            let size = Size::new(5, width);
            let cells: Vec<u8> = size.points().map(|_| b"./\xae\0"[random.below(4)]).collect();
            let is_member = |cell: Point| cells[cell.row * width + cell.col] == b'.';
            let mut pushed = BitGrid::new(Size::new(0, width));
            for row in cells.chunks(width) {
                pushed.push_row(row, b'.');
            }
            assert_eq!(pushed, BitGrid::from_fn(size, is_member));
            assert!(pushed.points().eq(size.points().filter(|&cell| is_member(cell))));
        }
    }
}
