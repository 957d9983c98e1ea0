//! Grids with a `HEIGHT WIDTH` header. The header says where rows end, so lines need not.

use std::io::Read;

use fearless_simd::Simd;

use super::reader::Layout;
use super::rows::Run;
use super::scanner::{Mark, Next};
use super::wording::counted;
use super::{Fault, GridReader, Rows, TextError};
use crate::Size;

const HEADER: &str = "`HEIGHT WIDTH`, two whole numbers";

/// The usual header of a small grid: its size, its length, and the length of its line end.
#[inline(always)]
fn clean_header(bytes: &[u8]) -> Option<(Size, usize, usize)> {
    let number = |bytes: &[u8]| match *bytes {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ..] => {
            Some((10 * (tens - b'0') + (ones - b'0'), 2))
        }
        [ones @ b'1'..=b'9', ..] => Some((ones - b'0', 1)),
        _ => None,
    };
    let (height, first) = number(bytes)?;
    let (width, second) = number(bytes[first..].strip_prefix(b" ")?)?;
    let (size, length) = (Size::new(height.into(), width.into()), first + 1 + second);
    match bytes[length..] {
        [b'\n', ..] => Some((size, length, 1)),
        [b'\r', b'\n', ..] => Some((size, length, 2)),
        _ => None,
    }
}

impl<R: Read> GridReader<R> {
    pub(super) fn read_count(&mut self) -> Result<u64, TextError> {
        let at = self.scanner.mark();
        let count = self.read_number("the number of cases")?;
        count
            .map(|count| count as u64)
            .ok_or_else(|| self.error(at, Fault::NegativeCount, "0 or more", None))
    }

    /// Shows `convert` all rows of the next grid at once, if it has arrived and is written in the
    /// usual way: a short header, and nothing but cells in its rows. The grid is passed only if
    /// the result is `Some`.
    ///
    /// This is a short cut for files of many small grids. It neither waits nor fails.
    #[inline(always)]
    pub fn take_clean_grid<T>(
        &mut self,
        simd: impl Simd,
        convert: impl FnOnce(Rows) -> Option<T>,
    ) -> Option<T> {
        let Layout::Sized(count) = self.state.layout else { return None };
        if self.state.is_in_grid || self.state.is_finished || count == Some(self.state.case) {
            return None;
        }
        let (size, length, line_end) = clean_header(self.scanner.buffered())?;
        let body = &self.scanner.buffered()[length + line_end..];
        let run = Run::find(body, size.width, size.height)?;
        let text = &body[..run.lines * run.stride];
        // Too few lines have too few cells as well.
        if self.alphabet.count_with(simd, text) < size.cells() || !self.limit.allows(size) {
            return None;
        }
        let converted = convert(Rows::new(text, size, run.stride))?;
        self.pass_header(size, length, line_end);
        self.pass_rows(&run);
        Some(converted)
    }

    #[inline]
    fn pass_header(&mut self, size: Size, length: usize, line_end: usize) {
        self.state.case += 1;
        self.state.size = size;
        self.state.last_end = self.scanner.mark().right(length);
        self.state.header_line = self.state.last_end.line;
        self.scanner.advance_lines(length + line_end, 1);
    }

    /// Reads the next header, or returns false at the proper end of the input.
    #[inline]
    pub(super) fn start_sized(&mut self, count: Option<u64>) -> Result<bool, TextError> {
        let done = self.state.case;
        if count != Some(done)
            && let Some((size, length, line_end)) = clean_header(self.scanner.buffered())
            && self.limit.allows(size)
        {
            self.pass_header(size, length, line_end);
            return Ok(true);
        }
        match self.scanner.skip_blanks()? {
            None if count.is_none_or(|count| count == done) => return Ok(false),
            None => return Err(self.missing_cases(count.unwrap_or(done))),
            Some(byte) if done > 0 && self.alphabet.contains(byte) => return Err(self.extra_row()),
            Some(byte) if count == Some(done) => return Err(self.trailing(byte)),
            Some(_) => self.state.case += 1,
        }
        let height = self.read_dimension()?;
        let size = Size::new(height, self.read_dimension()?);
        if !self.limit.allows(size) {
            let Mark { offset, line, column } = self.state.last_end;
            return Err(self.too_large(Mark { offset: offset - 1, line, column: column - 1 }));
        }
        self.state.size = size;
        self.state.header_line = self.state.last_end.line;
        if self.scanner.skip_gaps()? == Next::LineEnd {
            self.scanner.skip_line_end();
        }
        Ok(true)
    }

    #[inline]
    fn read_dimension(&mut self) -> Result<usize, TextError> {
        if self.scanner.skip_blanks()?.is_none_or(|byte| self.alphabet.contains(byte)) {
            let is_at_end = self.scanner.buffered().is_empty();
            let at = if is_at_end { self.state.last_end } else { self.scanner.mark() };
            return Err(self.error(at, Fault::MissingSize, HEADER, None));
        }
        let at = self.scanner.mark();
        let number = self.read_number(HEADER)?.filter(|&number| number > 0);
        number.ok_or_else(|| self.error(at, Fault::NotPositive, "a size of at least 1", None))
    }

