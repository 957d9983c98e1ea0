//! Reads a timetable: a course, a date and a time in each row, and perhaps an end and rooms.

mod clock;
mod columns;
mod dates;
mod tokens;

use std::collections::hash_map::Entry as Slot;

use clock::{Clock, HALF_DAY, Style};
use columns::{Cells, Columns};
use jiff::SignedDuration;
use jiff::civil::{Date, DateTime, Time};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::document::lookup::group_key;
use crate::document::tags::says_nothing;
use crate::document::{ScheduledExam, Timetable};
use crate::import::questions::Dialogue;
use crate::import::table::{Content, Decoding, Row, Table, sniff_delimiter, split, too_large};
use crate::vocabulary::Role;
use crate::wording::quoted;

/// An exam with no end is taken to be over after this long.
const USUAL_LENGTH: SignedDuration = SignedDuration::from_hours(2);
const MAX_COURSES: usize = 20_000;

/// One row of a timetable.
#[derive(Clone, Copy)]
struct Line<'a> {
    table: &'a Table,
    columns: Columns,
    row: &'a Row,
}

/// An exam, and where it is written.
struct Entry<'a> {
    exam: ScheduledExam,
    style: Style,
    line: Line<'a>,
}

/// Whether a file is a timetable, and neither a roster nor a table of seats.
pub fn is_timetable(name: &str, bytes: &[u8]) -> bool {
    let origin = Origin::file(name);
    let decoding = Decoding::UnlessUnicode(None);
    let content = Content::read(&origin, bytes, decoding, &mut Notes::default());
    let tables = content.and_then(|content| tables(&origin, content, None)).unwrap_or_default();
    tables.iter().any(|(table, columns)| {
        let has = |is_role: fn(Role) -> bool| {
            table.rows[columns.header].filled().any(|(_, cell)| Role::of(cell).is_some_and(is_role))
        };
        let courses: FxHashSet<&str> =
            table.rows.iter().map(|row| row.cell(columns.course)).collect();
        !has(|role| role == Role::Seat)
            && (!has(Role::identifies) || 2 * courses.len() > table.rows.len())
    })
}

/// `course` is the header of the roster's courses.
pub(crate) fn read(
    origin: &Origin,
    content: Content,
    course: Option<&str>,
    dialogue: &mut Dialogue,
) -> Result<Timetable, Diagnostic> {
    let tables = tables(origin, content, course)?;
    let entries = one_for_each_course(entries(&tables)?)?;
    if entries.is_empty() {
        return Err(Diagnostic::in_file(Kind::Empty, origin, "there is a header but no exams"));
    }
    if entries.len() > MAX_COURSES {
        return Err(too_large(origin, format!("{MAX_COURSES} courses")));
    }
    let mut in_order: Vec<&Entry> = entries.iter().collect();
    in_order.sort_by_key(|entry| entry.exam.starts);
    for day in in_order.chunk_by(|a, b| a.exam.starts.date() == b.exam.starts.date()) {
        check_half_of_day(day)?;
        ask_for_ends(day, dialogue);
    }
    Ok(Timetable { exams: entries.into_iter().map(|entry| entry.exam).collect() })
}

/// The timetable in an earlier table of seats, as far as it can be read.
#[cfg(feature = "clap")]
pub(crate) fn of_seat_table(seats: &crate::Roster) -> Option<Timetable> {
    let (date, course) = (crate::export::date_column(&seats.headers)?, seats.courses?);
    let mut table = Table::new(seats.origin(0)?.clone(), None);
    for (index, cells) in [&seats.headers].into_iter().chain(&seats.rows).enumerate() {
        table.rows.push(Row { index, line: index, cells: cells.clone(), width: cells.len() });
    }
    let (time, end, duration, rooms) = (date + 1, None, None, None);
    let tables = [(table, Columns { header: 0, course, date, time, end, duration, rooms })];
    let entries = one_for_each_course(entries(&tables).ok()?).ok()?;
    Some(Timetable { exams: entries.into_iter().map(|entry| entry.exam).collect() })
}

