//! Distances as files that NumPy and pandas read.

use std::io::{self, BufWriter, Write};

use npyz::WriterBuilder;

use crate::Distances;

impl Distances {
    /// Writes a NumPy array of `float64` in C order. Needs the `formats` feature.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_npy(&self, output: impl Write) -> io::Result<()> {
        let shape = [self.size().height as u64, self.size().width as u64];
        let options = npyz::WriteOptions::<f64>::new().default_dtype().shape(&shape);
        let mut array = options.writer(BufWriter::new(output)).begin_nd()?;
        array.extend(self.values().iter().copied())?;
        array.finish()
    }

    /// Writes a line for each row, with no header. Each number has as many digits as it takes to be
    /// read back exactly, or is `inf`. Needs the `formats` feature.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_csv(&self, output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::new(output);
        for row in self.values().chunks(self.size().width) {
            for (col, distance) in row.iter().enumerate() {
                write!(output, "{}{distance}", if col == 0 { "" } else { "," })?;
            }
            writeln!(output)?;
        }
        output.flush()
    }
}
