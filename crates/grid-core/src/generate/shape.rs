//! Shapes are data: a name, a way to choose sizes and a function that paints.

use std::io;
use std::ops::RangeInclusive;

use super::{Canvas, GenerateError};
use crate::{Random, Size};

/// One puzzle's shapes and limits.
#[derive(Debug)]
pub struct Catalogue {
    sides: RangeInclusive<usize>,
    shapes: &'static [Shape],
    max_width: usize,
    max_cells: usize,
}

impl Catalogue {
    /// The most cases that the judges put in one input.
    pub const MAX_CASES: usize = 10;

    /// A puzzle whose judges allow these `sides`. The first shape is the default.
    ///
    /// # Panics
    /// If there is no shape, or `sides` is empty or starts at 0.
    pub const fn new(sides: RangeInclusive<usize>, shapes: &'static [Shape]) -> Self {
        assert!(!shapes.is_empty() && 0 < *sides.start() && *sides.start() <= *sides.end());
        Self { sides, shapes, max_width: usize::MAX, max_cells: usize::MAX }
    }

    /// Refuses sizes with more columns or cells than the puzzle's reader takes.
    pub const fn limited_to(self, max_width: usize, max_cells: usize) -> Self {
        Self { max_width, max_cells, ..self }
    }

    /// The heights and widths that the judges allow.
    pub fn sides(&self) -> RangeInclusive<usize> {
        self.sides.clone()
    }

    /// Every shape.
    pub fn shapes(&self) -> &'static [Shape] {
        self.shapes
    }

    pub(super) fn admit(&self, size: Size) -> Result<(), GenerateError> {
        match size.cells() {
            0 => Err(GenerateError::NoCells),
            cells if cells > self.max_cells => Err(GenerateError::TooLarge(self.max_cells)),
            _ if size.width > self.max_width => Err(GenerateError::TooWide(self.max_width)),
            _ => Ok(()),
        }
    }
}

/// A named family of grids.
#[derive(Debug)]
pub struct Shape {
    name: &'static str,
    about: &'static str,
    pub(super) sizing: Sizing,
    pub(super) paint: fn(&mut Canvas) -> io::Result<()>,
}

impl Shape {
    /// The shape whose cases are sized by `sizing` and written by `paint`.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        sizing: Sizing,
        paint: fn(&mut Canvas) -> io::Result<()>,
    ) -> Self {
        Self { name, about, sizing, paint }
    }

    /// The name that selects this shape.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line that says what the grids look like.
    pub fn about(&self) -> &'static str {
        self.about
    }
}

/// How a shape sizes its cases when no size is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sizing {
    /// Any size that the judges allow.
    Any,
    /// At least this size, below which the pattern does not fit.
    AtLeast(Size),
    /// The fewest rows, whatever size is asked for.
    Flat,
    /// The fewest columns, whatever size is asked for.
    Narrow,
    /// The smallest size.
    Smallest,
    /// The largest size.
    Largest,
    /// The largest size, or the one asked for, and a much smaller one by turns.
    LargeThenSmall,
}

impl Sizing {
    pub(super) fn fewest_cases(self) -> usize {
        if self == Self::LargeThenSmall { 2 } else { 1 }
    }

    pub(super) fn pick(
        self,
        case: usize,
        asked: Option<Size>,
        sides: RangeInclusive<usize>,
        random: &mut Random,
    ) -> Size {
        let (shortest, longest) = sides.into_inner();
        let smallest = Size::new(shortest, shortest);
        let largest = asked.unwrap_or(Size::new(longest, longest));
        let mut between = |low: Size, high: Size| {
            let mut side = |low: usize, high: usize| {
                low.max(shortest).min(high)
                    + random.below(high.saturating_sub(low.max(shortest)) + 1)
            };
            Size::new(side(low.height, high.height), side(low.width, high.width))
        };
        let mut at_least = |low| asked.unwrap_or_else(|| between(low, largest));
        match self {
            Self::Any => at_least(smallest),
            Self::AtLeast(low) => at_least(low),
            Self::Flat => Size { height: shortest.min(largest.height), ..at_least(smallest) },
            Self::Narrow => Size { width: shortest.min(largest.width), ..at_least(smallest) },
            Self::Smallest => asked.unwrap_or(smallest),
            Self::LargeThenSmall if case % 2 == 1 => {
                let half = |side: usize| side.div_ceil(2).max(shortest).min(side);
                between(smallest, Size::new(half(largest.height), half(largest.width)))
            }
            Self::Largest | Self::LargeThenSmall => largest,
        }
    }
}
