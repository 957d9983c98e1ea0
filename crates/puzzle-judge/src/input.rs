//! An input kept as grids rather than text, so that every edit leaves it valid.

use std::fmt;

use grid_core::generate::Generator;
use grid_core::{Point, Size};

use crate::Puzzle;

/// The cases of one run. Displays as the text that the program reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) grids: Vec<Grid>,
}

impl Input {
    /// The size of each case.
    pub fn sizes(&self) -> impl ExactSizeIterator<Item = Size> + '_ {
        self.grids.iter().map(|grid| grid.size)
    }

    /// The cells of all the cases together.
    pub fn cells(&self) -> usize {
        self.sizes().map(Size::cells).sum()
    }

    /// What shrinking lowers: first the cells, then the cases, then how busy the cells are.
    pub(crate) fn weight(&self, puzzle: &Puzzle) -> (usize, usize, usize) {
        let cells = self.grids.iter().flat_map(|grid| &grid.cells);
        (self.cells(), self.grids.len(), cells.map(|&cell| puzzle.simpler(cell).len()).sum())
    }

    pub(crate) fn with_case(&self, case: usize, grid: Grid) -> Self {
        let mut changed = self.clone();
        changed.grids[case] = grid;
        changed
    }

    pub(crate) fn generate(generator: Generator) -> Self {
        let mut text = Vec::new();
        generator.write(&mut text).expect("memory takes every write");
        // After the count, only headers have a space in them.
        let lines: Vec<_> = text.trim_ascii_end().split(|&byte| byte == b'\n').skip(1).collect();
        let cases = lines.chunk_by(|_, next| !next.contains(&b' '));
        let grid = |case: &[&[u8]]| Grid {
            size: Size::new(case.len() - 1, case[1].len()),
            cells: case[1..].concat(),
        };
        Self { grids: cases.map(grid).collect() }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.grids.len())?;
        for Grid { size, cells } in &self.grids {
            writeln!(f, "{} {}", size.height, size.width)?;
            for row in cells.chunks(size.width) {
                writeln!(f, "{}", String::from_utf8_lossy(row))?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    /// In reading order.
    pub(crate) cells: Vec<u8>,
}

impl Grid {
    pub(crate) fn from_fn(size: Size, cell: impl FnMut(Point) -> u8) -> Self {
        Self { size, cells: size.points().map(cell).collect() }
    }

    pub(crate) fn at(&self, row: usize, col: usize) -> u8 {
        self.cells[row * self.size.width + col]
    }

    /// The grid made of these rows and columns.
    pub(crate) fn select(&self, rows: &[usize], cols: &[usize]) -> Self {
        Self::from_fn(Size::new(rows.len(), cols.len()), |cell| {
            self.at(rows[cell.row], cols[cell.col])
        })
    }
}
