//! Makes a rectangle of the lines of a maze.
//!
//! A space is a cell, so a short row ends in spaces that an editor trimmed, and an empty line is a
//! row of them. The exception is a maze that writes its floor with a visible symbol, such as `.`.
//! If its spaces only pad or separate its cells they are dropped, and then a short row is a mistake.

use std::borrow::Cow;

use grid_core::Size;
use grid_core::text::wording::counted;
use grid_core::text::{Fault, TextError};

use super::header::Case;
use super::layout::is_excel_line;
use super::{Line, captions};
use crate::formats::legend::Symbols;
use crate::formats::lines::hinted;
use crate::formats::table::Separator;
use crate::marks::OPEN;

const NAME_THE_SPACE: &str = "if spaces were trimmed here, name the space as open ground or a wall";

#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) cells: Cow<'a, str>,
}

impl<'a> Row<'a> {
    fn new(line: Line<'a>, separator: Option<Separator>) -> Result<Self, TextError> {
        let Some(separator) = separator.filter(|_| !line.text.trim_matches(' ').is_empty()) else {
            return Ok(Self { line, cells: line.text.into() });
        };
        let mut cells = String::new();
        for (at, cell) in separator.cells(line.text) {
            if cell.chars().count() > 1 {
                let fault = Fault::Other("this cell has several characters");
                return Err(line.error(at, fault, "one, as in the rows above").into());
            }
            cells.push(cell.chars().next().unwrap_or(' '));
        }
        Ok(Self { line, cells: cells.into() })
    }

    fn is_blank(&self) -> bool {
        self.cells.trim_ascii().is_empty()
    }

    fn width(&self) -> usize {
        self.cells.chars().count()
    }

    /// The width less any spaces at the end.
    pub(super) fn visible_width(&self) -> usize {
        self.cells.trim_ascii_end().chars().count()
    }
}

/// One row at least. A row that is shorter than `width` ends in spaces, and a longer one is cut.
pub(super) struct Maze<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) width: usize,
}

/// The maze of a case, or several if it has no header and each block of its lines has a start.
pub(super) fn mazes<'a>(
    case: Case<'a>,
    separator: Option<Separator>,
    symbols: &Symbols,
) -> Result<Vec<Maze<'a>>, TextError> {
    let lines = case.lines.iter().filter(|line| !is_excel_line(line));
    let rows = lines.map(|&line| Row::new(line, separator)).collect::<Result<Vec<_>, _>>()?;
    if rows.is_empty() || case.size.is_none() && rows.iter().all(Row::is_blank) {
        return Err(case.lines[0].error(0, Fault::Empty, "rows of cells").into());
    }
    let blocks = || rows.split(Row::is_blank).filter(|block| !block.is_empty());
    let has_a_start = |block: &[Row]| block.iter().any(|row| row.cells.contains('S'));
    let has_starts = symbols.end('S').is_some() && blocks().all(has_a_start);
    if case.size.is_none() && has_starts && blocks().count() > 1 {
        return blocks().map(|block| Maze::new(block.to_vec(), None, symbols)).collect();
    }
    Ok(vec![Maze::new(rows, case.size, symbols)?])
}

