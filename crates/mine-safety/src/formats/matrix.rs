//! Matrices of numbers, one row a line or as an array of arrays.

use std::io::Read;

use grid_core::text::wording::counted;
use grid_core::text::{Fault, Limit, TextError};
use grid_core::{BitGrid, Size};

use super::legend::Values;
use super::lines::{Lines, hinted};
use super::number::{Notation, Number, as_thousands};
use super::table::{Separator, is_remark, numbers_the_columns};
use crate::Costs;

/// A whole array may be on one line.
const LONGEST_LINE: usize = 1 << 30;

/// What the cells of a matrix are read into.
trait Cells {
    /// What a cell should be, for an error.
    const EXPECTED: &str;
    /// Whether a row may be digits without separators, or end with a separator.
    const ARE_DIGITS: bool;

    /// Takes the next cell, which may spell a `number`, or says what is wrong with it.
    fn push(&mut self, cell: &str, number: Option<f64>) -> Result<(), Fault>;

    /// Takes a whole row at once and counts its cells, if it has a form that allows that.
    fn push_plain_row(&mut self, _row: &[u8]) -> Option<usize> {
        None
    }
}

/// A 1 for each obstacle, and a 0 for each other cell.
struct Walls<'a>(Vec<u8>, &'a Values);

impl Cells for Walls<'_> {
    const EXPECTED: &'static str = "0 or 1, or a number that was named";
    const ARE_DIGITS: bool = true;

    #[inline]
    fn push(&mut self, cell: &str, number: Option<f64>) -> Result<(), Fault> {
        let value = match number {
            Some(value) => value,
            None if cell.is_empty() => return Err(Fault::Other("this cell is empty")),
            None if cell.eq_ignore_ascii_case("false") => 0.0,
            None if cell.eq_ignore_ascii_case("true") => 1.0,
            None if cell.eq_ignore_ascii_case("nan") => f64::NAN,
            None => return Err(Fault::Other("this is neither open ground nor an obstacle")),
        };
        self.0.push(self.1.is_wall(value).ok_or(Fault::UnknownValue)?.into());
        Ok(())
    }
}

/// Costs are kept as bytes for as long as they all are whole and small.
#[derive(Default)]
struct CostList {
    levels: Vec<u8>,
    costs: Vec<f64>,
}

impl Cells for CostList {
    const EXPECTED: &str = "a cost from 1e-12 to 1e12, or 0 or nothing for an obstacle";
    const ARE_DIGITS: bool = false;

    #[inline]
    fn push(&mut self, cell: &str, number: Option<f64>) -> Result<(), Fault> {
        let cost = match number {
            Some(cost) if Costs::is_in_range(cost) => cost,
            Some(0.0 | f64::INFINITY) => 0.0,
            Some(..0.0) => return Err(Fault::Other("a cost cannot be negative")),
            Some(_) => return Err(Fault::Other("this cost is out of range")),
            None if matches!(cell, "" | "null") => 0.0,
            None => return Err(Fault::Other("this is not a number")),
        };
        if self.costs.is_empty() && f64::from(cost as u8) == cost {
            self.levels.push(cost as u8);
        } else {
            self.costs.extend(std::mem::take(&mut self.levels).into_iter().map(f64::from));
            self.costs.push(cost);
        }
        Ok(())
    }

    /// A plain row has whole numbers below 256 with commas between them, and nothing else.
    fn push_plain_row(&mut self, row: &[u8]) -> Option<usize> {
        let (before, mut level) = (self.levels.len(), 0u8);
        let take = |&byte: &u8| {
            match byte {
                b',' => self.levels.push(std::mem::take(&mut level)),
                b'0'..=b'9' => level = level.checked_mul(10)?.checked_add(byte - b'0')?,
                _ => return None,
            }
            Some(())
        };
        if self.costs.is_empty() && row.iter().chain(b",").try_for_each(take).is_some() {
            return Some(self.levels.len() - before);
        }
        self.levels.truncate(before);
        None
    }
}

