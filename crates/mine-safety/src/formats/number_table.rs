//! The rows of a table that has a few numbers in each, among any other columns. `hazards` and
//! `queries` give the numbers their meaning.

use std::io::Read;

use grid_core::text::{Fault, ParseError, TextError};

use super::header::Header;
use super::lines::{LONGEST, Lines, error_in, hinted};
use super::number::{Notation, Number};
use super::records::{Cell, RecordParser};
use super::table::{Separator, is_remark};

/// A kind of table with `N` numbers in each row.
pub(super) struct Schema<const N: usize> {
    /// What a row is, such as "hazard".
    pub(super) noun: &'static str,
    pub(super) most_rows: usize,
    /// Otherwise a table without one has the columns in their order here, and no others.
    pub(super) needs_header: bool,
    /// Whether `#` and a space make a comment even of a line that could be a row.
    pub(super) may_comment_out_rows: bool,
    /// The columns of a table that names cells by row and column.
    pub(super) by_cell: [Column; N],
    /// The columns of a table that names points by x and y.
    pub(super) in_frame: [Column; N],
}

/// The titles that a column may have. Messages give the first.
pub(super) type Column = &'static [&'static str];

/// A line of a table, or several if a cell holds a line break.
#[derive(Clone, Debug)]
pub(super) struct Record<T> {
    pub(super) text: T,
    pub(super) separator: Separator,
}

/// Where the numbers of a table are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout<const N: usize> {
    /// The column of each number.
    pub(super) places: [usize; N],
    /// How many columns there are in all.
    pub(super) count: usize,
    /// Whether the coordinates are x and y, and not a row and a column.
    pub(super) is_in_frame: bool,
    pub(super) has_header: bool,
    /// The separator of the first line.
    separator: Separator,
}

/// One row as it is written.
pub(super) struct Row<'a, const N: usize> {
    /// In the order of the schema's columns.
    pub(super) numbers: [f64; N],
    pub(super) layout: Layout<N>,
    pub(super) record: Record<&'a str>,
    /// The line on which it begins, from 1.
    pub(super) line: u64,
    offsets: [usize; N],
}

impl<const N: usize> Row<'_, N> {
    /// A mistake in `numbers[index]`.
    pub(super) fn error(
        &self,
        index: usize,
        fault: &'static str,
        expected: impl Into<String>,
    ) -> Box<ParseError> {
        error_in(self.record.text, self.line, self.offsets[index], Fault::Other(fault), expected)
    }
}

/// The numbers of a row, and where each begins in its text.
struct Written<const N: usize> {
    numbers: [Number; N],
    offsets: [usize; N],
    separator: Separator,
    layout: Layout<N>,
    line: u64,
}

pub(super) struct NumberTable<R, const N: usize> {
    schema: &'static Schema<N>,
    lines: Lines<R>,
    parser: RecordParser,
    has_frame: bool,
    layout: Option<Layout<N>>,
    /// The titles of the columns, once a header has been read.
    titles: Vec<String>,
    /// Of the lines of words above the rows, the one with the most: how many, and the error to
    /// give if no header follows.
    likeliest_header: Option<(usize, Box<ParseError>)>,
    notation: Notation,
}

impl<R: Read, const N: usize> NumberTable<R, N> {
    /// Without a header the coordinates are x and y if the map `has_frame`.
    pub(super) fn new(input: R, schema: &'static Schema<N>, has_frame: bool) -> Self {
        Self {
            schema,
            lines: Lines::of_table(input),
            parser: RecordParser::new(),
            has_frame,
            layout: None,
            titles: Vec::new(),
            likeliest_header: None,
            notation: Notation::default(),
        }
    }

    /// Shows `take` each row in order, and returns the layout and the titles of the columns.
    pub(super) fn read_rows(
        mut self,
        mut take: impl FnMut(&Row<N>) -> Result<(), TextError>,
    ) -> Result<(Layout<N>, Vec<String>), TextError> {
        let mut take = |written: Written<N>, text: &str, thousands| {
            let Written { numbers, offsets, separator, layout, line } = written;
            let numbers = numbers.map(|number| number.value_with(thousands));
            take(&Row { numbers, layout, record: Record { text, separator }, line, offsets })
        };
        // From the first ambiguous number on, the rows wait for the end of the file to settle it.
        let (mut waiting, mut count) = (Vec::new(), 0);
        while let Some(row) = self.next_row()? {
            count += 1;
            if count > self.schema.most_rows {
                let fault = Fault::Other("this table has too many rows");
                let expected = format!("{} at most", self.schema.most_rows);
                return Err(self.lines.error(0, fault, expected).into());
            }
            let is_clear = row.numbers.iter().all(|number| number.ambiguous_mark().is_none());
            if is_clear && waiting.is_empty() {
                take(row, &self.lines.text, None)?;
            } else {
                waiting.push((row, self.lines.text.clone()));
            }
        }
        let Some(layout) = self.layout else {
            let empty = self.lines.error(0, Fault::Empty, self.form());
            return Err(self.likeliest_header.map_or(empty, |(_, error)| error).into());
        };
        let thousands = self.notation.thousands_mark()?;
        for (row, text) in waiting {
            take(row, &text, thousands)?;
        }
        Ok((layout, self.titles))
    }

