//! What the pages say about the exam, and what students find themselves by.

use exam_planner::{Exam, Student};
use grid_core::text::wording::printable;
use rustc_hash::FxHashMap;

use super::PageError;
use crate::document::StudentsBy;

/// The settings of the pages. Start from the default and set its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PageOptions {
    /// The name of the exam, shown on every sheet.
    pub title: Option<String>,
    /// Its date and time, shown on every sheet.
    pub when: Option<String>,
    /// What the students' page lists. The default is the ID if all students have one or if
    /// `id_digits` is set, and otherwise the name.
    pub students_by: Option<StudentsBy>,
    /// The students' page holds only this many characters from the end of each ID.
    pub id_digits: Option<usize>,
}

impl PageOptions {
    /// Checks, before any seating, that students will be able to find themselves on their page.
    /// Returns the indices of those whom it has to leave out, for want of an ID or a name.
    ///
    /// # Errors
    ///
    /// [`PageError::SameIdEnding`] if two different IDs look the same once shortened.
    pub fn check(&self, exam: &Exam) -> Result<Vec<usize>, PageError> {
        let students = &exam.students;
        let by = self.students_by_in(exam);
        if let (StudentsBy::Id, Some(digits)) = (by, self.id_digits)
            && let Some(pair) = same_ending(students, digits)
        {
            let ids =
                pair.map(|student| key_of(&students[student], StudentsBy::Id).unwrap_or_default());
            let mut enough = digits + 1;
            while same_ending(students, enough).is_some() {
                enough += 1;
            }
            let ending = printable(ending(ids[0], digits));
            let ids = ids.map(printable);
            return Err(PageError::SameIdEnding { students: pair, ids, ending, enough });
        }
        Ok((0..students.len())
            .filter(|&student| key_of(&students[student], by).is_none())
            .collect())
    }

    pub(in crate::export) fn students_by_in(&self, exam: &Exam) -> StudentsBy {
        let all_have_ids =
            exam.students.iter().all(|student| key_of(student, StudentsBy::Id).is_some());
        let is_by_id = all_have_ids || self.id_digits.is_some();
        self.students_by.unwrap_or(if is_by_id { StudentsBy::Id } else { StudentsBy::Name })
    }
}

/// The last `length` characters of `id`.
pub(super) fn ending(id: &str, length: usize) -> &str {
    id.char_indices().rev().take(length).last().map_or("", |(start, _)| &id[start..])
}

fn same_ending(students: &[Student], length: usize) -> Option<[usize; 2]> {
    let mut seen = FxHashMap::default();
    students.iter().enumerate().find_map(|(index, student)| {
        let id = key_of(student, StudentsBy::Id)?;
        let (other, other_id) = seen.insert(ending(id, length), (index, id))?;
        (other_id != id).then_some([other, index])
    })
}

/// What `student` finds themselves by, if they have it.
fn key_of(student: &Student, by: StudentsBy) -> Option<&str> {
    let text = match by {
        StudentsBy::Id => student.id.as_deref(),
        StudentsBy::Name => student.name.as_deref(),
    };
    text.map(str::trim).filter(|text| !text.is_empty())
}