/// The obstacles of a matrix.
pub(super) fn read_walls(input: impl Read, values: &Values) -> Result<BitGrid, TextError> {
    let Matrix { size, cells: Walls(cells, _), .. } = read(input, Walls(Vec::new(), values))?;
    let mut grid = BitGrid::with_width(size.width);
    cells.chunks(size.width).for_each(|row| grid.push_row(row, 1));
    Ok(grid)
}

pub(super) fn read_cost_matrix(input: impl Read) -> Result<Costs, TextError> {
    let Matrix { size, cells, notation, ambiguous, .. } = read(input, CostList::default())?;
    let CostList { mut levels, mut costs } = cells;
    if let Some(mark) = notation.thousands_mark()? {
        costs.extend(levels.drain(..).map(f64::from));
        for &at in &ambiguous[mark as usize] {
            costs[at as usize] = as_thousands(costs[at as usize]);
        }
    }
    Ok(if costs.is_empty() {
        Costs::from_levels(size, levels, f64::from)
    } else {
        Costs::unchecked(size, costs)
    })
}

fn read<C: Cells>(input: impl Read, cells: C) -> Result<Matrix<C>, TextError> {
    let mut lines = Lines::of_table(input);
    let mut matrix = Matrix {
        cells,
        size: Size::default(),
        in_row: 0,
        depth: None,
        spacing: None,
        last_line: 0,
        separator: Separator::COMMA,
        notation: Notation::default(),
        ambiguous: Default::default(),
    };
    while lines.advance(LONGEST_LINE)? {
        if matrix.size.height == 0 && lines.text.trim_start().starts_with('[') {
            matrix.depth.get_or_insert(0);
        }
        if is_remark(&lines.text) && matrix.size.height == 0 {
            continue;
        } else if matrix.depth.is_some() {
            matrix.read_array_part(&lines)?;
        } else {
            matrix.read_row(&lines)?;
        }
    }
    match matrix.depth {
        Some(1..) => Err(lines.error_at_end(Fault::Unclosed, "`]`").into()),
        _ if matrix.size.cells() == 0 => {
            Err(lines.error(0, Fault::Empty, "rows of numbers").into())
        }
        _ => Ok(matrix),
    }
}

struct Matrix<C> {
    cells: C,
    /// The rows that are complete.
    size: Size,
    /// The cells of the row after them.
    in_row: usize,
    /// In an array, the number of open brackets.
    depth: Option<u8>,
    /// Whether blank lines come between the rows, once that is known.
    spacing: Option<bool>,
    last_line: u64,
    /// The separator of the current line.
    separator: Separator,
    notation: Notation,
    /// For each mark, the cells in which it may yet turn out to set off thousands.
    ambiguous: [Vec<u32>; 2],
}

impl<C: Cells> Matrix<C> {
    fn read_row(&mut self, lines: &Lines<impl Read>) -> Result<(), TextError> {
        let mut line = &lines.text[..];
        if C::ARE_DIGITS {
            line = line.trim_end_matches([',', ';', '\t', ' ']);
            if line.is_empty() {
                return Ok(());
            }
        }
        let indent = line.len() - line.trim_start().len();
        // Among costs, a tab at the start of a line follows an empty cell.
        let from = if C::ARE_DIGITS { indent } else { 0 };
        if self.size.height == 0 && numbers_the_columns(&line[from..]) {
            let fault = Fault::Other("this line numbers the columns");
            let hint = "save the matrix with no header and no index; if this is a row, make its first cell 0.0";
            return Err(hinted(lines.error(0, fault, "the first row of the matrix"), Some(hint)));
        }
        let follows_a_blank =
            lines.line_number() > std::mem::replace(&mut self.last_line, lines.line_number()) + 1;
        if self.size.height > 0 && *self.spacing.get_or_insert(follows_a_blank) != follows_a_blank {
            let error =
                lines.error(0, Fault::Other("a blank line splits the matrix"), "one matrix");
            return Err(hinted(
                error,
                Some("remove the blank line, or put each matrix in a file of its own"),
            ));
        }
        if C::ARE_DIGITS && line[indent..].bytes().all(|byte| byte.is_ascii_digit()) {
            (indent..line.len()).try_for_each(|at| self.push(lines, at, &line[at..=at]))?;
        } else if self.size.cells() + line.len() < Size::MAX_CELLS
            && let Some(cells) = self.cells.push_plain_row(line.as_bytes())
        {
            self.in_row = cells;
        } else {
            self.separator = Separator::of(&line[from..]);
            for (at, cell) in self.separator.cells(&line[from..]) {
                self.push(lines, from + at, cell)?;
            }
        }
        self.end_row(lines, lines.text.len())
    }

