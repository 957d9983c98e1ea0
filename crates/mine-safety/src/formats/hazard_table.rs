//! The rows of a table of hazards, each as three numbers. `hazards` gives them their meaning.

use std::io::Read;

use grid_core::text::{Fault, ParseError, TextError};

use super::lines::{LONGEST, Lines, error_in, hinted};
use super::number::{Notation, Number};
use super::records::{Cell, RecordParser};
use super::table::{Separator, is_remark};

/// The most hazards in a table.
const MOST: usize = 1 << 24;

/// One hazard as it is written.
pub(super) struct Row<'a> {
    /// The row and the column, or x and y, and then the radius.
    pub(super) numbers: [f64; 3],
    /// Whether the coordinates are x and y.
    pub(super) is_in_frame: bool,
    pub(super) has_header: bool,
    text: &'a str,
    line: u64,
    offsets: [usize; 3],
}

impl Row<'_> {
    /// A mistake in `numbers[index]`.
    pub(super) fn error(
        &self,
        index: usize,
        fault: &'static str,
        expected: impl Into<String>,
    ) -> TextError {
        error_in(self.text, self.line, self.offsets[index], Fault::Other(fault), expected).into()
    }
}

#[derive(Clone, Copy)]
struct Columns {
    /// Where the two coordinates and the radius are.
    places: [usize; 3],
    count: usize,
    /// Whether the coordinates are x and y, and not a row and a column.
    are_in_frame: bool,
    /// The separator of the first line.
    separator: Separator,
}

/// Shows `take` each row in order. Without a header the coordinates are x and y if `has_frame`.
pub(super) fn read_rows(
    input: impl Read,
    has_frame: bool,
    mut take: impl FnMut(&Row) -> Result<(), TextError>,
) -> Result<(), TextError> {
    let mut table = Table {
        lines: Lines::of_table(input),
        parser: RecordParser::new(),
        has_frame,
        has_header: false,
        columns: None,
        notation: Notation::default(),
    };
    // From the first ambiguous number on, the rows wait for the end of the file to settle it.
    let mut waiting = Vec::new();
    let mut count = 0;
    while let Some((numbers, offsets)) = table.next_numbers()? {
        count += 1;
        if count > MOST {
            let fault = Fault::Other("there are too many hazards");
            return Err(table.lines.error(0, fault, format!("{MOST} at most")).into());
        }
        let (text, line) = (&table.lines.text, table.lines.line_number());
        if waiting.is_empty() && numbers.iter().all(|number| number.ambiguous_mark().is_none()) {
            let numbers = numbers.map(|number| number.value);
            take(&Row {
                numbers,
                is_in_frame: table.is_in_frame(),
                has_header: table.has_header,
                text,
                line,
                offsets,
            })?;
        } else {
            waiting.push((numbers, text.clone(), line, offsets));
        }
    }
    if table.columns.is_none() {
        return Err(table
            .lines
            .error(0, Fault::Empty, format!("lines of {}", table.form()))
            .into());
    }
    let is_in_frame = table.is_in_frame();
    let thousands = table.notation.thousands_mark()?;
    for (numbers, text, line, offsets) in waiting {
        let numbers = numbers.map(|number| number.value_with(thousands));
        take(&Row {
            numbers,
            is_in_frame,
            has_header: table.has_header,
            text: &text,
            line,
            offsets,
        })?;
    }
    Ok(())
}

/// The three numbers of a row, and where each begins in its text.
type PlacedNumbers = ([Number; 3], [usize; 3]);

struct Table<R> {
    lines: Lines<R>,
    parser: RecordParser,
    has_frame: bool,
    has_header: bool,
    columns: Option<Columns>,
    notation: Notation,
}

impl<R: Read> Table<R> {
    fn is_in_frame(&self) -> bool {
        self.columns.map_or(self.has_frame, |columns| columns.are_in_frame)
    }

