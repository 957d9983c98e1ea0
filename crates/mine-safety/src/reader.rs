//! Feeds rows from the grid reader to the marker, into a stream or into a whole field.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::{fmt, thread};

use grid_core::text::{GridReader, Header, Limit, Note, TextError};

use crate::field::{FieldBuilder, GOAL, START};
use crate::mark::{Marker, Output};
use crate::marks::OPEN;
use crate::{Field, MineError, Mines};

/// Beyond this much of a field, one thread reads it while another marks it.
const PLACES_FOR_TWO_THREADS: usize = 1 << 21;
/// The text goes from one to the other in parts of at least this size, which fit their caches.
const PART_BYTES: usize = 1 << 17;
const PARTS_AHEAD: usize = 4;

/// Reads the fields of a file one at a time, in every form that [`grid_core::text`] accepts.
///
/// ```
/// # use mine_safety::{FieldReader, Mines};
/// let mut marked = Vec::new();
/// FieldReader::new("1\n1 4\n#...\n".as_bytes(), &Mines::default()).write_marked(&mut marked)?;
/// assert_eq!(marked, b"#110\n");
/// # Ok::<(), mine_safety::TextError>(())
/// ```
pub struct FieldReader<R> {
    grids: GridReader<R>,
    pub(crate) kinds: Mines,
    marker: Marker,
    has_ends: bool,
}

impl<R> fmt::Debug for FieldReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FieldReader").field("kinds", &self.kinds).finish_non_exhaustive()
    }
}

impl<R: Read> FieldReader<R> {
    /// A reader of fields made of `.` and the symbols of `kinds`.
    pub fn new(input: R, kinds: &Mines) -> Self {
        let grids = GridReader::new(input, kinds.alphabet(b""), Limit::Whole);
        Self { grids, kinds: kinds.clone(), marker: Marker::new(kinds), has_ends: false }
    }

    /// A reader that also takes `S` and `G`, the ends of a route, on open ground.
    ///
    /// # Errors
    /// If `S` or `G` is one of the `kinds`.
    pub fn with_ends(input: R, kinds: &Mines) -> Result<Self, MineError> {
        let is_end = |&(symbol, _): &(char, u32)| [START, GOAL].contains(&(symbol as u8));
        if let Some((symbol, _)) = kinds.kinds().find(is_end) {
            return Err(MineError::End(symbol));
        }
        let grids = GridReader::new(input, kinds.alphabet(&[START, GOAL]), Limit::Whole);
        Ok(Self { grids, kinds: kinds.clone(), marker: Marker::new(kinds), has_ends: true })
    }

    /// Marks every remaining field and writes its rows as they become known.
    ///
    /// Fields may have any height and up to 2^24 columns. Memory is proportional to the width
    /// times the largest radius, and the time per cell does not grow with the radius
    /// beyond a few dozen cells.
    ///
    /// # Errors
    /// If the input is malformed or cannot be read, or `output` fails. Rows before the fault may
    /// have been written.
    pub fn write_marked(&mut self, mut output: impl Write) -> Result<(), TextError> {
        self.grids.set_limit(Limit::Streamed);
        while let Some(header) = self.grids.next_grid()? {
            self.write_field(header, &mut Output::Text(&mut output))?;
        }
        Ok(())
    }

    /// Reads and marks the next field, of up to 2^28 cells.
    ///
    /// # Errors
    /// If the input is malformed, too large or cannot be read.
    pub fn next_field(&mut self) -> Result<Option<Field>, TextError> {
        self.grids.set_limit(Limit::Whole);
        self.grids.next_grid()?.map(|header| self.read_field(header)).transpose()
    }

    /// What the user should be told about the input read so far.
    pub fn notes(&self) -> Vec<Note> {
        self.grids.notes()
    }

    /// The unmarked grids, for a checker that must not rely on the marker.
    pub(crate) fn grids(&mut self) -> &mut GridReader<R> {
        &mut self.grids
    }

    pub(crate) fn only_field(mut self) -> Result<Field, TextError> {
        let header = self.grids.expect_grid()?;
        let field = self.read_field(header)?;
        self.grids.expect_end().map(|()| field)
    }

    fn read_field(&mut self, header: Header) -> Result<Field, TextError> {
        let mut builder =
            FieldBuilder::new(header.width, &self.kinds, &mut self.marker, self.has_ends);
        while let Some(rows) = self.grids.next_rows()? {
            builder.push_lines(|text| rows.append_to(text));
            // Rows longer than a part would only be held several times over.
            if header.width <= PART_BYTES
                && builder.places() >= PLACES_FOR_TWO_THREADS
                && rayon::current_num_threads() > 1
            {
                read_beside_building(&mut self.grids, &mut builder)?;
            }
        }
        Ok(builder.finish())
    }

    #[inline]
    fn write_field(
        &mut self,
        header: Header,
        output: &mut Output<impl Write>,
    ) -> Result<(), TextError> {
        self.marker.start(header.width);
        while let Some(rows) = self.grids.next_rows()? {
            let lines = self.marker.append(|text| rows.append_to(text));
            if self.has_ends {
                for cell in lines.iter_mut().filter(|cell| matches!(**cell, START | GOAL)) {
                    *cell = OPEN;
                }
            }
            self.marker.write_ready(output).map_err(TextError::Write)?;
        }
        self.marker.finish(output).map_err(TextError::Write)
    }
}

/// Gives `builder` the rest of the current grid on another thread, while this one reads on. If no
/// thread can be started, it reads nothing.
fn read_beside_building(
    grids: &mut GridReader<impl Read>,
    builder: &mut FieldBuilder,
) -> Result<(), TextError> {
    thread::scope(|scope| {
        let (filled, to_build) = mpsc::sync_channel::<Vec<u8>>(PARTS_AHEAD);
        let (emptied, to_fill) = mpsc::channel();
        let build = move || {
            for mut part in to_build {
                builder.push_lines(|text| text.append(&mut part));
                // After the last part nobody waits for it.
                let _ = emptied.send(part);
            }
        };
        if thread::Builder::new().spawn_scoped(scope, build).is_err() {
            return Ok(());
        }
        loop {
            let mut part = to_fill.try_recv().unwrap_or_default();
            while part.len() < PART_BYTES
                && let Some(rows) = grids.next_rows()?
            {
                rows.append_to(&mut part);
            }
            if part.is_empty() || filled.send(part).is_err() {
                return Ok(());
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use grid_core::{Random, Size};

    use super::*;

    #[test]
    fn large_fields_and_their_mistakes_are_read_alike_on_one_thread_and_two() {
        let (size, mut random) = (Size::new(3000, 1001), Random::new(1));
        let mut cells: Vec<u8> = size
            .points()
            .map(|_| b"*#"[..].get(random.below(60)).copied().unwrap_or(OPEN))
            .collect();
        cells[size.cells() - 5] = GOAL;
        let rows = cells.chunks(size.width).collect::<Vec<_>>().join(&b"\r\n"[..]);
        let text = [b"3000 1001\n", &rows[..], b"\n3000 1001\n", &rows[..], b"."].concat();
        let expected = Field::from_cells(size, &cells, &Mines::default()).unwrap();
        let errors = [1, 2].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                let mut reader = FieldReader::with_ends(&text[..], &Mines::default()).unwrap();
                assert!(reader.next_field().unwrap().as_ref() == Some(&expected));
                reader.next_field().unwrap_err().to_string()
            })
        });
        assert!(errors[0] == errors[1] && errors[0].contains("6002"), "{errors:?}");
    }
}
