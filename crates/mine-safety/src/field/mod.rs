//! A whole field. Its marks are packed into bits, laid out as the text that gets printed.

mod area;
mod build;
mod clearance;
mod distance;
mod edit;
mod ends;
mod error;
mod hazards;
mod marking;
mod threat;

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use grid_core::text::TextError;
use grid_core::{BitGrid, Point, Size};

use crate::mark::{DANGEROUS, SAFE};
use crate::marks::Marks;
use crate::{FieldReader, Mines, Radius};
pub(crate) use area::Area;
pub(crate) use build::FieldBuilder;
#[cfg(feature = "formats")]
pub(crate) use build::MapBuilder;
use clearance::Clearance;
pub(crate) use distance::BareZones;
pub use edit::Change;
pub(crate) use ends::Ends;
pub use ends::{End, EndError, Trip};
pub use error::FieldError;
pub use hazards::Hazard;
use hazards::Hazards;
pub(crate) use hazards::cell_holding;
pub(crate) use threat::Threat;

pub(crate) const START: u8 = b'S';
pub(crate) const GOAL: u8 = b'G';

/// A minefield with every cell marked. It displays as `0` for safe, `1` for dangerous and the
/// mines as they were, each row ended by a newline.
///
/// A field is parsed from text, or built from [cells](Self::from_cells), from a
/// [list of mines](Self::from_mines) or from a [grid of obstacles](Self::from_obstacles). It takes
/// two bits for each cell and a byte for each mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) width: usize,
    /// The marked rows, each ended by `\n`.
    pub(crate) marks: Marks,
    pub(crate) kinds: Mines,
    /// The first two cells written as `S`, which is enough to tell that it is doubled.
    pub(crate) starts: Vec<Point>,
    /// The cells written as `G`.
    pub(crate) goals: Vec<Point>,
    /// The cell of each hazard is also a mine in `marks`.
    hazards: Hazards,
    /// The cells of the mines that lie on an obstacle. `kinds` has a symbol for it.
    pub(crate) buried: BTreeSet<Point>,
    clearance: Clearance,
    /// Whether the clearance is kept from the edge too.
    pub(crate) is_edge_closed: bool,
}

impl Field {
    pub(crate) fn from_marks(width: usize, marks: Marks, kinds: Mines) -> Self {
        Self {
            width,
            marks,
            kinds,
            starts: Vec::new(),
            goals: Vec::new(),
            hazards: Hazards::default(),
            buried: BTreeSet::new(),
            clearance: Clearance::default(),
            is_edge_closed: false,
        }
    }

    /// Reads and marks the one field in `text`, in any form that [`FieldReader`] takes.
    ///
    /// # Errors
    /// If `text` is not exactly one field. The error says where it goes wrong.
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
            safe.push_words(|col| self.safe_from(Point::new(row, col)));
        }
        safe
    }

    /// Every mine, obstacle and hazard with its symbol, in reading order. A hazard alone on its
    /// cell is `!`, or another symbol if `!` is a kind of mine.
    pub fn mines(&self) -> impl Iterator<Item = (Point, char)> + '_ {
        let stride = self.width + 1;
        self.marks
            .mines()
            .map(move |(at, symbol)| (Point::new(at / stride, at % stride), symbol.into()))
    }

    /// Every hazard, in reading order.
    pub fn hazards(&self) -> impl Iterator<Item = Hazard> + '_ {
        self.hazards.near(0..self.size().height, 0).iter().copied()
    }

    /// The symbol that a hazard is written as: `!`, or another if `!` is a kind of mine.
    pub(crate) fn hazard_symbol(&self) -> char {
        // A digit is never a kind of mine.
        ['!', '^'].into_iter().find(|&symbol| self.kinds.radius(symbol).is_none()).unwrap_or('2')
    }

    /// The clearance that was [set](Self::set_clearance), or 0.
    pub fn clearance(&self) -> Radius {
        self.clearance.radius()
    }

    /// Whether the clearance is kept from the edge too, as it is on a map with a frame.
    pub fn is_edge_closed(&self) -> bool {
        self.is_edge_closed
    }

    /// The cells that the edge leaves safe.
    pub(crate) fn inner_area(&self) -> Area {
        let band = if self.is_edge_closed { self.clearance.reach() } else { 0 };
        let inner = |count: usize| band..count.saturating_sub(band).max(band);
        Area::new(inner(self.size().height), inner(self.size().width))
    }

    /// Whether `cell` holds an obstacle, which unlike a mine cannot be [cleared](Self::clear).
    pub fn is_obstacle(&self, cell: Point) -> bool {
        self.size().contains(cell)
            && self.mine_at(cell).is_some_and(|symbol| self.kinds.is_obstacle(symbol))
    }

    /// Whether `cell` holds a mine that leaves an obstacle behind if it is [cleared](Self::clear).
    pub fn has_obstacle_under_mine(&self, cell: Point) -> bool {
        self.buried.contains(&cell)
    }

    /// Whether `#` still has its default zone but mostly stands in lines, as the walls of a maze
    /// do. Such a field was probably meant to have radius 0.
    pub fn looks_like_a_maze(&self) -> bool {
        if self.kinds.was_given('#') {
            return false;
        }
        let is_wall =
            |cell: Option<Point>| cell.is_some_and(|cell| self.mine_at(cell) == Some('#'));
        let (size, mut walls, mut joined) = (self.size(), 0, 0);
        for (cell, _) in self.mines().filter(|&(_, symbol)| symbol == '#') {
            walls += 1;
            joined += usize::from(is_wall(size.step(cell, 0, 1)) || is_wall(size.step(cell, 1, 0)));
        }
        joined >= 2 && 2 * joined > walls
    }

    /// Whether anything on the field can be [cleared](Self::clear).
    pub(crate) fn has_mines_or_hazards(&self) -> bool {
        let mut mines = self.kinds.kinds().filter(|&(symbol, _)| !self.kinds.is_obstacle(symbol));
        self.hazards().next().is_some()
            || mines.any(|(symbol, _)| self.marks.symbols().contains(&(symbol as u8)))
    }

    pub(crate) fn has_hazard(&self, cell: Point) -> bool {
        !self.hazards.on(cell).is_empty()
    }

    /// The cell and the symbol of each mine in `area`, in reading order.
    fn mines_in(&self, area: Area) -> impl Iterator<Item = (Point, u8)> {
        area.rows().flat_map(move |row| {
            let first = self.place(Point::new(row, 0));
            let mines = self.marks.mines_in(first + area.cols().start..first + area.cols().end);
            mines.map(move |(at, symbol)| (Point::new(row, at - first), symbol))
        })
    }

    /// Which of the 64 cells from `cell` on are safe. Past the end of its row they mean nothing.
    pub(crate) fn safe_from(&self, cell: Point) -> u64 {
        self.marks.safe_from(self.place(cell))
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
    ///
    /// # Errors
    /// If `output` fails.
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
