//! Grids without headers: a line is a row, and a blank line ends a grid.
//!
//! A one-row grid is held back until the grid after it shows that the two are not rows of one
//! double-spaced grid, so that no answer is printed for a misreading.

use std::io::Read;

use super::scanner::{Cursor, Mark, Next};
use super::{Fault, GridReader, TextError};

const ASK_FOR_HEADER: &str = "add a `HEIGHT WIDTH` line above each grid";

pub(super) struct FirstRow {
    cells: Vec<u8>,
    start: Mark,
    is_only_row: bool,
}

impl<R: Read> GridReader<R> {
    pub(super) fn start_bare(&mut self) -> Result<bool, TextError> {
        let Some(first) = self.next_bare.take().unwrap_or_else(|| self.read_first_row())? else {
            return Ok(false);
        };
        self.state.case += 1;
        if first.is_only_row {
            match self.read_first_row() {
                Ok(Some(next)) if next.is_only_row && next.cells.len() == first.cells.len() => {
                    let hint = Some(ASK_FOR_HEADER.into());
                    return Err(self.error(next.start, Fault::DoubleSpaced, "a header", hint));
                }
                next => self.next_bare = Some(next),
            }
        }
        self.row = first.cells;
        self.adopt_first_row();
        if first.is_only_row {
            self.state.size.height = 1;
        }
        Ok(true)
    }

    /// Reads the first row of the case after the current one.
    fn read_first_row(&mut self) -> Result<Option<FirstRow>, TextError> {
        if self.scanner.skip_blanks()?.is_none() {
            return Ok(None);
        }
        let start = self.scanner.mark();
        self.state.case += 1;
        let line = self.read_bare_line();
        self.state.case -= 1;
        line?;
        let is_only_row = !matches!(self.scanner.skip_gaps()?, Next::Byte(_));
        Ok(Some(FirstRow { cells: std::mem::take(&mut self.row), start, is_only_row }))
    }

    pub(super) fn read_later_bare_row(&mut self) -> Result<bool, TextError> {
        if self.next_bare.is_some() || !matches!(self.scanner.skip_gaps()?, Next::Byte(_)) {
            return Ok(false);
        }
        if self.state.rows_read == self.state.size.height {
            return Err(self.too_large(self.scanner.mark()));
        }
        self.read_bare_line()?;
        if self.row.len() != self.state.size.width {
            return Err(self.unlike_first_row(self.state.last_end, self.row.len()));
        }
        Ok(true)
    }

    /// Reads a line that is one token, or tokens of one cell each.
    fn read_bare_line(&mut self) -> Result<(), TextError> {
        self.row.clear();
        let most = self.limit.columns();
        for tokens in 1.. {
            let start = self.scanner.mark();
            // With no width to hold the row to, a dropped cell would shift the rest unnoticed.
            let Cursor { commas, tabs, .. } = self.scanner.cursor;
            let follows_empty_cell = if tokens == 1 { commas > 0 } else { commas > 1 || tabs > 1 };
            if follows_empty_cell {
                let hint = format!("fill it in; if it is only spacing, {ASK_FOR_HEADER}");
                return Err(self.error(
                    start,
                    Fault::EmptyCell,
                    self.alphabet.describe(),
                    Some(hint),
                ));
            }
            self.scanner.take_cells(&self.alphabet, &mut self.row, most + 1)?;
            if self.row.len() > most {
                return Err(self.too_large(self.scanner.mark()));
            }
            let next = self.end_token(|reader| reader.alphabet.describe())?;
            if tokens > 1 && self.row.len() > tokens {
                let hint = Some(ASK_FOR_HEADER.into());
                return Err(self.error(start, Fault::SeveralTokens, "a header", hint));
            }
            match next {
                Next::Byte(_) => continue,
                Next::LineEnd => self.scanner.skip_line_end(),
                Next::End => {}
            }
            break;
        }
        Ok(())
    }
}
