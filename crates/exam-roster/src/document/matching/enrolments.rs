//! In the rosters of a period, the people are matched first, and then each person's courses.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Matching;
use crate::document::Roster;
use crate::document::diagnostic::Diagnostic;
use crate::document::lookup::group_key;
use crate::document::roster::enrolment::People;

/// The `enrolment` with one row for each of its `people`.
fn one_row_each(enrolment: &Roster, people: &People) -> Roster {
    let is_first = |row: usize| people.first_rows[people.of_row[row]] == row;
    let mut roster = enrolment.clone();
    roster.retain(&(0..enrolment.rows.len()).map(is_first).collect::<Vec<_>>());
    roster.courses = None;
    roster
}

pub(super) fn matching(
    earlier: &Roster,
    later: &Roster,
    matters: &dyn Fn(usize) -> bool,
) -> Result<Matching, Diagnostic> {
    let (old, new) = (People::of(earlier), People::of(later));
    let (old_roster, new_roster) = (one_row_each(earlier, &old), one_row_each(later, &new));
    let people =
        Matching::new(&old_roster, &new_roster, &|person| matters(old.first_rows[person]))?;

    let have_courses = earlier.courses.is_some() && later.courses.is_some();
    let course = |roster: &Roster, row| have_courses.then(|| group_key(roster.course(row)));
    let mut unmatched: FxHashMap<_, VecDeque<usize>> = FxHashMap::default();
    for (row, &person) in old.of_row.iter().enumerate() {
        unmatched.entry((person, course(earlier, row))).or_default().push_back(row);
    }
    let mut matching = Matching::none(earlier, later);
    for (row, &person) in new.of_row.iter().enumerate() {
        let Some(person) = people.earlier_row[person] else { continue };
        matching.earlier_person[row] = Some(old.first_rows[person]);
        let same_course = unmatched.get_mut(&(person, course(later, row)));
        if let Some(earlier_row) = same_course.and_then(VecDeque::pop_front) {
            matching.join(earlier_row, row);
        }
    }
    for note in people.notes {
        let rows: Vec<usize> = note.rows().iter().map(|&person| new.first_rows[person]).collect();
        matching.notes.push(note.on_rows(rows));
    }
    Ok(matching)
}