    /// Reads a whole number, which is `None` if it is negative.
    #[inline]
    fn read_number(&mut self, expected: &str) -> Result<Option<usize>, TextError> {
        let start = self.scanner.mark();
        let sign = self.scanner.byte(0)?.filter(|byte| matches!(byte, b'-' | b'+'));
        if sign.is_some() && self.scanner.byte(1)?.is_some_and(|byte| byte.is_ascii_digit()) {
            self.scanner.advance(1);
        }
        let mut number: usize = 0;
        while let Some(digit @ b'0'..=b'9') = self.scanner.byte(0)? {
            let next =
                number.checked_mul(10).and_then(|tens| tens.checked_add((digit - b'0').into()));
            let Some(next) = next else {
                let expected = format!("a number within the limit of {}", self.limit);
                return Err(self.error(start, Fault::HugeNumber, expected, None));
            };
            number = next;
            self.scanner.advance(1);
        }
        self.end_token(|_| expected.into())?;
        Ok((sign != Some(b'-')).then_some(number))
    }

    /// Checks that a gap or a line end follows the token just passed, and says what is next.
    #[inline]
    pub(super) fn end_token(
        &mut self,
        expected: impl FnOnce(&Self) -> String,
    ) -> Result<Next, TextError> {
        self.state.last_end = self.scanner.mark();
        match self.scanner.skip_gaps()? {
            Next::Byte(_) if self.scanner.mark().offset == self.state.last_end.offset => {
                Err(self.unexpected(expected(self)))
            }
            next => Ok(next),
        }
    }

    pub(super) fn read_sized_row(&mut self) -> Result<(), TextError> {
        match self.scanner.skip_blanks()? {
            None => return Err(self.missing_rows(self.state.last_end)),
            Some(b'0'..=b'9') if self.is_at_size()? => {
                return Err(self.missing_rows(self.scanner.mark()));
            }
            Some(_) => {}
        }
        let Size { height, width } = self.state.size;
        let is_on_header_line = self.scanner.mark().line == self.state.header_line;
        let is_last_row = self.state.rows_read + 1 == height;
        self.row.clear();
        loop {
            let (start, before) = (self.scanner.mark(), self.row.len());
            let run = self.scanner.take_cells(&self.alphabet, &mut self.row, width + 1)?;
            if self.row.len() > width {
                return Err(self.long_row(start.right(width - before)));
            }
            let is_full = self.row.len() == width;
            match self.end_token(|reader| reader.alphabet.describe())? {
                Next::LineEnd if is_full => {
                    self.scanner.skip_line_end();
                    return Ok(());
                }
                Next::End if is_full => return Ok(()),
                Next::Byte(byte) if is_full => {
                    // A line may go on only where that cannot be a row with too many cells.
                    let fits = if is_last_row {
                        byte.is_ascii_digit()
                    } else {
                        self.alphabet.contains(byte)
                    };
                    if is_on_header_line || (fits && run == width && width > 1) {
                        return Ok(());
                    }
                }
                Next::Byte(byte) if !is_on_header_line || (run == 1 && !byte.is_ascii_digit()) => {}
                _ => {
                    return Err(
                        self.wrong_length(self.state.last_end, Fault::ShortRow(self.row.len()))
                    );
                }
            }
        }
    }

    /// The error for a row whose first surplus cell is `at`.
    #[cold]
    fn long_row(&mut self, at: Mark) -> TextError {
        let excerpt = self.scanner.excerpt(at);
        // Counting on shows a swapped header, but must stop on an endless line.
        let most = self.row.len() + (1 << 20);
        let length = loop {
            let run = self.scanner.take_cells(&self.alphabet, &mut self.row, most);
            match run.and_then(|_| self.scanner.skip_gaps()) {
                Err(error) => return error.into(),
                Ok(_) if self.row.len() == most => break None,
                Ok(Next::Byte(byte))
                    if self.alphabet.contains(byte) && at.line != self.state.header_line => {}
                Ok(_) => break Some(self.row.len()),
            }
        };
        let mut error = self.wrong_length(at, Fault::LongRow(length));
        if let TextError::Parse(error) = &mut error {
            error.excerpt = excerpt;
        }
        error
    }

    #[cold]
    fn wrong_length(&mut self, at: Mark, fault: Fault) -> TextError {
        let Size { height, width } = self.state.size;
        let is_swapped = self.state.rows_read == 0 && self.row.len() == height;
        let hint = is_swapped.then(|| {
            format!(
                "height and width may be swapped: the height comes first, so try `{width} {height}`"
            )
        });
        self.error(at, fault, self.as_announced(width, "cell"), hint)
    }

    #[cold]
    fn missing_rows(&mut self, at: Mark) -> TextError {
        let expected = self.as_announced(self.state.size.height, "row");
        self.error(at, Fault::MissingRows(self.state.rows_read), expected, None)
    }

    #[cold]
    fn extra_row(&mut self) -> TextError {
        let expected = format!("only {}", self.as_announced(self.state.size.height, "row"));
        let hint = "raise the height, or give the next grid its own `HEIGHT WIDTH` header";
        self.error(self.scanner.mark(), Fault::ExtraRow, expected, Some(hint.into()))
    }

    fn as_announced(&self, count: usize, noun: &str) -> String {
        format!("{}, as line {} announces", counted(count, noun), self.state.header_line)
    }

    #[cold]
    fn missing_cases(&mut self, count: u64) -> TextError {
        let done = self.state.case;
        self.state.case += 1;
        let expected = format!("{}, as the case count announces", counted(count, "case"));
        let hint =
            (done > 0).then(|| format!("if nothing is missing, the case count should be {done}"));
        self.error(self.state.last_end, Fault::MissingCases(done), expected, hint)
    }

    #[cold]
    fn trailing(&mut self, byte: u8) -> TextError {
        let expected = format!("the end of the input after {}", counted(self.state.case, "case"));
        let hint = "if another case begins here, the case count is too small";
        let hint = byte.is_ascii_digit().then(|| hint.into());
        self.error(self.scanner.mark(), Fault::Trailing, expected, hint)
    }
}
