//! Fields from plain data, and the builders through which the readers make them.

use grid_core::{BitGrid, Point, Size};

use super::area::Area;
use super::{Field, FieldError, GOAL, START};
use crate::Mines;
use crate::mark::{Marker, Output};
use crate::marks::{Marks, OBSTACLE, OPEN};

impl Field {
    /// Open ground, on which mines of these `kinds` can be laid.
    ///
    /// # Errors
    /// If `size` has no cells, or more than [`Size::MAX_CELLS`].
    pub fn open(size: Size, kinds: &Mines) -> Result<Self, FieldError> {
        check_size(size)?;
        let mut marks = Marks::dangerous(size.height * (size.width + 1));
        for row in 0..size.height {
            marks.set_safe(row * (size.width + 1), size.width, |_| u64::MAX);
        }
        Ok(Self::from_marks(size.width, marks, kinds.clone()))
    }

    /// Marks `cells`, which holds the rows one after another with nothing between them.
    ///
    /// A cell is `.` or the symbol of a mine. `S` and `G`, unless they are mines, are open ground
    /// on which a route starts and ends. The time is proportional to the number of cells.
    ///
    /// ```
    /// # use mine_safety::{Field, Mines, Size};
    /// let field = Field::from_cells(Size::new(2, 4), b"*.......", &Mines::default())?;
    /// assert_eq!(field.to_string(), "*100\n1100\n");
    /// # Ok::<(), mine_safety::FieldError>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is empty, too large or not that of `cells`, or if a cell is anything else.
    pub fn from_cells(size: Size, cells: &[u8], kinds: &Mines) -> Result<Self, FieldError> {
        check_size(size)?;
        if cells.len() != size.cells() {
            return Err(FieldError::CellCount { size, found: cells.len() });
        }
        let mut is_plain = [false; 256];
        kinds.kinds().for_each(|(symbol, _)| is_plain[symbol as usize] = true);
        for symbol in [OPEN, START, GOAL] {
            is_plain[usize::from(symbol)] = true;
        }
        if let Some(at) = cells.iter().position(|&cell| !is_plain[usize::from(cell)]) {
            let cell = Point::new(at / size.width, at % size.width);
            return Err(FieldError::UnknownSymbol { cell, symbol: cells[at].into() });
        }

        let mut marker = Marker::new(kinds);
        let mut builder = FieldBuilder::new(size.width, kinds, &mut marker, true);
        for row in cells.chunks(size.width) {
            builder.push_lines(|text| text.extend(row.iter().chain(b"\n")));
        }
        Ok(builder.finish())
    }

    /// A field with a mine on each of these cells. If a cell comes twice, the later one counts.
    ///
    /// ```
    /// # use mine_safety::{Field, Mines, Point, Size};
    /// let mines = [(Point::new(0, 0), '*'), (Point::new(0, 6), '#')];
    /// let field = Field::from_mines(Size::new(1, 7), mines, &Mines::default())?;
    /// assert_eq!(field.to_string(), "*10011#\n");
    /// # Ok::<(), mine_safety::FieldError>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is empty or too large, or a mine is off the field or not of one of the `kinds`.
    pub fn from_mines(
        size: Size,
        mines: impl IntoIterator<Item = (Point, char)>,
        kinds: &Mines,
    ) -> Result<Self, FieldError> {
        let mut field = Self::open(size, kinds)?;
        field.add_mines(mines)?;
        Ok(field)
    }

    /// A map whose obstacles are the cells in `blocked`.
    ///
    /// They are written `@`, and block only their own cells. If `kinds` gives `@` a radius, they
    /// are mines instead, and can be cleared.
    ///
    /// # Errors
    /// If the grid has no cells, or more than [`Size::MAX_CELLS`].
    pub fn from_obstacles(blocked: &BitGrid, kinds: &Mines) -> Result<Self, FieldError> {
        let size = blocked.size();
        check_size(size)?;
        let kinds = kinds.for_obstacles([OBSTACLE].into_iter());
        Ok(Self::map_of(size.width, Marks::of_obstacles(blocked), kinds))
    }

    fn map_of(width: usize, marks: Marks, kinds: Mines) -> Self {
        let mut field = Self::from_marks(width, marks, kinds);
        if field.kinds.largest_radius() > 0 {
            field.mark_again(Area::whole(field.size()));
        }
        field
    }
}

/// Builds a minefield from its rows, and marks them while they are still in the cache.
pub(crate) struct FieldBuilder<'a> {
    field: Field,
    marker: &'a mut Marker,
    /// How many of the places in the field have their final marks.
    marked: usize,
    has_ends: bool,
}

impl<'a> FieldBuilder<'a> {
    /// If the field `has_ends`, an `S` or a `G` that is no kind of mine is an end on open ground.
    pub(crate) fn new(width: usize, kinds: &Mines, marker: &'a mut Marker, has_ends: bool) -> Self {
        marker.start(width);
        let field = Field::from_marks(width, Marks::default(), kinds.clone());
        Self { field, marker, marked: 0, has_ends }
    }

    /// How many cells and line ends it has taken.
    pub(crate) fn places(&self) -> usize {
        self.field.marks.len()
    }

    /// Takes the whole lines that `append` adds to a buffer.
    pub(crate) fn push_lines(&mut self, append: impl FnOnce(&mut Vec<u8>)) {
        let lines = self.marker.append(append);
        let (stride, mut from) = (self.field.width + 1, 0);
        while self.has_ends
            && let Some(found) = memchr::memchr2(START, GOAL, &lines[from..])
        {
            let at = from + found;
            if self.field.kinds.radius(lines[at].into()).is_none() {
                let cell = Point::new((self.field.marks.len() + at) / stride, at % stride);
                self.field.note_end(std::mem::replace(&mut lines[at], OPEN), cell);
            }
            from = at + 1;
        }
        self.field.marks.extend(lines);
        let mut bits: Output =
            Output::Bits { marks: &mut self.field.marks, marked: &mut self.marked };
        self.marker.write_ready(&mut bits).expect("no text is written");
    }

    pub(crate) fn finish(mut self) -> Field {
        let mut bits: Output =
            Output::Bits { marks: &mut self.field.marks, marked: &mut self.marked };
        self.marker.finish(&mut bits).expect("no text is written");
        self.field
    }
}

/// Builds a map from rows of open ground and obstacles.
#[cfg(feature = "formats")]
pub(crate) struct MapBuilder {
    width: usize,
    marks: Marks,
    line: Vec<u8>,
}

#[cfg(feature = "formats")]
impl MapBuilder {
    pub(crate) fn new(width: usize) -> Self {
        Self { width, marks: Marks::default(), line: Vec::new() }
    }

    /// Takes a row in which each cell is `OPEN` or the symbol of an obstacle.
    pub(crate) fn push_row(&mut self, cells: impl Iterator<Item = u8>) {
        self.line.clear();
        self.line.extend(cells);
        self.line.push(b'\n');
        self.marks.extend(&self.line);
    }

    /// The map, on which only those of `kinds` are mines that were given a radius.
    pub(crate) fn finish(self, kinds: &Mines) -> Field {
        let mut is_used = [false; 256];
        for &symbol in self.marks.symbols() {
            is_used[usize::from(symbol)] = true;
        }
        let symbols = (0..=u8::MAX).filter(|&symbol| is_used[usize::from(symbol)]);
        Field::map_of(self.width, self.marks, kinds.for_obstacles(symbols))
    }
}

fn check_size(size: Size) -> Result<(), FieldError> {
    if (1..=Size::MAX_CELLS).contains(&size.cells()) { Ok(()) } else { Err(FieldError::Size(size)) }
}