    fn read_array_part(&mut self, lines: &Lines<impl Read>) -> Result<(), TextError> {
        let is_gap = |character: char| matches!(character, ',' | ' ' | '\t');
        let mut rest = lines.text.trim_start_matches(is_gap);
        while !rest.is_empty() {
            let at = lines.text.len() - rest.len();
            let length = rest
                .find(|next| is_gap(next) || matches!(next, '[' | ']'))
                .unwrap_or(rest.len())
                .max(1);
            match (self.depth, &rest[..length]) {
                (Some(0), _) if self.size.height > 0 => {
                    return Err(lines
                        .error(
                            at,
                            Fault::Other("there is more text after the array"),
                            "one array of rows",
                        )
                        .into());
                }
                (Some(depth @ 0..2), "[") => self.depth = Some(depth + 1),
                (Some(1), "]") => self.depth = Some(0),
                (Some(2), "]") => {
                    self.depth = Some(1);
                    self.end_row(lines, at)?;
                }
                (Some(2), cell) => self.push(lines, at, unquoted(cell))?,
                _ => {
                    return Err(lines
                        .error(at, Fault::Other("this is not a row"), "`[`, as in [[0,1],[0,0]]")
                        .into());
                }
            }
            rest = rest[length..].trim_start_matches(is_gap);
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, lines: &Lines<impl Read>, at: usize, cell: &str) -> Result<(), TextError> {
        self.in_row += 1;
        if self.size.cells() + self.in_row > Size::MAX_CELLS {
            return Err(lines.error(at, Fault::TooLarge(Limit::Whole), "a smaller matrix").into());
        }
        let number = Number::parse(cell);
        if let Some(number) = number.filter(|_| !C::ARE_DIGITS) {
            self.notation
                .observe(number, self.separator, |fault, what| lines.error(at, fault, what));
            if let Some(mark) = number.ambiguous_mark()
                && !self.notation.is_decimal(mark)
            {
                self.ambiguous[mark as usize].push((self.size.cells() + self.in_row - 1) as u32);
            }
        }
        self.cells
            .push(cell, number.map(|number| number.value))
            .map_err(|fault| lines.error(at, fault, C::EXPECTED).into())
    }

    fn end_row(&mut self, lines: &Lines<impl Read>, at: usize) -> Result<(), TextError> {
        let cells = std::mem::take(&mut self.in_row);
        if self.size.height == 0 {
            self.size.width = cells.max(1);
        }
        if cells != self.size.width {
            let fault = if cells < self.size.width {
                Fault::ShortRow(cells)
            } else {
                Fault::LongRow(Some(cells))
            };
            let expected = format!("{} in every row", counted(self.size.width, "cell"));
            return Err(lines.error(at, fault, expected).into());
        }
        self.size.height += 1;
        Ok(())
    }
}

/// A cell of an array, less its quotes. A single quote stays, so that `"1,200"` is not two numbers.
fn unquoted(cell: &str) -> &str {
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell)
}
