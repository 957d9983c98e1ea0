//! An .ods workbook, of which calamine would lose leading zeros, merged cells and hidden rows.
//!
//! It would also expand repeated cells before any limit of ours applies. The format stores each
//! cell's text as it is shown, so one walk reads everything.

use grid_core::Point;
use rustc_hash::FxHashSet;

use super::archive::Archive;
use super::number::shown_number;
use super::sheets::{Sheets, damaged, locked};
use super::xml::{Attributes, Step, walk};
use crate::document::diagnostic::Diagnostic;
use crate::import::table::cells::{Table, trimmed, uncalculated};

/// A run of spaces is stored as a count, and no more than these matter.
const MOST_SPACES: usize = 16;

pub(super) fn read(archive: &mut Archive, sheets: &mut Sheets) -> Result<(), Diagnostic> {
    let origin = sheets.origin;
    if archive.text("manifest.xml")?.is_some_and(|parts| parts.contains("encryption-data")) {
        return Err(locked(origin));
    }
    let xml = archive.text("content.xml")?.ok_or_else(|| damaged(origin, "it has no content"))?;
    let (mut style, mut hidden_styles) = (None, FxHashSet::default());
    let mut sheet: Option<Sheet> = None;
    walk(origin, &xml, |step| {
        match (step, &mut sheet) {
            (Step::Open("style", tag), None) => style = tag.text("name"),
            (Step::Open("table-properties", tag), None) => {
                if tag.text("display").as_deref() == Some("false") {
                    hidden_styles.extend(style.take());
                }
            }
            (Step::Open("table", tag), None) => {
                let is_hidden =
                    tag.text("style-name").is_some_and(|own| hidden_styles.contains(&own));
                sheet =
                    sheets.start(&tag.text("name").unwrap_or_default(), !is_hidden).map(Sheet::new);
            }
            (Step::Close("table"), Some(Sheet { drawings: 0, .. })) => {
                if let Some(sheet) = sheet.take() {
                    sheets.finish(sheet.table)?;
                }
            }
            (step, Some(sheet)) => sheet.take_in(step, sheets)?,
            (_, None) => {}
        }
        Ok(())
    })?;
    if sheet.is_some() {
        return Err(damaged(origin, "a sheet does not end"));
    }
    Ok(())
}

/// A sheet while it is being read.
struct Sheet {
    table: Table,
    /// Where the next cell goes.
    next: Point,
    /// How many columns have been described.
    columns: usize,
    /// How many equal rows the open row stands for, and its cells that are not blank.
    row: (usize, Vec<Cell>),
    cell: Option<Cell>,
    /// How many comments and drawings are open, whose text is not the cell's.
    drawings: usize,
}

#[derive(Default)]
struct Cell {
    column: usize,
    /// How many equal cells it stands for.
    repeats: usize,
    text: String,
    paragraphs: usize,
    is_in_paragraph: bool,
    is_formula: bool,
    number: Option<f64>,
    /// What to read in place of the text, which for dates and truth values is in any language.
    value: Option<String>,
}

impl Sheet {
    fn new(table: Table) -> Self {
        let next = Point::default();
        Self { table, next, columns: 0, row: (0, Vec::new()), cell: None, drawings: 0 }
    }