    fn columns(&self, is_in_frame: bool) -> &'static [Column; N] {
        if is_in_frame { &self.schema.in_frame } else { &self.schema.by_cell }
    }

    fn form(&self) -> String {
        let is_in_frame = self.layout.map_or(self.has_frame, |layout| layout.is_in_frame);
        let titles = self.columns(is_in_frame).each_ref().map(|column| column[0]);
        format!("`{}`", titles.join(","))
    }

    fn next_row(&mut self) -> Result<Option<Written<N>>, TextError> {
        while self.lines.advance(LONGEST)? {
            if is_fence(&self.lines.text) {
                continue;
            }
            if is_remark(&self.lines.text) {
                if self.layout.is_none() {
                    self.read_commented_header()?;
                } else {
                    self.check_remark()?;
                }
                continue;
            }
            let (separator, cells) = self.read_record()?;
            if cells.is_empty() || self.layout.is_none() && self.read_words(separator, &cells)? {
                continue;
            }
            let layout = match self.layout {
                Some(layout) => layout,
                None => self.do_without_header(separator)?,
            };
            return self.read_numbers(layout, separator, &cells).map(Some);
        }
        Ok(None)
    }

    /// Whether the current line comes before the rows, as the header or a title above it does.
    fn read_words(&mut self, separator: Separator, cells: &[Cell]) -> Result<bool, TextError> {
        let text = self.lines.text.clone();
        if self.read_header(&text, separator)? {
            return Ok(true);
        }
        let numbers = cells.iter().filter_map(|cell| number(&text, cell)).count();
        let words = cells.len() - numbers;
        if numbers >= N || numbers > words {
            return Ok(false);
        }
        if self.likeliest_header.as_ref().is_none_or(|&(most, _)| words >= most) {
            let error = self.error(0, "this header does not name the columns that are needed");
            self.likeliest_header = Some((words, error));
        }
        Ok(true)
    }

    fn read_commented_header(&mut self) -> Result<(), TextError> {
        let text = self.lines.text.trim_start();
        // In `#,row,col,radius` the sign is the title of a column.
        let titles = text.strip_prefix("# ").unwrap_or(text).to_owned();
        self.read_header(&titles, Separator::of(&titles)).map(drop)
    }

    /// Whether `text` names the columns, and so has become the header.
    fn read_header(&mut self, text: &str, separator: Separator) -> Result<bool, TextError> {
        let cells = self.parser.split(text, separator).unwrap_or_default();
        let header = Header(cells.iter().map(|cell| &text[cell.clone()]).collect());
        let places_of = |columns: &[Column; N]| {
            let find = |column: &Column| header.find(column);
            columns.iter().map(find).collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        let by_cell = places_of(&self.schema.by_cell);
        let Some(places) = by_cell.or_else(|| places_of(&self.schema.in_frame)) else {
            return Ok(false);
        };
        let (count, is_in_frame) = (cells.len(), by_cell.is_none());
        if is_in_frame && !self.has_frame {
            let hint = "rows count from 1 at the top, and columns from 1 on the left";
            return Err(hinted(self.error(0, "only a ROS map has an x and a y"), Some(hint)));
        }
        self.layout = Some(Layout { places, count, is_in_frame, has_header: true, separator });
        self.titles = self.parser.texts(text, separator, count);
        Ok(true)
    }

    /// The layout of a table whose first row is the current line.
    fn do_without_header(&mut self, separator: Separator) -> Result<Layout<N>, TextError> {
        if let Some((_, error)) = self.likeliest_header.take() {
            return Err(error.into());
        }
        if self.schema.needs_header {
            return Err(self.error(0, "a header must come before this line").into());
        }
        let (places, is_in_frame) = (std::array::from_fn(|place| place), self.has_frame);
        let layout = Layout { places, count: N, is_in_frame, has_header: false, separator };
        Ok(*self.layout.insert(layout))
    }

    /// A name such as `#1` in the first column must not hide its row.
    fn check_remark(&mut self) -> Result<(), TextError> {
        let line = self.lines.text.clone();
        let Schema { noun, may_comment_out_rows, .. } = *self.schema;
        let is_commented_out = may_comment_out_rows && line.trim_start().starts_with("# ");
        if !is_commented_out && self.is_a_row(&line) {
            let hint = if may_comment_out_rows {
                format!("remove the `#` from a {noun}, or put a space after it in a comment")
            } else {
                format!("put the first cell of a {noun} in quotes, or delete a comment")
            };
            return Err(hinted(self.error(0, "this line may be a row or a comment"), Some(&hint)));
        }
        Ok(())
    }

    /// Two ditto marks make a valid quoted cell, which must not swallow the rows between them.
    fn check_joined_lines(&mut self) -> Result<(), TextError> {
        let Some((first, _)) = self.lines.text.split_once('\n') else { return Ok(()) };
        let (quote, unquoted) = (first.rfind('"').unwrap_or(0), self.lines.text.replace('"', ""));
        if unquoted.lines().filter(|line| self.is_a_row(line)).count() > 1 {
            let hint = "remove the quote, or the line break from the cell that it opens";
            let error = self.error(quote, "this quote takes in a line that may be a row");
            return Err(hinted(error, Some(hint)));
        }
        Ok(())
    }

    /// Whether `line`, taken by itself, has each of the numbers in its place.
    fn is_a_row(&mut self, line: &str) -> bool {
        let Some(layout) = self.layout else { return false };
        layout.is_filled(line, &self.parser.split(line, layout.separator).unwrap_or_default())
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

    /// The first line's separator holds wherever it puts the numbers in place. The other columns
    /// may then have any text, even another separator.
    fn split(&mut self) -> Result<(Separator, Vec<Cell>), usize> {
        let text = &self.lines.text;
        let own = Separator::of(text);
        if let Some(known) = self.layout.filter(|known| known.separator != own) {
            let cells = self.parser.split(text, known.separator)?;
            if known.is_filled(text, &cells) {
                return Ok((known.separator, cells));
            }
        }
        Ok((own, self.parser.split(text, own)?))
    }

    fn read_numbers(
        &mut self,
        layout: Layout<N>,
        separator: Separator,
        cells: &[Cell],
    ) -> Result<Written<N>, TextError> {
        if let Some(extra) = cells.get(layout.count) {
            let hint = "write decimals with a point, and name any other columns in a header";
            let error = self.error(extra.start, "this line has too many columns");
            return Err(hinted(error, Some(hint)));
        }
        let (lines, end) = (&self.lines, self.lines.text.len());
        let cells = layout.places.map(|place| cells.get(place).cloned().unwrap_or(end..end));
        let mut numbers = [Number::ZERO; N];
        for (index, column) in self.columns(layout.is_in_frame).iter().enumerate() {
            let cell = &cells[index];
            let error = |fault, expected: &str| lines.error(cell.start, fault, expected);
            let fault =
                if cell.is_empty() { "a number is missing" } else { "this is not a number" };
            let expected = || format!("a number for `{}`", column[0]);
            numbers[index] =
                number(&lines.text, cell).ok_or_else(|| error(Fault::Other(fault), &expected()))?;
            self.notation.observe(numbers[index], separator, error);
        }
        let offsets = cells.map(|cell| cell.start);
        Ok(Written { numbers, offsets, separator, layout, line: lines.line_number() })
    }

    fn error(&self, at: usize, fault: &'static str) -> Box<ParseError> {
        self.lines.error(at, Fault::Other(fault), self.form())
    }
}

impl<const N: usize> Layout<N> {
    /// Whether these `cells` of `text` have a number in each of the places.
    fn is_filled(&self, text: &str, cells: &[Cell]) -> bool {
        let number_at = |place: usize| cells.get(place).and_then(|cell| number(text, cell));
        self.places.iter().all(|&place| number_at(place).is_some())
    }
}

/// Whether a line opens or closes a block of Markdown, from which a table was copied.
fn is_fence(line: &str) -> bool {
    line.trim()
        .strip_prefix("```")
        .is_some_and(|language| language.chars().all(char::is_alphabetic))
}

fn number(text: &str, cell: &Cell) -> Option<Number> {
    Number::parse(&text[cell.clone()])
}
