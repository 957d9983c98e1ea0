//! A whole field, kept as its marked text: that is what gets printed, and the mines are in it.

use std::str::FromStr;
use std::{fmt, io};

use grid_core::text::TextError;
use grid_core::{BitGrid, Point, Size};

use crate::mark::{DANGEROUS, SAFE};
use crate::{FieldReader, Mines};

/// A minefield with every cell marked. It displays as `0` for safe, `1` for dangerous and the
/// mines as they were, each row ended by a newline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) width: usize,
    /// The marked rows, each ended by `\n`.
    pub(crate) text: Vec<u8>,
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
        Size::new(self.text.len() / (self.width + 1), self.width)
    }

    /// The kinds of mine that the field was marked with.
    pub fn kinds(&self) -> &Mines {
        &self.kinds
    }

    /// Whether `cell` is on the field, and neither a mine nor in the zone of one.
    pub fn is_safe(&self, cell: Point) -> bool {
        self.size().contains(cell) && self.text[cell.row * (self.width + 1) + cell.col] == SAFE
    }

    /// All the safe cells.
    pub fn safe_cells(&self) -> BitGrid {
        let mut safe = BitGrid::new(Size::new(0, self.width));
        self.rows().for_each(|row| safe.push_row(row, SAFE));
        safe
    }

    /// Every mine and its symbol, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = (Point, char)> + '_ {
        self.rows().enumerate().flat_map(|(row, cells)| {
            let mines =
                cells.iter().enumerate().filter(|(_, cell)| !matches!(**cell, SAFE | DANGEROUS));
            mines.map(move |(col, &symbol)| (Point::new(row, col), symbol.into()))
        })
    }

    /// The symbol of the mine on `cell`, which must be on the field.
    pub(crate) fn mine_at(&self, cell: Point) -> Option<char> {
        let mark = self.text[cell.row * (self.width + 1) + cell.col];
        (!matches!(mark, SAFE | DANGEROUS)).then_some(mark.into())
    }

    /// The marked cells of each row.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.text.chunks(self.width + 1).map(|line| &line[..self.width])
    }

    /// Writes one line of JSON: `case`, the size, the counts of each sort of cell, and the rows.
    pub fn write_json(&self, case: u64, mut output: impl io::Write) -> io::Result<()> {
        let count = |mark| memchr::memchr_iter(mark, &self.text).count();
        let (size @ Size { height, width }, dangerous, safe) =
            (self.size(), count(DANGEROUS), count(SAFE));
        let mines = size.cells() - dangerous - safe;
        write!(output, r#"{{"case":{case},"height":{height},"width":{width},"mines":{mines},"#)?;
        write!(output, r#""dangerous":{dangerous},"safe":{safe},"rows":"#)?;
        let mut json = serde_json::Serializer::new(io::BufWriter::new(&mut output));
        serde::Serializer::collect_seq(&mut json, self.as_str().lines())?;
        json.into_inner().into_inner()?.write_all(b"}\n")
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.text).expect("cells are ASCII")
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Field {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::parse(text, &Mines::default())
    }
}