/// Each table that has the header of a timetable.
fn tables(
    origin: &Origin,
    content: Content,
    course: Option<&str>,
) -> Result<Vec<(Table, Columns)>, Diagnostic> {
    let all = match content {
        Content::Text(text) => {
            let has_header = |table: &Table| Columns::find(table, course).map(|_| ());
            let delimiter = sniff_delimiter(origin, &text, has_header).unwrap_or(b',');
            vec![split(origin, &text, delimiter, usize::MAX)?]
        }
        Content::Sheets(sheets) => sheets,
    };
    let mut tables = Vec::new();
    for mut table in all {
        table.unguard_cells();
        let Some(columns) = Columns::find(&table, course) else { continue };
        table.check()?;
        table.check_formulas(|cell| {
            [columns.course, columns.date, columns.time].contains(&cell.col)
        })?;
        table.fill_merged_rows(|_, _| true)?;
        tables.push((table, columns));
    }
    if tables.is_empty() {
        let course = quoted(course.filter(|own| own.parse::<usize>().is_err()).unwrap_or("course"));
        let message =
            format!("this is no timetable, which has the columns {course}, `date` and `time`");
        return Err(Diagnostic::in_file(Kind::Unknown, origin, message));
    }
    Ok(tables)
}

fn entries(tables: &[(Table, Columns)]) -> Result<Vec<Entry<'_>>, Diagnostic> {
    let mut lines = Vec::new();
    for &(ref table, columns) in tables {
        let header = &table.rows[columns.header];
        for row in table.rows[columns.header + 1..].iter().filter(|row| row.cells != header.cells) {
            let (line, cells) = (Line { table, columns, row }, columns.cells(table, row));
            // A break has no course. A footer has no time, and nor has a course with no exam.
            let is_timed = !says_nothing(&cells.date) || !says_nothing(&cells.time);
            if is_timed && !line.course().is_empty() && !row.is_dividing_line() {
                line.check_width(header)?;
                lines.push((line, cells));
            }
        }
    }
    let typed: Vec<&str> = lines.iter().map(|(_, cells)| cells.date.as_str()).collect();
    let days = dates::read(&typed).map_err(|dates::Unreadable(index, why)| {
        let line = lines[index].0;
        line.unreadable(line.columns.date, typed[index], why, "date")
            .with_hint("write the dates like 2027-01-31")
    })?;
    lines.into_iter().zip(days).map(|((line, cells), day)| line.entry(cells, day)).collect()
}

impl<'a> Line<'a> {
    fn course(&self) -> &'a str {
        self.row.cell(self.columns.course)
    }

    fn error(&self, kind: Kind, column: usize, message: String) -> Diagnostic {
        self.table.error(kind, self.row, column, message)
    }

    fn unreadable(&self, column: usize, text: &str, why: &str, what: &str) -> Diagnostic {
        let message = match text {
            "" => format!("{} has no {what}", quoted(self.course())),
            _ => format!("{} {why}", quoted(text)),
        };
        self.error(Kind::Malformed, column, message)
    }

    /// The rooms may run on past a last column, but any other cell that does has shifted the rest.
    fn check_width(&self, header: &Row) -> Result<(), Diagnostic> {
        let runs_on = self.table.delimiter.is_some() && self.row.cells.len() > header.width;
        if !runs_on || self.columns.rooms == Some(header.width - 1) {
            return Ok(());
        }
        let error = self.error(
            Kind::Malformed,
            header.width,
            "this row has more cells than the header".into(),
        );
        Err(error.with_hint("put quotation marks round a cell that holds the delimiter"))
    }

    fn rooms(&self) -> Option<String> {
        let (column, header) = (self.columns.rooms?, &self.table.rows[self.columns.header]);
        let is_last = self.table.delimiter.is_some() && column + 1 == header.width;
        let names = match self.row.cells.get(column..) {
            Some(rest) if is_last => rest.join(", "),
            _ => self.row.cell(column).into(),
        };
        Some(names).filter(|names| !says_nothing(names))
    }

    fn entry(self, cells: Cells, day: Date) -> Result<Entry<'a>, Diagnostic> {
        let (Cells { date, time, end }, columns) = (cells, self.columns);
        let clock = |column, text: &str| {
            let error = || self.unreadable(column, text, "is not a time of day", "time");
            Clock::parse(text)
                .ok_or_else(|| error().with_hint("write the times like 09:00 or 14:30"))
        };
        let (end, end_column) =
            (end.filter(|end| !says_nothing(end)), columns.end.unwrap_or(columns.time));
        let start = clock(columns.time, &time)?;
        let end_clock = end.as_deref().map(|end| clock(end_column, end)).transpose()?;
        let (start, style) = start.as_start(end_clock);
        let duration = columns.duration.filter(|&column| !says_nothing(self.row.cell(column)));
        let finish = match (end_clock, duration) {
            (Some(end), _) => Some(end.as_end(start).ok_or_else(|| {
                let message = format!("{} does not end after it starts", quoted(self.course()));
                self.error(Kind::Malformed, end_column, message)
            })?),
            (None, Some(column)) => {
                let cell = self.row.cell(column);
                let error = || self.unreadable(column, cell, "is not a length of time", "duration");
                let minutes = clock::parse_duration(cell);
                Some(start + minutes.ok_or_else(|| error().with_hint("write it in minutes"))?)
            }
            (None, None) => None,
        };
        let at = |minutes: u32| {
            day.to_datetime(Time::midnight())
                .saturating_add(SignedDuration::from_mins(minutes.into()))
        };
        let (course, rooms) = (self.course().into(), self.rooms());
        let exam = ScheduledExam {
            course,
            date,
            time,
            end,
            rooms,
            starts: at(start),
            ends: finish.map(at),
        };
        Ok(Entry { exam, style, line: self })
    }
}

