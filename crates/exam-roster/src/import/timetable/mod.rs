//! Reads a timetable: a course, a date and a time in each row, and perhaps an end and rooms.

mod clock;
mod columns;
mod dates;
mod doubts;
mod entries;
#[cfg(feature = "clap")]
pub(crate) mod seat_table;
mod tokens;

use clock::Clock;
use columns::Columns;
use rustc_hash::FxHashSet;

use crate::document::Timetable;
use crate::document::diagnostic::{Diagnostic, DiagnosticKind as Kind, Notes, Origin};
use crate::import::questions::Dialogue;
use crate::import::table::{Content, Decoding, Table, sniff_delimiter, split, too_large};
use crate::vocabulary::Role;
use crate::wording::quoted;

const MAX_COURSES: usize = 20_000;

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
        let has_time = |row| Clock::parse(&columns.cells(table, row).time).is_some();
        table.rows.iter().any(has_time)
            && !has(|role| role == Role::Seat)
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
    let mut tables = tables(origin, content, course)?;
    for (table, columns) in &mut tables {
        columns.ask_about_others(table, dialogue);
    }
    let entries = entries::read(&tables)?;
    if entries.is_empty() {
        return Err(Diagnostic::in_file(Kind::Empty, origin, "there is a header but no exams"));
    }
    if entries.len() > MAX_COURSES {
        return Err(too_large(origin, format!("{MAX_COURSES} courses")));
    }
    doubts::check(&entries, dialogue)?;
    Ok(Timetable { exams: entries.into_iter().map(|entry| entry.exam).collect() })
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
