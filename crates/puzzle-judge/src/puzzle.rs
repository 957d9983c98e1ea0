//! All that the judge needs to know about a puzzle.

use std::ops::RangeInclusive;

use grid_core::generate::Generator;

/// A puzzle whose input is a case count and that many grids.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub(crate) generator: Generator,
    pub(crate) cells: &'static [u8],
    pub(crate) answers: fn(&str) -> Vec<String>,
}

impl Puzzle {
    /// - `generator` gives the shapes and the judges' limits.
    /// - `cells` lists the ASCII characters of a grid from the simplest up. Shrinking moves each
    ///   cell towards the first.
    /// - `answers` gives the right output for an input in each accepted form, the usual one first.
    ///
    /// # Panics
    /// If there are fewer than two `cells`.
    pub fn new(
        generator: Generator,
        cells: &'static [u8],
        answers: fn(&str) -> Vec<String>,
    ) -> Self {
        assert!(cells.len() >= 2, "a puzzle needs at least two kinds of cell");
        Self { generator, cells, answers }
    }

    pub(crate) fn sides(&self) -> RangeInclusive<usize> {
        self.generator.catalogue().sides()
    }

    /// The cells that are simpler than `cell`, the simplest first.
    pub(crate) fn simpler(&self, cell: u8) -> &'static [u8] {
        &self.cells[..self.cells.iter().position(|&known| known == cell).unwrap_or(0)]
    }
}
