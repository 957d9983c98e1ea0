//! The times in an earlier table of a period's seats.

use super::columns::Columns;
use super::entries;
use crate::document::roster::enrolment::date_column;
use crate::document::{Roster, Timetable};
use crate::import::table::{Row, Table};

/// The timetable by which `seats` were dealt. They show no ends, so an exam that has not moved is
/// taken from the `new` timetable, and so is all of it if they show no times.
pub(crate) fn earlier_timetable(seats: &Roster, new: &Timetable) -> Timetable {
    let Some(mut old) = read(seats) else { return new.clone() };
    let found = new.find_all(old.exams.iter().map(|exam| exam.course.as_str()));
    for (exam, index) in old.exams.iter_mut().zip(found) {
        if let Some(same) =
            index.map(|index| &new.exams[index]).filter(|own| own.has_same_start(exam))
        {
            *exam = same.clone();
        }
    }
    old
}

fn read(seats: &Roster) -> Option<Timetable> {
    let (date, course) = (date_column(seats)?, seats.courses?);
    let mut table = Table::new(seats.origin(0)?.clone(), None);
    for (index, cells) in [&seats.headers].into_iter().chain(&seats.rows).enumerate() {
        table.rows.push(Row { index, line: index, cells: cells.clone(), width: cells.len() });
    }
    let columns = Columns {
        header: 0,
        course,
        other_names: Vec::new(),
        date,
        time: date + 1,
        end: None,
        duration: None,
        rooms: None,
    };
    let tables = [(table, columns)];
    let entries = entries::read(&tables).ok()?;
    Some(Timetable { exams: entries.into_iter().map(|entry| entry.exam).collect() })
}
