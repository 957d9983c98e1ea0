//! A whole field, kept as its marked text: that is what gets printed, and the mines are in it.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use grid_core::text::TextError;
use grid_core::{BitGrid, Point, Size};

use crate::mark::{DANGEROUS, SAFE};
use crate::marks::Marks;
use crate::{FieldReader, Mines};

/// A minefield with every cell marked. It displays as `0` for safe, `1` for dangerous and the
/// mines as they were, each row ended by a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) width: usize,
    /// The marked rows, each ended by `\n`.
    pub(crate) marks: Marks,
    pub(crate) kinds: Mines,
    /// The first two cells written as `S`, which is enough to tell that it is doubled.
    pub(crate) starts: Vec<Point>,
    /// The first two cells written as `G`.
    pub(crate) goals: Vec<Point>,
    /// Whether it was read from a map, whose mines are called obstacles.
    pub(crate) is_map: bool,
}

impl Field {
    /// Reads and marks the one field in `text`, in any form that [`FieldReader`] takes.
    pub fn parse(text: &str, kinds: &Mines) -> Result<Self, TextError> {
        FieldReader::new(text.as_bytes(), kinds).only_field()
    }

    /// The rows and columns of the field.
    pub fn size(&self) -> Size {
        Size::new(self.marks.len() / (self.width + 1), self.width)
    }

    /// The kinds of mine that the field was marked with.
    pub fn kinds(&self) -> &Mines {
        &self.kinds
    }

    /// Whether `cell` is on the field, and neither a mine nor in the zone of one.
    pub fn is_safe(&self, cell: Point) -> bool {
        self.size().contains(cell) && self.mark(cell) == SAFE
    }

    /// All the safe cells.
    pub fn safe_cells(&self) -> BitGrid {
        let mut safe = BitGrid::with_width(self.width);
        for row in 0..self.size().height {
            safe.push_words(|col| self.marks.safe_from(self.place(Point::new(row, col))));
        }
        safe
    }

    /// Every mine and its symbol, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = (Point, char)> + '_ {
        let stride = self.width + 1;
        self.marks
            .mines()
            .map(move |(at, symbol)| (Point::new(at / stride, at % stride), symbol.into()))
    }

    /// The mark of `cell`, which must be on the field.
    #[inline]
    pub(crate) fn mark(&self, cell: Point) -> u8 {
        self.marks.get(self.place(cell))
    }

    /// The symbol of the mine on `cell`, which must be on the field.
    #[inline]
    pub(crate) fn mine_at(&self, cell: Point) -> Option<char> {
        Some(self.mark(cell)).filter(|mark| !matches!(*mark, SAFE | DANGEROUS)).map(char::from)
    }

    /// Shows `take` the number and the marks of each row in turn.
    pub(crate) fn try_for_each_row<E>(
        &self,
        mut take: impl FnMut(usize, &mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut marks = Vec::new();
        (0..self.size().height).try_for_each(|row| {
            marks.clear();
            self.marks.unpack(self.place(Point::new(row, 0)), self.width, &mut marks);
            take(row, &mut marks)
        })
    }

    /// Writes one line of JSON: `case`, the size, the counts of each sort of cell, and the rows.
    pub fn write_json(&self, case: u64, output: impl Write) -> io::Result<()> {
        let size @ Size { height, width } = self.size();
        let (mines, safe) = (self.marks.symbols().len(), self.marks.safe_count());
        let dangerous = size.cells() - mines - safe;
        let mut output = io::BufWriter::new(output);
        write!(output, r#"{{"case":{case},"height":{height},"width":{width},"mines":{mines},"#)?;
        write!(output, r#""dangerous":{dangerous},"safe":{safe},"rows":["#)?;
        self.try_for_each_row(|row, marks| {
            output.write_all(if row == 0 { b"" } else { b"," })?;
            serde_json::to_writer(&mut output, as_str(marks)).map_err(io::Error::from)
        })?;
        output.into_inner()?.write_all(b"]}\n")
    }

    #[inline]
    fn place(&self, cell: Point) -> usize {
        cell.row * (self.width + 1) + cell.col
    }
}

fn as_str(marks: &[u8]) -> &str {
    str::from_utf8(marks).expect("cells are ASCII")
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.try_for_each_row(|_, marks| writeln!(f, "{}", as_str(marks)))
    }
}

impl FromStr for Field {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::parse(text, &Mines::default())
    }
}