    fn take_in(&mut self, step: Step, sheets: &mut Sheets) -> Result<(), Diagnostic> {
        let is_drawing = |name| matches!(name, "annotation" | "frame" | "custom-shape" | "shapes");
        let is_hidden = |tag: Attributes| tag.text("visibility").is_some_and(|it| it != "visible");
        let count = |tag: Attributes, name| tag.number(name).unwrap_or(1);
        match step {
            Step::Open(name, _) if is_drawing(name) => self.drawings += 1,
            Step::Close(name) if is_drawing(name) => {
                self.drawings = self.drawings.saturating_sub(1)
            }
            _ if self.drawings > 0 => {}
            Step::Open("table-column", tag) => {
                let end = self.columns.saturating_add(count(tag, "number-columns-repeated"));
                if is_hidden(tag) {
                    self.table.layout.hidden_columns.add(self.columns..end);
                }
                self.columns = end;
            }
            Step::Open("table-row", tag) => {
                self.row = (count(tag, "number-rows-repeated"), Vec::new());
                if is_hidden(tag) {
                    let rows = self.next.row..self.next.row.saturating_add(self.row.0);
                    self.table.layout.hidden_rows.add(rows);
                }
            }
            Step::Close("table-row") => self.close_row(sheets)?,
            Step::Open("table-cell", tag) => self.open_cell(tag),
            Step::Open("covered-table-cell", tag) => {
                self.next.col = self.next.col.saturating_add(count(tag, "number-columns-repeated"));
            }
            Step::Close("table-cell") => {
                let Some(cell) = self.cell.take().map(Cell::finished) else { return Ok(()) };
                if cell.is_formula && cell.paragraphs == 0 && cell.text.is_empty() {
                    let Table { origin, fault, .. } = &mut self.table;
                    let at = Point::new(self.next.row, cell.column);
                    fault.get_or_insert_with(|| uncalculated(origin, at));
                }
                if cell.repeats > 0 && !trimmed(&cell.text).is_empty() {
                    self.row.1.push(cell);
                }
            }
            step => {
                if let Some(cell) = &mut self.cell {
                    cell.take_in(&step);
                }
            }
        }
        Ok(())
    }

    fn open_cell(&mut self, tag: Attributes) {
        let count = |name| tag.number(name).unwrap_or(1);
        let last = |first: usize, name| first.saturating_add(count(name).saturating_sub(1));
        let (row, col) = (
            last(self.next.row, "number-rows-spanned"),
            last(self.next.col, "number-columns-spanned"),
        );
        if Point::new(row, col) != self.next {
            self.table.layout.merge(self.next, Point::new(row, col));
        }
        let truth = tag.text("boolean-value").map(|truth| truth.to_uppercase());
        let cell = Cell {
            column: self.next.col,
            repeats: count("number-columns-repeated"),
            is_formula: tag.text("formula").is_some(),
            number: tag.text("value").and_then(|number| number.parse().ok()),
            value: truth.or(tag.text("date-value").map(|date| date.replace('T', " "))),
            ..Cell::default()
        };
        self.next.col = self.next.col.saturating_add(cell.repeats);
        self.cell = Some(cell);
    }

    /// Every cell that is put counts towards the limits, which bounds these loops.
    fn close_row(&mut self, sheets: &mut Sheets) -> Result<(), Diagnostic> {
        let (repeats, cells) = std::mem::take(&mut self.row);
        let end = self.next.row.saturating_add(repeats);
        for row in (self.next.row..end).take_while(|_| !cells.is_empty()) {
            for cell in &cells {
                for column in (0..cell.repeats).map(|step| cell.column.saturating_add(step)) {
                    sheets.put(&mut self.table, Point::new(row, column), &cell.text)?;
                }
            }
        }
        self.next = Point::new(end, 0);
        Ok(())
    }
}

impl Cell {
    fn take_in(&mut self, step: &Step) {
        match *step {
            Step::Open("p", _) => {
                if self.paragraphs > 0 {
                    self.text.push('\n');
                }
                self.paragraphs += 1;
                self.is_in_paragraph = true;
            }
            Step::Close("p") => self.is_in_paragraph = false,
            Step::Open("s", tag) => {
                self.text += &" ".repeat(tag.number("c").unwrap_or(1).min(MOST_SPACES))
            }
            Step::Open("tab", _) => self.text.push('\t'),
            Step::Open("line-break", _) => self.text.push('\n'),
            Step::Text(text) if self.is_in_paragraph => self.text += text,
            _ => {}
        }
    }

    /// As in other workbooks, a number keeps the zeros and the text that it shows, unless a digit
    /// is rounded away or the thousands are marked.
    fn finished(mut self) -> Self {
        if let Some(number) = self.number {
            let plain = shown_number(number, "");
            let digits =
                |text: &str| text.matches(|c: char| c.is_ascii_digit()).collect::<String>();
            let has_all_digits =
                digits(&self.text).contains(digits(&plain).trim_start_matches('0'));
            let is_grouped = number.abs() >= 1000.0
                && self.text.contains([',', '.', '\'', '’', '\u{a0}', '\u{202f}']);
            if !has_all_digits
                || is_grouped
                || digits(&self.text).is_empty()
                || self.text.contains("E+")
            {
                self.text = plain;
            }
        }
        Self { text: self.value.take().unwrap_or(self.text), ..self }
    }
}
