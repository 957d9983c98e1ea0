//! A buffer for answers. It has a fast path for the JSON of routes by steps, whose slow twin is
//! `RouteAnswer::serialize_line`.
//!
//! A route or a batch can hold millions of cells, and writing them takes longer than finding them.
//! So the digits come from a table, and go out in large blocks.

use std::io::{self, Write};

use grid_core::Point;

use crate::RouteAnswer;

/// The text is written out once it is this long.
const BLOCK: usize = 64 << 10;

/// A buffer that has room for one more cell past the end of a block, so that digits can be copied
/// a whole word at a time.
pub(crate) struct AnswerWriter<W> {
    text: Box<[u8; BLOCK + 64]>,
    length: usize,
    output: W,
}

impl<W: Write> AnswerWriter<W> {
    pub(crate) fn new(output: W) -> Self {
        Self { text: Box::new([0; _]), length: 0, output }
    }

    pub(crate) fn write_answer(&mut self, case: u64, answer: &RouteAnswer) -> io::Result<()> {
        let Some((route, length)) = answer.plain_route() else {
            return answer.serialize_line(case, self);
        };
        write!(self, r#"{{"case":{case},"length":{length},"path":["#)?;
        if answer.style.lists_waypoints {
            self.write_cells(route.waypoints().iter().filter_map(|point| point.cell()))?;
        } else {
            self.write_cells(route.cells())?;
        }
        self.length -= ",".len();
        self.write_all(b"]}\n")
    }

    /// Writes `[ROW,COL],` for each cell.
    fn write_cells(&mut self, cells: impl Iterator<Item = Point>) -> io::Result<()> {
        let mut at = self.length;
        for cell in cells {
            if at >= BLOCK {
                self.output.write_all(&self.text[..std::mem::take(&mut at)])?;
            }
            self.text[at] = b'[';
            at = put_number(&mut self.text[..], at + 1, cell.row + 1);
            self.text[at] = b',';
            at = put_number(&mut self.text[..], at + 1, cell.col + 1);
            self.text[at..at + 2].copy_from_slice(b"],");
            at += 2;
        }
        self.length = at;
        Ok(())
    }

    pub(crate) fn write_out(&mut self) -> io::Result<()> {
        self.output.write_all(&self.text[..std::mem::take(&mut self.length)])
    }
}

impl<W: Write> Write for AnswerWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.length >= BLOCK {
            self.write_out()?;
        }
        let count = bytes.len().min(BLOCK - self.length);
        self.text[self.length..][..count].copy_from_slice(&bytes[..count]);
        self.length += count;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_out()?;
        self.output.flush()
    }
}

/// The four digits of each number below 10,000, with the first in the lowest byte.
static DIGITS: [u32; 10_000] = {
    let (mut table, mut number) = ([0; 10_000], 0);
    while number < 10_000 {
        table[number as usize] = (number / 1000)
            | (number / 100 % 10) << 8
            | (number / 10 % 10) << 16
            | (number % 10) << 24;
        number += 1;
    }
    table
};

/// Writes a positive `number` at `at`, and returns where it ends. Up to three more bytes change.
#[inline]
fn put_number(text: &mut [u8], mut at: usize, number: usize) -> usize {
    let (digits, zeros) = match DIGITS.get(number) {
        Some(&digits) => (digits, digits.trailing_zeros() / 8),
        None => {
            at = put_leading_digits(text, at, number / DIGITS.len());
            (DIGITS[number % DIGITS.len()], 0)
        }
    };
    let characters = (digits | u32::from_le_bytes([b'0'; 4])) >> (8 * zeros);
    text[at..at + 4].copy_from_slice(&characters.to_le_bytes());
    at + 4 - zeros as usize
}

#[cold]
#[inline(never)]
fn put_leading_digits(text: &mut [u8], at: usize, number: usize) -> usize {
    put_number(text, at, number)
}

#[cfg(test)]
mod tests {
    use grid_core::{Random, Size};

    use super::*;
    use crate::{
        BatchFormat, Control, Field, Map, Mines, Planner, RouteError, RouteOptions, Tally,
    };

    #[test]
    fn numbers_of_every_length_are_written_as_the_standard_library_does() {
        for number in (1..30_000).chain([99_999_999, 100_000_000, 100_000_001, 1 << 28]) {
            let mut text = [0; 16];
            let end = put_number(&mut text, 1, number);
            assert_eq!(&text[1..end], number.to_string().as_bytes());
        }
    }

    #[test]
    fn a_batch_writes_the_lines_of_its_single_answers() {
        // In a single row there is one route, whichever search finds it.
        let (size, mut random, control) = (Size::new(1, 30_000), Random::new(1), Control::new());
        let mine = (Point::new(0, 20_000), '#');
        let map = Map::from(Field::from_mines(size, [mine], &Mines::default()).unwrap());
        let mut cell = || Point::new(0, random.below(size.width));
        let mut queries: Vec<_> = (0..30).map(|_| (cell(), cell())).collect();
        queries.push((Point::new(0, 20_001), cell()));
        for waypoints in [false, true] {
            let options = RouteOptions { waypoints, ..RouteOptions::default() };
            let mut planner = Planner::new(&map, &options).unwrap();
            let (mut expected, mut blocked) = (Vec::new(), 0);
            for (case, &(start, goal)) in (1..).zip(&queries) {
                let answer = planner.route(Some(start), Some(goal), &control).unwrap();
                blocked += usize::from(!answer.reaches_goal());
                answer.serialize_line(case, &mut expected).unwrap();
            }
            let (mut tally, mut written) = (Tally::default(), Vec::new());
            let mut write = |queries: &[(Point, Point)]| {
                planner.write_batch(queries, BatchFormat::Json, &control, &mut tally, &mut written)
            };
            write(&queries).unwrap();
            let off_the_map = [queries[0], (Point::new(0, 0), Point::new(1, 0))];
            assert!(matches!(write(&off_the_map), Err(RouteError::End(_))));
            assert_eq!(tally.blocked, blocked);
            assert!(written == expected);
        }
    }
}
