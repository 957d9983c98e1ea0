//! One case being written: a shape is asked for each cell in reading order.

use std::io::{self, BufWriter, Write};

use crate::{Point, Random, Size};

type Output<'a> = BufWriter<&'a mut dyn Write>;

/// What a [`Shape`](super::Shape) paints one case on.
pub struct Canvas<'a, 'b> {
    size: Size,
    density: Option<f64>,
    random: &'a mut Random,
    output: &'a mut Output<'b>,
}

impl<'a, 'b> Canvas<'a, 'b> {
    pub(super) fn new(
        size: Size,
        density: Option<f64>,
        random: &'a mut Random,
        output: &'a mut Output<'b>,
    ) -> Self {
        Self { size, density, random, output }
    }

    /// The size of this case.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The density that was asked for, if any.
    pub fn density(&self) -> Option<f64> {
        self.density
    }

    /// The source of every choice.
    pub fn random(&mut self) -> &mut Random {
        self.random
    }

    /// Writes the rows, asking `cell` for each character. A shape calls this exactly once.
    pub fn fill(&mut self, mut cell: impl FnMut(Point, &mut Random) -> u8) -> io::Result<()> {
        const PIECE: usize = 256;
        let mut buffer = [0; PIECE];
        for row in 0..self.size.height {
            for start in (0..self.size.width).step_by(PIECE) {
                let piece = &mut buffer[..PIECE.min(self.size.width - start)];
                for (col, byte) in (start..).zip(piece.iter_mut()) {
                    *byte = cell(Point::new(row, col), self.random);
                }
                self.output.write_all(piece)?;
            }
            self.output.write_all(b"\n")?;
        }
        Ok(())
    }
}