/// A course may have a row for each of its rooms, but only one time.
fn one_for_each_course(rows: Vec<Entry>) -> Result<Vec<Entry>, Diagnostic> {
    let (mut entries, mut index_of): (Vec<Entry>, _) = (Vec::new(), FxHashMap::default());
    for entry in rows {
        let first = match index_of.entry(group_key(&entry.exam.course)) {
            Slot::Occupied(index) => &mut entries[*index.get()],
            Slot::Vacant(index) => {
                index.insert(entries.len());
                entries.push(entry);
                continue;
            }
        };
        let Entry { exam, line, .. } = entry;
        if first.exam.starts != exam.starts {
            let other = first.line.table.origin.line(first.line.row.line);
            let message = format!("{} has another time on {other}", quoted(&exam.course));
            let error = line.error(Kind::Repeated, line.columns.course, message);
            return Err(
                error.with_hint("a course has one exam; give each its own name, in the roster too")
            );
        }
        if exam.ends > first.exam.ends {
            (first.exam.end, first.exam.ends) = (exam.end, exam.ends);
        }
        match (&mut first.exam.rooms, exam.rooms) {
            (Some(own), Some(more)) if *own != more => *own += &format!("; {more}"),
            (own @ None, more) => *own = more,
            _ => {}
        }
    }
    Ok(entries)
}

/// `7:00` beside `7 pm` may be the same time, which must not become two sittings.
fn check_half_of_day(day: &[&Entry]) -> Result<(), Diagnostic> {
    let span = |exam: &ScheduledExam, minutes: u32| -> (DateTime, DateTime) {
        let ends = exam.ends.unwrap_or(exam.starts.saturating_add(USUAL_LENGTH));
        let shift = SignedDuration::from_mins(minutes.into());
        (exam.starts.saturating_add(shift), ends.saturating_add(shift))
    };
    for entry in day.iter().filter(|entry| entry.style == Style::Either) {
        let (starts, ends) = span(&entry.exam, HALF_DAY);
        let is_rival = |other: &&Entry| {
            let (other_starts, other_ends) = span(&other.exam, 0);
            let is_evening = other.style == Style::TwelveHours
                || entry.exam.starts.hour() < 8 && other_starts == starts;
            is_evening && starts < other_ends && other_starts < ends
        };
        if day.iter().any(is_rival) {
            let message =
                format!("{} could be in the morning or the evening", quoted(&entry.exam.time));
            let error = entry.line.error(Kind::Ambiguous, entry.line.columns.time, message);
            return Err(error.with_hint("add am or pm"));
        }
    }
    Ok(())
}

/// Asks once for each start that has an exam with no end, and another start soon after it.
fn ask_for_ends(day: &[&Entry], dialogue: &mut Dialogue) {
    let starts: Vec<&[&Entry]> = day.chunk_by(|a, b| a.exam.starts == b.exam.starts).collect();
    for pair in starts.windows(2) {
        let next = &pair[1][0].exam;
        let Some(Entry { exam, line, .. }) = pair[0].iter().find(|entry| entry.exam.ends.is_none())
        else {
            continue;
        };
        if next.starts.duration_since(exam.starts) < USUAL_LENGTH {
            let [course, time, other, later] =
                [&exam.course, &exam.time, &next.course, &next.time].map(|text| quoted(text));
            let message =
                format!("{course} starts at {time} and {other} at {later}; do they overlap?");
            let question = line.error(Kind::Question, line.columns.time, message);
            dialogue.ask(question.with_hint("say when each exam is over, in a column `end`"));
        }
    }
}
