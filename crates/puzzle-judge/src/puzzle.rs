//! All that the judge needs to know about a puzzle.

use grid_core::Size;
use grid_core::generate::{Catalogue, Generator};

use crate::error::SettingError;
use crate::finding::Finding;
use crate::input::{Grid, Input};

/// A puzzle whose input is a case count and that many grids.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub(crate) generator: Generator,
    pub(crate) cells: &'static [u8],
    pub(crate) answers: fn(&str) -> Vec<String>,
    pub(crate) largest: Size,
    /// The most cases in one input.
    pub(crate) cases: usize,
    pub(crate) method: Option<Method>,
    pub(crate) explain: fn(&Finding) -> Option<Explanation>,
}

/// What the right answer to a failing input rests on, as a section of a [`Report`](crate::Report).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The heading, with no colon.
    pub title: String,
    /// Whole lines.
    pub body: String,
}

/// The method of a `class Solution` that takes one grid and returns its answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Method {
    pub(crate) name: &'static str,
    /// A cell of the input, and what the method expects in its place.
    pub(crate) renamed_cell: (char, char),
}

impl Puzzle {
    /// The most cells that [`up_to`](Self::up_to) allows a grid.
    pub const MAX_CELLS: usize = 250_000;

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
        let side = *generator.catalogue().sides().end();
        let (largest, cases) = (Size::new(side, side), Catalogue::MAX_CASES);
        Self { generator, cells, answers, largest, cases, method: None, explain: |_| None }
    }

    /// The same puzzle with grids of up to this height and width.
    ///
    /// # Errors
    /// If a side is shorter than the generator's shortest, or there are more than
    /// [`MAX_CELLS`](Self::MAX_CELLS) cells.
    pub fn up_to(self, largest: Size) -> Result<Self, SettingError> {
        if largest.height.min(largest.width) < self.shortest_side() {
            Err(SettingError::TooSmall(self.shortest_side()))
        } else if largest.cells() > Self::MAX_CELLS {
            Err(SettingError::TooLarge(Self::MAX_CELLS))
        } else {
            Ok(Self { largest, ..self })
        }
    }

    /// The greatest height and width of a grid.
    pub fn largest(&self) -> Size {
        self.largest
    }

    /// Each case of `input` on a line of its own, as LeetCode writes it: `[[".","#"],[".","."]]`.
    pub fn arrays(&self, input: &Input) -> String {
        let cell = |&cell: &u8| match self.method {
            Some(Method { renamed_cell: (from, to), .. }) if from == char::from(cell) => to,
            _ => char::from(cell),
        };
        let row = |row: &[u8]| {
            let cells: Vec<_> = row.iter().map(|byte| format!("\"{}\"", cell(byte))).collect();
            format!("[{}]", cells.join(","))
        };
        let array = |grid: &Grid| format!("[{}]\n", Vec::from_iter(grid.rows().map(row)).join(","));
        input.grids.iter().map(array).collect()
    }

    /// Lets a `class Solution` answer through the method `name`, which expects the second
    /// character of `renamed_cell` in place of the first.
    #[must_use]
    pub fn with_method(self, name: &'static str, renamed_cell: (char, char)) -> Self {
        Self { method: Some(Method { name, renamed_cell }), ..self }
    }

    /// Lets a report show what `explain` says of a failure, unless the input is too large to show.
    #[must_use]
    pub fn explained_by(self, explain: fn(&Finding) -> Option<Explanation>) -> Self {
        Self { explain, ..self }
    }

    pub(crate) fn shortest_side(&self) -> usize {
        *self.generator.catalogue().sides().start()
    }

    /// The largest of the sizes that the generator draws by itself.
    pub(crate) fn largest_usual(&self) -> Size {
        let side = *self.generator.catalogue().sides().end();
        Size::new(self.largest.height.min(side), self.largest.width.min(side))
    }

    /// The cells that are simpler than `cell`, the simplest first.
    pub(crate) fn simpler(&self, cell: u8) -> &'static [u8] {
        &self.cells[..self.cells.iter().position(|&known| known == cell).unwrap_or(0)]
    }
}
