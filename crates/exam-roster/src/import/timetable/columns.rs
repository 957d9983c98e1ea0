//! Finds the header of a timetable, and the cells of each exam below it.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::clock::Clock;
use super::tokens::Tokens;
use super::{clock, dates};
use crate::document::roster::headers::first_with_header;
use crate::import::questions::Dialogue;
use crate::import::table::{MOST_TITLE_ROWS, Row, Table};
use crate::vocabulary::Heading;
use crate::wording::quoted;

/// In minutes. A later time is more likely one before the start, such as that for arriving.
const LONGEST_EXAM: u32 = 9 * 60;

pub(super) struct Columns {
    /// The header's place among the rows of the table.
    pub header: usize,
    /// Of several columns that name the course, the one that tells most apart.
    pub course: usize,
    pub other_names: Vec<usize>,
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
        let headers = 0..table.rows.len().min(MOST_TITLE_ROWS + 1);
        let found = headers.filter_map(|header| Self::under(table, header, course));
        // A title such as `Exam,Date` has less than the header.
        found.min_by_key(|columns| columns.date == columns.time)
    }

    fn under(table: &Table, header: usize, course: Option<&str>) -> Option<Self> {
        let (titles, body) = (&table.rows[header].cells, &table.rows[header + 1..]);
        let column = |heading: Heading| heading.columns_in(titles).first().copied();
        // `Session 2` and a bare `2` are no times.
        let has_times = |&slot: &usize| body.iter().any(|row| is_plainly_time(row.cell(slot)));
        let date = column(Heading::Date);
        let time = column(Heading::Time).or(column(Heading::Slot).filter(has_times));
        let (date, time) = (date.or(time)?, time.or(date)?);

        let named = course.and_then(|course| first_with_header(titles, course));
        let mut courses = Vec::from_iter(named);
        courses.extend(
            Heading::Course.columns_in(titles).into_iter().filter(|&own| Some(own) != named),
        );
        let distinct =
            |column| body.iter().map(|row| row.cell(column)).collect::<FxHashSet<_>>().len();
        courses.sort_by_cached_key(|&column| Reverse(distinct(column)));
        let (&course, other_names) = courses.split_first()?;
        Some(Self {
            header,
            course,
            other_names: other_names.into(),
            date,
            time,
            end: column(Heading::End),
            duration: column(Heading::Duration),
            rooms: column(Heading::Rooms),
        })
    }

    /// Asks about other columns that may give the ends or the rooms. Unread, they could hide an
    /// overlap, or put a course in a room that is not booked.
    pub(super) fn ask_about_others(&mut self, table: &Table, dialogue: &mut Dialogue) {
        let (header, body) = (&table.rows[self.header], &table.rows[self.header + 1..]);
        for (column, title) in header.filled() {
            let cells = || body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            if self.reads(column) || cells().next().is_none() {
                continue;
            }
            let is_later = |row: &Row| {
                let Cells { time, end: None, .. } = self.cells(table, row) else { return None };
                let (start, _) = Clock::parse(&time)?.as_start(None);
                let cell = Some(row.cell(column)).filter(|cell| is_plainly_time(cell))?;
                Some(Clock::parse(cell)?.as_end(start)? - start < LONGEST_EXAM)
            };
            let mentions = |heading: Heading| {
                title.split(|c: char| !c.is_alphabetic()).any(|word| heading.is(word))
            };
            let lacks_end = self.end.or(self.duration).is_none();
            let (slot, what) = if self.rooms.is_none() && mentions(Heading::Rooms) {
                (&mut self.rooms, "which rooms each course may use")
            } else if lacks_end && mentions(Heading::Duration) {
                (&mut self.duration, "how long each exam takes")
            } else if lacks_end && body.iter().any(|row| is_later(row) == Some(true)) {
                (&mut self.end, "when each exam ends")
            } else {
                continue;
            };
            let question = format!("does the column {} say {what}?", quoted(title));
            *slot = dialogue.takes(title, (table, header, column), question).then_some(column);
        }
    }

    fn reads(&self, column: usize) -> bool {
        [self.course, self.date, self.time].contains(&column)
            || [self.end, self.duration, self.rooms].contains(&Some(column))
            || self.other_names.contains(&column)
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

fn is_plainly_time(cell: &str) -> bool {
    let is_bare_number = cell.bytes().all(|byte| byte.is_ascii_digit());
    !is_bare_number && Clock::parse(clock::split_range(cell).0).is_some()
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