impl<'a> Maze<'a> {
    fn new(rows: Vec<Row<'a>>, size: Option<Size>, symbols: &Symbols) -> Result<Self, TextError> {
        let mut maze = Self { rows, width: 0 };
        if size.is_none() {
            captions::refuse(&Vec::from_iter(maze.visible_rows()), symbols)?;
        }
        let is_floor = |symbol| {
            symbol != ' ' && symbols.end(symbol).is_none() && symbols.in_maze(symbol) == Some(OPEN)
        };
        let may_lack_spaces = symbols.named(' ').is_none()
            && maze.rows.iter().any(|row| row.cells.chars().any(is_floor));
        if may_lack_spaces {
            maze.drop_padding(size);
        }
        let has_spaces = !may_lack_spaces || maze.rows.iter().any(|row| row.cells.contains(' '));
        match size {
            Some(size) => maze.fit_to(size, has_spaces)?,
            None => maze.fit_to_rows(has_spaces, symbols)?,
        }
        // A row that was filled up with walls could not open a way.
        let is_space_a_wall = symbols.in_maze(' ').is_some_and(|meaning| meaning != OPEN);
        let short = maze.rows.iter().find(|row| row.width() < maze.width);
        if let Some(row) = short.filter(|_| !has_spaces && !is_space_a_wall) {
            let (end, expected) = (row.line.text.len(), counted(maze.width, "cell"));
            let error = row.line.error(end, Fault::ShortRow(row.width()), expected);
            return Err(hinted(error, Some(NAME_THE_SPACE)));
        }
        Ok(maze)
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.rows.len(), self.width)
    }

    fn visible_rows(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| !row.is_blank())
    }

    /// Drops all spaces, if they only indent every row alike, end rows, or separate all cells.
    fn drop_padding(&mut self, size: Option<Size>) {
        let shape = |row: &Row| {
            let (text, indent) = (row.cells.trim_ascii(), row.cells.trim_ascii_start());
            let is_spread = text.chars().enumerate().all(|(at, own)| (own == ' ') == (at % 2 == 1));
            let cells = text.chars().filter(|&own| own != ' ').count();
            let shape = (row.cells.len() - indent.len(), cells, text.contains(' '));
            (is_spread || !text.contains(' ')).then_some(shape)
        };
        let Some(first @ (_, width, _)) = self.visible_rows().next().and_then(shape) else {
            return;
        };
        let is_a_row_of_spaces = |row: &Row| row.is_blank() && row.width() >= width.max(2);
        if self.visible_rows().all(|row| shape(row) == Some(first))
            && size.is_none_or(|size| size.width == width)
            && !self.rows.iter().any(is_a_row_of_spaces)
        {
            for row in self.rows.iter_mut().filter(|row| row.cells.contains([' ', '\t'])) {
                row.cells = row.cells.trim_ascii().replace(' ', "").into();
            }
        }
    }

    fn fit_to(&mut self, size: Size, has_spaces: bool) -> Result<(), TextError> {
        let last = self.rows[self.rows.len() - 1].line;
        if !has_spaces || self.visible_rows().count() == size.height {
            self.rows.retain(|row| !row.is_blank());
        }
        let expected = counted(size.height, "row");
        if self.rows.len() < size.height {
            let fault = Fault::MissingRows(self.rows.len());
            return Err(last.error(last.text.len(), fault, expected).into());
        } else if let Some(extra) = self.rows[size.height..].iter().find(|row| !row.is_blank()) {
            return Err(extra.line.error(0, Fault::ExtraRow, expected).into());
        } else if let Some(long) = self.rows.iter().find(|row| row.visible_width() > size.width) {
            let fault = Fault::LongRow(Some(long.visible_width()));
            return Err(long.line.error(0, fault, counted(size.width, "cell")).into());
        }
        self.rows.truncate(size.height);
        self.width = size.width;
        Ok(())
    }

    /// Spaces past the widest visible row cannot be seen, and would open a way round a wall. They are
    /// cells only if every row has as many.
    fn width_of_rows(&self, symbols: &Symbols) -> Result<usize, TextError> {
        let visible = self.visible_rows().map(Row::visible_width).max().unwrap_or(0);
        let widths: Vec<_> = self.visible_rows().map(Row::width).collect();
        let Some(&wide) = widths.iter().find(|&&width| width > visible) else { return Ok(visible) };
        let Some(odd) = self.visible_rows().find(|row| row.width() != wide) else {
            return Ok(wide);
        };

        let are_most_wide = widths.iter().filter(|&&own| own > visible).count() * 2 > widths.len();
        let is_open = |symbol| symbols.in_maze(symbol) == Some(OPEN);
        let is_way_out = |row: &&Row| is_open(row.cells.chars().nth(visible - 1).unwrap_or(' '));
        if are_most_wide && is_open(' ') && self.rows.iter().filter(is_way_out).count() > 1 {
            let fault = Fault::Other("the spaces that end the rows leave the width in doubt");
            let error = odd.line.error(odd.line.text.len(), fault, counted(wide, "cell"));
            return Err(hinted(error, Some("remove those spaces, or make all rows equally long")));
        }
        Ok(visible)
    }

    fn fit_to_rows(&mut self, has_spaces: bool, symbols: &Symbols) -> Result<(), TextError> {
        let width = self.width_of_rows(symbols)?;
        // Above and below the maze, a blank line is a row only if it has a space for each cell.
        let is_outside = |row: &&Row| row.is_blank() && row.width() != width;
        self.rows.truncate(self.rows.len() - self.rows.iter().rev().take_while(is_outside).count());
        self.rows.drain(..self.rows.iter().take_while(is_outside).count());

        let is_double_spaced = (self.rows.len() > 3 || !has_spaces)
            && self.rows.iter().enumerate().all(|(at, row)| row.cells.is_empty() == (at % 2 == 1));
        if is_double_spaced {
            self.rows.retain(|row| !row.cells.is_empty());
        }
        if let Some(blank) = self.rows.iter().find(|row| row.is_blank() && !has_spaces) {
            let error = blank.line.error(0, Fault::Other("a blank line splits the maze"), "a row");
            return Err(hinted(error, Some(NAME_THE_SPACE)));
        }
        self.width = width;
        Ok(())
    }
}
