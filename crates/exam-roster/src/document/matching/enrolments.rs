//! In the rosters of a period, the people are matched first, and then each person's courses.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Matching;
use crate::document::Roster;
use crate::document::diagnostic::Diagnostic;
use crate::document::lookup::group_key;

/// A roster with one row for each person of an enrolment.
struct People {
    roster: Roster,
    /// For each person, their first row of the enrolment.
    first_rows: Vec<usize>,
    /// For each row of the enrolment, its person.
    of_row: Vec<usize>,
}

impl People {
    fn of(enrolment: &Roster) -> Self {
        let people = enrolment.people();
        let is_first: Vec<bool> = (0..people.len()).map(|row| people[row] == row).collect();
        let first_rows: Vec<usize> = (0..people.len()).filter(|&row| is_first[row]).collect();
        let of_row = people.iter().map(|first| first_rows.partition_point(|row| row < first));
        let mut roster = enrolment.clone();
        roster.retain(&is_first);
        roster.courses = None;
        Self { roster, of_row: of_row.collect(), first_rows }
    }
}

pub(super) fn matching(
    earlier: &Roster,
    later: &Roster,
    matters: &dyn Fn(usize) -> bool,
) -> Result<Matching, Diagnostic> {
    let (old, new) = (People::of(earlier), People::of(later));
    let people =
        Matching::new(&old.roster, &new.roster, &|person| matters(old.first_rows[person]))?;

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