    fn form(&self) -> &'static str {
        if self.has_frame { "`x,y,radius`" } else { "`row,col,radius`" }
    }

    fn next_numbers(&mut self) -> Result<Option<PlacedNumbers>, TextError> {
        while self.lines.advance(LONGEST)? {
            if is_remark(&self.lines.text) {
                if self.columns.is_none() {
                    self.read_commented_header()?;
                } else {
                    self.check_remark()?;
                }
                continue;
            }
            let (separator, cells) = self.read_record()?;
            let text = &self.lines.text;
            if cells.is_empty() {
                continue;
            }
            if self.columns.is_none() && cells.iter().all(|cell| number(text, cell).is_none()) {
                let unknown = "this header does not name the columns of a hazard";
                let columns =
                    header(text, &cells, separator).ok_or_else(|| self.error(0, unknown))?;
                self.set_columns(columns)?;
                continue;
            }
            return self.read_numbers(separator, &cells).map(Some);
        }
        Ok(None)
    }

    fn read_commented_header(&mut self) -> Result<(), TextError> {
        let text = self.lines.text.trim_start();
        // In `#,row,col,radius` the sign is the title of a column.
        let titles = text.strip_prefix("# ").unwrap_or(text);
        let separator = Separator::of(titles);
        let cells = self.parser.split(titles, separator).unwrap_or_default();
        match header(titles, &cells, separator) {
            Some(columns) => self.set_columns(columns),
            None => Ok(()),
        }
    }

    fn set_columns(&mut self, columns: Columns) -> Result<(), TextError> {
        if columns.are_in_frame && !self.has_frame {
            let hint = "rows count from 1 at the top, and columns from 1 on the left";
            return Err(hinted(self.error(0, "only a ROS map has an x and a y"), Some(hint)));
        }
        (self.columns, self.has_header) = (Some(columns), true);
        Ok(())
    }

    /// A name such as `#1` in the first column must not hide its hazard.
    fn check_remark(&mut self) -> Result<(), TextError> {
        let line = self.lines.text.clone();
        if !line.trim_start().starts_with("# ") && self.is_a_hazard(&line) {
            let hint = "remove the `#` from a hazard, or put a space after it in a comment";
            let error = self.error(0, "this line may be a hazard or a comment");
            return Err(hinted(error, Some(hint)));
        }
        Ok(())
    }

    /// Two ditto marks make a valid quoted cell, which must not swallow the hazards between them.
    fn check_joined_lines(&mut self) -> Result<(), TextError> {
        let Some((first, _)) = self.lines.text.split_once('\n') else { return Ok(()) };
        let (quote, unquoted) = (first.rfind('"').unwrap_or(0), self.lines.text.replace('"', ""));
        if unquoted.lines().filter(|line| self.is_a_hazard(line)).count() > 1 {
            let hint = "remove the quote, or the line break from the cell that it opens";
            let error = self.error(quote, "this quote takes in a line that may be a hazard");
            return Err(hinted(error, Some(hint)));
        }
        Ok(())
    }

    /// Whether `line`, taken by itself, has a number in each column of a hazard.
    fn is_a_hazard(&mut self, line: &str) -> bool {
        let Some(Columns { places, separator, .. }) = self.columns else { return false };
        let cells = self.parser.split(line, separator).unwrap_or_default();
        places.iter().all(|&place| cells.get(place).and_then(|cell| number(line, cell)).is_some())
    }

    /// Splits the record that begins on the current line, and takes in the lines that it spans.
    fn read_record(&mut self) -> Result<(Separator, Vec<Cell>), TextError> {
        loop {
            let quote = match self.split() {
                Ok(record) => return self.check_joined_lines().map(|()| record),
                Err(quote) => quote,
            };
            if !self.lines.join_through('"', LONGEST)? {
                let fault = Fault::Other("this quote is not closed");
                return Err(self.lines.error(quote, fault, "`\"` at the end of the cell").into());
            }
        }
    }

    /// The first line's separator holds wherever it puts the three numbers in place. The other
    /// columns may then have any text, even another separator.
    fn split(&mut self) -> Result<(Separator, Vec<Cell>), usize> {
        let text = &self.lines.text;
        let own = Separator::of(text);
        if let Some(known) = self.columns.filter(|known| known.separator != own) {
            let cells = self.parser.split(text, known.separator)?;
            let is_number = |&place: &usize| cells.get(place).and_then(|cell| number(text, cell));
            if known.places.iter().all(|place| is_number(place).is_some()) {
                return Ok((known.separator, cells));
            }
        }
        Ok((own, self.parser.split(text, own)?))
    }

    fn read_numbers(
        &mut self,
        separator: Separator,
        cells: &[Cell],
    ) -> Result<PlacedNumbers, TextError> {
        let plain =
            Columns { places: [0, 1, 2], count: 3, are_in_frame: self.has_frame, separator };
        let columns = *self.columns.get_or_insert(plain);
        if let Some(extra) = cells.get(columns.count) {
            let hint = "write decimals with a point, and name any other columns in a header";
            return Err(hinted(
                self.error(extra.start, "this line has too many columns"),
                Some(hint),
            ));
        }
        let (lines, end) = (&self.lines, self.lines.text.len());
        let cells = columns.places.map(|place| cells.get(place).cloned().unwrap_or(end..end));
        let mut read = |index: usize, what: &str| {
            let cell = &cells[index];
            let fault =
                if cell.is_empty() { "a number is missing" } else { "this is not a number" };
            let number = number(&lines.text, cell)
                .ok_or_else(|| lines.error(cell.start, Fault::Other(fault), what))?;
            self.notation
                .observe(number, separator, |fault, what| lines.error(cell.start, fault, what));
            Ok::<_, TextError>(number)
        };
        let [first, second] = if columns.are_in_frame {
            ["x in metres", "y in metres"]
        } else {
            ["a row", "a column"]
        };
        let numbers = [read(0, first)?, read(1, second)?, read(2, "a radius")?];
        Ok((numbers, cells.map(|cell| cell.start)))
    }

    fn error(&self, at: usize, fault: &'static str) -> Box<ParseError> {
        self.lines.error(at, Fault::Other(fault), self.form())
    }
}

fn number(text: &str, cell: &Cell) -> Option<Number> {
    Number::parse(&text[cell.clone()])
}

fn header(text: &str, cells: &[Cell], separator: Separator) -> Option<Columns> {
    // The first column whose title, up to a character that `is_end`, is one of `names`.
    let find_up_to = |names: &[&str], is_end: fn(char) -> bool| {
        cells.iter().position(|cell| {
            let title = text[cell.clone()].trim_start_matches(['#', ' ']);
            let title = title.split(is_end).next().unwrap_or("");
            names.iter().any(|name| name.eq_ignore_ascii_case(title.trim_end()))
        })
    };
    // `radius` and `radius (m)` come before `radius_m`, so that `row_id` does not hide `row`.
    let find = |names: &[&str]| {
        find_up_to(names, |next| matches!(next, '(' | '['))
            .or_else(|| find_up_to(names, |next| !next.is_ascii_alphabetic()))
    };
    let radius = find(&["radius"]).or_else(|| find(&["r"]))?;
    let by_cell = find(&["row"]).zip(find(&["col", "column"]));
    let (first, second) = by_cell.or_else(|| find(&["x"]).zip(find(&["y"])))?;
    Some(Columns {
        places: [first, second, radius],
        count: cells.len(),
        are_in_frame: by_cell.is_none(),
        separator,
    })
}
