//! Seeded inputs in the classic form. A shape decides each cell from its position alone, so a
//! grid of any size is written as it is made and never held.
//!
//! A puzzle lists its [`Shape`]s in a [`Catalogue`], and a [`Generator`] writes cases from it.

mod canvas;
mod density;
mod shape;

use std::io::{self, BufWriter, Write};

pub use canvas::Canvas;
pub use density::Density;
pub use shape::{Catalogue, Shape, Sizing};

use crate::{Random, Size};

/// Writes a case count and that many grids. The same settings give the same bytes everywhere.
///
/// ```
/// use grid_core::Size;
/// use grid_core::generate::{Catalogue, Generator, Shape, Sizing};
///
/// static PUZZLE: Catalogue = Catalogue::new(1..=10, &[Shape::new(
///     "diagonal", "A line from the top left", Sizing::Any,
///     |canvas| canvas.fill(|cell, _| if cell.row == cell.col { b'x' } else { b'.' }),
/// )]);
/// let mut text = Vec::new();
/// Generator::new(&PUZZLE).size(Size::new(2, 3))?.write(&mut text)?;
/// assert_eq!(text, b"1\n2 3\nx..\n.x.\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Generator {
    catalogue: &'static Catalogue,
    shape: &'static Shape,
    seed: u64,
    cases: Option<usize>,
    size: Option<Size>,
    density: Option<Density>,
}

impl Generator {
    /// Makes the catalogue's first shape from seed 0, within the judges' limits.
    pub fn new(catalogue: &'static Catalogue) -> Self {
        let shape = &catalogue.shapes()[0];
        Self { catalogue, shape, seed: 0, cases: None, size: None, density: None }
    }

    /// The shapes to choose from, and the judges' limits.
    pub fn catalogue(&self) -> &'static Catalogue {
        self.catalogue
    }

    /// Makes the shape called `name`.
    pub fn shape(self, name: &str) -> Result<Self, GenerateError> {
        let shapes = self.catalogue.shapes();
        match shapes.iter().find(|shape| shape.name().eq_ignore_ascii_case(name)) {
            Some(shape) => Ok(Self { shape, ..self }),
            None => Err(GenerateError::UnknownShape(shapes.iter().map(Shape::name).collect())),
        }
    }

    /// Draws every choice from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Writes exactly this many cases. Otherwise there are up to 10, or, once a size is set, as
    /// few as the shape needs.
    pub fn cases(self, cases: usize) -> Self {
        Self { cases: Some(cases), ..self }
    }

    /// Gives every case this size. A shape that is thin or small by nature stays within it.
    pub fn size(self, size: Size) -> Result<Self, GenerateError> {
        self.catalogue.admit(size)?;
        Ok(Self { size: Some(size), ..self })
    }

    /// Sets the share of cells that are scattered at random. Otherwise the shape chooses.
    pub fn density(self, density: Density) -> Self {
        Self { density: Some(density), ..self }
    }

    /// Writes the input, in constant memory. `output` needs no buffer of its own.
    pub fn write(&self, mut output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::with_capacity(1 << 16, &mut output as &mut dyn Write);
        let mut random = Random::new(self.seed);
        let sizing = self.shape.sizing;
        let fewest = sizing.fewest_cases();
        let cases = self.cases.unwrap_or_else(|| match self.size {
            Some(_) => fewest,
            None => fewest + random.below(Catalogue::MAX_CASES - fewest + 1),
        });
        writeln!(output, "{cases}")?;
        for case in 0..cases {
            let size = sizing.pick(case, self.size, self.catalogue.sides(), &mut random);
            writeln!(output, "{} {}", size.height, size.width)?;
            let density = self.density.map(|density| density.pick(&mut random));
            (self.shape.paint)(&mut Canvas::new(size, density, &mut random, &mut output))?;
        }
        output.flush()
    }
}

/// Settings from which no valid input can be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No shape has this name. Holds the names there are.
    #[error("no such shape; the shapes are {}", .0.join(", "))]
    UnknownShape(Vec<&'static str>),
    /// The density is not a share, or its range runs backwards.
    #[error("expected a share from 0 to 1, such as 0.25 or 25%, or a range, such as 0..0.5")]
    Density,
    /// The size has no cells.
    #[error("a grid needs at least one row and one column")]
    NoCells,
    /// The size is wider than the puzzle's reader takes. Holds the limit.
    #[error("the grid is wider than the limit of {0} columns")]
    TooWide(usize),
    /// The size has more cells than the puzzle's reader takes. Holds the limit.
    #[error("the grid is larger than the limit of {0} cells")]
    TooLarge(usize),
}
