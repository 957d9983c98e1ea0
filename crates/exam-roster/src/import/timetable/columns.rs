//! Finds the header of a timetable, and the cells of each exam below it.

use super::tokens::Tokens;
use super::{clock, dates};
use crate::document::roster::headers::first_with_header;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table};
use crate::vocabulary::Heading;

#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// The header's place among the rows of the table.
    pub header: usize,
    pub course: usize,
    /// The same as `time` if one column holds both.
    pub date: usize,
    pub time: usize,
    pub end: Option<usize>,
    pub duration: Option<usize>,
    pub rooms: Option<usize>,
}

/// The date, the start and the end of one row, as they are to be shown.
pub(super) struct Cells {
    pub date: String,
    pub time: String,
    pub end: Option<String>,
}

impl Columns {
    /// `course` is the header of the roster's courses, which the timetable may share.
    pub(super) fn find(table: &Table, course: Option<&str>) -> Option<Self> {
        let rows = table.rows.iter().take(MOST_TITLE_ROWS + 1).enumerate();
        let found = rows.filter_map(|(header, row)| {
            let column = |heading: Heading| heading.columns_in(&row.cells).first().copied();
            let named = course.and_then(|course| first_with_header(&row.cells, course));
            let (date, time) = (column(Heading::Date), column(Heading::Time));
            Some(Self {
                header,
                course: named.or(column(Heading::Course))?,
                date: date.or(time)?,
                time: time.or(date)?,
                end: column(Heading::End),
                duration: column(Heading::Duration),
                rooms: column(Heading::Rooms),
            })
        });
        // A title such as `Exam,Date` has less than the header.
        found.min_by_key(|columns| columns.date == columns.time)
    }

    pub(super) fn cells(&self, table: &Table, row: &Row) -> Cells {
        let cell = |column| row.cell(column);
        let tokens = Tokens::of(cell(self.date));
        let date = match dates::from_serial(&tokens) {
            Some(date) => date.to_string(),
            None => clock::split_date(cell(self.date)).0.into(),
        };
        let time = time_in(cell(self.time), self.time == self.date);
        let (time, end) = clock::split_range(&time);
        let own_end = self.end.map(|column| time_in(cell(column), false));
        let end = own_end.as_deref().filter(|end| !end.is_empty()).or(end);
        // A workbook's times are read with seconds, which it seldom shows.
        let shown = |time: &str| match time.strip_suffix(":00") {
            Some(short) if table.delimiter.is_none() && short.contains(':') => short.to_owned(),
            _ => time.to_owned(),
        };
        Cells { date, time: shown(time), end: end.map(shown) }
    }
}

/// The time of day in a cell, which may start with a date, and does if it `has_date`.
fn time_in(cell: &str, has_date: bool) -> String {
    let tokens = Tokens::of(cell);
    let is_serial = dates::from_serial(&tokens).is_some();
    if let Some(days) = tokens.decimal().filter(|days| is_serial || (0.0..1.0).contains(days)) {
        return clock::from_fraction(days).unwrap_or_default();
    }
    let (date, time) = clock::split_date(cell);
    let starts_with_date = !time.is_empty() && Tokens::of(date).numbers.len() > 1;
    if has_date || starts_with_date { time } else { cell }.into()
}
